//! Edits to earlier messages. They have their own share of the connections, so however slow they are, no answer waits.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use serenity::all::InteractionId;
use tokio::sync::Semaphore;
use tokio::time::error::Elapsed;
use tokio::time::timeout_at;
use tracing::debug;

use super::client::{FilePart, MOST_CONNECTIONS, Rest, RetryPolicy, with_body};
use super::error::RestError;
use super::pace::Pace;
use crate::ids::{ChannelId, MessageId};

const MOST_AT_ONCE: usize = MOST_CONNECTIONS / 4;
/// Seconds that an edit may spend waiting for its turn and retrying.
const TIME_TO_EDIT: u64 = 10;
/// A token lasts 15 minutes. Using a dead one counts towards a ban, so the last minute is left as a margin.
pub const TOKEN_LASTS: Duration = Duration::from_mins(14);
/// About 15 edits a second by channel. With the 30 requests of jobs, that stays under the 50 requests that Discord allows.
const BETWEEN_CHANNEL_EDITS: Duration = Duration::from_millis(66);

/// The route to a message through the token of the interaction that made or updated it. Not `Debug`: it is a secret.
#[derive(Clone)]
pub struct Webhook {
    pub interaction: InteractionId,
    pub path: Arc<str>,
}

pub struct Editor {
    rest: Arc<Rest>,
    room: Semaphore,
    channel_edits: Pace,
}

impl Editor {
    /// `processes` is how many share the bot's token.
    pub fn new(rest: Arc<Rest>, processes: u32) -> Self {
        Self { rest, room: Semaphore::new(MOST_AT_ONCE), channel_edits: Pace::new(BETWEEN_CHANNEL_EDITS * processes) }
    }

    /// Prefers `webhook` while it lasts, because it needs no permission and is outside Discord's global limit.
    pub async fn edit(
        &self,
        (channel, message): (ChannelId, MessageId),
        webhook: Option<&Webhook>,
        body: impl Serialize,
        file: Option<FilePart<'_>>,
    ) -> Result<(), RestError> {
        let policy = RetryPolicy::repeatable_for(TIME_TO_EDIT);
        if let Some(webhook) = webhook.filter(|webhook| self.rest.clock.time_since(webhook.interaction) < TOKEN_LASTS) {
            match self.patch(&webhook.path, policy, &body, file).await {
                Err(error) if error.is_dead_token() => {}
                result => return result,
            }
        }
        timeout_at(policy.until, self.channel_edits.wait_for_turn()).await.map_err(no_turn)?;
        self.patch(&format!("/channels/{}/messages/{}", channel.0, message.0), policy, &body, file).await
    }

    async fn patch(
        &self,
        path: &str,
        policy: RetryPolicy,
        body: &impl Serialize,
        file: Option<FilePart<'_>>,
    ) -> Result<(), RestError> {
        let turn = async { (self.room.acquire().await, self.rest.connection().await) };
        let (_room, connection) = timeout_at(policy.until, turn).await.map_err(no_turn)?;
        let edited = connection.call(Method::PATCH, path, policy, |request| with_body(request, body, file)).await;
        edited.map(drop).inspect_err(|error| debug!("cannot edit a message: {error}"))
    }
}

fn no_turn(_: Elapsed) -> RestError {
    RestError::NotSent("too many edits are waiting".to_owned())
}
