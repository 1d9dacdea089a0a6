//! The state that a running bot's commands and jobs share.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::task::TaskTracker;

use super::answer::Answers;
use super::transport::{Pace, Rest, Shards};
use super::uploads::Uploads;
use crate::engine::Engine;

pub struct Bot {
    pub engine: Arc<Engine>,
    pub rest: Arc<Rest>,
    pub shards: Arc<Shards>,
    pub answers: Answers,
    pub uploads: Uploads,
    /// For the requests of jobs.
    pub pace: Pace,
    /// The answers and jobs in progress. A shutdown waits for them.
    pub work: TaskTracker,
    /// How often caches are cleared and failed work is retried.
    pub upkeep_every: Duration,
}
