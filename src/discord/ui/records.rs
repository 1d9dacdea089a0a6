//! A page of the leaderboard as a message.

use super::{CustomId, Message, button, mention, name, one_row, small_print};
use crate::ids::{Names, PlayerId};
use crate::render::{Locale, Localize, say};
use crate::server::{Leaderboard, LeaderboardPage, Standing};

pub fn leaderboard(leaderboard: &Leaderboard, asker: PlayerId, locale: Locale) -> Message {
    let Leaderboard { page, last_page, names, .. } = leaderboard;
    let turn_to = |number: usize| CustomId::Leaderboard(LeaderboardPage { number, ..*page });
    let buttons = [
        page.number.checked_sub(1).map(|number| button(say!(locale, "button-previous-page"), turn_to(number))),
        (page.number < *last_page).then(|| button(say!(locale, "button-next-page"), turn_to(page.number + 1))),
    ];
    let message = Message::naming(names, |names| content(leaderboard, asker, names, locale));
    message.with_controls(one_row(buttons.into_iter().flatten()))
}

fn content(leaderboard: &Leaderboard, asker: PlayerId, names: &Names, locale: Locale) -> String {
    let Leaderboard { standings, page, last_page, .. } = leaderboard;
    let game = page.category.map_or_else(|| say!(locale, "leaderboard-all-games"), |game| game.localize(locale));
    let mut lines = vec![say!(locale, "leaderboard-title", game = game, period = page.period.localize(locale))];
    for &Standing { rank, player, points, wins } in standings {
        let (points, wins) = (say!(locale, "points", count = points), say!(locale, "wins", count = wins));
        // "#1" and not "1.", because Markdown renumbers a list, which would hide the ties.
        let line = format!("**#{rank}** {} · {points} · {wins}", name(player, names, locale));
        lines.push(if player == asker { say!(locale, "leaderboard-you", line = line) } else { line });
    }
    if standings.iter().all(|standing| standing.player != asker) {
        lines.push(say!(locale, "leaderboard-not-ranked", player = mention(asker, locale)));
    }
    if *last_page > 0 {
        lines.push(small_print(&say!(locale, "leaderboard-page", page = page.number + 1, pages = last_page + 1)));
    }
    lines.join("\n")
}
