//! `/privacy export` and `/privacy delete`.

use serenity::all::CreateCommand;

use super::builders::{command, subcommand};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::{CustomId, File, Message, controls};
use crate::engine::ExportFile;
use crate::render::{Locale, say};

/// In bytes: Discord's 10 MiB upload limit, minus 64 KiB for the rest of the request.
const LARGEST_FILE: usize = (10 << 20) - (64 << 10);

pub fn definition(locale: Locale) -> CreateCommand {
    command("privacy", say!(locale, "command-privacy"))
        .add_option(subcommand("export", say!(locale, "command-privacy-export")))
        .add_option(subcommand("delete", say!(locale, "command-privacy-delete")))
}

pub async fn export(context: &Context<'_>) -> Result {
    let (name, media_type, bytes) = match context.engine.export(&context.request.caller, LARGEST_FILE).await? {
        ExportFile::Json(bytes) => (ExportFile::JSON_NAME, "application/json", bytes),
        ExportFile::Zip(bytes) => ("hiddenword.zip", "application/zip", bytes),
    };
    let locale = context.locales.member;
    Ok(Reply::Private(Message {
        block: Some(say!(locale, "privacy-export-not-attached")),
        file: Some(File::document(name, media_type, bytes, say!(locale, "privacy-export-alt"))),
        ..Message::new(say!(locale, "privacy-export"))
    }))
}

pub fn ask_to_delete(context: &Context<'_>) -> Reply {
    let locale = context.locales.member;
    let button = controls::confirmation(say!(locale, "button-confirm-delete"), CustomId::Erase);
    Reply::Private(Message::new(say!(locale, "privacy-ask-delete")).with_controls(button))
}

pub async fn delete(context: &Context<'_>) -> Result {
    context.engine.erase(&context.request.caller).await?;
    Ok(Reply::Replace(Message::new(say!(context.locales.member, "privacy-deleted"))))
}
