//! `/leaderboard`, and the buttons that turn its pages.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{category_option, command, number, translated_choice};
use super::context::Context;
use crate::discord::interaction::{Reply, Result, Tapped};
use crate::discord::ui::{Message, leaderboard};
use crate::engine::PostKind;
use crate::render::{Locale, say};
use crate::server::{Category, LeaderboardPage, Period};

const PAGES: RangeInclusive<usize> = 1..=100_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Values {
    period: Period,
    game: Option<Category>,
    page: usize,
}

pub fn definition(locale: Locale) -> CreateCommand {
    command("leaderboard", say!(locale, "command-leaderboard"))
        .add_option(translated_choice::<Period>("period", say!(locale, "command-leaderboard-period"), locale))
        .add_option(category_option(locale))
        .add_option(number("page", say!(locale, "command-leaderboard-page"), PAGES))
}

pub async fn run(context: &Context<'_>) -> Result {
    let Values { period, game, page } = context.request.values()?;
    let page = LeaderboardPage { period, category: game, number: page.saturating_sub(1) };
    context.post(PostKind::Leaderboard, message(context, page, context.locales.public).await?).await
}

/// Pages turn in private, so that each reader sees their own place and nobody changes what the channel sees.
pub async fn turn_to(context: &Context<'_>, page: LeaderboardPage) -> Result {
    let message = message(context, page, context.locales.member).await?;
    Ok(match context.request.tapped {
        Some(Tapped::Private) => Reply::Replace(message),
        _ => Reply::Private(message),
    })
}

async fn message(context: &Context<'_>, page: LeaderboardPage, locale: Locale) -> Result<Message> {
    let caller = &context.request.caller;
    Ok(leaderboard::page(&context.engine.leaderboard(caller, page).await?, caller.player, locale))
}
