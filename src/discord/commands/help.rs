//! `/help` and the How to play button.

use serenity::all::CreateCommand;

use super::builders::command;
use super::context::Context;
use crate::discord::interaction::Reply;
use crate::discord::ui::{Message, controls};
use crate::game::Kind;
use crate::render::{self, Locale, say};

pub fn definition(locale: Locale) -> CreateCommand {
    command("help", say!(locale, "command-help"))
}

pub fn run(context: &Context<'_>) -> Reply {
    let locale = context.request.locale;
    let lines = [say!(locale, "help"), String::new(), say!(locale, "help-points"), say!(locale, "help-ranks")];
    Reply::Private(Message::new(lines.join("\n")).with_controls(controls::start_buttons(locale)))
}

pub fn rules(context: &Context<'_>, kind: Kind) -> Reply {
    let locale = context.request.locale;
    let (how, picture) = match kind {
        Kind::Classic => (say!(locale, "help-classic"), say!(locale, "help-word-picture")),
        Kind::Counted => (say!(locale, "help-counted"), say!(locale, "help-word-picture")),
        Kind::Hangman => (say!(locale, "help-hangman"), say!(locale, "help-hangman-picture")),
    };
    let (goal, rule, points) = (say!(locale, "help-goal"), render::rule(kind, locale), say!(locale, "help-points"));
    Reply::private(format!("{goal} {how}\n{rule}\n{picture}\n{points}"))
}
