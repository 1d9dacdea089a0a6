//! Sends a scheduled post.

use std::borrow::Cow;

use crate::discord::bot::Bot;
use crate::discord::transport::{RestError, RestResult, RetryPolicy};
use crate::discord::ui::Message;
use crate::engine::{LastMessage, PostFailure, Posted, Result};
use crate::ids::{ChannelId, MessageId};
use crate::server::{ScheduledKind, ScheduledPost};

/// Seconds of retries before a post is left for the job's next run, so that other jobs get their turn.
const TIME_TO_POST: u64 = 5;

/// The new message's id, if Discord gave one.
type Sent = RestResult<Option<MessageId>>;

impl Bot {
    /// Awaits `send`, unless an earlier attempt at the same post has arrived.
    pub async fn post_once(&self, post: ScheduledPost, send: impl Future<Output = Sent>) -> Result<Posted> {
        self.engine.jobs.post_once(post, self.last_message(post.channel), async { send.await.map_err(failure) }).await
    }

    pub async fn last_message(&self, channel: ChannelId) -> Result<Option<LastMessage>, PostFailure> {
        self.rest.paced_connection(&self.pace).await.last_message(channel).await.map_err(failure)
    }

    pub async fn send(&self, post: ScheduledPost, message: Cow<'_, Message>) -> Sent {
        // A post that may have arrived is retried by the engine, which knows how long Discord drops duplicates.
        let policy = RetryPolicy::unrepeatable_for(TIME_TO_POST);
        self.rest.paced_connection(&self.pace).await.post(post.channel, message.to_post(&nonce(post)), policy).await
    }
}

/// Discord allows 25 characters, and compares a nonce with those of the bot's posts in every channel.
fn nonce(post: ScheduledPost) -> String {
    let (server, number) = (post.scope.server().map_or(0, |server| server.0), post.number);
    match post.kind {
        ScheduledKind::Recap => format!("{server:x}-{number:x}"),
        ScheduledKind::Week => format!("{server:x}w{number:x}"),
        ScheduledKind::Reminder => format!("{server:x}r{number:x}"),
        ScheduledKind::Nudge => format!("{server:x}n{number:x}"),
        // A server that moves its results has a card in each channel that day.
        ScheduledKind::Card => format!("{:x}c{number:x}", post.channel.0),
        ScheduledKind::Game => format!("g{number:x}"),
        ScheduledKind::RaceEnding => format!("race{number:x}"),
        ScheduledKind::Move => format!("m{number:x}"),
        ScheduledKind::Greeting => format!("hi{server:x}"),
    }
}

pub fn failure(error: RestError) -> PostFailure {
    match error.post_problem() {
        Some(problem) => PostFailure::Blocked(problem),
        None if error.may_have_taken_effect() => PostFailure::Unconfirmed(error.into()),
        None => PostFailure::NotPosted(error.into()),
    }
}
