//! `/guess`, the Guess and Solve buttons with their form, and Hangman's letter menus.

use serenity::all::CreateCommand;

use super::builders::{command, text};
use super::context::Context;
use crate::discord::interaction::{Reply, Result, Tapped};
use crate::discord::ui::forms;
use crate::game::Attempt;
use crate::ids::GameId;
use crate::render::{Locale, say};

pub fn definition(locale: Locale) -> CreateCommand {
    command("guess", say!(locale, "command-guess"))
        .add_option(text("word", say!(locale, "command-guess-word")).required(true))
}

pub async fn run(context: &Context<'_>) -> Result {
    context.play_unless_for_daily(None, Attempt::Guess(&context.word()?)).await
}

pub async fn open_form(context: &Context<'_>, only: Option<GameId>, text: &str) -> Result {
    let view = context.engine.board_to_guess_on(&context.request.caller, only).await?;
    Ok(Reply::Form(forms::guess(&view, text, context.request.locale)))
}

/// Plays the word from a form, or the letter from a menu. `seen` is how many guesses the form was opened after.
pub async fn submit(context: &Context<'_>, game: GameId, seen: Option<usize>) -> Result {
    let attempt = Attempt::LetterOrWord { typed: &context.word()?, seen };
    match context.request.tapped {
        // This may be the correction of a `/guess` that was too mistyped to be asked about.
        Some(Tapped::Private) => context.play_unless_for_daily(Some(game), attempt).await,
        _ => context.play(Some(game), attempt).await,
    }
}

/// Plays a guess that was held.
pub async fn send(context: &Context<'_>, game: GameId, typed: &str) -> Result {
    context.play(Some(game), Attempt::LetterOrWord { typed, seen: None }).await
}
