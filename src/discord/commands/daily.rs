//! `/daily`, and its Guess and Share buttons. Only Share is ever public, and it shows no letter.

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{command, text};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::markup::relative_time;
use crate::discord::ui::{self, CustomId, Message, boards, forms};
use crate::game::View;
use crate::ids::Day;
use crate::render::{self, Locale, say};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    word: Option<String>,
}

pub fn definition(locale: Locale) -> CreateCommand {
    command("daily", say!(locale, "command-daily")).add_option(text("word", say!(locale, "command-daily-word")))
}

pub async fn run(context: &Context<'_>) -> Result {
    let Context { engine, request, .. } = context;
    let Values { word } = request.values()?;
    let (day, view) = engine.daily(&request.caller).await?;
    let view = match word {
        Some(word) if view.ending.is_none() => engine.play_daily(&request.caller, day, &word).await?,
        _ => view,
    };
    Ok(Reply::Private(board(context, day, &view).await))
}

pub async fn open_form(context: &Context<'_>, day: Day) -> Result {
    let view = context.engine.daily_in_play(&context.request.caller, day).await?;
    Ok(Reply::Form(forms::guess(&view, CustomId::DailyGuess(day), context.request.locale)))
}

pub async fn guess(context: &Context<'_>, day: Day) -> Result {
    let Values { word } = context.request.values()?;
    let view = context.engine.play_daily(&context.request.caller, day, &word.unwrap_or_default()).await?;
    Ok(Reply::Replace(board(context, day, &view).await))
}

pub async fn share(context: &Context<'_>, day: Day) -> Result {
    let (view, streak) = context.engine.finished_daily(&context.request.caller, day).await?;
    Ok(Reply::Public(ui::daily::shared(&view, streak, context.request.server_locale)))
}

async fn board(context: &Context<'_>, day: Day, view: &View) -> Message {
    let (style, locale) = (context.board_style().await, context.request.locale);
    if view.rows.is_empty() {
        return boards::with_rules(view, style, locale);
    }
    let mut message =
        boards::after_move(view, style, locale).with_first_line(&format!("**{}**", render::title(view, locale)));
    if let (Some(_), Ok(settings)) = (&view.ending, context.engine.settings(context.request.caller.server).await) {
        message
            .content
            .extend(["\n", &say!(locale, "daily-next", when = relative_time(settings.calendar.end_of(day)))]);
    }
    message
}
