//! Finds the jobs that have fallen due among this process's servers, and runs them.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::select_all;
use strum::VariantArray;
use tokio::sync::{Mutex, Semaphore};
use tokio::time::{Interval, MissedTickBehavior, interval, sleep};
use tracing::warn;

use super::bot::Bot;
use super::transport::RetryPolicy;
use super::ui;
use crate::engine::{JobKind, NextRun, PostFailure, RecapStep, Result};
use crate::ids::ServerId;
use crate::render::Locale;
use crate::server::Recap;

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// About thirty posts a second between all processes, of the fifty requests that Discord allows a bot.
const BETWEEN_POSTS: Duration = Duration::from_millis(33);
/// Between all processes. Enough to keep up that rate while Discord takes a second over each post.
const RECAPS_AT_ONCE: u32 = 32;
/// In seconds. After this the post is left for the job's next run, so that other servers get their turn.
const TIME_TO_POST: u64 = 5;

struct Runner {
    bot: Arc<Bot>,
    /// The one rate limit on all that jobs post.
    pace: Mutex<Interval>,
}

/// Each kind of job has its own loop, so that a backlog of one kind delays no other.
pub async fn run(bot: &Arc<Bot>) -> Infallible {
    let mut pace = interval(BETWEEN_POSTS * bot.shards.processes());
    pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let runner = Arc::new(Runner { bot: Arc::clone(bot), pace: Mutex::new(pace) });
    select_all(JobKind::VARIANTS.iter().map(|&kind| Box::pin(runner.start_due_jobs(kind)))).await.0
}

impl Runner {
    async fn start_due_jobs(self: &Arc<Self>, kind: JobKind) -> Infallible {
        let (bot, posts) = (&self.bot, kind == JobKind::Recap);
        let at_once = if posts { RECAPS_AT_ONCE.div_ceil(bot.shards.processes()) } else { 1 };
        let room = Arc::new(Semaphore::new(at_once.try_into().unwrap_or(1)));
        loop {
            sleep(LOOK_EVERY.min(bot.upkeep_every)).await;
            let servers = match bot.engine.due_jobs(kind).await {
                Ok(servers) => servers,
                Err(failure) => {
                    warn!("{} jobs have to wait: {failure:#}", kind.into_str());
                    sleep(bot.upkeep_every).await;
                    continue;
                }
            };
            for server in servers.into_iter().filter(|&server| bot.shards.owns(server)) {
                let (permit, runner) = (Arc::clone(&room).acquire_owned().await, Arc::clone(self));
                if bot.work.is_closed() || (posts && bot.rest.are_posts_limited()) {
                    break;
                }
                // A shutdown waits for a post, so that it gets recorded. An erasure can be cut short and run again.
                let held = (permit, posts.then(|| bot.work.token()));
                tokio::spawn(async move {
                    if let Err(failure) = runner.bot.engine.run_job(kind, server, runner.work(kind, server)).await {
                        warn!("the {} job for server {} has to wait: {failure:#}", kind.into_str(), server.0);
                    }
                    drop(held);
                });
            }
        }
    }

    async fn work(&self, kind: JobKind, server: ServerId) -> Result<NextRun> {
        match kind {
            JobKind::Recap => self.post_recaps(server).await,
            JobKind::EraseServer => self.bot.engine.erase_if_gone(server).await,
            JobKind::ForgetErased => self.bot.engine.forget_erased().await,
        }
    }

    async fn post_recaps(&self, server: ServerId) -> Result<NextRun> {
        loop {
            let recap = match self.bot.engine.next_recap(server).await? {
                RecapStep::Post(recap) => recap,
                RecapStep::Wait(next_run) => return Ok(next_run),
            };
            self.pace.lock().await.tick().await;
            self.bot.engine.post_recap(server, &recap, self.post(server, &recap)).await?;
        }
    }

    async fn post(&self, server: ServerId, recap: &Recap) -> Result<(), PostFailure> {
        let (message, nonce) =
            (ui::daily::recap(recap, Locale::default()), format!("{:x}-{:x}", server.0, recap.day.0));
        // Not repeated here once it may have been posted: the engine knows for how long a repeat is safe.
        let policy = RetryPolicy { is_repeatable: false, ..RetryPolicy::repeatable_for(TIME_TO_POST) };
        self.bot.rest.post(message.to_post(recap.channel, nonce), policy).await.map_err(|error| {
            match error.post_problem() {
                Some(problem) => PostFailure::Blocked(problem),
                None if error.may_have_taken_effect() => PostFailure::Unconfirmed(error.into()),
                None => PostFailure::NotPosted(error.into()),
            }
        })
    }
}
