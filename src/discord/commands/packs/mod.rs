//! `/packs`, and the menus of packs to play.

pub mod add;

use serde::Deserialize;
use serenity::all::{AutocompleteChoice, CommandOptionType, CreateCommand, CreateCommandOption, Permissions};

use super::builders::{choice, restricted_command, subcommand, text};
use super::context::Context;
use crate::discord::answer::{Reply, Result};
use crate::discord::ui::{self, File, LARGEST_FILE, Message, code_span, pack_label, pack_menus};
use crate::engine::{ExportFile, Failure, Listed, MOST_PACKS, StartRefusal};
use crate::render::{Locale, pack_csv, say};
use crate::words::{Language, List, Pack, pack_name, tidy};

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
    let (own, shared): (Vec<_>, Vec<_>) = listed(cx).await?.into_iter().partition(Listed::is_servers_own);
    let names = |packs: &[Listed]| {
        Vec::from_iter(packs.iter().map(|pack| format!("{} ({})", code_span(&pack.name), pack.size()))).join(", ")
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
    let (packs, locale) = (listed(cx).await?, cx.locale);
    Ok(Reply::Private(Message::new(say!(locale, "menu-packs")).with_controls(pack_menus(&packs, locale))))
}

/// A theme is found by its name in the member's language too.
pub async fn suggest(cx: &Context<'_>, typed: &str, own_only: bool) -> Result {
    let (typed, locale) = (tidy(typed).to_lowercase(), cx.locale);
    let packs = listed(cx).await?.into_iter().filter(|pack| pack.is_servers_own() || !own_only);
    let labelled = packs.map(|pack| (pack_label(&pack, locale), pack.name));
    let found = labelled
        .filter(|(label, name)| name.contains(&typed.replace(' ', "-")) || label.to_lowercase().contains(&typed));
    Ok(Reply::Suggestions(found.map(|(label, name)| AutocompleteChoice::new(label, name)).collect()))
}

async fn listed(cx: &Context<'_>) -> Result<Vec<Listed>> {
    Ok(cx.engine.packs.list(cx.caller.scope, cx.caller.settings.locale()).await?)
}
