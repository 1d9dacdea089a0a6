//! Claims a job in the `jobs` table and runs it. The claim keeps other processes off the job for a limited time.
//! So two on one shard post nothing twice, though in a backlog they can meet Discord's rate limit together.
//!
//! A job reads its outstanding work from the database and returns when to run it next. So running a job early, or
//! twice, does no harm.

use std::time::Duration;

use anyhow::Context;
use jiff::{SignedDuration, Timestamp};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::timeout;
use tracing::warn;

use super::slots::Slots;
use super::{Clock, Result};
use crate::ids::MessageId;
use crate::server::{PostProblem, ScheduledKind, ScheduledPost, offset_by};
use crate::store::{Job, JobKind, SendAttempt, Store};

/// How long other processes leave a claimed job alone. A job that fails or crashes is run again after this.
const CLAIM_LASTS: SignedDuration = SignedDuration::from_secs(30);
/// A run is stopped well before its claim ends, so that two runs of one job never overlap.
const LONGEST_RUN: Duration = Duration::from_secs(20);
/// The pause between runs of a job that waits for a game to end, which can happen at any moment.
pub const CHECK_AGAIN_AFTER: SignedDuration = SignedDuration::from_secs(30);

/// When to run a job again, or `None` if it has nothing more to do.
pub type NextRun = Option<Timestamp>;

/// What a job that makes posts has to do next.
pub enum Step<T> {
    Post(T),
    Wait(NextRun),
}

pub struct Claim {
    pub job: Job,
    until: Timestamp,
    _running: OwnedMutexGuard<()>,
}

pub struct Jobs {
    store: Store,
    clock: Clock,
    /// Held while this process runs a job, because a clock that is put forward ends the stored claim early.
    running: Slots<Job, Mutex<()>>,
}

/// How long a post can safely be sent again. Discord says that it drops a repeated nonce for "a few minutes".
const NONCE_LASTS: SignedDuration = SignedDuration::from_secs(120);
/// The most by which a message's age, as estimated from its id, can exceed that of the attempt that made it.
const AGE_ERROR: SignedDuration = SignedDuration::from_secs(2);
/// A message that came no later than this after an attempt is taken to be that post.
const ARRIVES_WITHIN: SignedDuration = SignedDuration::from_secs(5);

/// Why a request about a channel failed, or may have failed.
pub enum PostFailure {
    /// Nothing can be posted there until a manager fixes the problem.
    Blocked(PostProblem),
    /// Nothing was posted, and a later attempt may work.
    NotPosted(anyhow::Error),
    /// No answer came, so the post may have been made.
    Unconfirmed(anyhow::Error),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Posted {
    /// Holds the message, if it is known.
    Done(Option<MessageId>),
    Blocked(PostProblem),
}

/// A channel's newest message.
#[derive(Clone, Copy)]
pub struct LastMessage {
    pub id: MessageId,
    pub age: SignedDuration,
}

impl Jobs {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self { store, clock, running: Slots::default() }
    }

    fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// The jobs that are due, and the time until the next one is, or `longest_wait` if that is less.
    pub async fn due(&self, kind: JobKind, longest_wait: Duration) -> Result<(Vec<Job>, Duration)> {
        let now = self.now();
        let jobs = self.store.jobs_due_by(kind, now.checked_add(longest_wait).unwrap_or(now)).await?;
        let waits = jobs.iter().filter(|(_, at)| *at > now).map(|(_, at)| at.duration_since(now).unsigned_abs());
        let wait = waits.min().unwrap_or(longest_wait);
        Ok((jobs.into_iter().filter_map(|(job, at)| (at <= now).then_some(job)).collect(), wait))
    }

    /// `None` if the job is running here or is not due, as when another process has just claimed it.
    pub async fn claim(&self, job: Job) -> Result<Option<Claim>> {
        let Ok(running) = self.running.slot_or(job, Mutex::default).try_lock_owned() else { return Ok(None) };
        self.claim_holding(job, running).await
    }

    /// The same, once any run in this process has ended.
    pub async fn claim_when_free(&self, job: Job) -> Result<Option<Claim>> {
        self.claim_holding(job, self.running.slot_or(job, Mutex::default).lock_owned().await).await
    }

    async fn claim_holding(&self, job: Job, running: OwnedMutexGuard<()>) -> Result<Option<Claim>> {
        let now = self.now();
        let until = offset_by(now, CLAIM_LASTS);
        Ok(self.store.claim_job(job, now, until).await?.then_some(Claim { job, until, _running: running }))
    }

    pub async fn run(&self, claim: Claim, work: impl Future<Output = Result<NextRun>>) -> Result<()> {
        let next_run = timeout(LONGEST_RUN, work).await.context("it did not finish in one run")??;
        Ok(self.store.finish_job(claim.job, claim.until, next_run).await?)
    }

    /// Makes a post appear once, through crashes and lost answers. One whose fate is unknown is sent again with the
    /// same nonce for as long as Discord drops a repeat. After that the id of the channel's newest message decides.
    ///
    /// Records the attempt and then awaits `send`, so that after a crash the database shows what may have been posted.
    /// `last_message` is awaited only when such an attempt is too old for its nonce to make another one safe.
    pub async fn post_once(
        &self,
        post: ScheduledPost,
        last_message: impl Future<Output = Result<Option<LastMessage>, PostFailure>>,
        send: impl Future<Output = Result<Option<MessageId>, PostFailure>>,
    ) -> Result<Posted> {
        let mut earlier = self.store.attempt(post).await?;
        if let Some(message) = earlier.and_then(|attempt| attempt.message) {
            return Ok(Posted::Done(Some(message)));
        }
        if let Some(old) = earlier.take_if(|attempt| self.age_of(*attempt) > NONCE_LASTS) {
            match last_message.await {
                Ok(Some(last)) if !self.should_send_again(post, old, last).await? => return Ok(Posted::Done(None)),
                Ok(_) => {}
                Err(PostFailure::Blocked(problem)) => return Ok(Posted::Blocked(problem)),
                Err(PostFailure::NotPosted(cause) | PostFailure::Unconfirmed(cause)) => return Err(cause.into()),
            }
        }
        let attempt = earlier.unwrap_or(SendAttempt { first_sent: self.now(), message: None });
        self.store.set_attempt(post, Some(attempt)).await?;
        let (known, posted) = match send.await {
            Ok(message) => (Some(SendAttempt { message, ..attempt }), Ok(Posted::Done(message))),
            Err(PostFailure::Blocked(problem)) => (earlier, Ok(Posted::Blocked(problem))),
            Err(PostFailure::NotPosted(cause)) => (earlier, Err(cause.into())),
            Err(PostFailure::Unconfirmed(cause)) => return Err(cause.into()),
        };
        self.store.set_attempt(post, known).await?;
        posted
    }

    async fn should_send_again(&self, post: ScheduledPost, attempt: SendAttempt, last: LastMessage) -> Result<bool> {
        let came_after = self.age_of(attempt).saturating_sub(last.age);
        if came_after <= ARRIVES_WITHIN {
            return Ok(came_after < -AGE_ERROR || self.store.is_other_post(post, last.id).await?);
        }
        // Later messages hide what happened. A game or a move that nobody can see would stall play, so it risks a repeat.
        let is_needed = matches!(post.kind, ScheduledKind::Game | ScheduledKind::Move);
        if !is_needed {
            let (kind, channel) = (post.kind.into_str(), post.channel.0);
            warn!("a {kind} post in channel {channel} may be missing, and is not sent again");
        }
        Ok(is_needed)
    }

    fn age_of(&self, attempt: SendAttempt) -> SignedDuration {
        self.now().duration_since(attempt.first_sent).abs()
    }
}
