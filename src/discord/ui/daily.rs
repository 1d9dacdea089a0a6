//! A player's shared daily result.

use super::controls::daily_invitation;
use super::markup::mark_emoji;
use super::{Message, mention};
use crate::game::View;
use crate::render::{Locale, Localize, in_order, say};

/// A finished daily game as a score and rows of emoji, which give away no letters.
pub fn shared_daily(view: &View, streak: usize, locale: Locale) -> Message {
    let date = view.setup.date.map(|date| date.localize(locale)).unwrap_or_default();
    let score = score(view.is_won().then_some(view.rows.len()), view.setup.tries);
    let mut facts = vec![mention(view.starter, locale), date, score + &streak_badge(streak)];
    facts.extend(view.setup.hard.then(|| say!(locale, "title-hard")));
    let mut lines = vec![facts.join(" · ")];
    lines.extend(view.rows.iter().map(|row| in_order(mark_emoji(&row.marks), view.is_right_to_left)));
    Message::new(lines.join("\n")).with_controls(daily_invitation(locale))
}

/// `3/6`, or `X/6` for a word that was not found.
pub fn score(guesses: Option<usize>, tries: usize) -> String {
    format!("**{}/{tries}**", guesses.map_or("X".to_owned(), |guesses| guesses.to_string()))
}

pub fn streak_badge(streak: usize) -> String {
    if streak > 1 { format!(" 🔥{streak}") } else { String::new() }
}
