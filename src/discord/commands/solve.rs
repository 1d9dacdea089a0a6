//! `/solve`

use serenity::all::CreateCommand;

use super::builders::{command, text};
use super::context::Context;
use super::guess::play_where_meant;
use crate::discord::interaction::Result;
use crate::game::Attempt;
use crate::render::{Locale, say};

pub fn definition(locale: Locale) -> CreateCommand {
    command("solve", say!(locale, "command-solve"))
        .add_option(text("word", say!(locale, "command-solve-word")).required(true))
}

pub async fn run(context: &Context<'_>) -> Result {
    play_where_meant(context, None, Attempt::Solve(&context.word()?)).await
}
