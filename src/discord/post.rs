//! Messages that the bot posts in a channel by itself, and not as an answer.

use reqwest::Method;
use serde::Serialize;

use super::Bot;
use super::failure::{BLOCKED_BY_AUTOMOD, Failure};
use super::reply::{Audience, Body, Message, attach};
use super::rest::RetryPolicy;
use crate::ids::ChannelId;

/// In seconds. Discord remembers a nonce for a few minutes.
pub const WHILE_NONCE_LASTS: u64 = 120;

/// Discord drops a second post with the same nonce, which makes it safe to go on trying for `seconds`.
pub async fn post(bot: &Bot, channel: ChannelId, message: &Message, nonce: &str, seconds: u64) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Post<'a> {
        #[serde(flatten)]
        message: Body<'a>,
        nonce: &'a str,
        enforce_nonce: bool,
    }
    let body = Post { message: message.body(Audience::Usual), nonce, enforce_nonce: true };
    let (path, policy) = (format!("/channels/{}/messages", channel.0), RetryPolicy::repeatable_for(seconds));
    let connection = bot.rest.connection().await;
    connection
        .call(Method::POST, &path, policy, |request| attach(request, &body, message.file.as_ref()))
        .await
        .map(drop)
}

pub fn is_rate_limited(bot: &Bot) -> bool {
    bot.rest.limits.wait_before("/channels", tokio::time::Instant::now()).is_some()
}

/// What a manager has to mend, if that is what it would take. By Discord's code, because a proxy has statuses too.
pub fn problem(failure: &Failure) -> Option<&'static str> {
    match failure.code()? {
        10003 | 10004 => Some("the channel no longer exists"),
        50001 | 50013 => Some("I need View Channel and Send Messages there"),
        50083 | 160_005 => Some("the thread is archived or locked"),
        40058 | 50008 => Some("that kind of channel takes no messages"),
        BLOCKED_BY_AUTOMOD => Some("this server's AutoMod blocks my posts"),
        _ => None,
    }
}
