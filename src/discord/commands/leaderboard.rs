//! `/leaderboard`

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{category_option, choice, command};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::Message;
use crate::discord::ui::markup::mention;
use crate::render::{Locale, Localize, say};
use crate::server::{Category, Period};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Values {
    period: Period,
    game: Option<Category>,
}

pub fn definition(locale: Locale) -> CreateCommand {
    command("leaderboard", say!(locale, "command-leaderboard"))
        .add_option(choice::<Period>("period", say!(locale, "command-leaderboard-period")))
        .add_option(category_option(locale))
}

pub async fn run(context: &Context<'_>) -> Result {
    let (caller, locale) = (&context.request.caller, context.request.server_locale);
    let Values { period, game } = context.request.values()?;
    let standings = context.engine.leaderboard(caller, period, game).await?;
    let game = game.map_or_else(|| say!(locale, "leaderboard-all-games"), |game| game.localize(locale));
    let mut lines = vec![say!(locale, "leaderboard-title", game = game, period = period.localize(locale))];
    for standing in &standings {
        let (points, wins) =
            (say!(locale, "points", count = standing.points), say!(locale, "wins", count = standing.wins));
        // "#1" and not "1.", because Markdown renumbers a list, which would hide the ties.
        let line = format!("**#{}** {} · {points} · {wins}", standing.rank, mention(standing.player, locale));
        lines.push(if standing.player == caller.player { say!(locale, "leaderboard-you", line = line) } else { line });
    }
    if standings.iter().all(|standing| standing.player != caller.player) {
        lines.push(say!(locale, "leaderboard-not-ranked", player = mention(caller.player, locale)));
    }
    Ok(Reply::Public(Message::new(lines.join("\n"))))
}
