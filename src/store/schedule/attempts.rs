//! What is known of each scheduled post that has been sent, so that a crash leads to no second one.

use jiff::Timestamp;

use crate::ids::MessageId;
use crate::server::ScheduledPost;
use crate::store::Store;
use crate::store::db::{Result, from_columns, sql};

#[derive(Clone, Copy)]
pub struct SendAttempt {
    pub first_sent: Timestamp,
    /// `None` until the post is known to have arrived.
    pub message: Option<MessageId>,
}

from_columns!(SendAttempt { first_sent, message });

impl Store {
    pub async fn attempt(&self, post: ScheduledPost) -> Result<Option<SendAttempt>> {
        let query =
            "SELECT first_sent, message FROM attempts WHERE server = $1 AND channel = $2 AND kind = $3 AND number = $4";
        self.row(sql(query, (post.scope, post.channel, post.kind, post.number))).await
    }

    /// `None` records that no attempt has arrived.
    pub async fn set_attempt(&self, post: ScheduledPost, attempt: Option<SendAttempt>) -> Result<()> {
        let ScheduledPost { scope, channel, kind, number } = post;
        let change = match attempt {
            Some(SendAttempt { first_sent, message }) => sql(
                "INSERT INTO attempts (server, channel, kind, number, first_sent, message)
                 VALUES ($1, $2, $3, $4, $5, $6)
                 ON CONFLICT (server, channel, kind) DO UPDATE SET number = $4, first_sent = $5, message = $6",
                (scope, channel, kind, number, first_sent, message),
            ),
            None => {
                sql("DELETE FROM attempts WHERE server = $1 AND channel = $2 AND kind = $3", (scope, channel, kind))
            }
        };
        self.write([change]).await
    }

    /// Whether `message`, in the channel of `post`, is known to be another scheduled post or another game's board.
    pub async fn is_other_post(&self, post: ScheduledPost, message: MessageId) -> Result<bool> {
        let query = sql(
            "SELECT message FROM attempts WHERE server = $1 AND channel = $2 AND message = $3
             UNION ALL SELECT message FROM boards WHERE channel = $2 AND message = $3 AND game <> $4",
            (post.scope, post.channel, message, post.number),
        );
        self.has_row(query).await
    }
}
