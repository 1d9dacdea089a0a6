//! The messages that show each race, and which of them are still to be posted or edited.

use jiff::Timestamp;

use crate::game::Race;
use crate::ids::{ChannelId, MessageId, RaceId};
use crate::store::{Result, Statement, Store, sql, wake_race};

/// A race, and where it is shown in its channel.
pub struct ShownRace {
    pub race: Race,
    /// The scoreboards that are still to be edited, oldest first. The newest is the live one.
    pub scoreboards: Vec<MessageId>,
    pub next_edit: Timestamp,
    /// Whether the ending has a message of its own. `None` until that is decided.
    pub is_announced: Option<bool>,
}

impl Store {
    /// The channel's races that are open or whose ending is not fully shown, oldest first.
    pub async fn races_to_show(&self, channel: ChannelId) -> Result<Vec<ShownRace>> {
        let query = "SELECT id, next_edit, announced, message FROM races LEFT JOIN scoreboards ON race = id
            WHERE channel = $1 AND (announced IS NULL OR message IS NOT NULL) ORDER BY id, message";
        let (rows, mut races) = (self.rows::<(_, _, _, Option<MessageId>)>(query, (channel,)).await?, Vec::new());
        for rows in rows.chunk_by(|a, b| a.0 == b.0) {
            let Some(&(id, next_edit, is_announced, _)) = rows.first() else { continue };
            let scoreboards = rows.iter().filter_map(|&(.., message)| message).collect();
            races.extend(self.race(id).await?.map(|race| ShownRace { race, scoreboards, next_edit, is_announced }));
        }
        Ok(races)
    }

    pub async fn has_scoreboard(&self, race: RaceId, message: MessageId) -> Result<bool> {
        self.has_row("SELECT race FROM scoreboards WHERE race = $1 AND message = $2", (race, message)).await
    }

    pub async fn add_scoreboard(&self, race: RaceId, message: MessageId, next_edit: Timestamp) -> Result<()> {
        let add = "INSERT INTO scoreboards (race, message) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.write([sql(add, (race, message)), put_off_edits(race, next_edit), wake_race(race)]).await
    }

    /// Forgets the scoreboards that are `finished`, and puts off the next edit.
    pub async fn record_edits(&self, race: RaceId, finished: &[MessageId], next_edit: Timestamp) -> Result<()> {
        let forget =
            |&message: &MessageId| sql("DELETE FROM scoreboards WHERE race = $1 AND message = $2", (race, message));
        self.write(finished.iter().map(forget).chain([put_off_edits(race, next_edit)])).await
    }

    pub async fn set_announced(&self, race: RaceId, is_announced: bool) -> Result<()> {
        self.write_one("UPDATE races SET announced = $2 WHERE id = $1", (race, is_announced)).await
    }
}

fn put_off_edits(race: RaceId, until: Timestamp) -> Statement {
    sql("UPDATE races SET next_edit = $2 WHERE id = $1", (race, until))
}
