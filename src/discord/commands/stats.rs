//! `/stats` and `/leaderboard`.

use serde::Deserialize;
use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption};

use super::{choice, command, style};
use crate::calendar::Period;
use crate::discord::reply::{File, Message, Reply, mention};
use crate::discord::request::Request;
use crate::discord::{Bot, controls};
use crate::engine::Result;
use crate::ids::PlayerId;
use crate::picture;
use crate::settings::BoardStyle;
use crate::stats::{Category, Record, Standing};
use crate::text::count;

pub fn definitions() -> Vec<CreateCommand> {
    let game = || choice::<Category>("game", "Only this game");
    vec![
        command("stats", "Games played, wins, streaks and points")
            .add_option(CreateCommandOption::new(CommandOptionType::User, "player", "Whose; yours unless you say"))
            .add_option(game()),
        command("leaderboard", "Who has the most points here")
            .add_option(choice::<Period>("period", "This week unless you say"))
            .add_option(game()),
    ]
}

pub async fn stats(bot: &Bot, request: &Request) -> Result<Reply> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Values {
        player: Option<i64>,
        game: Option<Category>,
    }
    let Values { player, game } = request.values()?;
    let player = player.map_or(request.caller.player, PlayerId);
    let records = bot.engine.records(&request.caller, player, game).await?;
    if records.is_empty() {
        let nothing = format!(
            "{} has not finished {} here yet.",
            mention(player),
            if game.is_some() { "that game" } else { "a game" }
        );
        return Ok(Reply::Private(Message::new(nothing).with(controls::starters())));
    }
    let lines: Vec<String> = records.iter().map(figures).collect();
    let png = if style(bot, request).await == BoardStyle::Picture { picture::statistics(&records) } else { None };
    Ok(Reply::Public(Message {
        content: format!("Statistics for {}\n{}", mention(player), lines.join("\n")),
        block: Some(records.iter().map(chart).collect::<Vec<_>>().join("\n\n")),
        file: png.map(|png| File::picture(png, records.iter().map(describe).collect::<Vec<_>>().join(" "), true)),
        controls: Vec::new(),
    }))
}

fn figures(record: &Record) -> String {
    let (title, played, rate, streak) = (record.category.title(), record.played, record.win_rate(), record.streak);
    let points = count(record.points, "point", "points");
    format!("**{title}**: {played} played · {rate}% won · streak {} (best {}) · {points}", streak.current, streak.best)
}

fn chart(record: &Record) -> String {
    let bars = record.chart();
    let most = bars.iter().map(|&(_, wins)| wins).max().unwrap_or(0).max(1);
    let bar =
        |(label, wins): &(String, usize)| format!("\n{label:>5} {} {wins}", "█".repeat((wins * 14).div_ceil(most)));
    format!("{}: guesses needed{}", record.category.title(), bars.iter().map(bar).collect::<String>())
}

fn describe(record: &Record) -> String {
    let bars: Vec<String> = record.chart().iter().map(|(label, wins)| format!("{wins} in {label}")).collect();
    format!("{}, wins by guesses needed: {}.", record.category.title(), bars.join(", "))
}

pub async fn leaderboard(bot: &Bot, request: &Request) -> Result<Reply> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Values {
        period: Period,
        game: Option<Category>,
    }
    let Values { period, game } = request.values()?;
    let standings = bot.engine.leaderboard(&request.caller, period, game).await?;
    let period = match period {
        Period::Week => "this week",
        Period::Month => "this month",
        Period::All => "all time",
    };
    let line = |standing: &Standing| {
        let you = if standing.player == request.caller.player { " ← you" } else { "" };
        let (points, wins) = (count(standing.points, "point", "points"), count(standing.wins, "win", "wins"));
        // Not "1.", which Markdown would renumber, and so undo the ties.
        format!("**#{}** {} · {points} · {wins}{you}", standing.rank, mention(standing.player))
    };
    let mut lines = vec![format!("**Leaderboard · {} · {period}**", game.map_or("All games", Category::title))];
    lines.extend(standings.iter().map(line));
    if standings.iter().all(|standing| standing.player != request.caller.player) {
        lines.push(format!("{} is not ranked yet; /help says which games count.", mention(request.caller.player)));
    }
    Ok(Reply::Public(Message::new(lines.join("\n"))))
}
