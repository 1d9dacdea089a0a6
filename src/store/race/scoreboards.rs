//! The messages that show each race, and which of them are still to be posted or edited.

use jiff::Timestamp;

use crate::ids::{ChannelId, MessageId, RaceId};
use crate::store::Store;
use crate::store::db::{Result, Statement, sql};
use crate::store::jobs::wake_race;

/// Where a race is shown in its channel.
pub struct RaceMessages {
    /// The scoreboards that are still to be edited, oldest first. The newest is the live one.
    pub scoreboards: Vec<MessageId>,
    pub next_edit: Timestamp,
    /// Whether the ending has a message of its own. `None` until that is decided.
    pub is_announced: Option<bool>,
}

impl Store {
    /// The channel's races that are open or whose ending is not fully shown, oldest first.
    pub async fn races_to_show(&self, channel: ChannelId) -> Result<Vec<(RaceId, RaceMessages)>> {
        let query = sql(
            "SELECT id, next_edit, announced FROM races WHERE channel = $1
             AND (announced IS NULL OR EXISTS (SELECT 1 FROM scoreboards WHERE race = id)) ORDER BY id",
            (channel,),
        );
        let mut races = Vec::new();
        for (id, next_edit, is_announced) in self.rows(query).await? {
            races.push((id, RaceMessages { scoreboards: self.scoreboards(id).await?, next_edit, is_announced }));
        }
        Ok(races)
    }

    /// Oldest first.
    pub async fn scoreboards(&self, race: RaceId) -> Result<Vec<MessageId>> {
        let query = sql("SELECT message FROM scoreboards WHERE race = $1 ORDER BY message", (race,));
        self.rows(query).await
    }

    pub async fn add_scoreboard(&self, race: RaceId, message: MessageId, next_edit: Timestamp) -> Result<()> {
        let add =
            sql("INSERT INTO scoreboards (race, message) VALUES ($1, $2) ON CONFLICT DO NOTHING", (race, message));
        self.write([add, put_off_edits(race, next_edit), wake_race(race)]).await
    }

    /// Forgets the scoreboards that are `finished`, and puts off the next edit.
    pub async fn record_edits(&self, race: RaceId, finished: &[MessageId], next_edit: Timestamp) -> Result<()> {
        let forget =
            |&message: &MessageId| sql("DELETE FROM scoreboards WHERE race = $1 AND message = $2", (race, message));
        self.write(finished.iter().map(forget).chain([put_off_edits(race, next_edit)])).await
    }

    pub async fn set_announced(&self, race: RaceId, is_announced: bool) -> Result<()> {
        self.write([sql("UPDATE races SET announced = $2 WHERE id = $1", (race, is_announced))]).await
    }
}

fn put_off_edits(race: RaceId, until: Timestamp) -> Statement {
    sql("UPDATE races SET next_edit = $2 WHERE id = $1", (race, until))
}
