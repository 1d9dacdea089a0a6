//! `/guess`, the Guess button and Hangman's letter menus.

use serenity::all::CreateCommand;

use super::builders::{command, text};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::{CustomId, forms};
use crate::game::Attempt;
use crate::ids::GameId;
use crate::render::{Locale, say};

pub fn definition(locale: Locale) -> CreateCommand {
    command("guess", say!(locale, "command-guess"))
        .add_option(text("word", say!(locale, "command-guess-word")).required(true))
}

pub async fn run(context: &Context<'_>, only: Option<GameId>) -> Result {
    context.play(only, Attempt::Guess(&context.word()?)).await
}

/// Opens the form for a Guess or Solve button. The form takes the button's `id`.
pub async fn open_form(context: &Context<'_>, game: GameId, id: CustomId) -> Result {
    let view = context.engine.board_to_guess_on(&context.request.caller, game).await?;
    Ok(Reply::Form(forms::guess(&view, id, context.request.locale)))
}
