//! Spaces out the requests that jobs make, so that a backlog keeps inside Discord's global limit.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

/// Limits all processes together to about 30 requests a second. Discord allows a bot 50.
const BETWEEN_REQUESTS: Duration = Duration::from_millis(33);

pub struct Pace {
    between_requests: Duration,
    next_turn: Mutex<Instant>,
}

impl Pace {
    /// `processes` is how many share the bot's token.
    pub fn new(processes: u32) -> Self {
        Self { between_requests: BETWEEN_REQUESTS * processes, next_turn: Mutex::new(Instant::now()) }
    }

    /// Turns are given in the order in which they were asked for.
    pub(super) async fn wait_for_turn(&self) {
        let mut next_turn = self.next_turn.lock().await;
        sleep_until(*next_turn).await;
        *next_turn = Instant::now() + self.between_requests;
    }
}
