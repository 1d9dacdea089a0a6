//! Keeps to Discord's two limits on identifying (starting a new session): a five-second limit and a daily limit.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dashmap::DashMap;
use serenity::all::{BotGateway, SessionStartLimit};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tracing::warn;

use super::rest::Rest;

/// This many of the day's identifies are left unused, because Discord resets the token of a bot that uses them all.
const RESERVE: u64 = 50;
/// Discord's five seconds, and a little for the network.
const BETWEEN_IDENTIFIES: Duration = Duration::from_millis(5200);
const TIME_TO_ASK: Duration = Duration::from_millis(1500);

pub struct Identifies {
    /// For each of Discord's `max_concurrency` groups of shards, when the next of them may identify.
    groups: DashMap<u64, Arc<Mutex<Instant>>>,
    concurrency: u64,
    left_today: AtomicU64,
    /// How often to ask whether the day's identifies have been renewed.
    ask_every: Duration,
}

/// Permission for one shard to identify. The other shards in its group wait until the permit is finished or dropped.
pub struct IdentifyPermit<'a> {
    next: OwnedMutexGuard<Instant>,
    left_today: &'a AtomicU64,
}

impl Identifies {
    pub fn new(limit: &SessionStartLimit, ask_every: Duration) -> Self {
        let concurrency = limit.max_concurrency.max(1);
        Self { groups: DashMap::new(), concurrency, left_today: limit.remaining.into(), ask_every }
    }

    /// Waits until `shard` may identify. With `ask_first`, tries to refresh the daily count, which all processes share.
    pub async fn permit(&self, rest: &Rest, shard: u32, mut ask_first: bool) -> IdentifyPermit<'_> {
        let unused = || Arc::new(Mutex::new(Instant::now()));
        let group = Arc::clone(&self.groups.entry(u64::from(shard) % self.concurrency).or_insert_with(unused));
        let next = group.lock_owned().await;
        for waits in 0_u64.. {
            if ask_first && let Ok(Ok(gateway)) = timeout(TIME_TO_ASK, rest.get::<BotGateway>("/gateway/bot")).await {
                self.left_today.store(gateway.session_start_limit.remaining, Ordering::Relaxed);
            }
            if self.left_today.load(Ordering::Relaxed) > RESERVE {
                break;
            }
            if waits == 0 {
                warn!("today's connections to Discord are nearly used up; making no more until they are renewed");
            }
            sleep(self.ask_every).await;
            ask_first = true;
        }
        sleep_until(*next).await;
        IdentifyPermit { next, left_today: &self.left_today }
    }
}

impl IdentifyPermit<'_> {
    /// Releases the permit. A connection that failed before it could identify counts towards neither limit.
    pub fn finish(mut self, has_identified: bool) {
        if has_identified {
            *self.next = Instant::now() + BETWEEN_IDENTIFIES;
            self.left_today.update(Ordering::Relaxed, Ordering::Relaxed, |left| left.saturating_sub(1));
        }
    }
}

/// Delays start-up when the day's identifies run low, so that a bot that keeps crashing cannot use them all.
pub async fn wait_at_start(limit: &SessionStartLimit, shards: u64) {
    let pause = pause_at_start(limit, shards);
    if !pause.is_zero() {
        warn!(
            "only {} of today's connections to Discord are left; waiting {} s to protect the token",
            limit.remaining,
            pause.as_secs()
        );
        sleep(pause).await;
    }
}

/// Zero until a tenth of the day's identifies are used. After that, spreads the remaining starts over the day.
fn pause_at_start(limit: &SessionStartLimit, shards: u64) -> Duration {
    if limit.remaining >= limit.total - limit.total / 10 {
        return Duration::ZERO;
    }
    let starts_left = limit.remaining.saturating_sub(RESERVE) / shards.max(1);
    Duration::from_millis(limit.reset_after / (starts_left + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_that_crashes_all_day_never_uses_up_its_identifies() {
        for shards in [1, 16] {
            let fresh =
                serde_json::json!({"total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": 1});
            let mut limit: SessionStartLimit = serde_json::from_value(fresh).unwrap();
            assert!(pause_at_start(&limit, shards).is_zero());
            while let Some(left) =
                limit.reset_after.checked_sub(1000 + u64::try_from(pause_at_start(&limit, shards).as_millis()).unwrap())
            {
                (limit.reset_after, limit.remaining) = (left, limit.remaining - shards);
            }
            assert!((RESERVE..200).contains(&limit.remaining), "{}", limit.remaining);
        }
    }
}
