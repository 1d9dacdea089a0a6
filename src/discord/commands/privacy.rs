//! `/privacy export` and `/privacy delete`.

use serenity::all::CreateCommand;

use super::{command, subcommand};
use crate::discord::action::Action;
use crate::discord::reply::{File, Message, Reply};
use crate::discord::request::Request;
use crate::discord::{Bot, controls};
use crate::engine::Result;

pub fn definitions() -> Vec<CreateCommand> {
    vec![
        command("privacy", "Your data")
            .add_option(subcommand("export", "Get a file of everything this bot stores about you"))
            .add_option(subcommand("delete", "Delete everything this bot stores about you")),
    ]
}

pub async fn export(bot: &Bot, request: &Request) -> Result<Reply> {
    let data = bot.engine.export(request.caller.player).await?;
    Ok(Reply::Private(Message {
        block: Some(
            "The file could not be attached here. Try again in a direct message to me, or ask my host.".to_owned(),
        ),
        file: Some(File {
            name: "hiddenword.json",
            media_type: "application/json",
            bytes: data.to_string().into_bytes(),
            alt_text: "Your games, moves and results".to_owned(),
            replaces_block: true,
        }),
        ..Message::new("Everything that I store about you, from every server:")
    }))
}

pub fn ask_to_delete() -> Reply {
    let question = "Delete your statistics, streaks, points and daily boards, in every server? This cannot be undone. \
        Your guesses in shared games stay, with nothing to say that they were yours. \
        If you have just played a daily word, I remember that alone for two days, so that nobody gets a second go.";
    Reply::Private(Message::new(question).with(controls::confirmation("Yes, delete my data", &Action::Erase)))
}

pub async fn delete(bot: &Bot, request: &Request) -> Result<Reply> {
    bot.engine.erase(request.caller.player).await?;
    Ok(Reply::Replace(Message::new("Your data has been deleted.")))
}
