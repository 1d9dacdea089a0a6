//! `/stats` and `/leaderboard`, and the buttons that turn its pages.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{category_option, number, player_option, slash_command, translated_choice};
use super::context::Context;
use crate::discord::answer::{Reply, Result};
use crate::discord::ui::{self, File, Message, RequestRefusal, mention, name, start_buttons};
use crate::engine::Activity;
use crate::ids::{Names, PlayerId};
use crate::render::{self, Locale, picture, say};
use crate::server::{BoardStyle, Category, LeaderboardPage, Period, Ranking, Record, Rivalry};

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
            .add_option(number("page", say!(locale, "command-leaderboard-page"), PAGES))
            .add_option(translated_choice::<Ranking>("by", say!(locale, "command-leaderboard-by"), locale)),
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
        return Ok(Reply::Private(Message::new(nothing).with_controls(start_buttons(cx.caller.scope, locale))));
    }
    let locale = cx.public_locale();
    // Only games that have been solved make a chart. With none at all, the figures in the text say everything.
    let charted = Vec::from_iter(records.iter().filter(|record| record.has_solved_any()));
    let each_chart =
        |render: fn(&Record, Locale) -> String| Vec::from_iter(charted.iter().map(|it| render(it, locale)));
    let has_picture = cx.board_style() == BoardStyle::Picture && !charted.is_empty();
    let png = if has_picture { picture::statistics(&records, locale) } else { None };
    let titles =
        cx.engine.store.titles(cx.caller.scope, player).await?.map(|titles| render::records::titles(&titles, locale));
    let (asker, has_dailies) = (cx.caller.player, records.iter().any(|record| record.category == Category::Daily));
    let rivalry = if has_dailies && player != asker { cx.engine.rivalry(&cx.caller, player).await? } else { None };
    let named = if rivalry.is_some() { vec![player, asker] } else { vec![player] };
    let content = |names: &Names| {
        let rivalry = rivalry.map(|Rivalry { won, drawn, lost }| {
            let (player, rival) = (name(asker, names, locale), name(player, names, locale));
            say!(locale, "stats-rivalry", player = player, rival = rival, won = won, drawn = drawn, lost = lost)
        });
        let title = say!(locale, "stats-title", player = name(player, names, locale));
        let figures = records.iter().map(|record| render::records::figures(record, locale));
        let cheer = charted.is_empty().then(|| say!(locale, "picture-none-solved"));
        Vec::from_iter([title].into_iter().chain(titles.clone()).chain(figures).chain(rivalry).chain(cheer)).join("\n")
    };
    let message = Message {
        block: (!charted.is_empty()).then(|| each_chart(render::records::chart).join("\n\n")),
        file: png.map(|png| File::picture(png, each_chart(render::records::describe).join(" "), true)),
        ..Message::naming(&cx.names_of(named).await, content)
    };
    cx.post(Activity::Statistics, message).await
}

const PAGES: RangeInclusive<usize> = 1..=100_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PageValues {
    period: Option<Period>,
    by: Ranking,
    game: Option<Category>,
    page: usize,
}

pub async fn leaderboard(cx: &Context<'_>) -> Result {
    let PageValues { period, by, game, page } = cx.request.values()?;
    let usual_period = match by {
        Ranking::Points => Period::default(),
        Ranking::Average if game.is_some_and(|game| game != Category::Daily) => {
            return Err(RequestRefusal::AverageOfOtherGame.into());
        }
        // Nobody has played enough of a week's dailies before Wednesday.
        Ranking::Average => Period::All,
    };
    let page =
        LeaderboardPage { period: period.unwrap_or(usual_period), category: game, by, number: page.saturating_sub(1) };
    cx.post(Activity::Leaderboard, message(cx, page, cx.public_locale()).await?).await
}

/// Pages turn in private, so that each reader sees their own place and nobody changes what the channel sees.
pub async fn turn_to(cx: &Context<'_>, page: LeaderboardPage) -> Result {
    Ok(cx.turn_page(message(cx, page, cx.locale).await?))
}

async fn message(cx: &Context<'_>, page: LeaderboardPage, locale: Locale) -> Result<Message> {
    let caller = &cx.caller;
    Ok(ui::leaderboard(&cx.engine.leaderboard(caller, page).await?, caller.player, locale))
}
