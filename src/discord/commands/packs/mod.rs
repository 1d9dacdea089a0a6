//! `/packs`, and the menus of packs to play.

pub mod add;

use serde::Deserialize;
use serenity::all::{AutocompleteChoice, CommandOptionType, CreateCommand, CreateCommandOption, Permissions};

use super::builders::{choice, restricted_command, subcommand, text};
use super::context::Context;
use crate::discord::answer::{Reply, Result};
use crate::discord::ui::{self, File, LARGEST_FILE, Message, code_span, pack_menus};
use crate::engine::{ExportFile, Failure, MOST_PACKS, StartRefusal};
use crate::render::{Locale, pack_csv, say};
use crate::words::{Language, List, Pack, PackId, pack_name, tidy};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Named {
    name: String,
}

pub fn command(locale: Locale) -> CreateCommand {
    let file =
        |name: &str, description: String| CreateCommandOption::new(CommandOptionType::Attachment, name, description);
    let add = subcommand("add", say!(locale, "command-packs-add"))
        .add_sub_option(text("name", say!(locale, "command-packs-add-name")).required(true))
        .add_sub_option(file("file", say!(locale, "command-packs-add-file")))
        .add_sub_option(file("guesses", say!(locale, "command-packs-add-guesses")))
        .add_sub_option(choice::<Language>("language", say!(locale, "command-packs-add-language")));
    let which = || text("name", say!(locale, "option-which-pack")).required(true).set_autocomplete(true);
    let show = subcommand("show", say!(locale, "command-packs-show")).add_sub_option(which());
    let remove = subcommand("remove", say!(locale, "command-packs-remove")).add_sub_option(which());
    let list = subcommand("list", say!(locale, "command-packs-list"));
    restricted_command("packs", say!(locale, "command-packs"), Permissions::MANAGE_GUILD)
        .add_option(add)
        .add_option(list)
        .add_option(show)
        .add_option(remove)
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

pub async fn show(cx: &Context<'_>) -> Result {
    turn_to(cx, &cx.request.values::<Named>()?.name, None).await
}

/// With no `page`, it shows the first in a new message.
pub async fn turn_to(cx: &Context<'_>, typed: &str, page: Option<usize>) -> Result {
    let (name, locale) = (pack_name(typed).ok_or(StartRefusal::NoSuchPack)?, cx.locale);
    let write = move |pack: &Pack| ui::packs::entries(pack, &name, page.unwrap_or(0), locale);
    let message = cx.engine.packs.read_whole(&cx.caller, typed, &[List::Answers, List::Clues, List::Spellings], write);
    let message = message.await?.ok_or(StartRefusal::NoSuchPack)?;
    Ok(if page.is_some() { cx.turn_page(message) } else { Reply::Private(message) })
}

pub async fn download(cx: &Context<'_>, name: &str) -> Result {
    let (locale, lists) = (cx.locale, [List::Answers, List::Clues, List::Spellings, List::Guesses]);
    let write = move |pack: &Pack| {
        ExportFile { name: "pack.csv", media_type: "text/csv", bytes: pack_csv(pack, locale)? }.within(LARGEST_FILE)
    };
    let file = cx.engine.packs.read_whole(&cx.caller, name, &lists, write).await?.ok_or(StartRefusal::NoSuchPack)?;
    Ok(Reply::Private(Message {
        block: Some(say!(locale, "file-not-attached")),
        file: Some(File::document(file.map_err(Failure::from)?, say!(locale, "pack-download-alt"))),
        ..Message::new(say!(locale, "pack-download", name = name))
    }))
}

pub async fn remove(cx: &Context<'_>) -> Result {
    let Named { name } = cx.request.values()?;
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
