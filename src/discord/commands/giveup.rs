//! `/giveup`, and the Give up button, which asks first.

use serenity::all::CreateCommand;

use super::builders::command;
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::{CustomId, Message, controls};
use crate::game::Attempt;
use crate::ids::GameId;
use crate::render::{Locale, say};

pub fn definition(locale: Locale) -> CreateCommand {
    command("giveup", say!(locale, "command-giveup"))
}

pub async fn run(context: &Context<'_>, only: Option<GameId>) -> Result {
    context.play(only, Attempt::GiveUp).await
}

pub async fn ask(context: &Context<'_>, game: GameId) -> Result {
    let Context { engine, request, .. } = context;
    engine.check_giving_up(&request.caller, game).await?;
    let button = controls::confirmation(say!(context.locales.member, "button-confirm-give-up"), CustomId::GiveUp(game));
    Ok(Reply::Private(Message::new(say!(context.locales.member, "ask-give-up")).with_controls(button)))
}
