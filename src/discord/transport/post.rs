//! Messages that the bot posts in a channel by itself, and not as an answer.

use reqwest::Method;
use serde::Serialize;
use tokio::time::Instant;

use super::error::RestError;
use super::rest::{Rest, RetryPolicy};
use super::upload::{FilePart, with_body};
use crate::ids::ChannelId;

pub struct Post<'a, T> {
    pub channel: ChannelId,
    pub message: T,
    pub file: Option<FilePart<'a>>,
    /// For a few minutes, Discord drops any other post with the same nonce.
    pub nonce: String,
}

impl Rest {
    pub async fn post(&self, post: Post<'_, impl Serialize>, policy: RetryPolicy) -> Result<(), RestError> {
        #[derive(Serialize)]
        struct WithNonce<T> {
            #[serde(flatten)]
            message: T,
            nonce: String,
            enforce_nonce: bool,
        }
        let json = WithNonce { message: post.message, nonce: post.nonce, enforce_nonce: true };
        let (path, connection) = (format!("/channels/{}/messages", post.channel.0), self.connection().await);
        connection.call(Method::POST, &path, policy, |request| with_body(request, &json, post.file)).await.map(drop)
    }

    /// Whether Discord has asked for a pause in posts to every channel.
    pub fn are_posts_limited(&self) -> bool {
        self.limits.wait_before("/channels", Instant::now()).is_some()
    }
}
