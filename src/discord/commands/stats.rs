//! `/stats`

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{category_option, command, player_option};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::{File, Message, controls, mention, name};
use crate::engine::PostKind;
use crate::ids::{Names, PlayerId};
use crate::render::{Locale, picture, say, stats};
use crate::server::{BoardStyle, Category, Record};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    player: Option<i64>,
    game: Option<Category>,
}

pub fn definition(locale: Locale) -> CreateCommand {
    command("stats", say!(locale, "command-stats"))
        .add_option(player_option(say!(locale, "command-stats-player")))
        .add_option(category_option(locale))
}

pub async fn run(context: &Context<'_>) -> Result {
    let Context { engine, request, .. } = context;
    let Values { player, game } = request.values()?;
    let player = player.map_or(request.caller.player, PlayerId);
    let records = engine.records(&request.caller, player, game).await?;
    if records.is_empty() {
        let locale = context.locales.member;
        let nothing = match game {
            Some(_) => say!(locale, "stats-not-that-game", player = mention(player, locale)),
            None => say!(locale, "stats-no-games", player = mention(player, locale)),
        };
        return Ok(Reply::Private(Message::new(nothing).with_controls(controls::start_buttons(locale))));
    }
    let locale = context.locales.public;
    let each =
        |render: fn(&Record, Locale) -> String| Vec::from_iter(records.iter().map(|record| render(record, locale)));
    let png =
        if context.board_style().await == BoardStyle::Picture { picture::statistics(&records, locale) } else { None };
    let titles = engine.titles(request.caller.scope, player).await?.map(|titles| stats::titles(&titles, locale));
    let content = |names: &Names| {
        let title = say!(locale, "stats-title", player = name(player, names, locale));
        Vec::from_iter([title].into_iter().chain(titles.clone()).chain(each(stats::figures))).join("\n")
    };
    let message = Message {
        block: Some(each(stats::chart).join("\n\n")),
        file: png.map(|png| File::picture(png, each(stats::describe).join(" "), true)),
        ..Message::naming(&engine.name_of(request.caller.scope, player).await?, content)
    };
    context.post(PostKind::Statistics, message).await
}
