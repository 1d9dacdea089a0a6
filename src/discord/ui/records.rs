//! A page of the leaderboard as a message.

use super::controls::page_buttons;
use super::{CustomId, Message, mention, name, one_row, small_print};
use crate::ids::{Names, PlayerId};
use crate::render::{Locale, Localize, say};
use crate::server::{Average, Category, GUESSES_FOR_A_LOSS, Leaderboard, LeaderboardPage, Line, Ranking};

pub fn leaderboard(leaderboard: &Leaderboard, asker: PlayerId, locale: Locale) -> Message {
    let Leaderboard { page, last_page, names, .. } = leaderboard;
    let turn_to = |number: usize| CustomId::Leaderboard(LeaderboardPage { number, ..*page });
    let message = Message::naming(names, |names| content(leaderboard, asker, names, locale));
    message.with_controls(one_row(page_buttons(page.number, *last_page, turn_to, locale)))
}

fn content(leaderboard: &Leaderboard, asker: PlayerId, names: &Names, locale: Locale) -> String {
    let Leaderboard { page, last_page, .. } = leaderboard;
    let is_average = page.by == Ranking::Average && !page.is_todays_scores();
    let game = match page.category {
        _ if is_average => say!(locale, "leaderboard-by-average"),
        _ if page.is_todays_scores() => Category::Daily.localize(locale),
        Some(game) => game.localize(locale),
        None => say!(locale, "leaderboard-all-games"),
    };
    let mut lines = vec![say!(locale, "leaderboard-title", game = game, period = page.period.localize(locale))];
    for &Line { rank, player, score } in &leaderboard.lines {
        // "#1" and not "1.", because Markdown renumbers a list, which would hide the ties.
        let line = format!("**#{rank}** {} · {}", name(player, names, locale), score.localize(locale));
        lines.push(if player == asker { say!(locale, "leaderboard-you", line = line) } else { line });
    }
    if leaderboard.lines.iter().all(|line| line.player != asker) {
        lines.push(match is_average || page.is_todays_scores() {
            true => say!(locale, "leaderboard-not-on-it", player = mention(asker, locale)),
            false => say!(locale, "leaderboard-not-ranked", player = mention(asker, locale)),
        });
    }
    if is_average {
        let least = Average::least_games(page.period);
        lines.push(small_print(&say!(locale, "leaderboard-average-rules", cost = GUESSES_FOR_A_LOSS, least = least)));
    }
    if *last_page > 0 {
        lines.push(small_print(&say!(locale, "page-number", page = page.number + 1, pages = last_page + 1)));
    }
    lines.join("\n")
}
