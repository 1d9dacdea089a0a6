//! The messages that show each server's latest two days.

use jiff::Timestamp;

use crate::ids::{ChannelId, Day, MessageId, Scope};
use crate::store::{JobKind, Result, Store, from_columns, sql, wake_job};

/// Where a day's card is shown, and how far that has got.
#[derive(Clone, Copy)]
pub struct ShownCard {
    pub day: Day,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    /// More posts than deletions means that the card is in the channel, even if `message` is not known.
    pub posts: i64,
    pub deletions: i64,
    /// A hash of what the message shows, if that is known.
    pub digest: Option<i64>,
    pub next_edit: Timestamp,
}

from_columns!(ShownCard { day, channel, message, posts, deletions, digest, next_edit });

impl Store {
    /// Oldest first.
    pub async fn cards(&self, scope: Scope) -> Result<Vec<ShownCard>> {
        let query = "SELECT day, channel, message, posts, deletions, digest, next_edit FROM cards
            WHERE server = $1 ORDER BY day";
        self.rows(query, (scope,)).await
    }

    /// Also forgets any card from before the day before.
    pub async fn save_card(&self, scope: Scope, card: ShownCard) -> Result<()> {
        let ShownCard { day, channel, message, posts, deletions, digest, next_edit } = card;
        let save = "INSERT INTO cards (server, day, channel, message, posts, deletions, digest, next_edit) VALUES $ROWS
            ON CONFLICT (server, day, channel) DO UPDATE SET message = excluded.message,
                posts = excluded.posts, deletions = excluded.deletions, digest = excluded.digest,
                next_edit = excluded.next_edit";
        let forget = sql("DELETE FROM cards WHERE server = $1 AND day < $2", (scope, day.before()));
        self.write([sql(save, (scope, day, channel, message, posts, deletions, digest, next_edit)), forget]).await
    }

    /// Records which message a card is, if it was posted and Discord's answer was lost.
    pub async fn identify_card(&self, scope: Scope, day: Day, channel: ChannelId, message: MessageId) -> Result<()> {
        let is_unknown = |card: &ShownCard| {
            (card.day, card.channel) == (day, channel) && card.posts > card.deletions && card.message.is_none()
        };
        if !self.cards(scope).await?.iter().any(is_unknown) {
            return Ok(());
        }
        let identify = "UPDATE cards SET message = $4
            WHERE server = $1 AND day = $2 AND channel = $3 AND message IS NULL";
        self.write([sql(identify, (scope, day, channel, message)), wake_job(JobKind::Card, scope)]).await
    }
}
