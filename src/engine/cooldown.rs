//! A server's cooldown: the least time between one member's posts of one kind, over all games and channels.
//!
//! The times are kept in memory only, so that a cooldown costs no write. A restart lets each member post once more.

use jiff::{SignedDuration, Timestamp};
use tokio::sync::OwnedMutexGuard;

use super::error::Result;
use super::{Caller, Engine};
use crate::game::Cooldown;
use crate::ids::EventId;
use crate::server::{COOLDOWNS, offset_by};

/// The kinds are timed apart, so that a member who starts a game can guess in it at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PostKind {
    Start,
    Guess,
    GiveUp,
    Board,
    Share,
    Statistics,
    Leaderboard,
}

#[derive(Clone, Copy)]
pub(super) struct LastPost {
    event: EventId,
    at: Timestamp,
}

/// The lock on one member's posts of one kind, so that requests sent together cannot all pass.
pub(super) struct PostLock {
    /// `None` if no cooldown applies.
    last: Option<OwnedMutexGuard<Option<LastPost>>>,
    this: LastPost,
    pub cooldown: Option<Cooldown>,
}

impl PostLock {
    /// Starts the cooldown. A request that is refused or fails drops the lock instead, and so costs nothing.
    pub fn record(self) {
        if let Some(mut last) = self.last {
            *last = Some(self.this);
        }
    }
}

impl Engine {
    /// Counts a public post that is ready to be sent, or returns the cooldown that holds it.
    pub async fn count_post(&self, caller: &Caller, kind: PostKind) -> Result<Option<Cooldown>> {
        let lock = self.lock_posts(caller, kind).await?;
        let cooldown = lock.cooldown;
        if cooldown.is_none() {
            lock.record();
        }
        Ok(cooldown)
    }

    /// Take this before the lock on any game.
    pub(super) async fn lock_posts(&self, caller: &Caller, kind: PostKind) -> Result<PostLock> {
        let last = match self.settings(caller.scope).await?.cooldown {
            0 => None,
            seconds => Some((self.last_posts.slot((caller.scope, caller.player, kind)).lock_owned().await, seconds)),
        };
        let this = LastPost { event: caller.event, at: self.now() };
        let cooldown = last.as_ref().and_then(|(last, seconds)| last.as_ref()?.holds(this, *seconds));
        Ok(PostLock { last: last.map(|(last, _)| last), this, cooldown })
    }

    pub(super) fn forget_old_posts(&self) {
        let now = self.now();
        self.last_posts.retain(|last| now < last.cooldown_ends(*COOLDOWNS.end()));
    }
}

impl LastPost {
    /// A post dated in the future was made before the clock was put back, and holds nothing.
    fn holds(&self, next: Self, seconds: usize) -> Option<Cooldown> {
        let until = self.cooldown_ends(seconds);
        (next.event != self.event && (self.at..until).contains(&next.at))
            .then(|| Cooldown { until: until.as_second() + i64::from(until.subsec_nanosecond() > 0) })
    }

    fn cooldown_ends(&self, seconds: usize) -> Timestamp {
        offset_by(self.at, SignedDuration::from_secs(seconds.try_into().unwrap_or(0)))
    }
}
