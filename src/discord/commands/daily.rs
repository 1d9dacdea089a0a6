//! `/daily`, and its buttons. Only Share is ever public, and it shows no letter.

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{command, flag, text};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::{self, CustomId, Message, RefusedGuess, boards, forms, relative_time};
use crate::engine::{Error, PlayRefusal, PostKind};
use crate::game::View;
use crate::ids::Day;
use crate::render::{Locale, say};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    word: Option<String>,
    hard: Option<bool>,
}

pub fn definition(locale: Locale) -> CreateCommand {
    command("daily", say!(locale, "command-daily"))
        .add_option(text("word", say!(locale, "command-daily-word")))
        .add_option(flag("hard", say!(locale, "command-daily-hard")))
}

pub async fn run(context: &Context<'_>) -> Result {
    let Values { word, hard } = context.request.values()?;
    let (day, view) = in_mode(context, hard).await?;
    Ok(Reply::Private(match word {
        Some(word) if view.ending.is_none() => play(context, day, &word).await?,
        _ => board(context, day, &view).await,
    }))
}

pub async fn set_mode(context: &Context<'_>, hard: bool) -> Result {
    let (day, view) = in_mode(context, Some(hard)).await?;
    Ok(Reply::Replace(board(context, day, &view).await))
}

async fn in_mode(context: &Context<'_>, hard: Option<bool>) -> Result<(Day, View)> {
    let Context { engine, request, .. } = context;
    let (day, view) = engine.daily(&request.caller).await?;
    match hard.filter(|&hard| hard != view.setup.hard && view.ending.is_none()) {
        Some(hard) => Ok((day, engine.set_daily_mode(&request.caller, day, hard).await?)),
        None => Ok((day, view)),
    }
}

pub async fn open_form(context: &Context<'_>, day: Day, text: &str) -> Result {
    match context.engine.daily_in_play(&context.request.caller, day).await {
        Ok(view) => Ok(Reply::Form(forms::guess(&view, text, context.locales.member))),
        Err(Error::Refused(refusal)) => Ok(Reply::Replace(board_in_place_of(context, day, refusal).await?)),
        Err(failed) => Err(failed.into()),
    }
}

pub async fn guess(context: &Context<'_>, day: Day, word: &str) -> Result {
    play(context, day, word).await.map(Reply::Replace)
}

async fn play(context: &Context<'_>, day: Day, word: &str) -> Result<Message> {
    match context.engine.play_daily(&context.request.caller, day, word).await {
        Ok(view) => Ok(board(context, day, &view).await),
        Err(Error::Refused(refusal @ PlayRefusal::Move(_))) => {
            Err(RefusedGuess::new(refusal, word, |text| CustomId::DailyRetry(day, text)).into())
        }
        Err(Error::Refused(refusal)) => board_in_place_of(context, day, refusal).await,
        Err(failed) => Err(failed.into()),
    }
}

/// For a board that takes no guess: how it ended, or today's if it is gone, as when the language has changed its word.
async fn board_in_place_of(context: &Context<'_>, day: Day, refusal: PlayRefusal) -> Result<Message> {
    match refusal {
        PlayRefusal::Ended(view) => Ok(board(context, day, &view).await),
        PlayRefusal::NoGame => {
            let (today, view) = context.engine.daily(&context.request.caller).await?;
            Ok(board(context, today, &view).await.with_first_line(&say!(context.locales.member, "board-out-of-date")))
        }
        other => Err(other.into()),
    }
}

pub async fn share(context: &Context<'_>, day: Day) -> Result {
    let view = context.engine.finished_daily(&context.request.caller, day).await?;
    let streak = context.engine.daily_streak(&context.request.caller, day).await?;
    context.post(PostKind::Share, ui::daily::shared(&view, streak.current, context.locales.public)).await
}

async fn board(context: &Context<'_>, day: Day, view: &View) -> Message {
    let (style, locale) = (context.board_style().await, context.locales.member);
    let message = boards::private(view, style, locale);
    if view.ending.is_none() || view.rows.is_empty() {
        return message;
    }
    message.with_last_line(&streak_and_next_word(context, day).await.join(" "))
}

/// Leaves out whatever cannot be read, because the move that ended the board is committed and has to be shown.
async fn streak_and_next_word(context: &Context<'_>, day: Day) -> Vec<String> {
    let (Context { engine, request, .. }, locale) = (context, context.locales.member);
    let streak = engine.daily_streak(&request.caller, day).await;
    let streak = streak.map(|streak| say!(locale, "daily-streak", days = streak.current, best = streak.best));
    let next = engine.settings(request.caller.scope).await.map(|settings| match settings.calendar.end_of(day) {
        end if end <= engine.now() => say!(locale, "daily-next-is-out"),
        end => say!(locale, "daily-next", when = relative_time(end)),
    });
    streak.into_iter().chain(next).collect()
}
