//! Posts each server's recap of yesterday's word.

use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use tracing::warn;

use super::reply::{Audience, Body, Message, mention, quote};
use super::rest::{Failure, Patience};
use super::{Bot, boards, controls};
use crate::engine::Result;
use crate::ids::{ChannelId, ServerId};
use crate::stats::Recap;
use crate::text::count;
use crate::words::define;

/// Twenty posts a second between all processes, of the fifty requests that Discord allows a bot.
const PACE: Duration = Duration::from_millis(50);

/// One at a time, so that a rate limit pauses them all.
pub async fn post_due(bot: &Bot) -> Result<()> {
    for server in bot.engine.servers_due_a_recap().await?.into_iter().filter(|&server| bot.shards.owns(server)) {
        if bot.work.is_closed() {
            break;
        }
        let _under_way = bot.work.token();
        // One server's trouble must not hold up the rest.
        if let Err(stop) = post_one(bot, server).await {
            warn!("the recap for server {} has to wait: {stop:#}", server.0);
        }
    }
    Ok(())
}

async fn post_one(bot: &Bot, server: ServerId) -> Result<()> {
    let Some(recap) = bot.engine.claim_recap(server).await? else { return Ok(()) };
    let nonce = format!("{:x}-{:x}", server.0, recap.day.0);
    let posted = post(bot, recap.channel, &message(&recap), &nonce).await;
    let recorded = match posted {
        Ok(()) => bot.engine.recap_done(server, recap.day).await,
        Err(failure) => match problem(&failure) {
            Some(problem) => bot.engine.stop_recaps(server, recap.channel, problem).await,
            None => Err(anyhow::Error::new(failure).into()),
        },
    };
    tokio::time::sleep(PACE * bot.shards.processes()).await;
    recorded
}

/// Discord drops a second post with the same nonce, which makes a retry safe.
pub async fn post(bot: &Bot, channel: ChannelId, message: &Message, nonce: &str) -> std::result::Result<(), Failure> {
    #[derive(Serialize)]
    struct Post<'a> {
        #[serde(flatten)]
        message: Body<'a>,
        nonce: &'a str,
        enforce_nonce: bool,
    }
    let body = Post { message: message.body(Audience::Usual), nonce, enforce_nonce: true };
    let path = format!("/channels/{}/messages", channel.0);
    bot.rest.call(Method::POST, &path, Patience::default(), |request| request.json(&body)).await.map(drop)
}

/// What a manager has to mend, if that is what it would take.
pub fn problem(failure: &Failure) -> Option<&'static str> {
    match failure {
        Failure::Refused { status, .. } => match status.as_u16() {
            404 => Some("the channel no longer exists"),
            403 => Some("I need View Channel and Send Messages there"),
            400 => Some("Discord refused the post; the channel may be locked, or filtered by AutoMod"),
            _ => None,
        },
        Failure::Unreachable(_) => None,
    }
}

fn message(recap: &Recap) -> Message {
    let players = count(recap.players, "player", "players");
    let mut lines = vec![format!("**The word for {} was** {} · {players}", recap.date, quote(&recap.word))];
    lines.extend(define(&recap.word).map(|definition| format!("> {definition}")));
    for tied in recap.finishes.chunk_by(|a, b| a.guesses == b.guesses) {
        let score =
            tied.first().and_then(|finish| finish.guesses).map_or("X".to_owned(), |guesses| guesses.to_string());
        let names: Vec<String> =
            tied.iter().map(|finish| mention(finish.player) + &boards::flame(finish.streak)).collect();
        lines.push(format!("**{score}/6** {}", names.join(", ")));
    }
    let unlisted = recap.players.saturating_sub(recap.finishes.len());
    lines.extend((unlisted > 0).then(|| format!("…and {unlisted} more.")));
    Message::new(lines.join("\n")).with(controls::daily_invitation())
}
