//! The table of jobs, and what is known of each post that they have sent, so that a crash leads to no second one.
//! A job is woken in the commit that causes its work.

use jiff::Timestamp;
use strum::{IntoStaticStr, VariantArray};
use tokio::sync::watch;

use super::{Result, Statement, Store, Value, from_columns, sql};
use crate::ids::{ChannelId, MessageId, PlayerId, RaceId, Scope};
use crate::server::ScheduledPost;

/// The table holds each job at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Job {
    pub kind: JobKind,
    pub scope: Scope,
    /// [`ChannelId::NONE`] for a job of the whole server.
    pub channel: ChannelId,
}

/// Stored by name, so never rename a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum JobKind {
    /// Decides each week's winners, and makes every post in the recap channel but the card.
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
    /// Says hello in a server that has just added the bot.
    Greeting,
    /// Posts the day's card, and keeps it up to date.
    Card,
}

impl From<JobKind> for Value {
    fn from(kind: JobKind) -> Self {
        kind.into_str().into()
    }
}

/// Makes a server's job due at once. Commit this with any change that may alter what the job has to do, or when.
pub fn wake_job(kind: JobKind, scope: Scope) -> Statement {
    let wake = "INSERT INTO jobs (kind, server, due) VALUES ($1, $2, 0)
        ON CONFLICT (server, kind, channel) DO UPDATE SET due = 0";
    sql(wake, (kind, scope)).wakes_jobs()
}

/// Like [`wake_job`], but leaves the job as it is if the server has it already.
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

/// Makes the server's card job due, if it has a channel for cards. It can be merged with moves.
///
/// It is due from `finished` and not from 0, so that in a backlog the card that has waited longest goes first.
pub fn wake_card(scope: Scope, finished: Timestamp) -> Statement {
    let wake = "WITH finish (server, finished) AS (VALUES $ROWS)
        INSERT INTO jobs (kind, server, due) SELECT 'card', server, MIN(finished) FROM finish JOIN recaps USING (server)
        WHERE problem IS DISTINCT FROM 'channel_gone' GROUP BY server
        ON CONFLICT (server, kind, channel) DO UPDATE SET due = excluded.due
        WHERE jobs.due IS NULL OR jobs.due > excluded.due";
    sql(wake, (scope, finished)).wakes_jobs()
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

#[derive(Clone, Copy)]
pub struct SendAttempt {
    pub first_sent: Timestamp,
    /// `None` until the post is known to have arrived.
    pub message: Option<MessageId>,
}

from_columns!(SendAttempt { first_sent, message });

impl Store {
    /// The jobs of this kind that are due by `until`, and when, earliest first. Any whose run was cut short go before
    /// the rest, so that their posts are sent again while Discord still drops repeats.
    pub async fn jobs_due_by(&self, kind: JobKind, until: Timestamp) -> Result<Vec<(Job, Timestamp)>> {
        let query = "SELECT server, channel, COALESCE(claimed_until, due) AS at FROM jobs
            WHERE kind = $1 AND COALESCE(claimed_until, due) <= $2 ORDER BY claimed_until IS NULL, at";
        let jobs = self.rows(query, (kind, until)).await?.into_iter();
        Ok(jobs.map(|(scope, channel, at)| (Job { kind, scope, channel }, at)).collect())
    }

    /// Changes whenever this process has changed when a job is due.
    pub fn job_changes(&self) -> watch::Receiver<()> {
        self.writer.job_changes.clone()
    }

    /// Claims the job until `until`. Returns false if the job is not due, as when another process has just claimed it.
    pub async fn claim_job(&self, job: Job, now: Timestamp, until: Timestamp) -> Result<bool> {
        let update = "UPDATE jobs SET due = NULL, claimed_until = $5
            WHERE kind = $1 AND server = $2 AND channel = $3 AND COALESCE(claimed_until, due) <= $4";
        self.write_if_any_row(update, (job.kind, job.scope, job.channel, now, until)).await
    }

    /// Releases the claim that ends at `until`. Removes the job unless `next` is given or it was scheduled meanwhile.
    pub async fn finish_job(&self, job: Job, until: Timestamp, next: Option<Timestamp>) -> Result<()> {
        let Job { kind, scope, channel } = job;
        let release = "UPDATE jobs SET claimed_until = NULL, due = COALESCE(due, $5)
            WHERE kind = $1 AND server = $2 AND channel = $3 AND claimed_until = $4";
        let remove = "DELETE FROM jobs WHERE kind = $1 AND server = $2 AND channel = $3
            AND COALESCE(claimed_until, due) IS NULL";
        let release = sql(release, (kind, scope, channel, until, next));
        self.write([release.wakes_jobs(), sql(remove, (kind, scope, channel))]).await
    }

    pub async fn attempt(&self, post: ScheduledPost) -> Result<Option<SendAttempt>> {
        let query = "SELECT first_sent, message FROM attempts
            WHERE server = $1 AND channel = $2 AND kind = $3 AND number = $4";
        self.row(query, (post.scope, post.channel, post.kind, post.number)).await
    }

    /// `None` records that no attempt has arrived.
    pub async fn set_attempt(&self, post: ScheduledPost, attempt: Option<SendAttempt>) -> Result<()> {
        let ScheduledPost { scope, channel, kind, number } = post;
        let Some(SendAttempt { first_sent, message }) = attempt else {
            let delete = "DELETE FROM attempts WHERE server = $1 AND channel = $2 AND kind = $3";
            return self.write_one(delete, (scope, channel, kind)).await;
        };
        let set = "INSERT INTO attempts (server, channel, kind, number, first_sent, message)
            VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (server, channel, kind) DO UPDATE SET number = $4, first_sent = $5, message = $6";
        self.write_one(set, (scope, channel, kind, number, first_sent, message)).await
    }

    /// Whether `message`, in the channel of `post`, is known to be another scheduled post or another game's board.
    pub async fn is_other_post(&self, post: ScheduledPost, message: MessageId) -> Result<bool> {
        let query = "SELECT message FROM attempts WHERE server = $1 AND channel = $2 AND message = $3
            UNION ALL SELECT message FROM boards WHERE channel = $2 AND message = $3 AND game <> $4";
        self.has_row(query, (post.scope, post.channel, message, post.number)).await
    }
}
