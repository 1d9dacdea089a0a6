//! The daily word in words: a score, a streak and its freezes, and a description of the day's card.

use super::names::plain_name;
use super::{Locale, Localize, localize, say};
use crate::game::COUNTED_TRIES;
use crate::scoring::Mark;
use crate::server::{Card, DailyStreak, DayScores, FreezeNews, Milestone};
use crate::words::unstyled;

/// Discord cuts a longer description short.
const MOST_DESCRIBED: usize = 8;

localize! { locale;
    Milestone {
        Self::Week => say!(locale, "milestone-week"),
        Self::Month => say!(locale, "milestone-month"),
        Self::Hundred => say!(locale, "milestone-hundred"),
        Self::Year => say!(locale, "milestone-year"),
    }
    FreezeNews {
        Self::Earned => say!(locale, "freeze-earned"),
        Self::Used(count) => say!(locale, "freeze-used", count = *count),
        Self::RanOut(count) => say!(locale, "freeze-ran-out", count = *count),
    }
}

/// `3/6`, or `X/6` for a word that was not found.
pub fn score(guesses: Option<usize>) -> String {
    format!("{}/{COUNTED_TRIES}", guesses.map_or("X".to_owned(), |guesses| guesses.to_string()))
}

/// What has just happened to a member's freezes, and how many they have. `None` if there is nothing to say.
pub fn freezes(streak: &DailyStreak, locale: Locale) -> Option<String> {
    let left = say!(locale, "freezes-left", count = streak.freezes);
    match streak.news {
        Some(news) => Some(format!("❄️ {} {left}", news.localize(locale))),
        None => (streak.freezes > 0).then(|| format!("❄️ {left}")),
    }
}

pub fn describe_card(card: &Card, locale: Locale) -> String {
    let DayScores { finishes, names } = &card.scores;
    let title = say!(locale, "title-daily", date = card.date.localize(locale)).replace(" ·", ",");
    let mut facts = vec![format!("{title}, {}.", say!(locale, "players", count = finishes.len()))];
    for finish in finishes.iter().take(MOST_DESCRIBED) {
        let name = unstyled(&plain_name(finish.player, names, locale));
        let in_place = |row: &Vec<Mark>| row.iter().filter(|&&mark| mark == Mark::InPlace).count().to_string();
        let counts = Vec::from_iter(card.marks_of(finish).iter().map(in_place)).join(", ");
        facts.push(match finish.guesses {
            Some(guesses) => say!(locale, "alt-card-solved", name = name, guesses = guesses, counts = counts),
            None => say!(locale, "alt-card-missed", name = name, counts = counts),
        });
    }
    facts.join(" ")
}
