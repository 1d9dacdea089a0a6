//! `/coach`, the Review button, and the buttons under a review.

use serde::Deserialize;
use serenity::all::CreateCommand;
use strum::{IntoStaticStr, VariantArray};

use super::builders::{command, labelled_choice};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::{Message, reviews};
use crate::engine::{PostKind, ReviewRefusal, Reviewed};
use crate::game::GameKey;
use crate::ids::GameId;
use crate::render::{Locale, say};

#[derive(Clone, Copy, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Choice {
    Channel,
    Daily,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    game: Option<Choice>,
}

pub fn definition(locale: Locale) -> CreateCommand {
    let game = labelled_choice("game", say!(locale, "command-coach-game"), |choice| match choice {
        Choice::Channel => say!(locale, "choice-review-channel"),
        Choice::Daily => say!(locale, "choice-review-daily"),
    });
    command("coach", say!(locale, "command-coach")).add_option(game)
}

pub async fn run(context: &Context<'_>) -> Result {
    let which = match context.request.values::<Values>()?.game {
        Some(Choice::Channel) => Reviewed::LastInChannel,
        Some(Choice::Daily) => Reviewed::LastDaily,
        None => Reviewed::Last,
    };
    open(context, which).await
}

pub async fn open(context: &Context<'_>, which: Reviewed) -> Result {
    page(context, which, 0).await.map(Reply::Private)
}

pub async fn turn_to(context: &Context<'_>, game: GameId, number: usize) -> Result {
    page(context, Reviewed::Game(game), number).await.map(Reply::Replace)
}

pub async fn share(context: &Context<'_>, game: GameId) -> Result {
    let Context { engine, request, .. } = context;
    let (view, review) = engine.review(&request.caller, Reviewed::Game(game)).await?;
    let message = reviews::shared_score(&view, &review, request.caller.player, context.locales.public);
    context.post(PostKind::Share, message.ok_or(ReviewRefusal::NothingToReview)?).await
}

async fn page(context: &Context<'_>, which: Reviewed, number: usize) -> Result<Message> {
    let Context { engine, request, .. } = context;
    let (view, review) = engine.review(&request.caller, which).await?;
    let offers_daily = matches!(view.key, GameKey::Channel(_)) && engine.has_daily_to_review(&request.caller).await?;
    Ok(reviews::page(&view, &review, number, offers_daily, context.locales.member))
}
