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
use super::interaction::or_unnamed;
use super::transport::RetryPolicy;
use super::ui;
use crate::engine::{Failure, JobKind, NextRun, PostFailure, RecapStep, Result};
use crate::ids::ServerId;
use crate::render::Locale;
use crate::server::Recap;

const POLL_EVERY: Duration = Duration::from_secs(1);
/// Limits all processes together to about 30 posts a second. Discord allows a bot 50 requests a second.
const BETWEEN_POSTS: Duration = Duration::from_millis(33);
/// The total for all processes. It sustains 30 posts a second even if each post takes a second.
const RECAPS_AT_ONCE: u32 = 32;
/// Seconds of retries before a post is left for the job's next run, so that other servers get their turn.
const TIME_TO_POST: u64 = 5;

struct Runner {
    bot: Arc<Bot>,
    /// Spaces out the posts of all jobs in this process.
    pace: Mutex<Interval>,
}

/// Each kind of job has its own loop, so that a backlog of one kind delays no other.
pub async fn run(bot: &Arc<Bot>) -> Infallible {
    let mut pace = interval(BETWEEN_POSTS * bot.shards.processes());
    pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let runner = Arc::new(Runner { bot: Arc::clone(bot), pace: Mutex::new(pace) });
    select_all(JobKind::VARIANTS.iter().map(|&kind| Box::pin(runner.start_due_jobs(kind)))).await.0
}

/// Whether a job of this kind posts to a channel.
fn posts(kind: JobKind) -> bool {
    match kind {
        JobKind::Recap => true,
        JobKind::EraseServer | JobKind::ForgetErased => false,
    }
}

impl Runner {
    async fn start_due_jobs(self: &Arc<Self>, kind: JobKind) -> Infallible {
        let (bot, posts) = (&self.bot, posts(kind));
        let at_once = if posts { RECAPS_AT_ONCE.div_ceil(bot.shards.processes()) } else { 1 };
        let room = Arc::new(Semaphore::new(at_once.try_into().unwrap_or(1)));
        loop {
            sleep(POLL_EVERY.min(bot.upkeep_every)).await;
            let servers = match bot.engine.due_jobs(kind).await {
                Ok(servers) => servers,
                Err(failure) => {
                    warn!("{} jobs have to wait: {failure:#}", kind.into_str());
                    sleep(bot.upkeep_every).await;
                    continue;
                }
            };
            for server in servers.into_iter().filter(|&server| bot.shards.is_ready_for(server)) {
                let (permit, runner) = (Arc::clone(&room).acquire_owned().await, Arc::clone(self));
                if bot.work.is_closed() || (posts && bot.rest.are_posts_limited()) {
                    break;
                }
                tokio::spawn(async move {
                    runner.claim_and_run(kind, server).await;
                    drop(permit);
                });
            }
        }
    }

    async fn claim_and_run(&self, kind: JobKind, server: ServerId) {
        let Bot { engine, work, upkeep_every, .. } = &*self.bot;
        let log =
            |failure: Failure| warn!("the {} job for server {} has to wait: {failure:#}", kind.into_str(), server.0);
        match engine.claim_job(kind, server).await {
            Ok(None) => {}
            Ok(Some(claim)) => {
                // A shutdown waits for a post, so that its outcome is recorded. Other jobs are safe to interrupt.
                let _under_way = posts(kind).then(|| work.token());
                engine.run_job(claim, self.work(kind, server)).await.unwrap_or_else(log);
            }
            // The job is still due, so without this pause it would be tried and logged every second.
            Err(failure) => {
                log(failure);
                sleep(*upkeep_every).await;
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
            (ui::daily::recap(recap, Locale::default()), &format!("{:x}-{:x}", server.0, recap.day.0));
        // A post that may have arrived is retried by the engine, which knows how long Discord drops duplicates.
        let policy = RetryPolicy { is_repeatable: false, ..RetryPolicy::repeatable_for(TIME_TO_POST) };
        let post = or_unnamed(&message, |message| async move {
            self.bot.rest.post(message.to_post(recap.channel, nonce.clone()), policy).await
        });
        post.await.map(drop).map_err(|error| match error.post_problem() {
            Some(problem) => PostFailure::Blocked(problem),
            None if error.may_have_taken_effect() => PostFailure::Unconfirmed(error.into()),
            None => PostFailure::NotPosted(error.into()),
        })
    }
}
