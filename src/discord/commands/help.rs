//! `/help`, its pages, and a board's How to play button.

use serenity::all::CreateCommand;

use super::builders::slash_command;
use super::context::Context;
use crate::discord::answer::{Reply, Result};
use crate::discord::ui::{HelpPage, help_page, how_to_play};
use crate::game::Kind;
use crate::render::{Locale, say};

pub fn command(locale: Locale) -> CreateCommand {
    slash_command("help", say!(locale, "command-help"))
}

pub async fn page(cx: &Context<'_>, page: HelpPage) -> Result {
    Ok(cx.turn_page(help_page(page, cx.caller.scope, cx.request.is_manager(), cx.locale)))
}

pub async fn rules(cx: &Context<'_>, kind: Kind) -> Result {
    Ok(Reply::Private(how_to_play(kind, cx.board_style(), cx.locale)))
}
