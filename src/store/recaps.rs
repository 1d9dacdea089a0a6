//! The channel for each server's recaps, and how far its recaps and reminders have got.

use super::jobs::{JobKind, schedule};
use super::servers::mark_in_use;
use super::sql::{sql, unreadable};
use super::{Result, Store};
use crate::ids::{ChannelId, Day, ServerId};
use crate::server::PostProblem;

pub struct RecapPlan {
    pub channel: ChannelId,
    /// The last day whose recap has been posted or skipped.
    pub done_until: Day,
    /// The last day that needs no reminder, or has had one.
    pub reminded: Day,
    /// Why posting has stopped, if it has.
    pub problem: Option<PostProblem>,
}

impl Store {
    pub async fn recap_plan(&self, server: ServerId) -> Result<Option<RecapPlan>> {
        let query = sql!("SELECT channel, day, reminded, problem FROM recaps WHERE server = $1", server);
        let row = self.row::<(i64, i64, i64, Option<String>)>(query).await?;
        let Some((channel, day, reminded, problem)) = row else { return Ok(None) };
        Ok(Some(RecapPlan {
            channel: ChannelId(channel),
            done_until: Day(day),
            reminded: Day(reminded),
            problem: problem.map(|name| name.parse()).transpose().map_err(|_| unreadable("problem"))?,
        }))
    }

    /// Sets the channel, or turns recaps off with `None`. New or resumed recaps start with the word of `today`.
    pub async fn plan_recaps(&self, server: ServerId, channel: Option<ChannelId>, today: Day) -> Result<()> {
        let Some(channel) = channel else {
            return self.writer.write(vec![sql!("DELETE FROM recaps WHERE server = $1", server)]).await;
        };
        let plan = sql!(
            "INSERT INTO recaps (server, channel, day, reminded) VALUES ($1, $2, $3, $4) ON CONFLICT (server) DO UPDATE
             SET channel = $2, problem = NULL, day = CASE WHEN recaps.problem IS NULL THEN recaps.day ELSE $3 END,
                 reminded = CASE WHEN recaps.problem IS NULL THEN recaps.reminded ELSE $4 END",
            server,
            channel,
            today.before(),
            today,
        );
        self.writer.write(vec![mark_in_use(server), plan, schedule(JobKind::Recap, server)]).await
    }

    pub async fn advance_recaps(&self, server: ServerId, done_until: Day) -> Result<()> {
        let advance = sql!("UPDATE recaps SET day = $2 WHERE server = $1 AND day < $2", server, done_until);
        self.writer.write(vec![advance]).await
    }

    pub async fn set_reminded(&self, server: ServerId, day: Day) -> Result<()> {
        self.writer.write(vec![sql!("UPDATE recaps SET reminded = $2 WHERE server = $1", server, day)]).await
    }

    pub async fn stop_recaps(&self, server: ServerId, channel: ChannelId, problem: PostProblem) -> Result<()> {
        let stop = sql!(
            "UPDATE recaps SET problem = $3 WHERE server = $1 AND channel = $2",
            server,
            channel,
            problem.into_str(),
        );
        self.writer.write(vec![stop]).await
    }
}
