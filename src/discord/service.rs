//! Starts the bot, keeps it running, and stops it cleanly.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use super::answer::Answers;
use super::bot::Bot;
use super::transport::{Access, Editor, Gateway, Identity, Metrics, Pace, Rest, Sharding};
use super::{commands, events, jobs};
use crate::engine::Engine;

pub const UPKEEP_EVERY: Duration = Duration::from_secs(30);
/// How long a shutdown waits for work. With closing the gateway and the database, it fits in the ten that Docker allows.
const TIME_TO_FINISH: Duration = Duration::from_millis(5500);
const TIME_TO_RECORD_UNSHOWN: Duration = Duration::from_millis(500);
/// Limits the jobs of all processes together to about 30 requests a second. Discord allows a bot 50.
const BETWEEN_JOBS_REQUESTS: Duration = Duration::from_millis(33);

/// The settings and parts needed to run the bot.
pub struct Service {
    pub access: Access,
    pub sharding: Option<Sharding>,
    pub engine: Arc<Engine>,
    pub metrics: Arc<Metrics>,
    /// How often caches are cleared and failed work is retried. Tests shorten it.
    pub upkeep_every: Duration,
}

impl Service {
    /// Runs until `stop` is cancelled or Discord rejects the bot permanently.
    pub async fn run(self, stop: &CancellationToken) -> Result<()> {
        let Some(prepared) = stop.run_until_cancelled(self.prepare()).await else { return Ok(()) };
        let (gateway, bot) = prepared?;
        let serve = async {
            let result = gateway.run(stop, |shard, event| events::spawn(&bot, shard, event)).await;
            bot.work.close();
            match timeout(TIME_TO_FINISH, bot.work.wait()).await {
                Ok(()) => info!("stopped, with every answer sent"),
                Err(_) => {
                    warn!("stopped, with {} answers unsent", bot.work.len());
                    bot.answers.give_up.cancel();
                    timeout(TIME_TO_RECORD_UNSHOWN, bot.work.wait()).await.ok();
                }
            }
            result
        };
        tokio::select! {
            result = serve => result,
            never = jobs::run(&bot) => match never {},
            never = upkeep(&bot) => match never {},
        }
    }

    async fn prepare(self) -> Result<(Gateway, Arc<Bot>)> {
        let Self { access, sharding, engine, metrics, upkeep_every } = self;
        let rest = Arc::new(Rest::new(&access)?);
        let identity = Identity::fetch(&rest).await?;
        if let Some(problem) = identity.problem() {
            warn!("{problem}");
        }
        // Commands are registered here because READY fires again with every new session.
        identity.register(&rest, commands::definitions(), upkeep_every).await?;
        println!("{}", identity.invitation());

        let gateway =
            Gateway::prepare(Arc::clone(&rest), Arc::clone(&metrics), &access.token, sharding, upkeep_every).await?;
        let editor = Editor::new(Arc::clone(&rest), gateway.shards.processes());
        let bot = Bot {
            shards: Arc::clone(&gateway.shards),
            answers: Answers::new(Arc::clone(&rest), metrics, &engine, editor),
            engine,
            pace: Pace::new(BETWEEN_JOBS_REQUESTS * gateway.shards.processes()),
            rest,
            work: TaskTracker::new(),
            upkeep_every,
        };
        Ok((gateway, Arc::new(bot)))
    }
}

/// Clears this process's caches and checkpoints the database. Work for a particular server belongs in `jobs`.
async fn upkeep(bot: &Bot) -> Infallible {
    loop {
        sleep(bot.upkeep_every).await;
        bot.engine.trim_caches();
        if let Err(failure) = bot.engine.store.checkpoint().await {
            warn!("upkeep has to wait: {failure:#}");
        }
    }
}
