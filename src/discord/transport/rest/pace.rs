//! Spaces requests out evenly. twilight's global limit counts in windows, and lets twice its number through at the seam.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

pub struct Pace {
    between_turns: Duration,
    next_turn: Mutex<Instant>,
}

impl Pace {
    pub fn new(between_turns: Duration) -> Self {
        Self { between_turns, next_turn: Mutex::new(Instant::now()) }
    }

    /// Turns are given in the order in which they were asked for.
    pub async fn wait_for_turn(&self) {
        let mut next_turn = self.next_turn.lock().await;
        sleep_until(*next_turn).await;
        *next_turn = Instant::now() + self.between_turns;
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::{sleep, timeout};
    use twilight_http_ratelimiting::{Endpoint, Method, RateLimiter};

    use super::*;

    /// How many turns are given in the second that starts just under a second after the first turn.
    async fn turns_in_a_second(turn: impl AsyncFn()) -> usize {
        turn().await;
        sleep(Duration::from_millis(900)).await;
        let (mut turns, end) = (0, Instant::now() + Duration::from_millis(999));
        while timeout(end - Instant::now(), turn()).await.is_ok() {
            turns += 1;
        }
        turns
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_has_more_than_its_share_as_it_would_with_twilight() {
        let (pace, limiter) = (Pace::new(Duration::from_millis(40)), RateLimiter::new(25));
        let endpoint = Endpoint { method: Method::Get, path: "channels/1".into() };
        assert_eq!(turns_in_a_second(async || pace.wait_for_turn().await).await, 25);
        assert_eq!(turns_in_a_second(async || limiter.acquire(endpoint.clone()).await.complete(None)).await, 49);
    }
}
