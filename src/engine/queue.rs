//! A queue for heavy work, in which many requests from one member or one server do not delay anyone else.

use std::sync::Arc;

use futures_util::TryFutureExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Result;
use super::slots::Slots;
use crate::ids::{PlayerId, Scope};

/// A member runs one task at a time, and a server may use all the workers but one (or the only one). Members take
/// turns within their server, and servers take turns at the workers.
pub struct FairQueue {
    members: Slots<PlayerId, Semaphore>,
    scopes: Slots<Scope, Semaphore>,
    workers: Arc<Semaphore>,
    workers_for_a_server: usize,
}

/// Reserves one worker until it is dropped.
pub struct Permit(Arc<[OwnedSemaphorePermit; 3]>);

impl FairQueue {
    pub fn new(workers: usize) -> Self {
        let (workers_for_a_server, workers) = (workers.saturating_sub(1).max(1), Arc::new(Semaphore::new(workers)));
        Self { members: Slots::default(), scopes: Slots::default(), workers, workers_for_a_server }
    }

    /// Waits for a worker. Call this before loading a task's input, so that waiting tasks hold little memory.
    /// The bot's own tasks enter as [`PlayerId::NOBODY`], so together they take one worker at most.
    pub async fn enter(&self, scope: Scope, player: PlayerId) -> Result<Permit> {
        self.members.clear();
        self.scopes.clear();
        let turn = |at: Arc<Semaphore>| at.acquire_owned().map_err(anyhow::Error::new);
        let member = turn(self.members.slot_or(player, || Semaphore::new(1))).await?;
        let share = turn(self.scopes.slot_or(scope, || Semaphore::new(self.workers_for_a_server))).await?;
        Ok(Permit(Arc::new([turn(Arc::clone(&self.workers)).await?, share, member])))
    }
}

impl Permit {
    /// Runs `task` off the async thread.
    pub async fn run<T: Send + 'static>(&self, task: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        // The task holds the permit too, because it keeps running even if the request is dropped.
        let held = Arc::clone(&self.0);
        let done = tokio::task::spawn_blocking(move || {
            let _held = held;
            task()
        });
        Ok(done.await.map_err(anyhow::Error::new)?)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_member_takes_one_worker_a_server_leaves_one_free_and_each_takes_turns() {
        let queue = FairQueue::new(3);
        let enter = |scope, player| {
            let (scope, player) = (Scope::Server(crate::ids::ServerId(scope)), PlayerId(player));
            let queue = &queue;
            Box::pin(async move { queue.enter(scope, player).await.unwrap() })
        };
        let first = [enter(1, 1), enter(1, 2)].map(|task| task.now_or_never().unwrap());
        let mut waiting = [enter(1, 1), enter(2, 1), enter(1, 3)];
        assert!(waiting.iter_mut().all(|task| task.now_or_never().is_none()));
        let other_server = enter(4, 4).now_or_never().unwrap();
        assert!(enter(5, 5).now_or_never().is_none());

        let [ended, _running] = first;
        drop((ended, other_server));
        let [again, _, fellow_member] = &mut waiting;
        assert!(again.now_or_never().is_none() && fellow_member.now_or_never().is_some());
        assert!(again.now_or_never().is_some());
    }
}
