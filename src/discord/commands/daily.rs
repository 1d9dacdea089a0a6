//! `/daily`, and its buttons. Only Share is ever public, and it shows no letter.

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{flag, slash_command, text};
use super::context::Context;
use super::games::{daily_board, moves};
use crate::discord::answer::{Reply, Result};
use crate::discord::live::Tapped;
use crate::discord::ui::{self, channel_link};
use crate::engine::Activity;
use crate::game::{BoardId, View};
use crate::ids::Day;
use crate::render::{Locale, say};
use crate::server::NUDGED_DAYS;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    word: Option<String>,
    hard: Option<bool>,
}

pub fn command(locale: Locale) -> CreateCommand {
    slash_command("daily", say!(locale, "command-daily"))
        .add_option(text("word", say!(locale, "command-daily-word")))
        .add_option(flag("hard", say!(locale, "command-daily-hard")))
}

pub async fn run(cx: &Context<'_>) -> Result {
    let Values { word, hard } = cx.request.values()?;
    let (day, view) = in_mode(cx, hard).await?;
    match word.filter(|_| view.ending.is_none()) {
        Some(word) => moves::send(cx, BoardId::Daily(day), &word).await,
        None => Ok(Reply::Private(daily_board(cx, day, &view).await)),
    }
}

pub async fn open(cx: &Context<'_>) -> Result {
    let (day, view) = cx.engine.daily(&cx.caller).await?;
    Ok(Reply::Private(daily_board(cx, day, &view).await))
}

pub async fn open_from_card(cx: &Context<'_>, day: Day) -> Result {
    if let Some(Tapped::Public { message, .. }) = cx.request.tapped {
        cx.engine.store.identify_card(cx.caller.scope, day, cx.caller.channel, message).await?;
    }
    open(cx).await
}

/// The button is on the member's ending of `day`, which is shown again with the opposite one, or on the evening's post.
pub async fn set_nudges(cx: &Context<'_>, day: Day, on: bool) -> Result {
    let done = if on {
        let channel = cx.engine.start_nudges(&cx.caller).await?;
        say!(cx.locale, "nudge-on", channel = channel_link(channel), days = NUDGED_DAYS)
    } else {
        cx.engine.store.stop_nudges(cx.caller.scope, cx.caller.player).await?;
        say!(cx.locale, "nudge-off")
    };
    if let Some(Tapped::Private) = cx.request.tapped
        && let Ok(view) = cx.engine.finished_daily(&cx.caller, day).await
    {
        return Ok(Reply::Replace(daily_board(cx, day, &view).await.with_last_line(&done)));
    }
    Ok(Reply::private(done))
}

pub async fn set_mode(cx: &Context<'_>, hard: bool) -> Result {
    let (day, view) = in_mode(cx, Some(hard)).await?;
    Ok(Reply::Replace(daily_board(cx, day, &view).await))
}

async fn in_mode(cx: &Context<'_>, hard: Option<bool>) -> Result<(Day, View)> {
    let (day, view) = cx.engine.daily(&cx.caller).await?;
    match hard.filter(|&hard| hard != view.setup.hard && view.ending.is_none()) {
        Some(hard) => Ok((day, cx.engine.set_daily_mode(&cx.caller, day, hard).await?)),
        None => Ok((day, view)),
    }
}

pub async fn share(cx: &Context<'_>, day: Day) -> Result {
    let view = cx.engine.finished_daily(&cx.caller, day).await?;
    let streak = cx.engine.store.daily_streak(cx.caller.scope, cx.caller.player, day).await?;
    cx.post(Activity::Share, ui::shared_daily(&view, streak.days.current, cx.public_locale())).await
}
