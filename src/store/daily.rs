//! Daily words, and who played them.

use jiff::Timestamp;
use jiff::civil::Date;

use super::sql::{amount, instant, sql, unreadable};
use super::{Result, Store};
use crate::ids::{Day, PlayerId, ServerId};

pub struct Daily {
    pub day: Day,
    pub date: Date,
    pub word: String,
}

impl Store {
    /// The server's first daily word on or after `day`.
    pub async fn first_daily_from(&self, server: ServerId, day: Day) -> Result<Option<Daily>> {
        let query = sql!(
            "SELECT day, date, word FROM dailies WHERE server = $1 AND day >= $2 ORDER BY day LIMIT 1",
            server,
            day
        );
        let Some((day, date, word)) = self.row::<(i64, String, String)>(query).await? else { return Ok(None) };
        Ok(Some(Daily { day: Day(day), date: date.parse().map_err(|_| unreadable("date"))?, word }))
    }

    /// The server's last `most` daily words, newest first.
    pub async fn daily_words(&self, server: ServerId, most: usize) -> Result<Vec<String>> {
        self.column(sql!("SELECT word FROM dailies WHERE server = $1 ORDER BY day DESC LIMIT $2", server, most)).await
    }

    /// Does nothing if someone else has drawn the day's word first.
    pub async fn add_daily(&self, server: ServerId, daily: Daily) -> Result<()> {
        let insert = sql!(
            "INSERT INTO dailies (server, day, date, word) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            server,
            daily.day,
            daily.date.to_string(),
            daily.word,
        );
        self.writer.write(vec![super::servers::mark_in_use(server), insert]).await
    }

    /// Of `today` and the day before, those for which the player has a board that has not ended, earlier first.
    pub async fn unfinished_days(&self, server: ServerId, player: PlayerId, today: Day) -> Result<Vec<Day>> {
        let query = sql!(
            "SELECT day FROM games WHERE server = $1 AND day IN ($2, $3) AND starter = $4 AND ended IS NULL ORDER BY day",
            server,
            today.before(),
            today,
            player,
        );
        Ok(self.column(query).await?.into_iter().map(Day).collect())
    }

    /// The last time that any of the day's unfinished boards was started or played.
    pub async fn last_played_unfinished(&self, server: ServerId, day: Day) -> Result<Option<Timestamp>> {
        let query = sql!(
            "SELECT COALESCE(played, started) AS touched FROM games LEFT JOIN moves ON game = id
             WHERE server = $1 AND day = $2 AND ended IS NULL ORDER BY touched DESC LIMIT 1",
            server,
            day,
        );
        self.column(query).await?.pop().map(instant).transpose()
    }

    /// Everyone who guessed that day and is not blocked, best first, with their guesses if they found the word.
    pub async fn daily_finishes(&self, server: ServerId, day: Day) -> Result<Vec<(PlayerId, Option<usize>)>> {
        let query = sql!(
            "SELECT starter, CAST(CASE WHEN outcome = 'won' THEN 0 ELSE 1 END AS BIGINT) AS lost, COUNT(*) AS guesses
             FROM games JOIN moves ON game = id WHERE server = $1 AND day = $2 AND guess IS NOT NULL
             AND starter NOT IN (SELECT player FROM blocks WHERE server = $1)
             GROUP BY starter, outcome ORDER BY lost, guesses, MAX(played)",
            server,
            day,
        );
        let finish =
            |(player, lost, guesses): (i64, i64, i64)| (PlayerId(player), (lost == 0).then(|| amount(guesses)));
        Ok(self.rows(query).await?.into_iter().map(finish).collect())
    }
}
