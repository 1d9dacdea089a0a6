//! Takes each event from the gateway to its handler, once.

use std::sync::Arc;

use anyhow::anyhow;
use serde::Deserialize;
use serenity::all::{Event, GuildId, Ready, UnknownEvent};
use tracing::{error, info, warn};

use super::reply::Reply;
use super::request::{Request, Ticket, server_id};
use super::respond::respond;
use super::{Bot, commands};
use crate::engine::{self, Stop};
use crate::game::Refusal;
use crate::ids::ServerId;

/// Each event has a task of its own, so that the socket is read while it is handled.
pub fn route(bot: &Arc<Bot>, shard: u32, event: Event) {
    let router = Router { bot: Arc::clone(bot) };
    tokio::spawn(async move { router.route(shard, event).await });
}

struct Router {
    bot: Arc<Bot>,
}

impl Router {
    async fn route(&self, shard: u32, event: Event) {
        match event {
            Event::InteractionCreate(event) => {
                if let Some((ticket, request)) = Request::parse(event.interaction) {
                    self.handle(ticket, request).await;
                }
            }
            Event::Ready(event) => self.ready(shard, &event.ready).await,
            Event::GuildCreate(event) => self.set_present(event.guild.id, true).await,
            // `unavailable` means an outage, and not that the bot was removed.
            Event::GuildDelete(event) if !event.guild.unavailable => self.set_present(event.guild.id, false).await,
            Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
                if let Some(server) = event.value.get("id").and_then(|id| GuildId::deserialize(id).ok()) {
                    self.set_present(server, true).await;
                }
            }
            Event::Unknown(event) => self.apologise(event).await,
            _ => {}
        }
    }

    async fn handle(&self, ticket: Ticket, request: Request) {
        let answer = async {
            // Boxed, or every event's task would be as large as the largest handler.
            match self.bot.door.admit(request.caller.server, request.caller.player) {
                Some(_pass) => Box::pin(self.answer(&ticket, Box::pin(commands::handle(&self.bot, &request)))).await,
                None => Box::pin(self.turn_away(&ticket, Refusal::Busy.into())).await,
            }
        };
        if self.bot.door.is_new(ticket.id) {
            tokio::join!(answer, self.record_use(request.caller.server));
        }
    }

    async fn turn_away(&self, ticket: &Ticket, why: Stop) {
        let Some(_room) = self.bot.door.room_to_say_busy().await else {
            self.bot.metrics.unanswered.inc();
            return warn!("interaction {} went unanswered: too many are waiting for Discord", ticket.id);
        };
        self.answer(ticket, async { Err(why) }).await;
    }

    async fn record_use(&self, server: ServerId) {
        if self.bot.presence.is_new_use_without_bot(server)
            && let Err(stop) = self.bot.engine.set_used_without_bot(server).await
        {
            error!("cannot record that server {} uses the commands: {stop:#}", server.0);
        }
    }

    async fn answer(&self, ticket: &Ticket, handler: impl Future<Output = engine::Result<Reply>>) {
        self.bot.work.track_future(respond(&self.bot, ticket, handler)).await;
    }

    async fn ready(&self, shard: u32, ready: &Ready) {
        info!("shard {shard} is connected to {} servers", ready.guilds.len());
        let Bot { engine, shards, metrics, presence, .. } = &*self.bot;
        metrics.sessions.inc();
        let present = ready.guilds.iter().map(|guild| server_id(guild.id)).collect();
        presence.set_all_joined(&present, |server| shards.of(server) == shard);
        // Until this has worked, a server that came back could be erased as if it had not.
        while let Err(stop) = engine.set_all_present(&present, |server| shards.of(server) == shard).await {
            error!("cannot record which servers the bot is in: {stop:#}");
            tokio::time::sleep(super::UPKEEP_EVERY).await;
        }
        shards.set_ready(shard);
    }

    async fn set_present(&self, server: GuildId, present: bool) {
        self.bot.presence.set_joined(server_id(server), present);
        if let Err(stop) = self.bot.engine.set_present(server_id(server), present).await {
            error!("cannot record that the bot joined or left server {server}: {stop:#}");
        }
    }

    async fn apologise(&self, event: UnknownEvent) {
        if matches!(event.kind.as_str(), "INTERACTION_CREATE" | "READY") {
            error!("serenity could not parse a {} event", event.kind);
        }
        if let Some(ticket) = Ticket::salvage(&event.value).filter(|ticket| self.bot.door.is_new(ticket.id)) {
            self.turn_away(&ticket, anyhow!("an interaction gets an apology in place of its answer").into()).await;
        }
    }
}
