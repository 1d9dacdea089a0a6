//! The one place that answers an interaction: once, and in time, whatever its handler does.
//!
//! A handler commits its move before the answer is sent, so it starts only if the answer is likely to reach Discord.
//!
//! | When | The bot |
//! |---|---|
//! | No connection comes free in a second, or a rate limit has longer to run | Plays nothing |
//! | The interaction is old, or recent first answers were overdue or lost | Defers, and plays only if Discord takes that |
//! | The answer to a move is refused, or never acknowledged | Records the move as unshown |

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serde_json::Value;
use tokio::sync::OnceCell;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tracing::{debug, error, warn};

use super::admission::Admission;
use super::delivered::{after_board, posted_message};
use super::request::{ReplyTarget, Source};
use super::send::{AnswerHealth, Delivery, Sender};
use super::unshown::{Doubt, Unshown};
use super::{Error, Reply, Request, Result};
use crate::discord::live::{LiveBoards, Scoreboards};
use crate::discord::transport::{ALREADY_ACKNOWLEDGED, Editor, Metrics, Rest, RestError};
use crate::engine::{Engine, Failure};
use crate::render::{Locale, say};

/// Discord rejects a first answer that arrives later than this after the interaction was created.
const DEADLINE: Duration = Duration::from_secs(3);
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// The longest that an answer waits for a free connection, or for a rate limit to end.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// In bytes. An answer with a larger file is deferred, because a slow upload could miss the deadline.
const LARGEST_FIRST_ANSWER: usize = 1 << 20;

pub struct Answers {
    rest: Arc<Rest>,
    metrics: Arc<Metrics>,
    admission: Admission,
    health: AnswerHealth,
    pub boards: LiveBoards,
    pub scoreboards: Scoreboards,
    pub unshown: Unshown,
    /// Cancel this to stop waiting for Discord, so that the moves in flight are recorded as unshown.
    pub give_up: CancellationToken,
}

/// Why a reply is not known to have reached Discord.
struct Undelivered {
    error: RestError,
    doubt: Doubt,
}

impl From<RestError> for Undelivered {
    fn from(error: RestError) -> Self {
        Self { error, doubt: Doubt::None }
    }
}

/// A reply, and what came of sending it.
type Answer = (Reply, Sent);
type Sent = std::result::Result<Delivery, Undelivered>;

impl Answers {
    pub fn new(rest: Arc<Rest>, metrics: Arc<Metrics>, engine: &Arc<Engine>, editor: Editor) -> Self {
        let editor = Arc::new(editor);
        Self {
            boards: LiveBoards::new(engine.store.clone(), Arc::clone(&editor)),
            scoreboards: Scoreboards::new(Arc::clone(engine), editor),
            unshown: Unshown::new(Arc::clone(engine), Arc::clone(&rest)),
            admission: Admission::new(),
            health: AnswerHealth::default(),
            give_up: CancellationToken::new(),
            rest,
            metrics,
        }
    }

    /// Answers with what `handler` returns. If the bot is overloaded, answers "busy" and never starts `handler`.
    /// Returns whether the handler's reply was delivered as a message, which another may then follow.
    pub async fn answer(&self, request: &Request, handler: impl Future<Output = Result>) -> bool {
        let target = &request.target;
        if !self.admission.record_if_new(target.id) {
            return false;
        }
        let Some(admitted) = self.admission.admit(request.scope, request.player) else {
            self.respond_with_failure(target, Failure::Busy).await;
            return false;
        };
        let answered = self.respond(target, handler).await;
        // Shrinking the board before may be slow, and must not count against the next guess.
        drop(admitted);
        match answered {
            Some((reply, Ok(delivery))) => {
                Box::pin(self.after_delivery(request, reply, delivery)).await;
                return target.is_deferrable;
            }
            // The process that answered also has the newest board, so what this one remembers is out of date.
            Some((_, Err(Undelivered { error, .. }))) if error.code() == Some(ALREADY_ACKNOWLEDGED) => {
                self.boards.forget(request.channel);
            }
            Some((reply, Err(Undelivered { doubt, .. }))) => {
                Box::pin(self.unshown.add_reply(request, &reply, doubt)).await
            }
            None => {}
        }
        false
    }

    async fn after_delivery(&self, request: &Request, reply: Reply, delivery: Delivery) {
        let target = &request.target;
        if let Delivery::Unconfirmed = delivery {
            return self.unshown.add_reply(request, &reply, Doubt::Uncheckable).await;
        }
        if target.source != Source::Autocomplete {
            self.unshown.show_to_player(request, reply.message()).await;
        }
        match reply {
            Reply::Board(reply) => {
                if let Err(error) = after_board(&self.boards, &self.rest, target, *reply, delivery).await {
                    let is_doubtful = error.may_have_taken_effect();
                    self.unshown.add(request, request.event, Some(request.channel), is_doubtful).await;
                }
            }
            Reply::Scoreboard(race, _) => {
                if let Some((message, webhook)) = Box::pin(posted_message(&self.rest, target, delivery)).await {
                    Box::pin(self.scoreboards.record(race, message, webhook)).await;
                }
            }
            _ => {}
        }
    }

    /// Apologises to the sender of an interaction that could not be parsed.
    pub async fn apologise(&self, raw: &Value) {
        error!("could not parse an interaction");
        if let Some(target) = ReplyTarget::from_raw(raw).filter(|target| self.admission.record_if_new(target.id)) {
            let cause = anyhow::anyhow!("an interaction gets an apology in place of its answer");
            self.respond_with_failure(&target, cause.into()).await;
        }
    }

    async fn respond_with_failure(&self, target: &ReplyTarget, failure: Failure) {
        let Some(_room) = self.admission.error_answer_permit().await else {
            self.metrics.unanswered.inc();
            return warn!("interaction {} went unanswered: too many are waiting for Discord", target.id);
        };
        self.respond(target, async { Err(failure.into()) }).await;
    }

    async fn respond(&self, target: &ReplyTarget, handler: impl Future<Output = Result>) -> Option<Answer> {
        let (start, made) = (Instant::now(), OnceCell::new());
        let reply = made.get_or_init(async || {
            let (outcome, reply) = run_handler(handler, || target.locales().member).await;
            self.metrics.count_interaction(outcome);
            reply
        });
        // Boxed, because a future that is passed by value is stored and copied again at each level.
        let sent = self.give_up.run_until_cancelled(Box::pin(self.send_in_time(target, Box::pin(reply)))).await;
        let sent = sent.unwrap_or_else(|| {
            Err(Undelivered { error: RestError::NoAnswer("the bot is stopping".to_owned()), doubt: Doubt::Uncheckable })
        });
        self.metrics.answer_seconds.observe(start.elapsed().as_secs_f64());
        match &sent {
            Ok(_) => {}
            Err(Undelivered { error, .. }) if error.code() == Some(ALREADY_ACKNOWLEDGED) => {
                debug!("interaction {} was answered by another process", target.id);
            }
            Err(Undelivered { error, .. }) => {
                self.metrics.unanswered.inc();
                warn!("interaction {} went unanswered: {error}", target.id);
            }
        }
        Some((made.into_inner()?, sent))
    }

    /// Sends `reply` as the first answer if it is ready soon, and otherwise defers and sends it afterwards.
    async fn send_in_time(&self, target: &ReplyTarget, mut reply: impl Future<Output = &Reply> + Unpin) -> Sent {
        let (rest, start) = (&*self.rest, Instant::now());
        let age = rest.clock.age_of(target.id);
        // A form or a list of suggestions changes nothing, so it is worth trying however old the interaction is.
        let age = if target.is_deferrable { age } else { Duration::ZERO };
        let (defer_at, deadline) = (start + DEFER_AFTER.saturating_sub(age), start + DEADLINE.saturating_sub(age));
        match rest.limits.wait_before(&target.callback_path(), start) {
            Some(wait) if wait > LONGEST_WAIT => return Err(RestError::RateLimited(wait).into()),
            Some(wait) => sleep(wait).await,
            None => {}
        }
        let connection = timeout(LONGEST_WAIT, rest.connection()).await;
        let connection = connection.map_err(|_| RestError::NotSent("all are waiting for Discord".to_owned()))?;
        let mut sender = Sender { rest, health: &self.health, connection, target, deadline, is_deferred: false };

        // If the answer might be lost, defer first, so that no move is made unless Discord is waiting for its answer.
        if target.is_deferrable && (Instant::now() >= defer_at || self.health.is_poor()) {
            sender.defer().await?;
            if age >= DEFER_AFTER {
                rest.clock.reset_to(target.id, start.elapsed());
            }
            return Ok(sender.answer(reply.await).await?);
        }
        let (deferred, reply) = match timeout_at(defer_at, &mut reply).await {
            Ok(reply) if reply.file_size() <= LARGEST_FIRST_ANSWER => {
                let sent = sender.answer(reply).await;
                // Discord's own refusal is final. After any other error, an earlier attempt may have arrived.
                let doubt = |error: &RestError| if error.is_temporary() { Doubt::FirstAnswer } else { Doubt::None };
                return sent.map_err(|error| Undelivered { doubt: doubt(&error), error });
            }
            Ok(reply) => (sender.defer().await, reply),
            Err(_) if target.source == Source::Autocomplete => return Ok(sender.suggest(&[]).await?),
            Err(_) => tokio::join!(sender.defer(), reply),
        };
        deferred?;
        Ok(sender.answer(reply).await?)
    }
}

/// Returns an outcome label for the metrics and a reply, even if the handler fails or panics.
async fn run_handler(handler: impl Future<Output = Result>, locale: impl Fn() -> Locale) -> (&'static str, Reply) {
    let (result, locale) = (AssertUnwindSafe(handler).catch_unwind().await, locale());
    match result {
        Ok(Ok(reply)) => return ("done", reply),
        Ok(Err(Error::Refused(message))) => return ("refused", Reply::Private(message(locale))),
        Ok(Err(Error::Failed(Failure::Busy))) => return ("busy", Reply::private(say!(locale, "answer-busy"))),
        Ok(Err(Error::Failed(Failure::Internal(cause)))) => error!("{cause:#}"),
        Err(_) => error!("a handler panicked"),
    }
    ("failed", Reply::private(say!(locale, "answer-failed")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_handler_that_fails_or_panics_still_has_a_private_answer() {
        let failed =
            run_handler(async { Err(Failure::Internal(anyhow::anyhow!("the cause")).into()) }, || Locale::En).await;
        let panicked = run_handler(async { panic!("on purpose") }, || Locale::En).await;
        for (_, reply) in [failed, panicked] {
            assert!(matches!(reply, Reply::Private(message) if message.content == say!(Locale::En, "answer-failed")));
        }
    }
}
