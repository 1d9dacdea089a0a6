//! Finds the jobs that have fallen due among this process's servers, and runs them.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::select_all;
use strum::VariantArray;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};
use tracing::warn;

use super::bot::Bot;
use super::jobs::calls_discord;
use crate::engine::Failure;
use crate::store::{Job, JobKind};

const POLL_EVERY: Duration = Duration::from_secs(1);
/// A backlog is read again this often, so that a job which has been made due at once does not wait for all of it.
const READ_AGAIN_AFTER: Duration = Duration::from_secs(5);
/// For each kind that calls Discord, over all processes. It sustains 30 requests a second even if each takes a second.
const AT_ONCE: u32 = 32;

/// Each kind of job has its own loop, so that a backlog of one kind delays no other.
pub async fn run(bot: &Arc<Bot>) -> Infallible {
    select_all(JobKind::VARIANTS.iter().map(|&kind| Box::pin(start_due_jobs(bot, kind)))).await.0
}

async fn start_due_jobs(bot: &Arc<Bot>, kind: JobKind) -> Infallible {
    let at_once = if calls_discord(kind) { AT_ONCE.div_ceil(bot.shards.processes()) } else { 1 };
    let room = Arc::new(Semaphore::new(at_once.try_into().unwrap_or(1)));
    let mut has_backlog = false;
    loop {
        if !std::mem::take(&mut has_backlog) {
            sleep(POLL_EVERY.min(bot.upkeep_every)).await;
        }
        let (jobs, read_at) = match bot.engine.due_jobs(kind).await {
            Ok(jobs) => (jobs, Instant::now()),
            Err(failure) => {
                warn!("{} jobs have to wait: {failure:#}", kind.into_str());
                sleep(bot.upkeep_every).await;
                continue;
            }
        };
        for job in jobs.into_iter().filter(|job| bot.shards.is_ready_for(job.scope)) {
            let (permit, bot) = (Arc::clone(&room).acquire_owned().await, Arc::clone(bot));
            let is_limited = calls_discord(kind) && bot.rest.are_posts_limited();
            has_backlog = read_at.elapsed() > READ_AGAIN_AFTER;
            if bot.work.is_closed() || is_limited || has_backlog {
                break;
            }
            tokio::spawn(async move {
                claim_and_run(&bot, job).await;
                drop(permit);
            });
        }
    }
}

async fn claim_and_run(bot: &Bot, job: Job) {
    let log =
        |failure: Failure| warn!("the {} job for server {} has to wait: {failure:#}", job.kind.into_str(), job.scope);
    match bot.engine.claim_job(job).await {
        Ok(None) => {}
        Ok(Some(claim)) => {
            // A shutdown waits for a request, so that its outcome is recorded, and for a scrub, whose own connection
            // would keep SQLite's log open. Other jobs are safe to interrupt.
            let _under_way = (calls_discord(job.kind) || job.kind == JobKind::Scrub).then(|| bot.work.token());
            bot.engine.run_job(claim, bot.jobs().work(job)).await.unwrap_or_else(log);
        }
        // The job is still due, so without this pause it would be tried and logged every second.
        Err(failure) => {
            log(failure);
            sleep(bot.upkeep_every).await;
        }
    }
}
