//! Starts the jobs that have fallen due among this process's servers, and sleeps until the next one does.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::select_all;
use strum::VariantArray;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};
use tracing::warn;

use crate::discord::bot::Bot;
use crate::engine::{Claim, Failure, Result};
use crate::store::{Job, JobKind};

/// The least time between two looks for one kind of job, so that a busy race does not run its job at every guess.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// A backlog is read again this often, so that a job which has been made due at once does not wait for all of it.
const READ_AGAIN_AFTER: Duration = Duration::from_secs(5);
/// For each kind that calls Discord, over all processes. It sustains 30 requests a second even if each takes a second.
const AT_ONCE: u32 = 32;
/// Cards queue with every other edit through a channel. This many keep a board's edit waiting half a second at most.
const CARDS_AT_ONCE: u32 = 8;

/// Each kind of job has its own loop, so that a backlog of one kind delays no other.
pub async fn run(bot: &Arc<Bot>) -> Infallible {
    select_all(JobKind::VARIANTS.iter().map(|&kind| Box::pin(start_due_jobs(bot, kind)))).await.0
}

async fn start_due_jobs(bot: &Arc<Bot>, kind: JobKind) -> Infallible {
    let at_once = match kind {
        JobKind::Card => CARDS_AT_ONCE.div_ceil(bot.shards.processes()),
        _ if calls_discord(kind) => AT_ONCE.div_ceil(bot.shards.processes()),
        _ => 1,
    };
    let (room, mut changes) =
        (Arc::new(Semaphore::new(at_once.try_into().unwrap_or(1))), bot.engine.store.job_changes());
    loop {
        changes.mark_unchanged();
        // Another process's changes wake nobody here, so the table is also read at each upkeep.
        let (jobs, until_next) = bot.engine.jobs.due(kind, bot.upkeep_every).await.unwrap_or_else(|failure| {
            warn!("{} jobs have to wait: {failure:#}", kind.into_str());
            (Vec::new(), bot.upkeep_every)
        });
        let (read_at, is_idle) = (Instant::now(), jobs.is_empty());
        for job in jobs.into_iter().filter(|job| bot.shards.is_ready_for(job.scope)) {
            let (permit, bot) = (Arc::clone(&room).acquire_owned().await, Arc::clone(bot));
            let is_limited = calls_discord(kind) && bot.rest.are_posts_limited();
            if bot.work.is_closed() || is_limited || read_at.elapsed() > READ_AGAIN_AFTER {
                break;
            }
            tokio::spawn(async move {
                let log =
                    |failure: &Failure| warn!("the {} job for {} has to wait: {failure:#}", kind.into_str(), job.scope);
                match bot.engine.jobs.claim(job).await.inspect_err(log) {
                    Ok(Some(claim)) => drop(bot.run_job(claim).await.inspect_err(log)),
                    Ok(None) => {}
                    // The job is still due, so without this pause it would be tried and logged every second.
                    Err(_) => sleep(bot.upkeep_every).await,
                }
                drop(permit);
            });
        }
        sleep_until(read_at + BETWEEN_LOOKS.min(bot.upkeep_every)).await;
        if is_idle {
            timeout_at(read_at + until_next, changes.changed()).await.ok();
        }
    }
}

fn calls_discord(kind: JobKind) -> bool {
    match kind {
        JobKind::Recap
        | JobKind::Champion
        | JobKind::Autoplay
        | JobKind::Race
        | JobKind::Card
        | JobKind::Unshown
        | JobKind::Greeting => true,
        JobKind::EraseServer | JobKind::ForgetErased | JobKind::Scrub => false,
    }
}

impl Bot {
    pub async fn run_job(&self, claim: Claim) -> Result<()> {
        let Job { kind, scope, channel } = claim.job;
        // A shutdown waits for a request, so that its outcome is recorded, and for a scrub, whose own connection would
        // keep SQLite's log open. Other jobs are safe to interrupt.
        let _under_way = (calls_discord(kind) || kind == JobKind::Scrub).then(|| self.work.token());
        let work = async {
            match kind {
                JobKind::Recap => self.announce(scope).await,
                JobKind::Champion => self.move_champion_role(scope).await,
                JobKind::Autoplay => self.post_games(channel).await,
                JobKind::Race => self.show_races(scope, channel).await,
                JobKind::Card => self.show_cards(scope).await,
                JobKind::Unshown => self.show_moves(scope, channel).await,
                JobKind::Greeting => self.greet(scope, channel).await,
                JobKind::Scrub => Ok((!self.engine.store.scrub().await?).then(|| self.engine.now())),
                JobKind::EraseServer => self.engine.servers.erase_if_gone(scope).await,
                JobKind::ForgetErased => self.engine.forget_erased().await,
            }
        };
        self.engine.jobs.run(claim, Box::pin(work)).await
    }
}
