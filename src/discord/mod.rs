//! The Discord front end, and the only part that names serenity.

mod action;
mod boards;
mod clock;
mod commands;
mod controls;
mod door;
mod failure;
mod gateway;
mod identifies;
mod post;
mod presence;
mod rate_limits;
mod recap;
mod registration;
mod reply;
mod request;
mod respond;
mod responder;
mod rest;
mod router;
mod shards;
mod socket;
mod upload;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::FutureExt;
use serenity::all::BotGateway;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

pub use registration::{Identity, identify};

use crate::config::{Access, Sharding};
use crate::engine::Engine;
use crate::status::Metrics;
use door::Door;
use gateway::Gateway;
use identifies::Identifies;
use presence::Presence;
use responder::AnswerHealth;
use rest::Rest;
use shards::Shards;
use socket::SocketConfig;

pub const UPKEEP_EVERY: Duration = Duration::from_secs(30);
/// With the second that closing the gateway may take, inside the ten that Docker waits before it kills.
const TIME_TO_FINISH: Duration = Duration::from_secs(7);

/// All that it takes to run the bot.
pub struct Service {
    pub access: Access,
    pub sharding: Option<Sharding>,
    pub engine: Arc<Engine>,
    pub metrics: Arc<Metrics>,
    pub upkeep_every: Duration,
}

/// What every handler works with.
struct Bot {
    engine: Arc<Engine>,
    metrics: Arc<Metrics>,
    rest: Arc<Rest>,
    shards: Shards,
    presence: Presence,
    door: Door,
    /// Answers and recaps that are under way, which a shutdown waits for.
    work: TaskTracker,
    answer_health: AnswerHealth,
}

impl Service {
    /// Runs until `stop`, or until Discord turns the bot away for good.
    pub async fn run(self, stop: &CancellationToken) -> Result<()> {
        let every = self.upkeep_every;
        let Some(connected) = stop.run_until_cancelled(self.connect()).await else { return Ok(()) };
        let gateway = connected?;
        let bot = &gateway.bot;
        let serve = async {
            let result = gateway.run(stop).await;
            bot.work.close();
            match timeout(TIME_TO_FINISH, bot.work.wait().then(|()| bot.engine.checkpoint())).await {
                Ok(Ok(())) => info!("stopped, with every answer sent"),
                Ok(Err(stop)) => warn!("stopped, with every answer sent, but {stop:#}"),
                Err(_) => warn!("stopped, with {} answers unsent", bot.work.len()),
            }
            result
        };
        tokio::select! {
            result = serve => result,
            never = upkeep(bot, every) => match never {},
        }
    }

    async fn connect(self) -> Result<Gateway> {
        let rest = Arc::new(Rest::new(&self.access)?);
        let identity = Identity::fetch(&rest).await?;
        if let Some(problem) = identity.problem() {
            warn!("{problem}");
        }
        // Here and not on READY, which fires again with every new session.
        identity.register(&rest, self.upkeep_every).await?;
        println!("{}", identity.invitation());

        let BotGateway { url, shards, session_start_limit: limit, .. } = rest.get_at_start("/gateway/bot").await?;
        let shards = Shards::new(self.sharding, shards);
        identifies::wait_at_start(&limit, shards.ids.len().try_into()?).await;
        let bot = Arc::new(Bot {
            engine: self.engine,
            metrics: self.metrics,
            rest,
            shards,
            door: Door::new(),
            presence: Presence::default(),
            work: TaskTracker::new(),
            answer_health: AnswerHealth::default(),
        });
        let (config, identifies) = (SocketConfig::new(&self.access.token), Identifies::new(&limit, self.upkeep_every));
        Ok(Gateway { bot, config, url, identifies })
    }
}

/// All that the bot does by the clock. What is owed is in the database, so a missed round loses nothing.
async fn upkeep(bot: &Bot, every: Duration) -> Infallible {
    loop {
        sleep(every).await;
        bot.engine.forget_idle();
        bot.presence.forget_uses();
        let chores = [
            recap::post_due(bot).await,
            bot.engine.erase_overdue(|server| bot.shards.owns(server)).await,
            bot.engine.checkpoint().await,
        ];
        for stop in chores.into_iter().filter_map(Result::err) {
            warn!("upkeep has to wait: {stop:#}");
        }
    }
}
