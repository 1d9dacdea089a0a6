//! The table of jobs: when each falls due, and whether a process has claimed it.

use jiff::Timestamp;
use strum::{IntoStaticStr, VariantArray};

use super::sql::{Statement, sql};
use super::{Result, Store};
use crate::ids::ServerId;

/// A server has at most one job of each kind. Stored by name, so never rename a variant.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum JobKind {
    Recap,
    /// Erases the data of a server that has removed the bot, or has stopped using it.
    EraseServer,
    /// Removes the short-lived records of members who deleted their data. Its server is [`ServerId::NONE`].
    ForgetErased,
}

impl Store {
    /// The servers whose job of this kind is waiting to be run, longest waiting first.
    pub async fn due_jobs(&self, kind: JobKind, now: Timestamp) -> Result<Vec<ServerId>> {
        let query = sql!(
            "SELECT server FROM jobs WHERE kind = $1 AND COALESCE(claimed_until, due) <= $2
             ORDER BY COALESCE(claimed_until, due)",
            kind.into_str(),
            now,
        );
        Ok(self.column(query).await?.into_iter().map(ServerId).collect())
    }

    /// Claims the job until `until`. Returns false if the job is not due, as when another process has just claimed it.
    pub async fn claim_job(&self, kind: JobKind, server: ServerId, now: Timestamp, until: Timestamp) -> Result<bool> {
        self.write_if_any_row(sql!(
            "UPDATE jobs SET due = NULL, claimed_until = $4
             WHERE kind = $1 AND server = $2 AND COALESCE(claimed_until, due) <= $3",
            kind.into_str(),
            server,
            now,
            until,
        ))
        .await
    }

    /// Releases the claim that ends at `until`. Removes the job unless `next` is given or it was scheduled meanwhile.
    pub async fn finish_job(
        &self,
        kind: JobKind,
        server: ServerId,
        until: Timestamp,
        next: Option<Timestamp>,
    ) -> Result<()> {
        let name = kind.into_str();
        let release = sql!(
            "UPDATE jobs SET claimed_until = NULL, due = COALESCE(due, $4)
             WHERE kind = $1 AND server = $2 AND claimed_until = $3",
            name,
            server,
            until,
            next,
        );
        let remove = sql!(
            "DELETE FROM jobs WHERE kind = $1 AND server = $2 AND COALESCE(claimed_until, due) IS NULL",
            name,
            server
        );
        self.writer.write(vec![release, remove]).await
    }
}

/// Makes a job due at once. Commit this with any change that may alter what the job has to do, or when.
pub(super) fn schedule(kind: JobKind, server: ServerId) -> Statement {
    sql!(
        "INSERT INTO jobs (kind, server, due) VALUES ($1, $2, 0) ON CONFLICT (server, kind) DO UPDATE SET due = 0",
        kind.into_str(),
        server
    )
}
