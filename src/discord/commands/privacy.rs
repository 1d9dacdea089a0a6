//! `/privacy export` and `/privacy delete`.

use serenity::all::CreateCommand;

use super::{command, subcommand};
use crate::discord::action::Action;
use crate::discord::reply::{File, Message, Reply};
use crate::discord::request::Request;
use crate::discord::{Bot, controls};
use crate::engine::{ExportFile, Result};

/// What Discord lets a bot attach in any server, less room for the rest of the request.
const LARGEST_FILE: usize = (10 << 20) - (64 << 10);

pub fn definitions() -> Vec<CreateCommand> {
    vec![
        command("privacy", "Your data")
            .add_option(subcommand("export", "Get a file of everything this bot stores about you"))
            .add_option(subcommand("delete", "Delete everything this bot stores about you")),
    ]
}

pub async fn export(bot: &Bot, request: &Request) -> Result<Reply> {
    let (name, media_type, bytes) = match bot.engine.export(&request.caller, LARGEST_FILE).await? {
        ExportFile::Json(bytes) => (ExportFile::JSON_NAME, "application/json", bytes),
        ExportFile::Zip(bytes) => ("hiddenword.zip", "application/zip", bytes),
    };
    Ok(Reply::Private(Message {
        block: Some(
            "The file could not be attached here. Try again in a direct message to me, or ask my host.".to_owned(),
        ),
        file: Some(File {
            name,
            media_type,
            bytes,
            alt_text: "Your games, moves and results".to_owned(),
            replaces_block: true,
        }),
        ..Message::new("Everything that I store about you, from every server:")
    }))
}

pub fn ask_to_delete() -> Reply {
    let question = "Delete your statistics, streaks, points and daily boards, in every server? This cannot be undone. \
        Your guesses in shared games stay, with nothing to say that they were yours. \
        So that nobody plays a word that they know, I remember for two days that you have just played a daily, \
        and that you set a challenge for as long as it is open.";
    Reply::Private(Message::new(question).with(controls::confirmation("Yes, delete my data", &Action::Erase)))
}

pub async fn delete(bot: &Bot, request: &Request) -> Result<Reply> {
    bot.engine.erase(&request.caller).await?;
    Ok(Reply::Replace(Message::new("Your data has been deleted.")))
}
