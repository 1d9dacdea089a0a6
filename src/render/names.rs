//! The localised text for dates, members, options, settings, and problems with channels and roles.

use jiff::civil::Date;

use super::{Locale, Localize, localize, say};
use crate::game::{Difficulty, Grid, Kind, View, WordingRules};
use crate::ids::{Names, PlayerId};
use crate::scoring::Rules;
use crate::server::{
    AutoplayStop, BoardStyle, Category, Period, PingProblem, PostProblem, Ranking, RoleProblem, Setting,
};
use crate::words::{Language, Theme, unstyled};

impl Localize for Date {
    fn localize(&self, locale: Locale) -> String {
        say!(locale, "date", day = self.day(), month = self.month(), year = self.year())
    }
}

impl Localize for Language {
    fn localize(&self, locale: Locale) -> String {
        self.own_name().map_or_else(|| say!(locale, "choice-other-language"), str::to_owned)
    }
}

localize! { locale;
    Rules {
        Self::Classic => say!(locale, "rules-classic"),
        Self::Counted => say!(locale, "rules-counted"),
    }
    Kind {
        Self::Classic => Rules::Classic.localize(locale),
        Self::Counted => Rules::Counted.localize(locale),
        Self::Hangman => say!(locale, "title-hangman"),
    }
    Theme {
        Self::Animals => say!(locale, "theme-animals"),
        Self::Food => say!(locale, "theme-food"),
        Self::Home => say!(locale, "theme-home"),
        Self::Music => say!(locale, "theme-music"),
        Self::Nature => say!(locale, "theme-nature"),
        Self::Science => say!(locale, "theme-science"),
        Self::Sports => say!(locale, "theme-sports"),
        Self::Travel => say!(locale, "theme-travel"),
    }
    Difficulty {
        Self::Easy => say!(locale, "difficulty-easy"),
        Self::Medium => say!(locale, "difficulty-medium"),
        Self::Hard => say!(locale, "difficulty-hard"),
    }
    BoardStyle {
        Self::Picture => say!(locale, "board-style-picture"),
        Self::Text => say!(locale, "board-style-text"),
    }
    Setting {
        Self::Language => say!(locale, "setting-language"),
        Self::Rules => say!(locale, "setting-rules"),
        Self::Pack => say!(locale, "setting-pack"),
        Self::Board => say!(locale, "setting-board"),
        Self::Cooldown => say!(locale, "setting-cooldown"),
        Self::Family => say!(locale, "setting-family"),
        Self::Timezone => say!(locale, "setting-timezone"),
        Self::Daily => say!(locale, "setting-daily"),
        Self::Recap => say!(locale, "setting-recap"),
        Self::Reminder => say!(locale, "setting-reminder"),
        Self::Champion => say!(locale, "setting-champion"),
    }
    Category {
        Self::Daily => say!(locale, "category-daily"),
        Self::Classic => say!(locale, "category-classic"),
        Self::Counted => say!(locale, "category-counted"),
        Self::Hangman => say!(locale, "category-hangman"),
        Self::TwoBoards => say!(locale, "category-two-boards"),
        Self::FourBoards => say!(locale, "category-four-boards"),
    }
    PostProblem {
        Self::ChannelGone => say!(locale, "post-channel-gone"),
        Self::NoPermission => say!(locale, "post-no-permission"),
        Self::ThreadClosed => say!(locale, "post-thread-closed"),
        Self::WrongChannelKind => say!(locale, "post-wrong-channel-kind"),
        Self::Automod => say!(locale, "post-automod"),
        Self::Refused => say!(locale, "post-refused"),
    }
    AutoplayStop {
        Self::Asked => say!(locale, "stop-asked"),
        Self::PackGone => say!(locale, "stop-pack-gone"),
        Self::NoWords => say!(locale, "stop-no-words"),
        Self::CannotPost(problem) => problem.localize(locale),
    }
    RoleProblem {
        Self::Gone => say!(locale, "role-gone"),
        Self::Automatic => say!(locale, "role-automatic"),
        Self::HasPowers => say!(locale, "role-has-powers"),
        Self::HasChannelPowers => say!(locale, "role-has-channel-powers"),
        Self::NoPermission => say!(locale, "role-no-permission"),
        Self::TooHigh => say!(locale, "role-too-high"),
        Self::TwoFactor => say!(locale, "role-two-factor"),
        Self::TooMany => say!(locale, "role-too-many"),
        Self::Refused => say!(locale, "role-refused"),
    }
    PingProblem {
        Self::Gone => say!(locale, "role-gone"),
        Self::NotMentionable => say!(locale, "role-not-mentionable"),
    }
    Ranking {
        Self::Points => say!(locale, "ranking-points"),
        Self::Average => say!(locale, "ranking-average"),
    }
    Period {
        Self::Today => say!(locale, "period-today"),
        Self::Week => say!(locale, "period-week"),
        Self::LastWeek => say!(locale, "period-last-week"),
        Self::Month => say!(locale, "period-month"),
        Self::All => say!(locale, "period-all"),
    }
}

pub fn about_setting(setting: Setting, locale: Locale) -> String {
    match setting {
        Setting::Language => say!(locale, "setting-language-about"),
        Setting::Rules => say!(locale, "setting-rules-about"),
        Setting::Pack => say!(locale, "setting-pack-about"),
        Setting::Board => say!(locale, "setting-board-about"),
        Setting::Cooldown => say!(locale, "setting-cooldown-about"),
        Setting::Family => say!(locale, "setting-family-about"),
        Setting::Timezone => say!(locale, "setting-timezone-about"),
        Setting::Daily => say!(locale, "setting-daily-about"),
        Setting::Recap => say!(locale, "setting-recap-about"),
        Setting::Reminder => say!(locale, "setting-reminder-about"),
        Setting::Champion => say!(locale, "setting-champion-about"),
    }
}

/// Says what a game is, for someone who does not know its name.
pub fn game_label(kind: Kind, locale: Locale) -> String {
    match kind {
        Kind::Classic => say!(locale, "choice-classic"),
        Kind::Counted => say!(locale, "choice-counted"),
        Kind::Hangman => say!(locale, "choice-hangman"),
    }
}

/// For a file or a description, which cannot hold a mention.
pub fn plain_name(player: PlayerId, names: &Names, locale: Locale) -> String {
    names.get(&player).cloned().unwrap_or_else(|| say!(locale, "someone"))
}

/// The name of whoever solved `grid`, if it is fit for a picture, which no server's own filter can read.
pub fn solver_name(view: &View, grid: &Grid, locale: Locale) -> Option<String> {
    let name = view.solvers.get(&grid.solver?)?;
    WordingRules { family: true, locale }.allow_name(name).then(|| unstyled(name))
}
