//! Passes each gateway event to its handler.

use std::sync::Arc;

use serde_json::Value;
use serenity::all::GuildId;
use tracing::{error, info};

use super::bot::Bot;
use super::commands::{self, Context, language};
use super::interaction::{ReplyTarget, Request, server_id};
use super::jobs::Jobs;
use super::transport::{Event, Interaction};
use crate::ids::{ChannelId, Scope, ServerId};

/// Handles `event` in a new task, so that a slow handler does not stop the socket from being read.
pub fn spawn(bot: &Arc<Bot>, shard: u32, event: Event) {
    let bot = Arc::clone(bot);
    tokio::spawn(async move {
        match event {
            Event::Interaction(received) => bot.work.track_future(interaction(&bot, received)).await,
            Event::UnreadableInteraction(raw) => bot.work.track_future(unreadable(&bot, raw)).await,
            Event::Ready(servers) => ready(&bot, shard, &servers).await,
            Event::Joined(server) => set_present(&bot, server, true).await,
            Event::Left(server) => set_present(&bot, server, false).await,
            Event::ChannelDeleted(server, channel) => channel_deleted(&bot, server, channel).await,
        }
    });
}

async fn interaction(bot: &Bot, interaction: Box<Interaction>) {
    let Some((target, request)) = Request::parse(*interaction, commands::opens_form) else { return };
    let jobs @ Jobs { engine, rest, boards, .. } = bot.jobs();
    let handler = async {
        let locales = commands::locales(engine, &request).await?;
        target.set_locales(locales);
        // Boxed, because otherwise the task for every event would take as much memory as the largest handler.
        Box::pin(commands::handle(&Context { engine, rest, boards, jobs, request: &request, locales })).await
    };
    let caller = &request.caller;
    let (is_delivered, ()) =
        tokio::join!(bot.interactions.answer(&target, caller, handler), record_use(bot, caller.scope));
    if let Some(locale) = language::to_offer(&request).filter(|_| is_delivered) {
        Box::pin(language::offer(engine, rest, &target, caller, locale)).await;
    }
}

async fn record_use(bot: &Bot, scope: Scope) {
    if let Scope::Server(server) = scope
        && bot.presence.record_use_without_bot(server)
        && let Err(failure) = bot.engine.set_used_without_bot(scope).await
    {
        error!("cannot record that server {} uses the commands: {failure:#}", server.0);
    }
}

async fn ready(bot: &Bot, shard: u32, servers: &[GuildId]) {
    info!("shard {shard} is connected to {} servers", servers.len());
    let present = servers.iter().copied().map(server_id).collect();
    let is_ours = |server: ServerId| bot.shards.of(Scope::Server(server)) == shard;
    bot.presence.set_all_joined(&present, is_ours);
    // Jobs start only after this write succeeds, so that a server that has added the bot again is not erased.
    while let Err(failure) = bot.engine.sync_membership(&present, is_ours).await {
        error!("cannot record which servers the bot is in: {failure:#}");
        tokio::time::sleep(bot.upkeep_every).await;
    }
    bot.shards.set_ready(shard);
}

async fn set_present(bot: &Bot, server: GuildId, present: bool) {
    bot.presence.set_joined(server_id(server), present);
    if let Err(failure) = bot.engine.set_present(Scope::Server(server_id(server)), present).await {
        error!("cannot record that the bot joined or left server {server}: {failure:#}");
    }
}

async fn channel_deleted(bot: &Bot, server: GuildId, channel: serenity::all::ChannelId) {
    let recorded =
        bot.engine.record_channel_deleted(Scope::Server(server_id(server)), ChannelId(channel.get().cast_signed()));
    if let Err(failure) = recorded.await {
        error!("cannot record that channel {channel} was deleted: {failure:#}");
    }
}

async fn unreadable(bot: &Bot, raw: Value) {
    error!("could not parse an interaction");
    if let Some(target) = ReplyTarget::from_raw(&raw) {
        bot.interactions.answer_unreadable(&target).await;
    }
}
