//! Claims a job in the `jobs` table and runs it. The claim keeps other processes off the job for a limited time.
//!
//! A job reads its outstanding work from the database and returns when to run it next. So running a job early, or
//! twice, does no harm.

use jiff::{SignedDuration, Timestamp};

use super::{Engine, JobKind, Result};
use crate::ids::ServerId;
use crate::server::later;

/// How long other processes leave a claimed job alone. A job that fails or crashes is run again after this.
const CLAIM_LASTS: SignedDuration = SignedDuration::from_secs(30);
/// The pause between runs of a job that waits for a game to end, which can happen at any moment.
pub const LOOK_AGAIN: SignedDuration = SignedDuration::from_secs(30);

/// When to run a job again, or `None` if it has nothing more to do.
pub type NextRun = Option<Timestamp>;

impl Engine {
    pub async fn due_jobs(&self, kind: JobKind) -> Result<Vec<ServerId>> {
        Ok(self.store.due_jobs(kind, self.now()).await?)
    }

    /// Awaits `work` only if the job is due and no other process has claimed it.
    pub async fn run_job(
        &self,
        kind: JobKind,
        server: ServerId,
        work: impl Future<Output = Result<NextRun>>,
    ) -> Result<()> {
        let now = self.now();
        let until = later(now, CLAIM_LASTS);
        if self.store.claim_job(kind, server, now, until).await? {
            self.store.finish_job(kind, server, until, work.await?).await?;
        }
        Ok(())
    }
}
