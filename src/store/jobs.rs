//! The table of jobs: when each falls due, and whether a process has claimed it.

use jiff::Timestamp;
use strum::{IntoStaticStr, VariantArray};
use tokio::sync::watch;

use super::Store;
use super::db::{Result, Statement, Value, sql};
use crate::ids::{ChannelId, PlayerId, RaceId, Scope};

/// The table holds each job at most once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Job {
    pub kind: JobKind,
    pub scope: Scope,
    /// [`ChannelId::NONE`] for a job of the whole server.
    pub channel: ChannelId,
}

/// Stored by name, so never rename a variant.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum JobKind {
    /// Decides each week's winners, and makes every post in the recap channel.
    Recap,
    /// Erases the data of a server that has removed the bot, or has stopped using it.
    EraseServer,
    /// Removes the short-lived records of members who deleted their data. Its server is [`Scope::NONE`].
    ForgetErased,
    /// Moves the champion's role.
    Champion,
    /// Starts and posts one channel's games.
    Autoplay,
    /// Keeps one channel's scoreboard up to date, and ends its race.
    Race,
    /// Shows one channel's moves whose answers were lost.
    Unshown,
    /// Takes what has been erased out of the database's files. Its server is [`Scope::NONE`].
    Scrub,
}

impl From<JobKind> for Value {
    fn from(kind: JobKind) -> Self {
        kind.into_str().into()
    }
}

impl Store {
    /// The jobs of this kind that are due by `until`, and when, earliest first. Any whose run was cut short go before
    /// the rest, so that their posts are sent again while Discord still drops repeats.
    pub async fn jobs_due_by(&self, kind: JobKind, until: Timestamp) -> Result<Vec<(Job, Timestamp)>> {
        let query = "SELECT server, channel, COALESCE(claimed_until, due) AS at FROM jobs
                     WHERE kind = $1 AND COALESCE(claimed_until, due) <= $2 ORDER BY claimed_until IS NULL, at";
        let jobs = self.rows(sql(query, (kind, until))).await?.into_iter();
        Ok(jobs.map(|(scope, channel, at)| (Job { kind, scope, channel }, at)).collect())
    }

    /// Changes whenever this process has changed when a job is due.
    pub fn job_changes(&self) -> watch::Receiver<()> {
        self.writer.job_changes.clone()
    }

    /// Claims the job until `until`. Returns false if the job is not due, as when another process has just claimed it.
    pub async fn claim_job(&self, job: Job, now: Timestamp, until: Timestamp) -> Result<bool> {
        self.write_if_any_row(sql(
            "UPDATE jobs SET due = NULL, claimed_until = $5
             WHERE kind = $1 AND server = $2 AND channel = $3 AND COALESCE(claimed_until, due) <= $4",
            (job.kind, job.scope, job.channel, now, until),
        ))
        .await
    }

    /// Releases the claim that ends at `until`. Removes the job unless `next` is given or it was scheduled meanwhile.
    pub async fn finish_job(&self, job: Job, until: Timestamp, next: Option<Timestamp>) -> Result<()> {
        let Job { kind, scope, channel } = job;
        let release = sql(
            "UPDATE jobs SET claimed_until = NULL, due = COALESCE(due, $5)
             WHERE kind = $1 AND server = $2 AND channel = $3 AND claimed_until = $4",
            (kind, scope, channel, until, next),
        );
        let remove = sql(
            "DELETE FROM jobs WHERE kind = $1 AND server = $2 AND channel = $3 AND COALESCE(claimed_until, due) IS NULL",
            (kind, scope, channel),
        );
        self.write([release.wakes_jobs(), remove]).await
    }
}

/// Makes a server's job due at once. Commit this with any change that may alter what the job has to do, or when.
pub fn schedule(kind: JobKind, scope: Scope) -> Statement {
    let wake = "INSERT INTO jobs (kind, server, due) VALUES ($1, $2, 0)
                ON CONFLICT (server, kind, channel) DO UPDATE SET due = 0";
    sql(wake, (kind, scope)).wakes_jobs()
}

/// Like [`schedule`], but leaves the job as it is if the server has it already.
pub fn create_job(kind: JobKind, scope: Scope) -> Statement {
    sql("INSERT INTO jobs (kind, server, due) VALUES ($1, $2, 0) ON CONFLICT DO NOTHING", (kind, scope)).wakes_jobs()
}

/// Makes the channel's autoplay job due at once, if it has autoplay running. It can be merged with moves.
pub fn wake_autoplay(channel: ChannelId) -> Statement {
    let wake = "INSERT INTO jobs (kind, server, channel, due) SELECT 'autoplay', server, channel, 0 FROM autoplay
                WHERE channel IN (VALUES $ROWS) AND stopped IS NULL
                ON CONFLICT (server, kind, channel) DO UPDATE SET due = 0";
    sql(wake, (channel,)).wakes_jobs()
}

/// Makes the job of the race's channel due at once. It can be merged with moves.
pub fn wake_race(race: RaceId) -> Statement {
    let wake = "INSERT INTO jobs (kind, server, channel, due) SELECT DISTINCT 'race', server, channel, 0 FROM races
                WHERE id IN (VALUES $ROWS)
                ON CONFLICT (server, kind, channel) DO UPDATE SET due = 0 WHERE jobs.due IS DISTINCT FROM 0";
    sql(wake, (race,)).wakes_jobs()
}

/// Makes the job of each open race that `player` has started or joined due at once, even if they have just been erased.
pub fn wake_races_of(player: PlayerId) -> Statement {
    let wake = "INSERT INTO jobs (kind, server, channel, due) SELECT 'race', server, channel, 0 FROM races
        WHERE ended IS NULL AND (
            starter IN ($1, $2) OR EXISTS (SELECT 1 FROM games WHERE race = races.id AND games.starter = $1)
            OR EXISTS (SELECT 1 FROM erased_racers WHERE race = races.id AND player = $1)
        ) ON CONFLICT (server, kind, channel) DO UPDATE SET due = 0";
    sql(wake, (player, PlayerId::NOBODY)).wakes_jobs()
}
