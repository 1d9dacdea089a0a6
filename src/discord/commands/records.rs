//! `/stats` and `/leaderboard`, and the buttons that turn its pages.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{category_option, number, player_option, slash_command, translated_choice};
use super::context::Context;
use crate::discord::answer::{Reply, Result};
use crate::discord::live::Tapped;
use crate::discord::ui::{self, File, Message, mention, name, start_buttons};
use crate::engine::Activity;
use crate::ids::{Names, PlayerId};
use crate::render::{self, Locale, picture, say};
use crate::server::{BoardStyle, Category, LeaderboardPage, Period, Record};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StatsValues {
    player: Option<PlayerId>,
    game: Option<Category>,
}

pub fn commands(locale: Locale) -> Vec<CreateCommand> {
    vec![
        slash_command("stats", say!(locale, "command-stats"))
            .add_option(player_option(say!(locale, "command-stats-player")))
            .add_option(category_option(locale)),
        slash_command("leaderboard", say!(locale, "command-leaderboard"))
            .add_option(translated_choice::<Period>("period", say!(locale, "command-leaderboard-period"), locale))
            .add_option(category_option(locale))
            .add_option(number("page", say!(locale, "command-leaderboard-page"), PAGES)),
    ]
}

pub async fn stats(cx: &Context<'_>) -> Result {
    let StatsValues { player, game } = cx.request.values()?;
    let player = player.unwrap_or(cx.caller.player);
    let records = cx.engine.records(&cx.caller, player, game).await?;
    if records.is_empty() {
        let locale = cx.locale;
        let nothing = match game {
            Some(_) => say!(locale, "stats-not-that-game", player = mention(player, locale)),
            None => say!(locale, "stats-no-games", player = mention(player, locale)),
        };
        return Ok(Reply::Private(Message::new(nothing).with_controls(start_buttons(locale))));
    }
    let locale = cx.public_locale();
    let each =
        |render: fn(&Record, Locale) -> String| Vec::from_iter(records.iter().map(|record| render(record, locale)));
    let png = if cx.board_style() == BoardStyle::Picture { picture::statistics(&records, locale) } else { None };
    let titles =
        cx.engine.store.titles(cx.caller.scope, player).await?.map(|titles| render::records::titles(&titles, locale));
    let content = |names: &Names| {
        let title = say!(locale, "stats-title", player = name(player, names, locale));
        Vec::from_iter([title].into_iter().chain(titles.clone()).chain(each(render::records::figures))).join("\n")
    };
    let message = Message {
        block: Some(each(render::records::chart).join("\n\n")),
        file: png.map(|png| File::picture(png, each(render::records::describe).join(" "), true)),
        ..Message::naming(&cx.name_of(player).await, content)
    };
    cx.post(Activity::Statistics, message).await
}

const PAGES: RangeInclusive<usize> = 1..=100_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PageValues {
    period: Period,
    game: Option<Category>,
    page: usize,
}

pub async fn leaderboard(cx: &Context<'_>) -> Result {
    let PageValues { period, game, page } = cx.request.values()?;
    let page = LeaderboardPage { period, category: game, number: page.saturating_sub(1) };
    cx.post(Activity::Leaderboard, message(cx, page, cx.public_locale()).await?).await
}

/// Pages turn in private, so that each reader sees their own place and nobody changes what the channel sees.
pub async fn turn_to(cx: &Context<'_>, page: LeaderboardPage) -> Result {
    let message = message(cx, page, cx.locale).await?;
    Ok(match cx.request.tapped {
        Some(Tapped::Private) => Reply::Replace(message),
        _ => Reply::Private(message),
    })
}

async fn message(cx: &Context<'_>, page: LeaderboardPage, locale: Locale) -> Result<Message> {
    let caller = &cx.caller;
    Ok(ui::leaderboard(&cx.engine.leaderboard(caller, page).await?, caller.player, locale))
}
