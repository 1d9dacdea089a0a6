//! The members who have asked for a ping in the evening, and how far each evening's pings have got.

use crate::ids::{Day, PlayerId, Scope};
use crate::store::{JobKind, Result, Store, sql, wake_job};

impl Store {
    pub async fn wants_nudges(&self, scope: Scope, player: PlayerId) -> Result<bool> {
        self.has_row("SELECT server FROM nudges WHERE server = $1 AND player = $2", (scope, player)).await
    }

    pub async fn start_nudges(&self, scope: Scope, player: PlayerId, today: Day) -> Result<()> {
        let start = "INSERT INTO nudges (server, player, asked) VALUES ($1, $2, $3)
            ON CONFLICT (server, player) DO UPDATE SET asked = $3";
        self.write([sql(start, (scope, player, today)), wake_job(JobKind::Recap, scope)]).await
    }

    pub async fn stop_nudges(&self, scope: Scope, player: PlayerId) -> Result<()> {
        self.write_one("DELETE FROM nudges WHERE server = $1 AND player = $2", (scope, player)).await
    }

    /// Stops them for everyone who has neither asked nor made a daily guess on `since` or later.
    pub async fn stop_idle_nudges(&self, scope: Scope, since: Day) -> Result<()> {
        let stop = "DELETE FROM nudges WHERE server = $1 AND asked < $2 AND player NOT IN (
            SELECT starter FROM games JOIN moves ON game = id WHERE server = $1 AND day >= $2 AND guess IS NOT NULL)";
        self.write_one(stop, (scope, since)).await
    }

    /// How many members have been pinged on `day`. `None` if nobody wants to be.
    pub async fn nudged_on(&self, scope: Scope, day: Day) -> Result<Option<usize>> {
        let query = "SELECT COUNT(CASE WHEN pinged = $2 THEN 1 END) FROM nudges WHERE server = $1 GROUP BY server";
        self.row(query, (scope, day)).await
    }

    /// Up to `most` of those who asked, and have neither finished the word of `day` nor been pinged for it.
    pub async fn members_to_nudge(&self, scope: Scope, day: Day, most: usize) -> Result<Vec<PlayerId>> {
        let query = "SELECT player FROM nudges WHERE server = $1 AND pinged IS DISTINCT FROM $2
            AND player NOT IN (SELECT starter FROM games WHERE server = $1 AND day = $2 AND ended IS NOT NULL)
            AND player NOT IN (SELECT player FROM blocks WHERE server = $1) ORDER BY player LIMIT $3";
        self.rows(query, (scope, day, most)).await
    }

    pub async fn set_pinged(&self, scope: Scope, day: Day, players: &[PlayerId]) -> Result<()> {
        let set = "WITH ping (server, player, day) AS (VALUES $ROWS) UPDATE nudges SET pinged = day FROM ping
            WHERE nudges.server = ping.server AND nudges.player = ping.player";
        self.write(players.iter().map(|&player| sql(set, (scope, player, day)))).await
    }

    /// Records that nobody else is to be pinged on `day`.
    pub async fn finish_nudges(&self, scope: Scope, day: Day) -> Result<()> {
        self.write_one("UPDATE recaps SET nudged = $2 WHERE server = $1", (scope, day)).await
    }
}
