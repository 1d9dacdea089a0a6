//! The one place that answers an interaction: in time, whatever its handler does.
//!
//! A handler commits its move before the answer is sent, so it runs only when the answer has a way to Discord.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tracing::{debug, error, warn};

use super::failure::Failure;
use super::reply::{Message, Reply};
use super::request::{Source, Ticket};
use super::responder::{ALREADY_ACKNOWLEDGED, Responder};
use super::{Bot, boards, post};
use crate::engine::{self, Stop};
use crate::game::Refusal;

const SORRY: &str = "Something went wrong on the bot's side. Check /board, then try again.";

/// Discord wants a first answer within this of making an interaction.
const DEADLINE: Duration = Duration::from_secs(3);
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// For a free connection, or for the end of a rate limit.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// Uploading more could take a slow line past the deadline.
const LARGEST_FIRST_ANSWER: usize = 1 << 20;

pub async fn respond(bot: &Bot, ticket: &Ticket, handler: impl Future<Output = engine::Result<Reply>>) {
    let (start, mut ending) = (Instant::now(), None);
    let reply = async {
        let (outcome, reply) = settle(handler).await;
        bot.metrics.count_interaction(outcome);
        if let Reply::Ending(message) = &reply {
            ending = Some(message.clone());
        }
        reply
    };
    let sent = answer(bot, ticket, reply).await;
    bot.metrics.answer_seconds.observe(start.elapsed().as_secs_f64());
    match sent {
        Ok(()) => {}
        Err(failure) if failure.code() == Some(ALREADY_ACKNOWLEDGED) => {
            debug!("interaction {} was answered by another process", ticket.id);
        }
        Err(failure) => {
            bot.metrics.unanswered.inc();
            warn!("interaction {} went unanswered: {failure}", ticket.id);
            if let Some(ending) = ending {
                post_ending(bot, ticket, ending).await;
            }
        }
    }
}

/// `reply` is not begun if the answer could not be sent.
async fn answer(bot: &Bot, ticket: &Ticket, reply: impl Future<Output = Reply>) -> Result<(), Failure> {
    let (start, age) = (Instant::now(), bot.rest.clock.age_of(ticket.id));
    // What cannot be deferred changes nothing, so it is tried at any age.
    let age = if ticket.is_deferrable { age } else { Duration::ZERO };
    let (defer_at, deadline) = (start + DEFER_AFTER.saturating_sub(age), start + DEADLINE.saturating_sub(age));
    match bot.rest.limits.wait_before(&ticket.callback_path(), start) {
        Some(wait) if wait > LONGEST_WAIT => return Err(Failure::RateLimited(wait)),
        Some(wait) => sleep(wait).await,
        None => {}
    }
    let connection = timeout(LONGEST_WAIT, bot.rest.connection()).await;
    let connection = connection.map_err(|_| Failure::NotSent("all are waiting for Discord".to_owned()))?;
    let responder = Responder { bot, connection, ticket, deadline };

    // When in doubt, Discord's taking a deferral is the proof that the answer will be seen.
    if ticket.is_deferrable && (Instant::now() >= defer_at || bot.answer_health.is_poor()) {
        responder.defer().await?;
        if age >= DEFER_AFTER {
            bot.rest.clock.put_back_to(ticket.id, start.elapsed());
        }
        return responder.answer_late(reply.await).await;
    }
    let mut reply = pin!(reply);
    let (deferred, reply) = match timeout_at(defer_at, &mut reply).await {
        Ok(reply) if reply.file_size() <= LARGEST_FIRST_ANSWER => return responder.answer(reply).await,
        Ok(reply) => (responder.defer().await, reply),
        Err(_) if ticket.source == Source::Autocomplete => return responder.suggest(&[]).await,
        Err(_) => tokio::join!(responder.defer(), reply),
    };
    deferred?;
    responder.answer_late(reply).await
}

/// No later move will show how a game ended, so a lost ending goes to the channel as a message of the bot's own.
async fn post_ending(bot: &Bot, ticket: &Ticket, ending: Message) {
    let Some(channel) = ticket.channel_to_post_in else { return };
    if let Err(failure) = post::post(bot, channel, &ending, &ticket.id.to_string(), post::WHILE_NONCE_LASTS).await {
        warn!("the end of the game in channel {} could not be posted either: {failure}", channel.0);
    }
}

/// Turns every way that a handler can end into a label for the metrics and something to say.
async fn settle(handler: impl Future<Output = engine::Result<Reply>>) -> (&'static str, Reply) {
    match AssertUnwindSafe(handler).catch_unwind().await {
        Ok(Ok(reply)) => return ("done", reply),
        Ok(Err(Stop::Refused(refusal))) => {
            let outcome = if refusal == Refusal::Busy { "busy" } else { "refused" };
            return (outcome, Reply::Private(boards::refusal(&refusal)));
        }
        Ok(Err(Stop::Occupied(view))) => return ("refused", Reply::Private(boards::occupied(&view))),
        Ok(Err(Stop::Ended(view))) => return ("refused", Reply::Private(boards::ended(&view))),
        Ok(Err(Stop::Failed(cause))) => error!("{cause:#}"),
        Err(_) => error!("a handler panicked"),
    }
    ("failed", Reply::private(SORRY))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_handler_that_fails_or_panics_still_has_a_private_answer() {
        let failed = settle(async { Err(Stop::Failed(anyhow::anyhow!("the cause"))) }).await;
        let panicked = settle(async { panic!("on purpose") }).await;
        for (_, reply) in [failed, panicked] {
            assert!(matches!(reply, Reply::Private(message) if message.content == SORRY));
        }
    }
}
