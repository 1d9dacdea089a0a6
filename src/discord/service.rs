//! Starts the bot, passes it each event from the gateway, and stops it cleanly.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anstream::println;
use anyhow::Result;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{error, info, warn};

use super::answer::{Answers, Request};
use super::bot::Bot;
use super::commands::{self, offer_language};
use super::jobs;
use super::transport::{
    Access, AvailableServer, Editor, Event, Gateway, IDENTITY, Identity, Interaction, Metrics, Pace, Rest, Sharding,
};
use crate::engine::{self, Engine};
use crate::ids::{Scope, ServerId};

pub const UPKEEP_EVERY: Duration = Duration::from_secs(30);
/// How long a shutdown waits for work. With closing the gateway and the database, it fits in the ten seconds that Docker
/// allows, or the five after a window is closed.
const TIME_TO_FINISH: Duration = Duration::from_millis(if cfg!(windows) { 1500 } else { 5500 });
const TIME_TO_RECORD_UNSHOWN: Duration = Duration::from_millis(500);
/// Limits the jobs of all processes together to about 30 requests a second. Discord allows a bot 50.
const BETWEEN_JOBS_REQUESTS: Duration = Duration::from_millis(33);
/// Long enough for a join that is replayed when a lost connection is resumed.
const RECENT_JOIN: Duration = Duration::from_mins(30);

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
            let result = gateway.run(stop, |shard, event| spawn(&bot, shard, event)).await;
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
        let identity: Identity = rest.get_at_start(IDENTITY).await?;
        if let Some(problem) = identity.problem() {
            warn!("{problem}");
        }
        log("when freezes start", engine.store.start_freezes(engine.now()).await.map_err(Into::into));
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
            uploads: Default::default(),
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

/// Handles `event` in a new task, so that a slow handler does not stop the socket from being read.
fn spawn(bot: &Arc<Bot>, shard: u32, event: Event) {
    let bot = Arc::clone(bot);
    tokio::spawn(async move {
        match event {
            Event::Interaction(received) => bot.work.track_future(interaction(&bot, received)).await,
            Event::UnreadableInteraction(raw) => bot.work.track_future(bot.answers.apologise(&raw)).await,
            Event::Ready(servers) => ready(&bot, shard, servers).await,
            Event::Available(server) => log("a join", available(&bot, server).await),
            Event::Left(server) => log("a removal", bot.engine.servers.set_joined(server, false).await),
            Event::ChannelDeleted(server, channel) => {
                log("a deleted channel", bot.engine.record_channel_deleted(Scope::Server(server), channel).await);
            }
        }
    });
}

async fn interaction(bot: &Bot, interaction: Box<Interaction>) {
    let Some(request) = Request::parse(*interaction, commands::opens_form) else { return };
    let answer = bot.answers.answer(&request, Box::pin(commands::handle(bot, &request)));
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

/// Discord does not say why it sends a server. One that its shard did not start with, and was just joined, is new.
async fn available(bot: &Bot, server: AvailableServer) -> engine::Result<()> {
    let servers = &bot.engine.servers;
    let is_recent = server.joined_at.is_some_and(|joined| bot.rest.clock.time_after(joined) < RECENT_JOIN);
    let is_new = is_recent && !servers.has_bot(server.id);
    servers.set_joined(server.id, true).await?;
    if is_new {
        servers.welcome(Scope::Server(server.id), server.language(), server.welcome_channel()).await?;
    }
    Ok(())
}

fn log(what: &str, recorded: engine::Result<()>) {
    if let Err(failure) = recorded {
        error!("cannot record {what}: {failure:#}");
    }
}
