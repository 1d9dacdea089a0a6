//! The connections on which Discord sends events, and the watch kept over serenity's reconnecting.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use futures_util::future::{join_all, try_join_all};
use serenity::all::{
    BotGateway, Client, ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, HttpBuilder, SessionStartLimit,
    ShardId, ShardManager,
};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};
use tracing::warn;

use super::Bot;
use super::rest::{Rest, WRONG_TOKEN};
use super::router::Router;
use super::shards::Shards;
use crate::config::{Access, Sharding};

/// Discord resets the token of a bot that uses up its identifies for the day, so these are never spent.
const RESERVE: u64 = 50;
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);
const LOOK_EVERY: Duration = Duration::from_millis(250);
/// Heartbeats are about 41 seconds apart.
const SILENT_FOR_TOO_LONG: Duration = Duration::from_secs(100);

/// serenity runs only consecutive shards in a client, so each run of them has its own.
pub struct Gateway(Vec<Run>);

struct Run {
    client: Client,
    first: u32,
    last: u32,
}

/// The handles by which a running client is watched.
struct Watched {
    manager: Arc<ShardManager>,
    url: Arc<Mutex<String>>,
}

/// Slows a bot that keeps restarting. Discord itself keeps the count, so it survives a crash.
pub async fn wait_for_turn(rest: &Rest, sharding: Option<Sharding>) -> Result<(String, Shards)> {
    let gateway: BotGateway = rest.get("/gateway/bot").await?;
    let (limit, shards) = (&gateway.session_start_limit, Shards::new(sharding, gateway.shards));
    let pause = back_off(limit, shards.ids.len().try_into()?);
    if !pause.is_zero() {
        warn!(
            "only {} of today's connections to Discord are left; waiting {} s to protect the token",
            limit.remaining,
            pause.as_secs()
        );
        sleep(pause).await;
    }
    Ok((gateway.url, shards))
}

/// Nothing until a tenth is used; then what is left is spread over the rest of the day.
fn back_off(limit: &SessionStartLimit, shards: u64) -> Duration {
    if limit.remaining >= limit.total - limit.total / 10 {
        return Duration::ZERO;
    }
    let starts_left = limit.remaining.saturating_sub(RESERVE) / shards.max(1);
    Duration::from_millis(limit.reset_after / (starts_left + 1))
}

impl Gateway {
    pub async fn new(access: &Access, bot: &Arc<Bot>, url: &str) -> Result<Self> {
        let mut runs = Vec::new();
        for ids in bot.shards.ids.chunk_by(|a, b| a + 1 == *b) {
            // serenity ignores the proxy unless its limiter is off.
            let http = HttpBuilder::new(&access.token).client(bot.rest.client.clone());
            let http = http.proxy(&bot.rest.origin).ratelimiter_disabled(true).build();
            // Not privileged. It is only for hearing that the bot was removed from a server.
            let builder = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS);
            let client = builder.raw_event_handler(Router::new(Arc::clone(bot))).await?;
            // If its own look-up failed, serenity has fallen back to Discord's real gateway.
            url.clone_into(&mut *client.ws_url.lock().await);
            runs.extend(ids.first().zip(ids.last()).map(|(&first, &last)| Run { client, first, last }));
        }
        Ok(Self(runs))
    }

    pub async fn run(&mut self, bot: &Bot, check_every: Duration) -> Result<()> {
        let watch =
            |run: &Run| Watched { manager: Arc::clone(&run.client.shard_manager), url: Arc::clone(&run.client.ws_url) };
        let watched: Vec<Watched> = self.0.iter().map(watch).collect();
        let clients = self.0.iter_mut().map(async |run| {
            let earlier = bot.shards.ids.iter().filter(|&&id| id < run.first).count();
            sleep(BETWEEN_IDENTIFIES * u32::try_from(earlier)?).await;
            // serenity takes this range to include its end.
            run.client.start_shard_range(run.first..run.last, bot.shards.count).await.map_err(|error| match error {
                serenity::Error::Gateway(GatewayError::InvalidAuthentication) => anyhow!(WRONG_TOKEN),
                error => anyhow!("Discord closed the gateway for good: {error}"),
            })
        });
        tokio::select! {
            ended = try_join_all(clients) => ended.map(drop),
            ended = count_connected(bot, &watched) => ended,
            ended = guard_identifies(bot, &watched, check_every) => ended,
        }
    }

    pub async fn close(&self) {
        join_all(self.0.iter().map(|run| run.client.shard_manager.shutdown_all())).await;
    }
}

/// serenity can call a shard connected while it hangs, with no timeout, on a dead socket. A latency that has stopped
/// changing shows that heartbeats have stopped too.
async fn count_connected(bot: &Bot, clients: &[Watched]) -> Result<()> {
    let mut heard: HashMap<ShardId, (Option<Duration>, Instant)> = HashMap::new();
    bot.metrics.shards.set(bot.shards.ids.len().try_into()?);
    loop {
        let mut connected = 0;
        for Watched { manager, .. } in clients {
            for (&id, runner) in manager.runners.lock().await.iter() {
                let (latency, since) = heard.entry(id).or_insert((runner.latency, Instant::now()));
                if *latency != runner.latency {
                    (*latency, *since) = (runner.latency, Instant::now());
                }
                connected +=
                    i64::from(runner.stage == ConnectionStage::Connected && since.elapsed() < SILENT_FOR_TOO_LONG);
                if since.elapsed() > 2 * SILENT_FOR_TOO_LONG {
                    warn!("shard {id} has gone silent; restarting it");
                    *since = Instant::now();
                    let manager = Arc::clone(manager);
                    tokio::spawn(async move { manager.restart(id).await });
                }
            }
        }
        bot.metrics.shards_connected.set(connected);
        sleep(LOOK_EVERY).await;
    }
}

/// serenity identifies again and again after some close codes, and cannot be told to wait. It can be given no address.
async fn guard_identifies(bot: &Bot, clients: &[Watched], every: Duration) -> Result<()> {
    let mut sessions_seen = 0;
    loop {
        sleep(every).await;
        let (sessions, connected) = (bot.metrics.sessions.get(), bot.metrics.is_connected());
        if std::mem::replace(&mut sessions_seen, sessions) == sessions && connected {
            continue;
        }
        let Ok(gateway) = bot.rest.get::<BotGateway>("/gateway/bot").await else { continue };
        ensure!(
            connected || !bot.shards.automatic || gateway.shards <= bot.shards.count,
            "The bot has outgrown its shards; start it again and it will use {}.",
            gateway.shards
        );
        let url = if gateway.session_start_limit.remaining > RESERVE { gateway.url.as_str() } else { "" };
        for client in clients {
            if std::mem::replace(&mut *client.url.lock().await, url.to_owned()) != url && url.is_empty() {
                warn!("today's connections to Discord are nearly used up; making no more until they are renewed");
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_that_crashes_all_day_never_uses_up_its_identifies() {
        for shards in [1, 16] {
            let fresh =
                serde_json::json!({"total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": 1});
            let mut limit: SessionStartLimit = serde_json::from_value(fresh).unwrap();
            assert!(back_off(&limit, shards).is_zero());
            while let Some(left) =
                limit.reset_after.checked_sub(1000 + u64::try_from(back_off(&limit, shards).as_millis()).unwrap())
            {
                (limit.reset_after, limit.remaining) = (left, limit.remaining - shards);
            }
            assert!((RESERVE..200).contains(&limit.remaining), "{}", limit.remaining);
        }
    }
}
