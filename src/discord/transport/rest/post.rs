//! Messages that the bot posts in a channel by itself, and not as an answer.

use std::time::Duration;

use reqwest::Method;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::client::{Connection, FilePart, Rest, RetryPolicy, with_body};
use super::error::RestError;
use crate::ids::{ChannelId, MessageId};

pub struct Post<'a, T> {
    pub channel: ChannelId,
    pub message: T,
    pub file: Option<FilePart<'a>>,
    /// For a few minutes, Discord drops any other post with the same nonce.
    pub nonce: String,
}

impl Connection<'_> {
    /// Returns the new message's id, if Discord gave one.
    pub async fn post(
        &self,
        post: Post<'_, impl Serialize>,
        policy: RetryPolicy,
    ) -> Result<Option<MessageId>, RestError> {
        #[derive(Serialize)]
        struct WithNonce<T> {
            #[serde(flatten)]
            message: T,
            nonce: String,
            enforce_nonce: bool,
        }
        let json = WithNonce { message: post.message, nonce: post.nonce, enforce_nonce: true };
        let path = format!("/channels/{}/messages", post.channel.0);
        let answer = self.call(Method::POST, &path, policy, |request| with_body(request, &json, post.file)).await?;
        Ok(message_id_in(&answer))
    }

    /// The id and age of the channel's newest message. No message is read.
    pub async fn last_message(&self, channel: ChannelId) -> Result<Option<(MessageId, Duration)>, RestError> {
        #[derive(Deserialize)]
        struct Channel {
            last_message_id: Option<MessageId>,
        }
        let channel: Channel = self.get(&format!("/channels/{}", channel.0)).await?;
        Ok(channel.last_message_id.map(|id| (id, self.rest.clock.time_since(id.0.cast_unsigned()))))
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
