//! The public messages about a daily word: a player's shared result, and the recap after midnight.

use super::controls;
use super::markup::{code_span, mention, name, utf16_len};
use super::message::{LONGEST_CONTENT, Message};
use crate::game::{COUNTED_TRIES, View};
use crate::ids::Names;
use crate::render::{Locale, Localize, say};
use crate::scoring::Mark;
use crate::server::{Finish, Recap};
use crate::words::define;

/// A finished daily game as a score and rows of emoji, which give away no letters.
pub fn shared(view: &View, streak: usize, locale: Locale) -> Message {
    let date = view.setup.date.map(|date| date.localize(locale)).unwrap_or_default();
    let score = score(view.is_won().then_some(view.rows.len()), view.setup.tries);
    let mut facts = vec![mention(view.starter, locale), date, score + &streak_badge(streak)];
    facts.extend(view.setup.hard.then(|| say!(locale, "title-hard")));
    let mut lines = vec![facts.join(" · ")];
    let shape = |mark: &Mark| match mark {
        Mark::InPlace => '🟦',
        Mark::Elsewhere => '🟠',
        Mark::Absent => '➖',
    };
    lines.extend(view.rows.iter().map(|row| row.marks.iter().map(shape).collect::<String>()));
    Message::new(lines.join("\n")).with_controls(controls::daily_invitation(locale))
}

/// Lists as many players as fit.
pub fn recap(recap: &Recap, locale: Locale) -> Message {
    let content = |names: &Names| {
        let lists = (0..=recap.finishes.len()).rev().filter_map(|count| recap.finishes.get(..count));
        let mut texts = lists.map(|listed| recap_text(recap, listed, names, locale));
        texts.find(|text| utf16_len(text) <= LONGEST_CONTENT).unwrap_or_default()
    };
    Message::naming(&recap.names, content).with_controls(controls::daily_invitation(locale))
}

fn recap_text(recap: &Recap, listed: &[Finish], names: &Names, locale: Locale) -> String {
    let (date, word) = (recap.date.localize(locale), code_span(&recap.word));
    let mut lines = vec![say!(locale, "recap-title", date = date, word = word, players = recap.players)];
    lines.extend(define(&recap.word).map(|definition| format!("> {definition}")));
    for tied in listed.chunk_by(|a, b| a.guesses == b.guesses) {
        let name = |finish: &Finish| name(finish.player, names, locale) + &streak_badge(finish.streak);
        let names: Vec<String> = tied.iter().map(name).collect();
        lines.push(format!(
            "{} {}",
            score(tied.first().and_then(|finish| finish.guesses), COUNTED_TRIES),
            names.join(", ")
        ));
    }
    let unlisted = recap.players.saturating_sub(listed.len());
    lines.extend((unlisted > 0).then(|| say!(locale, "recap-other-players", count = unlisted)));
    lines.join("\n")
}

/// `3/6`, or `X/6` for a word that was not found.
fn score(guesses: Option<usize>, tries: usize) -> String {
    format!("**{}/{tries}**", guesses.map_or("X".to_owned(), |guesses| guesses.to_string()))
}

fn streak_badge(streak: usize) -> String {
    if streak > 1 { format!(" 🔥{streak}") } else { String::new() }
}
