//! `/help` and the How to play button.

use serenity::all::CreateCommand;

use super::builders::command;
use super::context::Context;
use crate::discord::interaction::Reply;
use crate::discord::ui::{Message, boards, controls};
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

pub async fn rules(context: &Context<'_>, kind: Kind) -> Reply {
    let locale = context.request.locale;
    let mut lines = vec![format!("{} {}", say!(locale, "help-goal"), boards::how_to_guess(kind, locale))];
    lines.push(render::rule(kind, context.board_style().await, locale));
    lines.extend((kind == Kind::Hangman).then(|| say!(locale, "help-hangman-picture")));
    lines.push(say!(locale, "help-points"));
    Reply::private(lines.join("\n"))
}
