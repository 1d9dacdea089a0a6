//! `/hiddenword`

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{command, evil_option, hard_option, number, pack_option, rules_option};
use super::context::Context;
use crate::discord::interaction::Result;
use crate::game::{Kind, LENGTHS, Options, TRIES};
use crate::render::{Locale, say};
use crate::scoring::Rules;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Values {
    rules: Option<Rules>,
    length: Option<usize>,
    tries: Option<usize>,
    hard: bool,
    pack: Option<String>,
    evil: bool,
}

pub fn definition(locale: Locale) -> CreateCommand {
    command("hiddenword", say!(locale, "command-hiddenword"))
        .add_option(rules_option(say!(locale, "command-hiddenword-rules"), locale))
        .add_option(number("length", say!(locale, "command-hiddenword-length"), LENGTHS))
        .add_option(number("tries", say!(locale, "command-hiddenword-tries"), TRIES))
        .add_option(hard_option(locale))
        .add_option(pack_option(locale))
        .add_option(evil_option(locale))
}

pub async fn run(context: &Context<'_>) -> Result {
    let Values { rules, length, tries, hard, pack, evil } = context.request.values()?;
    context.start(Options { kind: rules.map(Kind::from), length, tries, hard, pack, evil, ..Options::default() }).await
}
