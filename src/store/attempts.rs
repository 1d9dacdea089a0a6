//! What is known of each scheduled post that has been sent, so that a crash leads to no second one.

use jiff::Timestamp;

use super::sql::{instant, sql};
use super::{Result, Store};
use crate::ids::MessageId;
use crate::server::ScheduledPost;

#[derive(Clone, Copy)]
pub struct SendAttempt {
    pub first_sent: Timestamp,
    /// `None` until the post is known to have arrived.
    pub message: Option<MessageId>,
}

impl Store {
    pub async fn attempt(&self, post: ScheduledPost) -> Result<Option<SendAttempt>> {
        let query = sql!(
            "SELECT first_sent, message FROM attempts WHERE server = $1 AND channel = $2 AND kind = $3 AND number = $4",
            post.server,
            post.channel,
            post.kind.into_str(),
            post.number,
        );
        let Some((first_sent, message)) = self.row::<(i64, Option<i64>)>(query).await? else { return Ok(None) };
        Ok(Some(SendAttempt { first_sent: instant(first_sent)?, message: message.map(MessageId) }))
    }

    /// `None` records that no attempt has arrived.
    pub async fn set_attempt(&self, post: ScheduledPost, attempt: Option<SendAttempt>) -> Result<()> {
        let (kind, ScheduledPost { server, channel, number, .. }) = (post.kind.into_str(), post);
        let change = match attempt {
            Some(SendAttempt { first_sent, message }) => sql!(
                "INSERT INTO attempts (server, channel, kind, number, first_sent, message)
                 VALUES ($1, $2, $3, $4, $5, $6)
                 ON CONFLICT (server, channel, kind) DO UPDATE SET number = $4, first_sent = $5, message = $6",
                server,
                channel,
                kind,
                number,
                first_sent,
                message,
            ),
            None => {
                sql!("DELETE FROM attempts WHERE server = $1 AND channel = $2 AND kind = $3", server, channel, kind)
            }
        };
        self.writer.write(vec![change]).await
    }

    /// Whether `message`, in the channel of `post`, is known to be another scheduled post or another game's board.
    pub async fn is_other_post(&self, post: ScheduledPost, message: MessageId) -> Result<bool> {
        self.save_unsaved().await;
        let query = sql!(
            "SELECT message FROM attempts WHERE server = $1 AND channel = $2 AND message = $3
             UNION ALL SELECT message FROM boards WHERE channel = $2 AND message = $3 AND game <> $4",
            post.server,
            post.channel,
            message,
            post.number,
        );
        self.has_row(query).await
    }
}
