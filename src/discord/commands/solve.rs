//! `/solve`, and the form behind the Solve button.

use serenity::all::CreateCommand;

use super::builders::{command, text};
use super::context::Context;
use crate::discord::interaction::Result;
use crate::game::Attempt;
use crate::ids::GameId;
use crate::render::{Locale, say};

pub fn definition(locale: Locale) -> CreateCommand {
    command("solve", say!(locale, "command-solve"))
        .add_option(text("word", say!(locale, "command-solve-word")).required(true))
}

pub async fn run(context: &Context<'_>, only: Option<GameId>) -> Result {
    context.play(only, Attempt::Solve(&context.word()?)).await
}
