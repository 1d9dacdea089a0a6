//! `/hangman`

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{command, evil_option, pack_option, translated_choice};
use super::context::Context;
use crate::discord::interaction::Result;
use crate::game::{Difficulty, Kind, Options};
use crate::render::{Locale, say};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Values {
    difficulty: Difficulty,
    pack: Option<String>,
    evil: bool,
}

pub fn definition(locale: Locale) -> CreateCommand {
    command("hangman", say!(locale, "command-hangman"))
        .add_option(translated_choice::<Difficulty>("difficulty", say!(locale, "command-hangman-difficulty"), locale))
        .add_option(pack_option(locale))
        .add_option(evil_option(locale))
}

pub async fn run(context: &Context<'_>) -> Result {
    let Values { difficulty, pack, evil } = context.request.values()?;
    context.start(Options { kind: Some(Kind::Hangman), difficulty, pack, evil, ..Options::default() }).await
}
