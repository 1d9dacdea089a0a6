//! The state that a running bot's events and jobs share.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::task::TaskTracker;

use super::interaction::Interactions;
use super::presence::Presence;
use super::transport::{Rest, Shards};
use crate::engine::Engine;

pub struct Bot {
    pub engine: Arc<Engine>,
    pub rest: Arc<Rest>,
    pub shards: Arc<Shards>,
    pub interactions: Interactions,
    pub presence: Presence,
    /// The answers and recaps in progress. A shutdown waits for them.
    pub work: TaskTracker,
    /// How often caches are cleared and failed work is retried.
    pub upkeep_every: Duration,
}
