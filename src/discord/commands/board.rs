//! `/board`

use serenity::all::CreateCommand;

use super::builders::command;
use super::context::Context;
use crate::discord::interaction::Result;
use crate::render::{Locale, say};

pub fn definition(locale: Locale) -> CreateCommand {
    command("board", say!(locale, "command-board"))
}

pub async fn run(context: &Context<'_>) -> Result {
    let view = context.engine.board(&context.request.caller).await?;
    Ok(context.show(view).await)
}
