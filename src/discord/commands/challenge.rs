//! `/challenge`. The word is typed into a form, because anyone in the channel can read a command's options.

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{command, game_label, hard_option, labelled_choice, number, pack_option};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::forms;
use crate::game::{Kind, Options, TRIES};
use crate::render::{Locale, say};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Values {
    game: Option<Kind>,
    tries: Option<usize>,
    hard: bool,
    pack: Option<String>,
}

#[derive(Deserialize)]
struct Fields {
    word: String,
    clue: Option<String>,
}

pub fn definition(locale: Locale) -> CreateCommand {
    command("challenge", say!(locale, "command-challenge"))
        .add_option(labelled_choice("game", say!(locale, "command-challenge-game"), |kind| game_label(kind, locale)))
        .add_option(number("tries", say!(locale, "command-challenge-tries"), TRIES))
        .add_option(hard_option(locale))
        .add_option(pack_option(locale))
}

pub async fn run(context: &Context<'_>) -> Result {
    let Values { game, tries, hard, pack } = context.request.values()?;
    open_form(context, Options { kind: game, tries, hard, pack, ..Options::default() }).await
}

pub async fn open_form(context: &Context<'_>, options: Options) -> Result {
    context.engine.check_challenge(&context.request.caller, &options).await?;
    Ok(Reply::Form(forms::challenge(options, context.locales.member)))
}

pub async fn start(context: &Context<'_>, options: Options) -> Result {
    let Fields { word, clue } = context.request.values()?;
    let view = context.engine.challenge(&context.request.caller, options, &word, &clue.unwrap_or_default()).await?;
    Ok(context.show(view).await)
}
