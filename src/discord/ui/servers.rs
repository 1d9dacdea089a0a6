//! A server's settings as a message, with whatever has stopped working, and the choice of a language.

use std::sync::Arc;

use jiff::Timestamp;
use serenity::all::{CreateActionRow, CreateSelectMenuOption, Permissions};
use strum::VariantArray;

use super::controls::menu;
use super::markup::channel_link;
use super::message::fitting;
use super::{CustomId, Message, code_span, main_button, mention, one_row, relative_time, role_mention, start_buttons};
use crate::discord::transport::ServerRoles;
use crate::game::Race;
use crate::ids::RoleId;
use crate::render::{Locale, Localize, say};
use crate::server::{Autoplay, AutoplayStop, PostProblem, RoleProblem, Schedule, Settings, zones};
use crate::store::RecapPlan;
use crate::words::shown_pack_name;

/// All that managers have chosen, and how it is working.
pub struct Overview {
    pub settings: Arc<Settings>,
    pub recap: Option<RecapPlan>,
    pub champion_problem: Option<RoleProblem>,
    pub autoplays: Vec<Autoplay>,
    pub races: Vec<Race>,
    /// Goes last, and is never cut.
    pub note: Option<String>,
}

/// What decides whether a ping notifies anyone.
pub struct Pings {
    /// `None` if the server's roles are not known.
    pub roles: Option<ServerRoles>,
    pub bot_permissions: Permissions,
}

/// More lines than this would never fit in a message.
const MOST_CHANNELS_LISTED: usize = 50;

pub fn settings_overview(overview: &Overview, pings: &Pings, now: Timestamp, locale: Locale) -> Message {
    let (settings, Overview { autoplays, races, .. }) = (settings(overview, pings, now, locale), overview);
    let autoplay_lines = autoplays.iter().take(MOST_CHANNELS_LISTED).map(|it| autoplay_line(it, pings, locale));
    let race_lines = races.iter().take(MOST_CHANNELS_LISTED).map(|race| race_line(race, locale));
    let (autoplay_lines, race_lines) = (Vec::from_iter(autoplay_lines), Vec::from_iter(race_lines));
    let list = |lines: &[String], all: usize, most: usize| {
        let others = (most < all).then(|| say!(locale, "settings-others", count = all - most));
        Vec::from_iter(lines.iter().take(most).map(|line| format!("- {line}")).chain(others))
    };
    Message::new(fitting(autoplay_lines.len().max(race_lines.len()), |most| {
        let mut lines = vec![settings.clone(), say!(locale, "settings-autoplay", count = autoplays.len())];
        lines.extend(list(&autoplay_lines, autoplays.len(), most));
        lines.extend((!races.is_empty()).then(|| say!(locale, "settings-races")));
        lines.extend(list(&race_lines, races.len(), most));
        lines.extend(overview.note.clone());
        lines.join("\n")
    }))
}

fn race_line(race: &Race, locale: Locale) -> String {
    let (pack, when) = (code_span(shown_pack_name(&race.setup.pack.name)), relative_time(race.terms.deadline));
    let ends = say!(locale, "race-ends", when = when);
    format!("{} {} · {pack} · {ends}", channel_link(race.channel), mention(race.starter, locale))
}

/// How often a channel gets a game, and whatever else was chosen.
pub fn schedule_line(schedule: &Schedule, pings: &Pings, locale: Locale) -> String {
    let Schedule { minutes, options, ping } = schedule;
    let parts = [
        Some(say!(locale, "autoplay-every", minutes = minutes)),
        options.kind.map(|kind| kind.localize(locale)),
        options.length.map(|length| say!(locale, "word-length", count = length)),
        options.pack.as_deref().map(shown_pack_name).map(code_span),
        ping.map(|role| say!(locale, "autoplay-pings", role = pings.describe(role, locale))),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

fn autoplay_line(autoplay: &Autoplay, pings: &Pings, locale: Locale) -> String {
    let channel = channel_link(autoplay.channel);
    match autoplay.stopped {
        None => format!("{channel} {}", schedule_line(&autoplay.schedule, pings, locale)),
        Some(why @ AutoplayStop::CannotPost(PostProblem::ChannelGone)) => {
            say!(locale, "settings-autoplay-gone", channel = channel, problem = why.localize(locale))
        }
        Some(why) => say!(locale, "settings-autoplay-stopped", channel = channel, problem = why.localize(locale)),
    }
}

fn settings(overview: &Overview, pings: &Pings, now: Timestamp, locale: Locale) -> String {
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
    let mut champion = settings.champion.map_or_else(off, role_mention);
    if let Some(problem) = overview.champion_problem.map(|problem| problem.localize(locale)) {
        champion = warning(champion, say!(locale, "settings-champion-retry", problem = problem), locale);
    }
    let pack =
        |name: &Option<String>| code_span(name.as_deref().map_or(settings.locale().pack_name(), shown_pack_name));
    say!(
        locale,
        "settings",
        language = settings.locale().own_name(),
        rules = settings.rules.localize(locale),
        pack = pack(&settings.pack),
        board = settings.board.localize(locale),
        cooldown = settings.cooldown,
        family = if settings.family { say!(locale, "settings-on") } else { off() },
        zone = code_span(&zones::label(&settings.calendar.zone)),
        time = zones::clock(&settings.calendar.zone, now),
        when = relative_time(settings.calendar.end_of(settings.calendar.today(now))),
        daily = pack(&settings.daily),
        recap = recap,
        reminder = reminder,
        champion = champion,
    )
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

pub fn language_offer(locale: Locale) -> Message {
    let button = main_button(say!(locale, "button-switch-language"), CustomId::Language(locale));
    Message::new(say!(locale, "language-offer")).with_controls(one_row([button]))
}

pub fn language_switched(locale: Locale) -> Message {
    Message::new(say!(locale, "language-switched")).with_controls(start_buttons(locale))
}

/// The only setting that direct messages have.
pub fn direct_settings(locale: Locale) -> Message {
    Message::new(say!(locale, "language-direct"))
        .with_controls([start_buttons(locale), vec![language_menu(locale)]].concat())
}

/// Goes under [`start_buttons`], whose menu is number 0.
pub fn language_menu(locale: Locale) -> CreateActionRow {
    let option =
        |&choice: &Locale| CreateSelectMenuOption::new(choice.own_name(), CustomId::Language(choice).to_string());
    menu(&CustomId::Menu(1), say!(locale, "menu-language"), Locale::VARIANTS.iter().map(option).collect())
}
