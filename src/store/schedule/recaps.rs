//! The channel for each server's recaps, and how far its recaps and reminders have got.

use crate::ids::{ChannelId, Day, Scope};
use crate::server::PostProblem;
use crate::store::Store;
use crate::store::db::{Result, from_columns, sql};
use crate::store::jobs::{JobKind, schedule};
use crate::store::servers::mark_in_use;

pub struct RecapPlan {
    pub channel: ChannelId,
    /// The last day whose recap has been posted or skipped.
    pub done_until: Day,
    /// The last day that needs no reminder, or has had one.
    pub reminded: Day,
    /// Why posting has stopped, if it has.
    pub problem: Option<PostProblem>,
}

from_columns!(RecapPlan { channel, done_until, reminded, problem });

impl Store {
    pub async fn recap_plan(&self, scope: Scope) -> Result<Option<RecapPlan>> {
        self.row(sql("SELECT channel, day, reminded, problem FROM recaps WHERE server = $1", (scope,))).await
    }

    /// Sets the channel, or turns recaps off with `None`. New or resumed recaps start with the word of `today`.
    pub async fn plan_recaps(&self, scope: Scope, channel: Option<ChannelId>, today: Day) -> Result<()> {
        let Some(channel) = channel else {
            return self.write([sql("DELETE FROM recaps WHERE server = $1", (scope,))]).await;
        };
        let plan = sql(
            "INSERT INTO recaps (server, channel, day, reminded) VALUES ($1, $2, $3, $4) ON CONFLICT (server) DO UPDATE
             SET channel = $2, problem = NULL, day = CASE WHEN recaps.problem IS NULL THEN recaps.day ELSE $3 END,
                 reminded = CASE WHEN recaps.problem IS NULL THEN recaps.reminded ELSE $4 END",
            (scope, channel, today.before(), today),
        );
        self.write([mark_in_use(scope), plan, schedule(JobKind::Recap, scope)]).await
    }

    pub async fn advance_recaps(&self, scope: Scope, done_until: Day) -> Result<()> {
        let advance = sql("UPDATE recaps SET day = $2 WHERE server = $1 AND day < $2", (scope, done_until));
        self.write([advance]).await
    }

    pub async fn set_reminded(&self, scope: Scope, day: Day) -> Result<()> {
        self.write([sql("UPDATE recaps SET reminded = $2 WHERE server = $1", (scope, day))]).await
    }

    pub async fn stop_recaps(&self, scope: Scope, channel: ChannelId, problem: PostProblem) -> Result<()> {
        let stop = sql("UPDATE recaps SET problem = $3 WHERE server = $1 AND channel = $2", (scope, channel, problem));
        self.write([stop]).await
    }
}
