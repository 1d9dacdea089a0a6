//! `/guess`, the Guess and Solve buttons with their form, and Hangman's letter menus.

use serenity::all::CreateCommand;

use super::builders::{command, text};
use super::context::Context;
use super::race_board;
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
    play_where_meant(context, None, Attempt::Guess(&context.word()?)).await
}

/// Plays in the channel's game, or on the member's race board if the channel has no game. If the guess could be meant
/// for either, or for their daily board, asks first.
pub async fn play_where_meant(context: &Context<'_>, only: Option<GameId>, attempt: Attempt<'_>) -> Result {
    let Some(question) = context.engine.ambiguous_guess(&context.request.caller, attempt).await? else {
        return context.play(only, attempt).await;
    };
    match question.race.filter(|_| question.is_surely_race) {
        Some(word) if only.is_none() => race_board::play(context, word, attempt).await,
        Some(_) => context.play(only, attempt).await,
        None => Err(question.into()),
    }
}

pub async fn open_form(context: &Context<'_>, only: Option<GameId>, text: &str) -> Result {
    let view = context.engine.board_to_guess_on(&context.request.caller, only).await?;
    Ok(Reply::Form(forms::guess(&view, text, context.locales.member)))
}

/// Plays the word from a form, or the letter from a menu. `seen` is how many guesses the form was opened after.
pub async fn submit(context: &Context<'_>, game: GameId, seen: Option<usize>) -> Result {
    let attempt = Attempt::LetterOrWord { typed: &context.word()?, seen };
    match context.request.tapped {
        // This may be the correction of a `/guess` that was too mistyped to be asked about.
        Some(Tapped::Private) => play_where_meant(context, Some(game), attempt).await,
        _ => context.play(Some(game), attempt).await,
    }
}

/// Plays a guess that was held.
pub async fn send(context: &Context<'_>, game: GameId, typed: &str) -> Result {
    context.play(Some(game), Attempt::LetterOrWord { typed, seen: None }).await
}
