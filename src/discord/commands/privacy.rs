//! `/privacy export` and `/privacy delete`.

use serenity::all::CreateCommand;

use super::builders::{slash_command, subcommand};
use super::context::Context;
use crate::discord::answer::{Reply, Result};
use crate::discord::ui::{CustomId, File, LARGEST_FILE, Message, confirmation};
use crate::render::{Locale, say};

pub fn command(locale: Locale) -> CreateCommand {
    slash_command("privacy", say!(locale, "command-privacy"))
        .add_option(subcommand("export", say!(locale, "command-privacy-export")))
        .add_option(subcommand("delete", say!(locale, "command-privacy-delete")))
}

pub async fn export(cx: &Context<'_>) -> Result {
    let (file, locale) = (cx.engine.export(&cx.caller, LARGEST_FILE).await?, cx.locale);
    Ok(Reply::Private(Message {
        block: Some(say!(locale, "privacy-export-not-attached")),
        file: Some(File::document(file, say!(locale, "privacy-export-alt"))),
        ..Message::new(say!(locale, "privacy-export"))
    }))
}

pub async fn ask_to_delete(cx: &Context<'_>) -> Result {
    let locale = cx.locale;
    let button = confirmation(say!(locale, "button-confirm-delete"), CustomId::Erase);
    Ok(Reply::Private(Message::new(say!(locale, "privacy-ask-delete")).with_controls(button)))
}

pub async fn delete(cx: &Context<'_>) -> Result {
    cx.engine.erase(&cx.caller).await?;
    Ok(Reply::Replace(Message::new(say!(cx.locale, "privacy-deleted"))))
}
