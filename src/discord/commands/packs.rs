//! `/packs add`, `/packs list`, `/packs remove`, and the menus of packs to play.

use serde::Deserialize;
use serenity::all::{AutocompleteChoice, CommandOptionType, CreateCommand, CreateCommandOption, Permissions};

use super::builders::{choice, restricted_command, subcommand, text};
use super::context::Context;
use crate::discord::answer::{Reply, Result};
use crate::discord::transport::Attachment;
use crate::discord::ui::{CustomId, Message, button, code_span, main_button, one_row, pack_menus};
use crate::engine::{AddPackRefusal, MOST_PACKS};
use crate::game::{Kind, Options, SMALLEST_RANKED_POOL};
use crate::import::{MOST_BYTES, Unreadable};
use crate::render::{Locale, import_report, say};
use crate::words::{Language, PackId, tidy};

pub fn command(locale: Locale) -> CreateCommand {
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

pub async fn add(cx: &Context<'_>) -> Result {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Values {
        name: String,
        file: Attachment,
        guesses: Option<Attachment>,
        language: Option<Language>,
    }
    let locale = cx.locale;
    let Values { name, file, guesses, language } = cx.request.values()?;
    if guesses.iter().chain([&file]).any(|attached| attached.size > MOST_BYTES) {
        return Err(AddPackRefusal::Unreadable(Unreadable::TooLarge).into());
    }
    let upload = async {
        let guesses = match &guesses {
            Some(guesses) => Some(guesses.fetch(&cx.bot.rest, MOST_BYTES).await?),
            None => None,
        };
        Some((file.fetch(&cx.bot.rest, MOST_BYTES).await?, guesses))
    };
    let imported = cx.engine.packs.add(&cx.caller, &name, language, upload).await?;
    cx.engine.redraw_daily_from(&cx.caller, &imported.pack.id.name).await?;
    let mut lines = import_report(&imported, locale, code_span);
    lines.push(match imported.pack.size() >= SMALLEST_RANKED_POOL {
        true => say!(locale, "pack-ranked"),
        false => say!(locale, "pack-unranked", least = SMALLEST_RANKED_POOL),
    });
    lines.extend(language.is_none().then(|| say!(locale, "pack-language-guessed")));
    let play = |kind: Option<Kind>| {
        CustomId::Start(Options { kind, pack: Some(imported.pack.id.name.clone()), ..Options::default() })
    };
    let buttons = one_row([
        main_button(say!(locale, "button-play-pack"), play(None)),
        button(say!(locale, "button-play-pack-as-hangman"), play(Some(Kind::Hangman))),
    ]);
    Ok(Reply::Private(Message::new(lines.join("\n")).with_controls(buttons)))
}

pub async fn list(cx: &Context<'_>) -> Result {
    let packs = cx.engine.packs.with_sizes(cx.caller.scope).await?;
    let (own, shared): (Vec<_>, Vec<_>) = packs.iter().partition(|(id, _)| id.upload.is_some());
    let names = |packs: &[&(PackId, usize)]| {
        packs.iter().map(|(id, size)| format!("{} ({size})", code_span(&id.name))).collect::<Vec<_>>().join(", ")
    };
    let (locale, count, own, shared) = (cx.locale, own.len(), names(&own), names(&shared));
    Ok(Reply::private(say!(locale, "packs-list", count = count, most = MOST_PACKS, own = own, shared = shared)))
}

pub async fn remove(cx: &Context<'_>) -> Result {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Values {
        name: String,
    }
    let Values { name } = cx.request.values()?;
    let removed = cx.engine.packs.remove(&cx.caller, &name).await?;
    cx.engine.forget_pack(&cx.caller, &removed).await?;
    Ok(Reply::private(say!(cx.locale, "pack-removed")))
}

/// The menus of every pack here. Unlike the commands, this is for any member.
pub async fn offer(cx: &Context<'_>) -> Result {
    let (names, locale) = (names_with(cx, "", false).await?, cx.locale);
    Ok(Reply::Private(Message::new(say!(locale, "menu-packs")).with_controls(pack_menus(&names, locale))))
}

pub async fn suggest(cx: &Context<'_>, typed: &str, own_only: bool) -> Result {
    Ok(Reply::Suggestions(names_with(cx, typed, own_only).await?.into_iter().map(AutocompleteChoice::from).collect()))
}

async fn names_with(cx: &Context<'_>, typed: &str, own_only: bool) -> Result<Vec<String>> {
    let typed = tidy(typed).to_lowercase().replace(' ', "-");
    let ids = cx.engine.packs.ids(cx.caller.scope).await?.into_iter();
    Ok(ids.filter(|id| id.name.contains(&typed) && (id.upload.is_some() || !own_only)).map(|id| id.name).collect())
}
