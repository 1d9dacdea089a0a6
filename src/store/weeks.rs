//! Which weeks have been decided, and who won them.

use jiff::Timestamp;

use super::jobs::{JobKind, schedule};
use super::sql::{amount, date, instant, sql};
use super::{Result, Store};
use crate::ids::{PlayerId, ServerId};
use crate::server::{Podium, Titles};

/// Kept small, so that a guess in the same commit is hardly delayed however many tie.
const TITLES_IN_A_COMMIT: usize = 50;

impl Store {
    /// The end of the last decided week. `None` for a server that has no data, or has not been seen since an upgrade.
    pub async fn weeks_until(&self, server: ServerId) -> Result<Option<Timestamp>> {
        let query = sql!("SELECT weeks_until FROM servers WHERE id = $1 AND weeks_until IS NOT NULL", server);
        self.column(query).await?.pop().map(instant).transpose()
    }

    /// Gives a server that is new to weeks its starting point. Returns false if the server has no data.
    pub async fn start_weeks(&self, server: ServerId, from: Timestamp) -> Result<bool> {
        self.write_if_any_row(sql!("UPDATE servers SET weeks_until = $2 WHERE id = $1", server, from)).await
    }

    /// Records that the weeks before `until` have been decided.
    pub async fn advance_weeks(&self, server: ServerId, until: Timestamp) -> Result<()> {
        let advance = sql!("UPDATE servers SET weeks_until = $2 WHERE id = $1 AND weeks_until < $2", server, until);
        self.writer.write(vec![advance, schedule(JobKind::Champion, server)]).await
    }

    /// When the first ranked points at or after `since` were earned.
    pub async fn first_points(&self, server: ServerId, since: Timestamp) -> Result<Option<Timestamp>> {
        let query = sql!(
            "SELECT ended FROM results WHERE server = $1 AND ended >= $2 AND ranked = 1 ORDER BY ended LIMIT 1",
            server,
            since
        );
        self.column(query).await?.pop().map(instant).transpose()
    }

    /// Leaves out anyone who has deleted their data since the podium was read.
    pub async fn add_titles(&self, server: ServerId, podium: &Podium) -> Result<()> {
        let insert = |player: &PlayerId| {
            sql!(
                "INSERT INTO titles (server, week_end, player, monday) SELECT $1, $2, $3, $4
                 WHERE EXISTS (SELECT 1 FROM results WHERE server = $1 AND player = $3) ON CONFLICT DO NOTHING",
                server,
                podium.week_end,
                *player,
                podium.monday.to_string(),
            )
        };
        for winners in Vec::from_iter(podium.winners()).chunks(TITLES_IN_A_COMMIT) {
            self.writer.write(winners.iter().map(insert).collect()).await?;
        }
        Ok(())
    }

    pub async fn titles(&self, server: ServerId, player: PlayerId) -> Result<Option<Titles>> {
        let query = sql!(
            "SELECT COUNT(*), MAX(monday) FROM titles WHERE server = $1 AND player = $2 GROUP BY player",
            server,
            player
        );
        let Some((count, latest)) = self.row::<(i64, String)>(query).await? else { return Ok(None) };
        Ok(Some(Titles { count: amount(count), latest: date(&latest)? }))
    }
}
