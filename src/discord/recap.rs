//! Posts each server's recap of yesterday's word.

use std::time::Duration;

use tracing::warn;

use super::post::{is_rate_limited, post, problem};
use super::reply::{Message, mention, quote};
use super::{Bot, boards, controls};
use crate::engine::Result;
use crate::ids::ServerId;
use crate::stats::Recap;
use crate::text::count;
use crate::words::define;

/// Twenty posts a second between all processes, of the fifty requests that Discord allows a bot.
const PACE: Duration = Duration::from_millis(50);
/// In seconds. Short, because the other servers' recaps are waiting, and this one is tried again later.
const TIME_TO_POST: u64 = 5;

/// One at a time, so that a rate limit pauses them all.
pub async fn post_due(bot: &Bot) -> Result<()> {
    for server in bot.engine.servers_due_a_recap().await?.into_iter().filter(|&server| bot.shards.owns(server)) {
        if bot.work.is_closed() || is_rate_limited(bot) {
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
    let posted = post(bot, recap.channel, &message(&recap), &nonce, TIME_TO_POST).await;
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
