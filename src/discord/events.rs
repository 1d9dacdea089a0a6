//! Passes each gateway event to its handler.

use std::collections::HashSet;
use std::sync::Arc;

use tokio::time::sleep;
use tracing::{error, info};

use super::answer::Request;
use super::bot::Bot;
use super::commands::{self, offer_language};
use super::transport::{Event, Interaction};
use crate::engine;
use crate::ids::{Scope, ServerId};

/// Handles `event` in a new task, so that a slow handler does not stop the socket from being read.
pub fn spawn(bot: &Arc<Bot>, shard: u32, event: Event) {
    let bot = Arc::clone(bot);
    tokio::spawn(async move {
        match event {
            Event::Interaction(received) => bot.work.track_future(interaction(&bot, received)).await,
            Event::UnreadableInteraction(raw) => bot.work.track_future(bot.answers.apologise(&raw)).await,
            Event::Ready(servers) => ready(&bot, shard, servers).await,
            Event::Joined(server) => log("a join", bot.engine.servers.set_joined(server, true).await),
            Event::Left(server) => log("a removal", bot.engine.servers.set_joined(server, false).await),
            Event::ChannelDeleted(server, channel) => {
                log("a deleted channel", bot.engine.record_channel_deleted(Scope::Server(server), channel).await);
            }
        }
    });
}

async fn interaction(bot: &Bot, interaction: Box<Interaction>) {
    let Some(request) = Request::parse(*interaction, commands::opens_form) else { return };
    let answer = bot.answers.answer(&request, commands::handle(bot, &request));
    let (is_delivered, recorded) = tokio::join!(answer, bot.engine.servers.record_use(request.scope));
    log("that a server uses the commands", recorded);
    if is_delivered {
        Box::pin(offer_language(bot, &request)).await;
    }
}

async fn ready(bot: &Bot, shard: u32, servers: HashSet<ServerId>) {
    info!("shard {shard} is connected to {} servers", servers.len());
    let is_ours = |server: ServerId| bot.shards.of(Scope::Server(server)) == shard;
    // Jobs start only after this write succeeds, so that a server that has added the bot again is not erased.
    while let Err(failure) = bot.engine.servers.set_all_joined(&servers, is_ours).await {
        log("which servers the bot is in", Err(failure));
        sleep(bot.upkeep_every).await;
    }
    bot.shards.set_ready(shard);
}

fn log(what: &str, recorded: engine::Result<()>) {
    if let Err(failure) = recorded {
        error!("cannot record {what}: {failure:#}");
    }
}
