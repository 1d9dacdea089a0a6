//! Posts that are not answers, and edits. Edits have their own share of the connections, so no answer waits for them.

use std::sync::Arc;
use std::time::Duration;

use jiff::SignedDuration;
use reqwest::Method;
use serde::Deserialize;
use serenity::all::InteractionId;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};
use tracing::debug;

use super::{Connection, MOST_CONNECTIONS, Pace, Payload, Rest, RestError, RestResult, RetryPolicy};
use crate::engine::LastMessage;
use crate::ids::{ChannelId, MessageId};

impl Connection<'_> {
    /// Returns the new message's id, if Discord gave one.
    pub async fn post(
        &self,
        channel: ChannelId,
        message: Payload<'_>,
        policy: RetryPolicy,
    ) -> RestResult<Option<MessageId>> {
        Ok(message_id_in(
            &self.send(Method::POST, &format!("/channels/{}/messages", channel.0), policy, &message).await?,
        ))
    }

    /// The id and age of the channel's newest message. No message is read.
    pub async fn last_message(&self, channel: ChannelId) -> RestResult<Option<LastMessage>> {
        #[derive(Deserialize)]
        struct Channel {
            last_message_id: Option<MessageId>,
        }
        let channel: Channel = self.get(&format!("/channels/{}", channel.0)).await?;
        let age = |id: MessageId| self.rest.clock.time_since(id.0.cast_unsigned()).try_into();
        Ok(channel.last_message_id.map(|id| LastMessage { id, age: age(id).unwrap_or(SignedDuration::MAX) }))
    }
}

impl Rest {
    /// Whether Discord has asked for a pause in posts to every channel.
    pub fn are_posts_limited(&self) -> bool {
        self.limits.wait_before("/channels", Instant::now()).is_some()
    }
}

/// The id in Discord's answer, which is either a message or the response to a callback that made one.
pub fn message_id_in(answer: &[u8]) -> Option<MessageId> {
    #[derive(Deserialize)]
    struct Answer {
        id: Option<MessageId>,
        interaction: Option<Callback>,
    }
    #[derive(Deserialize)]
    struct Callback {
        response_message_id: MessageId,
    }
    let Answer { id, interaction } = serde_json::from_slice(answer).ok()?;
    id.or(interaction.map(|callback| callback.response_message_id))
}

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
        payload: Payload<'_>,
    ) -> RestResult<()> {
        let policy = RetryPolicy::repeatable_for(TIME_TO_EDIT);
        if let Some(webhook) = webhook.filter(|webhook| self.rest.clock.time_since(webhook.interaction) < TOKEN_LASTS) {
            match self.patch(&webhook.path, policy, &payload).await {
                Err(error) if error.is_dead_token() => {}
                result => return result,
            }
        }
        // Given up at once, because each edit that waits holds its whole request in memory.
        if Instant::now() + self.channel_edits.backlog() >= policy.until {
            return Err(no_turn());
        }
        self.channel_edits.wait_for_turn().await;
        self.patch(&format!("/channels/{}/messages/{}", channel.0, message.0), policy, &payload).await
    }

    async fn patch(&self, path: &str, policy: RetryPolicy, payload: &Payload<'_>) -> RestResult<()> {
        let turn = async { (self.room.acquire().await, self.rest.connection().await) };
        let (_room, connection) = timeout_at(policy.until, turn).await.map_err(|_| no_turn())?;
        let edited = connection.send(Method::PATCH, path, policy, payload).await;
        edited.map(drop).inspect_err(|error| debug!("cannot edit a message: {error}"))
    }
}

fn no_turn() -> RestError {
    RestError::NotSent("too many edits are waiting".to_owned())
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::discord::transport::Access;

    #[tokio::test(start_paused = true)]
    async fn an_edit_whose_turn_would_come_too_late_does_not_wait_and_the_next_does_once_there_is_room() {
        let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let api_url = Some(format!("http://{}", silent.local_addr().unwrap()).parse().unwrap());
        let access = Access { token: "token".to_owned(), api_url, proxy: None };
        let editor = Editor::new(Arc::new(Rest::new(&access).unwrap()), 1);
        let edit = || editor.edit((ChannelId(1), MessageId(1)), None, Payload::new(&()));
        let mut ahead = Vec::from_iter((0..200).map(|_| Box::pin(editor.channel_edits.wait_for_turn())));
        ahead.retain_mut(|turn| tokio::task::unconstrained(turn).now_or_never().is_none());
        assert!(matches!(tokio::task::unconstrained(edit()).now_or_never(), Some(Err(RestError::NotSent(_)))));
        ahead.truncate(100);
        assert!(tokio::task::unconstrained(edit()).now_or_never().is_none());
    }
}
