//! `/packs add`, `/packs list` and `/packs remove`.

use serde::Deserialize;
use serenity::all::{CommandOptionType, CreateActionRow, CreateCommand, CreateCommandOption};

use super::{choice, managers_command, subcommand, text};
use crate::discord::action::Action;
use crate::discord::reply::{Message, Reply, quote};
use crate::discord::request::Request;
use crate::discord::upload::Attachment;
use crate::discord::{Bot, controls};
use crate::engine::{MOST_PACKS, Result};
use crate::game::{Kind, Options};
use crate::words::{Language, PackId, tidy};

pub fn definitions() -> Vec<CreateCommand> {
    let file =
        |name: &str, description: &str| CreateCommandOption::new(CommandOptionType::Attachment, name, description);
    let add = subcommand("add", "Add a word list of this server's own, or replace one")
        .add_sub_option(text("name", "What to call it").required(true))
        .add_sub_option(
            file("file", "Text or CSV: a word or phrase on each line, then a clue if you like").required(true),
        )
        .add_sub_option(file("guesses", "Further words to accept as guesses; without these, any letters are"))
        .add_sub_option(choice::<Language>(
            "language",
            "Decides the alphabet and accents; read from the file unless you say",
        ));
    let remove = subcommand("remove", "Remove one of this server's packs")
        .add_sub_option(text("name", "Which one").required(true).set_autocomplete(true));
    let list = subcommand("list", "Show the packs that can be played here");
    vec![managers_command("packs", "This server's word lists").add_option(add).add_option(list).add_option(remove)]
}

pub async fn add(bot: &Bot, request: &Request) -> Result<Reply> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Values {
        name: String,
        file: Attachment,
        guesses: Option<Attachment>,
        language: Option<Language>,
    }
    request.managed_server()?;
    let Values { name, file, guesses, language } = request.values()?;
    guesses.iter().chain([&file]).try_for_each(Attachment::check_size)?;
    let upload = async {
        let guesses = match &guesses {
            Some(guesses) => Some(guesses.fetch(&bot.rest).await?),
            None => None,
        };
        Ok((file.fetch(&bot.rest).await?, guesses))
    };
    let imported = bot.engine.add_pack(&request.caller, &name, language, upload).await?;
    let mut lines = crate::text::import_report(&imported);
    if language.is_none() {
        lines.push("If the language is wrong, add it again with the `language` option.".to_owned());
    }
    let play = |kind: Option<Kind>| {
        Action::Start(Options { kind, pack: Some(imported.pack.id.name.clone()), ..Options::default() })
    };
    let buttons = vec![
        controls::main_button("Play it", &play(None)),
        controls::button("Play it as Hangman", &play(Some(Kind::Hangman))),
    ];
    Ok(Reply::Private(Message::new(lines.join("\n")).with(vec![CreateActionRow::Buttons(buttons)])))
}

pub async fn list(bot: &Bot, request: &Request) -> Result<Reply> {
    let packs = bot.engine.packs(request.managed_server()?).await?;
    let (own, shared): (Vec<_>, Vec<_>) = packs.iter().partition(|(id, _)| id.upload.is_some());
    let names = |packs: &[&(PackId, usize)]| {
        packs.iter().map(|(id, size)| format!("{} ({size})", quote(&id.name))).collect::<Vec<_>>().join(", ")
    };
    let own_names = if own.is_empty() { "none yet; add one with /packs add".to_owned() } else { names(&own) };
    Ok(Reply::private(format!(
        "**This server's** ({} of {MOST_PACKS}): {own_names}\n**For every server**: {}",
        own.len(),
        names(&shared)
    )))
}

pub async fn remove(bot: &Bot, request: &Request) -> Result<Reply> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Values {
        name: String,
    }
    let Values { name } = request.values()?;
    request.managed_server()?;
    bot.engine.remove_pack(&request.caller, &name).await?;
    Ok(Reply::private("That pack is gone. A game that is using it plays on."))
}

pub async fn suggestions(bot: &Bot, request: &Request, typed: &str, own_only: bool) -> Result<Vec<String>> {
    let typed = tidy(typed).to_lowercase().replace(' ', "-");
    let ids = bot.engine.packs(request.caller.server).await?.into_iter().map(|(id, _)| id);
    Ok(ids.filter(|id| id.name.contains(&typed) && (id.upload.is_some() || !own_only)).map(|id| id.name).collect())
}
