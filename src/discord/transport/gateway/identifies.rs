//! Keeps to Discord's limits on identifying, which starts a new session.
//!
//! twilight's queue lets the shards connect in order, a round every five seconds. It counts only this process's
//! identifies since it started, and times a round from its turn, however long the handshake then takes.

use std::time::Duration;

use serenity::all::{BotGateway, SessionStartLimit};
use tokio::time::{sleep, timeout};
use tracing::warn;
use twilight_gateway_queue::{InMemoryQueue, Queue};

use crate::discord::transport::{Pace, Rest};

/// This many of the day's identifies are left unused, because Discord resets the token of a bot that uses them all.
const RESERVE: u64 = 50;
/// Discord counts five seconds between arrivals, and the earlier identify may have been slower on its way.
const BETWEEN_IDENTIFIES: Duration = Duration::from_millis(5250);
const TIME_TO_ASK: Duration = Duration::from_millis(1500);

pub struct Identifies {
    queue: InMemoryQueue,
    /// One for each of Discord's `max_concurrency` groups of shards.
    groups: Vec<Pace>,
    /// How often to ask whether the day's identifies have been renewed.
    ask_every: Duration,
}

impl Identifies {
    pub fn new(limit: &SessionStartLimit, ask_every: Duration) -> Self {
        let concurrency = limit.max_concurrency.max(1).try_into().unwrap_or(u16::MAX);
        let usable = |count: u64| count.min(limit.total).saturating_sub(RESERVE).try_into().unwrap_or(u32::MAX);
        let renewed_in = Duration::from_millis(limit.reset_after);
        let queue = InMemoryQueue::new(concurrency, usable(limit.remaining), renewed_in, usable(limit.total));
        Self { queue, groups: (0..concurrency).map(|_| Pace::new(BETWEEN_IDENTIFIES)).collect(), ask_every }
    }

    /// Waits until `shard` may open a socket for a new session.
    pub async fn wait_to_connect(&self, shard: u32) {
        self.queue.enqueue(shard).await.ok();
    }

    /// Call this once the socket has been greeted.
    pub async fn wait_to_identify(&self, shard: u32) {
        if let Some(group) = self.groups.iter().cycle().nth(shard.try_into().unwrap_or(0)) {
            group.wait_for_turn().await;
        }
    }

    /// Waits while Discord says that the day's identifies, which all processes share, are nearly used up.
    pub async fn wait_for_renewal(&self, rest: &Rest) {
        let ask = async || timeout(TIME_TO_ASK, rest.get::<BotGateway>("/gateway/bot")).await.ok()?.ok();
        let is_low = |gateway: BotGateway| gateway.session_start_limit.remaining <= RESERVE;
        if ask().await.is_some_and(is_low) {
            warn!("today's connections to Discord are nearly used up; making no more until they are renewed");
            while ask().await.is_none_or(is_low) {
                sleep(self.ask_every).await;
            }
        }
    }
}

/// Delays start-up when the day's identifies run low, so that a bot that keeps crashing cannot use them all.
pub async fn wait_at_start(limit: &SessionStartLimit, shards: u64) {
    let pause = pause_at_start(limit, shards);
    if !pause.is_zero() {
        let (left, seconds) = (limit.remaining, pause.as_secs());
        warn!("only {left} of today's connections to Discord are left; waiting {seconds} s to protect the token");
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

    fn fresh_limit() -> SessionStartLimit {
        let limit =
            serde_json::json!({"total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": 1});
        serde_json::from_value(limit).unwrap()
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_handshake_leaves_twilights_rounds_too_close_and_the_identifies_far_enough_apart() {
        let (identifies, start) = (Identifies::new(&fresh_limit(), Duration::MAX), tokio::time::Instant::now());
        let shard = async |number, handshake| {
            identifies.wait_to_connect(number).await;
            sleep(Duration::from_secs(handshake)).await;
            let greeted = start.elapsed().as_secs();
            identifies.wait_to_identify(number).await;
            (greeted, start.elapsed().as_secs())
        };
        assert_eq!(tokio::join!(shard(0, 3), shard(1, 0)), ((3, 3), (5, 8)));
    }

    #[tokio::test(start_paused = true)]
    async fn twilight_alone_would_let_a_bot_that_keeps_crashing_identify_at_once_every_time() {
        let (mut limit, start) = (fresh_limit(), tokio::time::Instant::now());
        limit.remaining = 149;
        Identifies::new(&limit, Duration::MAX).wait_to_connect(0).await;
        assert_eq!(start.elapsed().as_secs(), 0);
        wait_at_start(&limit, 1).await;
        assert_eq!(start.elapsed().as_secs(), 864);
    }

    #[test]
    fn a_bot_that_crashes_all_day_never_uses_up_its_identifies() {
        for shards in [1, 16] {
            let mut limit = fresh_limit();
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
