//! Claims a job in the `jobs` table and runs it. The claim keeps other processes off the job for a limited time.
//!
//! A job reads its outstanding work from the database and returns when to run it next. So running a job early, or
//! twice, does no harm.

use std::time::Duration;

use anyhow::Context;
use jiff::{SignedDuration, Timestamp};
use tokio::time::timeout;

use super::Engine;
use super::error::Result;
use crate::server::offset_by;
use crate::store::{Job, JobKind};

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
    job: Job,
    until: Timestamp,
}

impl Engine {
    pub async fn due_jobs(&self, kind: JobKind) -> Result<Vec<Job>> {
        Ok(self.store.due_jobs(kind, self.now()).await?)
    }

    /// `None` if the job is not due, as when another process has just claimed it.
    pub async fn claim_job(&self, job: Job) -> Result<Option<Claim>> {
        let now = self.now();
        let until = offset_by(now, CLAIM_LASTS);
        Ok(self.store.claim_job(job, now, until).await?.then_some(Claim { job, until }))
    }

    pub async fn run_job(&self, claim: Claim, work: impl Future<Output = Result<NextRun>>) -> Result<()> {
        let next_run = timeout(LONGEST_RUN, work).await.context("it did not finish in one run")??;
        Ok(self.store.finish_job(claim.job, claim.until, next_run).await?)
    }
}
