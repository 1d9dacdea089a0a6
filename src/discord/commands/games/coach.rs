//! `/coach`, the Review button, and the buttons under a review.

use serde::Deserialize;
use serenity::all::CreateCommand;
use strum::{IntoStaticStr, VariantArray};

use crate::discord::answer::{Reply, Result};
use crate::discord::commands::builders::{labelled_choice, slash_command};
use crate::discord::commands::context::Context;
use crate::discord::ui::{Message, reviews};
use crate::engine::{Activity, ReviewRefusal, Reviewed};
use crate::game::GameKey;
use crate::ids::GameId;
use crate::render::{Locale, say};

#[derive(Clone, Copy, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Which {
    Channel,
    Daily,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    game: Option<Which>,
}

pub fn command(locale: Locale) -> CreateCommand {
    let game = labelled_choice("game", say!(locale, "command-coach-game"), |choice| match choice {
        Which::Channel => say!(locale, "choice-review-channel"),
        Which::Daily => say!(locale, "choice-review-daily"),
    });
    slash_command("coach", say!(locale, "command-coach")).add_option(game)
}

pub async fn run(cx: &Context<'_>) -> Result {
    let which = match cx.request.values::<Values>()?.game {
        Some(Which::Channel) => Reviewed::LastInChannel,
        Some(Which::Daily) => Reviewed::LastDaily,
        None => Reviewed::Last,
    };
    open(cx, which).await
}

pub async fn open(cx: &Context<'_>, which: Reviewed) -> Result {
    page(cx, which, 0).await.map(Reply::Private)
}

pub async fn turn_to(cx: &Context<'_>, game: GameId, number: usize) -> Result {
    page(cx, Reviewed::Game(game), number).await.map(Reply::Replace)
}

pub async fn share(cx: &Context<'_>, game: GameId) -> Result {
    let (view, review) = cx.engine.review(&cx.caller, Reviewed::Game(game)).await?;
    let message = reviews::shared_score(&view, &review, cx.caller.player, cx.public_locale());
    cx.post(Activity::Share, message.ok_or(ReviewRefusal::NothingToReview)?).await
}

async fn page(cx: &Context<'_>, which: Reviewed, number: usize) -> Result<Message> {
    let (view, review) = cx.engine.review(&cx.caller, which).await?;
    let offers_daily = matches!(view.key, GameKey::Channel(_)) && cx.engine.has_daily_to_review(&cx.caller).await?;
    Ok(reviews::page(&view, &review, number, offers_daily, cx.locale))
}
