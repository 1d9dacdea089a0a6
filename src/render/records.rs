//! A player's record in one game, and their score on a leaderboard, as text.

use super::{Locale, Localize, daily, localize, say};
use crate::server::{Average, Record, Score, Titles};

const LONGEST_BAR: usize = 14;

localize! { locale;
    Score {
        &Self::Points { points, wins } => {
            format!("{} · {}", say!(locale, "points", count = points), say!(locale, "wins", count = wins))
        }
        &Self::Guesses(guesses) => daily::score(guesses),
        &Self::Average(Average { hundredths, games }) => {
            let (whole, hundredths) = (hundredths / 100, format!("{:02}", hundredths % 100));
            say!(locale, "leaderboard-average", whole = whole, hundredths = hundredths, games = games)
        }
    }
}

pub fn figures(record: &Record, locale: Locale) -> String {
    say!(
        locale,
        "stats-figures",
        game = record.category.localize(locale),
        played = record.played,
        rate = record.solved_rate(),
        wins = say!(locale, "wins", count = record.wins),
        streak = record.streak.current,
        best = record.streak.best,
        points = say!(locale, "points", count = record.points),
    )
}

pub fn titles(titles: &Titles, locale: Locale) -> String {
    say!(locale, "stats-titles", count = titles.count, date = titles.latest.localize(locale))
}

/// The chart of guesses needed, as monospaced lines.
pub fn chart(record: &Record, locale: Locale) -> String {
    let bars = record.chart();
    let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(0).max(1);
    let bar = |(label, games): &(String, usize)| {
        format!("\n{label:>5} {} {games}", "█".repeat((games * LONGEST_BAR).div_ceil(most)))
    };
    say!(locale, "stats-chart-title", game = record.category.localize(locale))
        + &bars.iter().map(bar).collect::<String>()
}

/// The same chart for a screen reader.
pub fn describe(record: &Record, locale: Locale) -> String {
    let bar = |(label, games): (String, usize)| say!(locale, "stats-alt-bar", games = games, guesses = label);
    let bars: Vec<String> = record.chart().into_iter().map(bar).collect();
    say!(locale, "stats-alt", game = record.category.localize(locale), bars = bars.join(", "))
}
