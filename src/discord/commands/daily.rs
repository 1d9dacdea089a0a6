//! `/daily`, and its Guess and Share buttons. Only Share is ever public, and it shows no letter.

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{command, text};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::markup::relative_time;
use crate::discord::ui::{self, CustomId, Message, RefusedGuess, boards, forms};
use crate::engine::{Error, PlayRefusal};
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
        Some(word) if view.ending.is_none() => play(context, day, &word).await?,
        _ => view,
    };
    Ok(Reply::Private(board(context, day, &view).await))
}

pub async fn open_form(context: &Context<'_>, day: Day, text: &str) -> Result {
    match context.engine.daily_in_play(&context.request.caller, day).await {
        Err(Error::Refused(PlayRefusal::Ended(view))) => Ok(Reply::Replace(board(context, day, &view).await)),
        open => Ok(Reply::Form(forms::guess(&open?, text, context.request.locale))),
    }
}

pub async fn guess(context: &Context<'_>, day: Day, word: &str) -> Result {
    Ok(Reply::Replace(board(context, day, &play(context, day, word).await?).await))
}

/// The board after the guess, or as it ended if it is too late for one.
async fn play(context: &Context<'_>, day: Day, word: &str) -> Result<View> {
    match context.engine.play_daily(&context.request.caller, day, word).await {
        Err(Error::Refused(PlayRefusal::Ended(view))) => Ok(*view),
        Err(Error::Refused(refusal)) => {
            Err(RefusedGuess::new(refusal, word, |text| CustomId::DailyRetry(day, text)).into())
        }
        played => Ok(played?),
    }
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
