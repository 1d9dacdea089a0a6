//! `/board`

use serenity::all::CreateCommand;

use super::builders::command;
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::boards;
use crate::engine::{Error, PlayRefusal, PostKind};
use crate::render::{Locale, say};

pub fn definition(locale: Locale) -> CreateCommand {
    command("board", say!(locale, "command-board"))
}

pub async fn run(context: &Context<'_>) -> Result {
    let view = match context.engine.board(&context.request.caller).await {
        Err(Error::Refused(PlayRefusal::NoGame)) => return context.refuse_for_no_game().await,
        view => view?,
    };
    let Some(notice) = context.cooldown_notice(PostKind::Board).await? else { return Ok(context.show(view).await) };
    let board = boards::with_rules(&view, context.board_style().await, context.locales.member);
    Ok(Reply::Private(board.with_first_line(&notice)))
}
