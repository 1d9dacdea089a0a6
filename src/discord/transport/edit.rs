//! Edits to earlier messages. They have their own share of the connections and their own record of rate limits, so
//! that however slow or limited they are, no answer waits for them.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::Method;
use serde::Serialize;
use serenity::all::InteractionId;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep_until, timeout_at};
use tracing::debug;

use super::error::RestError;
use super::rate_limits::RateLimits;
use super::rest::{MOST_CONNECTIONS, Rest, RetryPolicy};
use super::upload::{FilePart, with_body};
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
    limits: RateLimits,
    room: Semaphore,
    between_channel_edits: Duration,
    next_channel_edit: Mutex<Instant>,
}

impl Editor {
    /// `processes` is how many share the bot's token.
    pub fn new(rest: Arc<Rest>, processes: u32) -> Self {
        Self {
            rest,
            limits: RateLimits::default(),
            room: Semaphore::new(MOST_AT_ONCE),
            between_channel_edits: BETWEEN_CHANNEL_EDITS * processes,
            next_channel_edit: Mutex::new(Instant::now()),
        }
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
        sleep_until(self.book_channel_edit(Instant::now(), policy.until).ok_or_else(no_turn)?).await;
        self.patch(&format!("/channels/{}/messages/{}", channel.0, message.0), policy, &body, file).await
    }

    /// The next free turn to edit through a channel. `None` if that is after `deadline`, so that the queue stays short.
    fn book_channel_edit(&self, now: Instant, deadline: Instant) -> Option<Instant> {
        let mut next = self.next_channel_edit.lock();
        let turn = Some(now.max(*next)).filter(|&turn| turn < deadline)?;
        *next = turn + self.between_channel_edits;
        Some(turn)
    }

    async fn patch(
        &self,
        path: &str,
        policy: RetryPolicy,
        body: &impl Serialize,
        file: Option<FilePart<'_>>,
    ) -> Result<(), RestError> {
        let turn = async { (self.room.acquire().await, self.rest.connection().await) };
        let (_room, mut connection) = timeout_at(policy.until, turn).await.map_err(|_| no_turn())?;
        // A limit that other requests have met binds edits too, though not the other way round.
        if let Some(wait) = self.rest.limits.wait_before(path, Instant::now()) {
            return Err(RestError::RateLimited(wait));
        }
        connection.limits = &self.limits;
        let edited = connection.call(Method::PATCH, path, policy, |request| with_body(request, body, file)).await;
        edited.map(drop).inspect_err(|error| debug!("cannot edit a message: {error}"))
    }
}

fn no_turn() -> RestError {
    RestError::NotSent("too many edits are waiting".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::transport::Access;

    #[test]
    fn edits_through_channels_are_spaced_out_and_refused_past_their_deadline_until_there_is_room() {
        let access = Access { token: String::new(), api_url: "http://127.0.0.1:9".parse().ok() };
        let editor = Editor::new(Arc::new(Rest::new(&access).unwrap()), 2);
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        for now in [start, start + 2 * second] {
            let turns = Vec::from_iter((0..100).filter_map(|_| editor.book_channel_edit(now, now + second)));
            assert_eq!(turns, Vec::from_iter((0..8).map(|turn| now + BETWEEN_CHANNEL_EDITS * 2 * turn)));
        }
    }
}
