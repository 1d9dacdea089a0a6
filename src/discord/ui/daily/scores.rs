//! The lines that say who took how many guesses, which the card, the recap and a member's ending all have.

use crate::discord::ui::name;
use crate::ids::Names;
use crate::render::{self, Locale, say};
use crate::server::{Finish, Streak};

pub fn score(guesses: Option<usize>) -> String {
    format!("**{}**", render::daily::score(guesses))
}

pub fn streak_badge(streak: usize) -> String {
    if streak > 1 { format!(" 🔥{streak}") } else { String::new() }
}

/// `None` if the server has no streak.
pub fn server_streak(Streak { current, best }: Streak, locale: Locale) -> Option<String> {
    (current > 0).then(|| say!(locale, "recap-streak", days = current, best = best))
}

/// The names and streaks of the first `most`.
pub fn player_labels(finishes: &[Finish], most: usize, names: &Names, locale: Locale) -> Vec<String> {
    finishes.iter().take(most).map(|it| name(it.player, names, locale) + &streak_badge(it.streak)).collect()
}

/// A line for each score. It names its players as far as `labels` goes, and counts the rest. `best` makes the first
/// line from its score and its players.
pub fn score_lines<'a>(
    finishes: &[Finish],
    mut labels: impl Iterator<Item = &'a String>,
    best: impl Fn(String, String) -> String,
    locale: Locale,
) -> Vec<String> {
    let line = |(at, tied): (usize, &[Finish])| {
        let (guesses, named) = (tied.first()?.guesses, Vec::from_iter(labels.by_ref().take(tied.len()).cloned()));
        let (score, players) = (score(guesses), list_players(&named, tied.len(), locale));
        Some(if at == 0 && guesses.is_some() { best(score, players) } else { format!("{score} {players}") })
    };
    finishes.chunk_by(|a, b| a.guesses == b.guesses).enumerate().filter_map(line).collect()
}

/// The first of the [`score_lines`] while the day is being played.
pub fn crowned(score: String, players: String) -> String {
    format!("👑 {score} {players}")
}

/// The `named` players, and how many more of `all` there are.
pub fn list_players(named: &[String], all: usize, locale: Locale) -> String {
    match all.saturating_sub(named.len()) {
        0 => named.join(", "),
        _ if named.is_empty() => say!(locale, "players", count = all),
        others => say!(locale, "players-and-others", players = named.join(", "), count = others),
    }
}
