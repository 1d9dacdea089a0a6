//! Claims a job in the `jobs` table and runs it. The claim keeps other processes off the job for a limited time.
//!
//! A job reads its outstanding work from the database and returns when to run it next. So running a job early, or
//! twice, does no harm.

use std::time::Duration;

use anyhow::Context;
use jiff::{SignedDuration, Timestamp};
use tokio::time::timeout;

use crate::engine::Clock;
use crate::engine::error::Result;
use crate::server::offset_by;
use crate::store::{Job, JobKind, Store};

/// How long other processes leave a claimed job alone. A job that fails or crashes is run again after this.
const CLAIM_LASTS: SignedDuration = SignedDuration::from_secs(30);
/// A run is stopped well before its claim ends, so that two runs of one job never overlap.
const LONGEST_RUN: Duration = Duration::from_secs(20);
/// The pause between runs of a job that waits for a game to end, which can happen at any moment.
pub const CHECK_AGAIN_AFTER: SignedDuration = SignedDuration::from_secs(30);

/// When to run a job again, or `None` if it has nothing more to do.
pub type NextRun = Option<Timestamp>;

/// What a job that makes posts has to do next.
pub enum Step<T> {
    Post(T),
    Wait(NextRun),
}

pub struct Claim {
    pub job: Job,
    until: Timestamp,
}

pub struct Jobs {
    pub(super) store: Store,
    clock: Clock,
}

impl Jobs {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self { store, clock }
    }

    pub(super) fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// The jobs that are due, and the time until the next one is, or `longest_wait` if that is less.
    pub async fn due(&self, kind: JobKind, longest_wait: Duration) -> Result<(Vec<Job>, Duration)> {
        let now = self.now();
        let jobs = self.store.jobs_due_by(kind, now.checked_add(longest_wait).unwrap_or(now)).await?;
        let waits = jobs.iter().filter(|(_, at)| *at > now).map(|(_, at)| at.duration_since(now).unsigned_abs());
        let wait = waits.min().unwrap_or(longest_wait);
        Ok((jobs.into_iter().filter_map(|(job, at)| (at <= now).then_some(job)).collect(), wait))
    }

    /// `None` if the job is not due, as when another process has just claimed it.
    pub async fn claim(&self, job: Job) -> Result<Option<Claim>> {
        let now = self.now();
        let until = offset_by(now, CLAIM_LASTS);
        Ok(self.store.claim_job(job, now, until).await?.then_some(Claim { job, until }))
    }

    pub async fn run(&self, claim: Claim, work: impl Future<Output = Result<NextRun>>) -> Result<()> {
        let next_run = timeout(LONGEST_RUN, work).await.context("it did not finish in one run")??;
        Ok(self.store.finish_job(claim.job, claim.until, next_run).await?)
    }
}
