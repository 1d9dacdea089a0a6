//! Results as messages: a player's shared daily, the day's recap and the week's top three. Also the reminder.

use super::games::meaning;
use super::markup::mark_emoji;
use super::message::fitting;
use super::{CustomId, Message, button, code_span, daily_invitation, mention, name, one_row, role_mention};
use crate::game::{COUNTED_TRIES, View};
use crate::ids::Names;
use crate::render::{Locale, Localize, in_order, say};
use crate::server::{Announcement, LeaderboardPage, MOST_NAMED, Period, Podium, Recap, Streak};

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
fn score(guesses: Option<usize>, tries: usize) -> String {
    format!("**{}/{tries}**", guesses.map_or("X".to_owned(), |guesses| guesses.to_string()))
}

fn streak_badge(streak: usize) -> String {
    if streak > 1 { format!(" 🔥{streak}") } else { String::new() }
}

pub fn announcement(announcement: &Announcement, locale: Locale) -> Message {
    match announcement {
        Announcement::Recap(recap) => Message::naming(&recap.names, |names| recap_text(recap, names, locale))
            .with_controls(daily_invitation(locale)),
        Announcement::Week(podium) => {
            let page = LeaderboardPage { period: Period::LastWeek, ..LeaderboardPage::default() };
            let controls = one_row([button(say!(locale, "button-last-week"), CustomId::Leaderboard(page))]);
            Message::naming(&podium.names, |names| podium_text(podium, names, locale)).with_controls(controls)
        }
        &Announcement::Reminder { date, role, .. } => {
            let content = say!(locale, "reminder", role = role_mention(role), date = date.localize(locale));
            Message { ping: Some(role), controls: daily_invitation(locale), ..Message::new(content) }
        }
    }
}

/// Every score has a line. It names its players if they all fit, and otherwise counts them.
fn recap_text(recap: &Recap, names: &Names, locale: Locale) -> String {
    let (date, word) = (recap.date.localize(locale), code_span(&recap.solution.spelt));
    let players: usize = recap.scores.iter().map(|(_, players)| players).sum();
    let mut heading = vec![say!(locale, "recap-title", date = date, word = word, players = players)];
    heading.extend(meaning(&recap.solution, locale));
    heading.push(match recap.streak {
        Streak { current: 0, .. } => say!(locale, "recap-no-streak"),
        Streak { current, best } => say!(locale, "recap-streak", days = current, best = best),
    });
    let labels = Vec::from_iter(
        recap.leaders.iter().map(|&(player, streak)| name(player, names, locale) + &streak_badge(streak)),
    );
    fitting(labels.len(), |most| {
        let (mut lines, mut labels) = (heading.clone(), labels.iter().take(most));
        for (place, &(guesses, players)) in recap.scores.iter().enumerate() {
            let (named, score) = (Vec::from_iter(labels.by_ref().take(players)), score(guesses, COUNTED_TRIES));
            lines.push(match guesses {
                Some(_) if place == 0 => {
                    say!(locale, "recap-best", score = score, players = list(&named, players, locale))
                }
                _ if named.len() == players => format!("{score} {}", list(&named, players, locale)),
                _ => format!("{score} {}", list(&[], players, locale)),
            });
        }
        lines.join("\n")
    })
}

fn podium_text(podium: &Podium, names: &Names, locale: Locale) -> String {
    let title = say!(locale, "week-title", date = podium.monday.localize(locale));
    let labels = Vec::from_iter(podium.standings.iter().take(MOST_NAMED).map(|it| name(it.player, names, locale)));
    fitting(labels.len(), |most| {
        let (mut lines, mut labels) = (vec![title.clone()], labels.iter().take(most));
        for tied in podium.standings.chunk_by(|a, b| a.rank == b.rank) {
            let Some(first) = tied.first() else { continue };
            let players = list(&Vec::from_iter(labels.by_ref().take(tied.len())), tied.len(), locale);
            let points = say!(locale, "points", count = first.points);
            lines.push(say!(locale, "week-place", place = first.rank, players = players, points = points));
        }
        lines.join("\n")
    })
}

/// The `named` players, and how many more of `all` there are.
fn list(named: &[&String], all: usize, locale: Locale) -> String {
    let names = Vec::from_iter(named.iter().map(|name| name.as_str())).join(", ");
    match all.saturating_sub(named.len()) {
        0 => names,
        _ if named.is_empty() => say!(locale, "players", count = all),
        others => say!(locale, "players-and-others", players = names, count = others),
    }
}
