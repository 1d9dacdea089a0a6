//! A server's settings as a message, with whatever has stopped working and how to mend it.

use jiff::Timestamp;
use serenity::all::Permissions;

use super::markup::{channel_link, code_span, relative_time, role_mention};
use super::message::Message;
use crate::discord::transport::ServerRoles;
use crate::engine::Overview;
use crate::ids::RoleId;
use crate::render::{Locale, Localize, say};
use crate::server::zones;
use crate::words::ENGLISH;

/// What decides whether a ping notifies anyone.
pub struct Pings {
    /// `None` if the server's roles are not known.
    pub roles: Option<ServerRoles>,
    pub bot_permissions: Permissions,
}

pub fn overview(overview: &Overview, pings: &Pings, now: Timestamp, locale: Locale) -> Message {
    let (settings, off) = (&overview.settings, || say!(locale, "settings-off"));
    let recap = match overview.recap.as_ref().map(|plan| (channel_link(plan.channel), plan.problem)) {
        None => off(),
        Some((channel, None)) => channel,
        Some((channel, Some(problem))) => {
            say!(locale, "settings-recap-stopped", channel = channel, problem = problem.localize(locale))
        }
    };
    let reminder = settings.reminder.map_or_else(off, |reminder| match overview.recap {
        Some(_) => pings.describe(reminder.role, locale),
        None => warning(role_mention(reminder.role), say!(locale, "settings-needs-recap"), locale),
    });
    let champion = settings.champion.map_or_else(off, role_mention);
    Message::new(say!(
        locale,
        "settings",
        rules = settings.rules.localize(locale),
        pack = code_span(settings.pack.as_deref().unwrap_or(ENGLISH)),
        board = settings.board.localize(locale),
        cooldown = settings.cooldown,
        family = if settings.family { say!(locale, "settings-on") } else { off() },
        zone = code_span(&zones::label(&settings.calendar.zone)),
        when = relative_time(settings.calendar.end_of(settings.calendar.today(now))),
        daily = code_span(settings.daily.as_deref().unwrap_or(ENGLISH)),
        recap = recap,
        reminder = reminder,
        champion = match overview.champion_problem {
            Some(problem) => warning(champion, problem.localize(locale), locale),
            None => champion,
        },
    ))
}

impl Pings {
    fn describe(&self, role: RoleId, locale: Locale) -> String {
        match self.roles.as_ref().and_then(|roles| roles.ping_problem(role, self.bot_permissions)) {
            Some(problem) => warning(role_mention(role), problem.localize(locale), locale),
            None => role_mention(role),
        }
    }
}

fn warning(value: String, problem: String, locale: Locale) -> String {
    say!(locale, "settings-warning", value = value, problem = problem)
}
