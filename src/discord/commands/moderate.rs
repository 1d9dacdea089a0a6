//! `/moderate cancel`, `block`, `unblock` and `reset`, and their buttons. Every answer is private.

use serde::Deserialize;
use serenity::all::{CreateCommand, Permissions};

use super::builders::{player_option, restricted_command, subcommand};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::{CustomId, Message, RequestRefusal, code_span, controls, mention, name};
use crate::engine::Cancelled;
use crate::ids::PlayerId;
use crate::render::{Locale, say};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values<Player> {
    player: Player,
}

pub fn definition(locale: Locale) -> CreateCommand {
    let player = || player_option(say!(locale, "command-moderate-player")).required(true);
    let reset = subcommand("reset", say!(locale, "command-moderate-reset"));
    restricted_command("moderate", say!(locale, "command-moderate"), Permissions::MANAGE_MESSAGES)
        .add_option(subcommand("cancel", say!(locale, "command-moderate-cancel")))
        .add_option(subcommand("block", say!(locale, "command-moderate-block")).add_sub_option(player()))
        .add_option(subcommand("unblock", say!(locale, "command-moderate-unblock")).add_sub_option(player()))
        .add_option(reset.add_sub_option(player_option(say!(locale, "command-moderate-reset-player"))))
}

pub async fn cancel(context: &Context<'_>) -> Result {
    let (Context { engine, boards, request, .. }, locale) = (context, context.locales.member);
    let scope = request.moderated_server()?;
    let Cancelled { game, starter, is_challenge, is_scheduled, word, clue } = engine.cancel(&request.caller).await?;
    let is_down = boards.take_down(request.caller.channel, game, context.locales.public).await;
    // The game is cancelled by now, so the moderator is told even if the name cannot be read.
    let names = engine.name_of(scope, starter).await.unwrap_or_default();
    // Anyone can copy a name, so the mention goes beside it.
    let mut player = vec![name(starter, &names, locale), mention(starter, locale)];
    player.dedup();
    let (player, word) = (player.join(" "), code_span(&word));
    let mut lines = vec![match is_challenge {
        true => say!(locale, "moderate-cancelled-challenge", player = player, word = word),
        false if is_scheduled => say!(locale, "moderate-cancelled-scheduled", word = word),
        false => say!(locale, "moderate-cancelled-drawn", player = player, word = word),
    }];
    lines.extend(clue.map(|clue| say!(locale, "board-clue", clue = code_span(&clue))));
    lines.push(if is_down { say!(locale, "moderate-taken-down") } else { say!(locale, "moderate-not-taken-down") });
    let offers_block = is_challenge && request.server_to_block_in().is_ok();
    let block = offers_block.then(|| controls::confirmation(say!(locale, "button-block"), CustomId::Block(starter)));
    Ok(Reply::Private(Message::new(lines.join("\n")).with_controls(block.unwrap_or_default())))
}

/// The member that `/moderate block` or `unblock` names.
pub fn player(context: &Context<'_>) -> Result<PlayerId> {
    Ok(PlayerId(context.request.values::<Values<i64>>()?.player))
}

pub async fn set_blocked(context: &Context<'_>, player: PlayerId, is_blocked: bool) -> Result {
    let Context { engine, request, .. } = context;
    let scope = request.server_to_block_in()?;
    if !is_blocked && player == request.caller.player {
        request.managed_server().map_err(|_| RequestRefusal::OwnBlock)?;
    }
    engine.set_blocked(scope, player, is_blocked).await?;
    let (player, locale) = (mention(player, context.locales.member), context.locales.member);
    Ok(Reply::private(match is_blocked {
        true => say!(locale, "moderate-blocked", player = player),
        false => say!(locale, "moderate-unblocked", player = player),
    }))
}

pub fn ask_to_reset(context: &Context<'_>) -> Result {
    let (request, locale) = (context.request, context.locales.member);
    request.managed_server()?;
    let only = request.values::<Values<Option<i64>>>()?.player.map(PlayerId);
    let (question, label) = match only.map(|player| mention(player, locale)) {
        Some(player) => (say!(locale, "moderate-ask-reset", player = player), say!(locale, "button-confirm-reset")),
        None => (say!(locale, "moderate-ask-season"), say!(locale, "button-confirm-season")),
    };
    Ok(Reply::Private(Message::new(question).with_controls(controls::confirmation(label, CustomId::Reset(only)))))
}

pub async fn reset(context: &Context<'_>, only: Option<PlayerId>) -> Result {
    let (Context { engine, request, .. }, locale) = (context, context.locales.member);
    request.managed_server()?;
    engine.reset_standings(&request.caller, only).await?;
    Ok(Reply::Replace(Message::new(match only {
        Some(player) => say!(locale, "moderate-reset", player = mention(player, locale)),
        None => say!(locale, "moderate-season"),
    })))
}
