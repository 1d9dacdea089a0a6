//! The settings as text: what is on, and what has stopped and why.

use std::sync::Arc;

use jiff::Timestamp;
use serenity::all::Permissions;

use crate::discord::transport::ServerRoles;
use crate::discord::ui::{channel_link, code_span, mention, relative_time, role_mention};
use crate::game::Race;
use crate::ids::{ChannelId, RoleId, Scope};
use crate::render::{self, Locale, Localize, game_label, say};
use crate::server::{Autoplay, AutoplayStop, PostProblem, RoleProblem, Schedule, Setting, Settings, zones};
use crate::store::RecapPlan;
use crate::words::shown_pack_name;

/// All that has been chosen, and how it is working.
pub struct Overview {
    pub scope: Scope,
    pub settings: Arc<Settings>,
    pub recap: Option<RecapPlan>,
    pub champion_problem: Option<RoleProblem>,
    pub autoplays: Vec<Autoplay>,
    pub races: Vec<Race>,
    pub pings: Pings,
    pub now: Timestamp,
    /// The reader's.
    pub locale: Locale,
}

/// What decides whether a ping notifies anyone.
pub struct Pings {
    /// `None` if the server's roles are not known.
    pub roles: Option<ServerRoles>,
    pub bot_permissions: Permissions,
}

/// More lines than this would never fit in a message.
pub const MOST_CHANNELS_LISTED: usize = 50;

impl Overview {
    pub fn line(&self, setting: Setting) -> String {
        say!(self.locale, "settings-line", name = setting.localize(self.locale), value = self.value(setting))
    }

    fn value(&self, setting: Setting) -> String {
        let (Self { settings, recap, pings, .. }, locale, now) = (self, self.locale, self.now);
        let off = || on_or_off(false, locale);
        let pack =
            |name: &Option<String>| code_span(name.as_deref().map_or(settings.locale().pack_name(), shown_pack_name));
        match setting {
            Setting::Language => settings.locale().own_name().to_owned(),
            Setting::Rules => game_label(settings.rules.into(), locale),
            Setting::Pack => pack(&settings.pack),
            Setting::Daily => pack(&settings.daily),
            Setting::Board => settings.board.localize(locale),
            Setting::Cooldown => cooldown_label(settings.cooldown, locale),
            Setting::Family => on_or_off(settings.family, locale),
            Setting::Timezone => {
                let calendar = &settings.calendar;
                let (zone, time) = (code_span(&zones::label(&calendar.zone)), zones::clock(&calendar.zone, now));
                say!(
                    locale,
                    "settings-zone",
                    zone = zone,
                    time = time,
                    when = relative_time(calendar.end_of(calendar.today(now)))
                )
            }
            Setting::Recap => recap.as_ref().map_or_else(off, |plan| match plan.problem {
                Some(problem) => stopped(plan.channel, AutoplayStop::CannotPost(problem), locale),
                None => channel_link(plan.channel),
            }),
            Setting::Reminder => settings.reminder.map_or_else(off, |reminder| match recap {
                Some(_) => pings.describe(reminder.role, locale),
                None => warning(role_mention(reminder.role), say!(locale, "settings-needs-recap"), locale),
            }),
            Setting::Champion => {
                let role = settings.champion.map_or_else(off, role_mention);
                let Some(problem) = self.champion_problem else { return role };
                warning(role, say!(locale, "settings-champion-retry", problem = problem.localize(locale)), locale)
            }
        }
    }

    pub fn autoplay_list(&self) -> ChannelList {
        let locale = self.locale;
        let line = |autoplay: &Autoplay| match autoplay.stopped {
            Some(why) => stopped(autoplay.channel, why, locale),
            None => {
                format!("{} {}", channel_link(autoplay.channel), schedule_line(&autoplay.schedule, &self.pings, locale))
            }
        };
        let value = if self.autoplays.is_empty() { on_or_off(false, locale) } else { String::new() };
        let heading = say!(locale, "settings-line", name = say!(locale, "setting-autoplay"), value = value);
        ChannelList::new(heading, &self.autoplays, line)
    }

    /// `None` if no race is open.
    pub fn race_list(&self) -> Option<ChannelList> {
        let (races, locale) = (&self.races, self.locale);
        (!races.is_empty())
            .then(|| ChannelList::new(say!(locale, "settings-races"), races, |race| race_line(race, locale)))
    }
}

/// A list of channels, worded once however many lengths are tried to make it fit.
pub struct ChannelList {
    heading: String,
    lines: Vec<String>,
    count: usize,
}

impl ChannelList {
    fn new<T>(heading: String, items: &[T], line: impl Fn(&T) -> String) -> Self {
        let lines = items.iter().take(MOST_CHANNELS_LISTED).map(|item| format!("- {}", line(item))).collect();
        Self { heading, lines, count: items.len() }
    }

    /// The heading, the first `most` lines, and how many more there are.
    pub fn text(&self, most: usize, locale: Locale) -> String {
        let others = (most < self.count).then(|| say!(locale, "settings-others", count = self.count - most));
        let lines = [&self.heading].into_iter().chain(self.lines.iter().take(most)).chain(&others);
        Vec::from_iter(lines.map(String::as_str)).join("\n")
    }
}

pub fn on_or_off(is_on: bool, locale: Locale) -> String {
    if is_on { say!(locale, "settings-on") } else { say!(locale, "settings-off") }
}

pub fn cooldown_label(seconds: usize, locale: Locale) -> String {
    if seconds == 0 { on_or_off(false, locale) } else { say!(locale, "seconds", count = seconds) }
}

fn stopped(channel: ChannelId, why: AutoplayStop, locale: Locale) -> String {
    let (channel, problem) = (channel_link(channel), why.localize(locale));
    match why {
        AutoplayStop::CannotPost(PostProblem::ChannelGone) => {
            say!(locale, "settings-channel-gone", channel = channel, problem = problem)
        }
        _ => say!(locale, "settings-stopped", channel = channel, problem = problem),
    }
}

fn race_line(race: &Race, locale: Locale) -> String {
    let (pack, when) = (code_span(&race.setup.pack.short_name(locale)), relative_time(race.terms.deadline));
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
        options.boards.and_then(|count| render::boards(count, locale)),
        options.pack.as_deref().map(shown_pack_name).map(code_span),
        ping.map(|role| say!(locale, "autoplay-pings", role = pings.describe(role, locale))),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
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
