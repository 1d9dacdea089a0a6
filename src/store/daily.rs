//! Daily words and recaps.

use jiff::Timestamp;

use super::sql::{amount, instant, sql};
use super::{Result, Store};
use crate::calendar::Day;
use crate::ids::{ChannelId, PlayerId, ServerId};

pub struct Daily {
    pub day: Day,
    pub date: String,
    pub word: String,
}

pub struct RecapPlan {
    pub channel: ChannelId,
    pub done_until: Day,
    pub due: Timestamp,
    pub problem: Option<String>,
}

impl Store {
    /// The server's first daily word on or after `day`.
    pub async fn daily_from(&self, server: ServerId, day: Day) -> Result<Option<Daily>> {
        let query = sql!(
            "SELECT day, date, word FROM dailies WHERE server = $1 AND day >= $2 ORDER BY day LIMIT 1",
            server,
            day
        );
        Ok(self.row(query).await?.map(|(day, date, word)| Daily { day: Day(day), date, word }))
    }

    /// Newest first.
    pub async fn daily_words(&self, server: ServerId, most: usize) -> Result<Vec<String>> {
        self.column(sql!("SELECT word FROM dailies WHERE server = $1 ORDER BY day DESC LIMIT $2", server, most)).await
    }

    /// Does nothing if someone else has drawn the day's word first.
    pub async fn add_daily(&self, server: ServerId, daily: Daily) -> Result<()> {
        let insert = sql!(
            "INSERT INTO dailies (server, day, date, word) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            server,
            daily.day,
            daily.date,
            daily.word,
        );
        self.writer.write(vec![super::servers::in_use(server), insert]).await
    }

    /// When any of the day's unfinished boards was last touched.
    pub async fn last_played_unfinished(&self, server: ServerId, day: Day) -> Result<Option<Timestamp>> {
        let query = sql!(
            "SELECT COALESCE(played, started) AS touched FROM games LEFT JOIN moves ON game = id
             WHERE server = $1 AND day = $2 AND ended IS NULL ORDER BY touched DESC LIMIT 1",
            server,
            day,
        );
        self.column(query).await?.pop().map(instant).transpose()
    }

    /// Everyone who guessed that day, best first, with their guesses if they found the word.
    pub async fn daily_finishes(&self, server: ServerId, day: Day) -> Result<Vec<(PlayerId, Option<usize>)>> {
        let query = sql!(
            "SELECT starter, CAST(CASE WHEN outcome = 'won' THEN 0 ELSE 1 END AS BIGINT) AS lost, COUNT(*) AS guesses
             FROM games JOIN moves ON game = id WHERE server = $1 AND day = $2 AND guess IS NOT NULL
             GROUP BY starter, outcome ORDER BY lost, guesses, MAX(played)",
            server,
            day,
        );
        let finish =
            |(player, lost, guesses): (i64, i64, i64)| (PlayerId(player), (lost == 0).then(|| amount(guesses)));
        Ok(self.rows(query).await?.into_iter().map(finish).collect())
    }

    pub async fn recap_plan(&self, server: ServerId) -> Result<Option<RecapPlan>> {
        let query = sql!("SELECT channel, day, due, problem FROM recaps WHERE server = $1", server);
        let Some((channel, day, due, problem)) = self.row(query).await? else { return Ok(None) };
        Ok(Some(RecapPlan { channel: ChannelId(channel), done_until: Day(day), due: instant(due)?, problem }))
    }

    /// Moving a working recap to another channel keeps its place; mending a stopped one does not catch up.
    pub async fn plan_recaps(&self, server: ServerId, channel: Option<ChannelId>, done_until: Day) -> Result<()> {
        let Some(channel) = channel else {
            return self.writer.write(vec![sql!("DELETE FROM recaps WHERE server = $1", server)]).await;
        };
        let plan = sql!(
            "INSERT INTO recaps (server, channel, day, due) VALUES ($1, $2, $3, 0) ON CONFLICT (server) DO UPDATE
             SET channel = $2, day = CASE WHEN recaps.problem IS NULL THEN recaps.day ELSE $3 END, problem = NULL",
            server,
            channel,
            done_until,
        );
        self.writer.write(vec![super::servers::in_use(server), plan]).await
    }

    pub async fn servers_due_a_recap(&self, now: Timestamp) -> Result<Vec<ServerId>> {
        let query = sql!(
            "SELECT server FROM recaps JOIN servers ON id = server
             WHERE due <= $1 AND problem IS NULL AND removed IS NULL ORDER BY due",
            now,
        );
        Ok(self.column(query).await?.into_iter().map(ServerId).collect())
    }

    /// Keeps other processes off this recap until `until`. A conflict means that one of them has it.
    pub async fn claim_recap(&self, server: ServerId, plan: &RecapPlan, until: Timestamp) -> Result<()> {
        let claim = sql!(
            "UPDATE recaps SET due = $4 WHERE server = $1 AND day = $2 AND due = $3",
            server,
            plan.done_until,
            plan.due,
            until
        );
        self.writer.write(vec![claim.or_conflict()]).await
    }

    pub async fn advance_recaps(&self, server: ServerId, done_until: Day, due: Timestamp) -> Result<()> {
        let advance =
            sql!("UPDATE recaps SET day = $2, due = $3 WHERE server = $1 AND day <= $2", server, done_until, due);
        self.writer.write(vec![advance]).await
    }

    pub async fn stop_recaps(&self, server: ServerId, channel: ChannelId, problem: &str) -> Result<()> {
        let stop = sql!("UPDATE recaps SET problem = $3 WHERE server = $1 AND channel = $2", server, channel, problem);
        self.writer.write(vec![stop]).await
    }
}
