//! What a server's managers can choose, and what can be wrong with a role that they chose.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Calendar;
use crate::game::WordingRules;
use crate::ids::{ChannelId, Day, RoleId};
use crate::scoring::Rules;
use crate::words::{BuiltIn, Locale};

pub const COOLDOWNS: RangeInclusive<usize> = 0..=3600;

/// Stored as JSON: never rename a field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` until one is chosen, which means English.
    pub language: Option<Locale>,
    pub rules: Rules,
    /// The name of the default pack. `None` means the language's own.
    pub pack: Option<String>,
    pub board: BoardStyle,
    /// Seconds between one member's public posts of one kind.
    pub cooldown: usize,
    /// Whether obscene words are refused, and not only slurs.
    pub family: bool,
    pub calendar: Calendar,
    /// The name of the pack for the daily word. `None` means the language's own.
    pub daily: Option<String>,
    pub reminder: Option<Reminder>,
    /// The role for each week's winners.
    pub champion: Option<RoleId>,
}

impl Default for Settings {
    fn default() -> Self {
        let (language, rules, pack, board, cooldown, calendar, daily, reminder, champion) = Default::default();
        Self { language, rules, pack, board, cooldown, family: true, calendar, daily, reminder, champion }
    }
}

impl Settings {
    pub fn locale(&self) -> Locale {
        self.language.unwrap_or_default()
    }

    /// The name of the pack that daily words come from. With a theme or with none, it depends on the language.
    pub fn daily_pack_name(&self) -> String {
        match self.daily.as_ref().map(|name| name.parse().map_err(|_| name)).transpose() {
            Ok(theme) => BuiltIn { locale: self.locale(), theme }.full_name(),
            Err(name) => name.clone(),
        }
    }

    pub fn wording(&self) -> WordingRules {
        WordingRules { family: self.family, locale: self.locale() }
    }
}

/// A role to ping when the new daily word is out. Stored as JSON: never rename a field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reminder {
    pub role: RoleId,
    pub chosen_on: Day,
}

/// New values, as a manager gave them. `None` leaves a setting as it is.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub language: Option<Locale>,
    pub rules: Option<Rules>,
    pub pack: Option<String>,
    pub board: Option<BoardStyle>,
    pub cooldown: Option<usize>,
    pub family: Option<bool>,
    pub timezone: Option<String>,
    pub daily: Option<String>,
    pub recap: Option<ChannelId>,
    pub reminder: Option<RoleId>,
    pub champion: Option<RoleId>,
    /// A setting to put back to its default, unless it is also given a value.
    pub clear: Option<Setting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Setting {
    Language,
    Rules,
    Pack,
    Board,
    Cooldown,
    Family,
    Timezone,
    Daily,
    Recap,
    Reminder,
    Champion,
}

impl Setting {
    /// Whether a member's direct messages have it too.
    pub fn is_personal(self) -> bool {
        matches!(self, Self::Language | Self::Timezone | Self::Board)
    }
}

impl Change {
    pub fn clearing(setting: Setting) -> Self {
        Self { clear: Some(setting), ..Self::default() }
    }

    /// Whether it touches only settings that [`Setting::is_personal`].
    pub fn is_personal(&self) -> bool {
        let rest = Self { language: None, timezone: None, board: None, clear: None, ..self.clone() };
        rest == Self::default() && self.clear.is_none_or(Setting::is_personal)
    }

    /// Whichever applies to `setting`: the value that is `given`, its `default`, or what it is `now`.
    pub fn value<T>(&self, setting: Setting, given: Option<T>, default: T, now: T) -> T {
        given.unwrap_or(if self.clear == Some(setting) { default } else { now })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum BoardStyle {
    #[default]
    Picture,
    Text,
}

/// Why the bot cannot give a role, or take it back. Stored by name, so never rename a variant.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum RoleProblem {
    Gone,
    /// It is @everyone, or belongs to an app or a subscription.
    Automatic,
    /// It has a permission that @everyone lacks.
    HasPowers,
    /// A channel lets it moderate.
    HasChannelPowers,
    NoPermission,
    TooHigh,
    TwoFactor,
    /// The server has no room for another role.
    TooMany,
    /// Discord refused, and does not say whether for [`Self::NoPermission`] or [`Self::TooHigh`].
    Refused,
}

/// Why mentioning a role would notify nobody.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PingProblem {
    Gone,
    NotMentionable,
}
