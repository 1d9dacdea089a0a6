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
    /// Answers and recaps that are under way, which a shutdown waits for.
    pub work: TaskTracker,
    /// How often memory is tidied, and what has failed is tried again.
    pub upkeep_every: Duration,
}
