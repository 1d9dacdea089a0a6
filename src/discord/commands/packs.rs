//! `/packs add`, `/packs list`, `/packs remove`, and the menus of packs to play.

use serde::Deserialize;
use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption, Permissions};

use super::builders::{choice, restricted_command, subcommand, text};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::transport::Attachment;
use crate::discord::ui::{CustomId, Message, code_span, controls, menus};
use crate::engine::{AddPackRefusal, MOST_PACKS};
use crate::game::{Kind, Options, SMALLEST_RANKED_POOL};
use crate::import::{MOST_BYTES, Unreadable};
use crate::render::{Locale, import_report, say};
use crate::words::{Language, PackId, tidy};

pub fn definition(locale: Locale) -> CreateCommand {
    let file =
        |name: &str, description: String| CreateCommandOption::new(CommandOptionType::Attachment, name, description);
    let add = subcommand("add", say!(locale, "command-packs-add"))
        .add_sub_option(text("name", say!(locale, "command-packs-add-name")).required(true))
        .add_sub_option(file("file", say!(locale, "command-packs-add-file")).required(true))
        .add_sub_option(file("guesses", say!(locale, "command-packs-add-guesses")))
        .add_sub_option(choice::<Language>("language", say!(locale, "command-packs-add-language")));
    let remove = subcommand("remove", say!(locale, "command-packs-remove"))
        .add_sub_option(text("name", say!(locale, "command-packs-remove-name")).required(true).set_autocomplete(true));
    let list = subcommand("list", say!(locale, "command-packs-list"));
    restricted_command("packs", say!(locale, "command-packs"), Permissions::MANAGE_GUILD)
        .add_option(add)
        .add_option(list)
        .add_option(remove)
}

pub async fn add(context: &Context<'_>) -> Result {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Values {
        name: String,
        file: Attachment,
        guesses: Option<Attachment>,
        language: Option<Language>,
    }
    let (Context { engine, rest, request, .. }, locale) = (context, context.locales.member);
    request.managed_server()?;
    let Values { name, file, guesses, language } = request.values()?;
    if guesses.iter().chain([&file]).any(|attached| attached.size > MOST_BYTES) {
        return Err(AddPackRefusal::Unreadable(Unreadable::TooLarge).into());
    }
    let upload = async {
        let guesses = match &guesses {
            Some(guesses) => Some(guesses.fetch(rest, MOST_BYTES).await?),
            None => None,
        };
        Some((file.fetch(rest, MOST_BYTES).await?, guesses))
    };
    let imported = engine.add_pack(&request.caller, &name, language, upload).await?;
    let mut lines = import_report(&imported, locale, code_span);
    lines.push(match imported.pack.size() >= SMALLEST_RANKED_POOL {
        true => say!(locale, "pack-ranked"),
        false => say!(locale, "pack-unranked", least = SMALLEST_RANKED_POOL),
    });
    lines.extend(language.is_none().then(|| say!(locale, "pack-language-guessed")));
    let play = |kind: Option<Kind>| {
        CustomId::Start(Options { kind, pack: Some(imported.pack.id.name.clone()), ..Options::default() })
    };
    let buttons = controls::one_row([
        controls::main_button(say!(locale, "button-play-pack"), play(None)),
        controls::button(say!(locale, "button-play-pack-as-hangman"), play(Some(Kind::Hangman))),
    ]);
    Ok(Reply::Private(Message::new(lines.join("\n")).with_controls(buttons)))
}

pub async fn list(context: &Context<'_>) -> Result {
    let packs = context.engine.packs(context.request.managed_server()?).await?;
    let (own, shared): (Vec<_>, Vec<_>) = packs.iter().partition(|(id, _)| id.upload.is_some());
    let names = |packs: &[&(PackId, usize)]| {
        packs.iter().map(|(id, size)| format!("{} ({size})", code_span(&id.name))).collect::<Vec<_>>().join(", ")
    };
    let (locale, count, own, shared) = (context.locales.member, own.len(), names(&own), names(&shared));
    Ok(Reply::private(say!(locale, "packs-list", count = count, most = MOST_PACKS, own = own, shared = shared)))
}

pub async fn remove(context: &Context<'_>) -> Result {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Values {
        name: String,
    }
    let Values { name } = context.request.values()?;
    context.request.managed_server()?;
    context.engine.remove_pack(&context.request.caller, &name).await?;
    Ok(Reply::private(say!(context.locales.member, "pack-removed")))
}

/// The menus of every pack here. Unlike the commands, this is for any member.
pub async fn offer(context: &Context<'_>) -> Result {
    let (names, locale) = (suggestions(context, "", false).await?, context.locales.member);
    Ok(Reply::Private(Message::new(say!(locale, "menu-packs")).with_controls(menus::packs(&names, locale))))
}

pub async fn suggestions(context: &Context<'_>, typed: &str, own_only: bool) -> Result<Vec<String>> {
    let typed = tidy(typed).to_lowercase().replace(' ', "-");
    let ids = context.engine.pack_ids(context.request.caller.scope).await?.into_iter();
    Ok(ids.filter(|id| id.name.contains(&typed) && (id.upload.is_some() || !own_only)).map(|id| id.name).collect())
}
