//! Heavy work waits here, so that one member's or one server's flood of it does not hold up anyone else.

use std::sync::Arc;

use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};

use super::live::{Live, Slot};
use super::{Caller, Result};
use crate::ids::{PlayerId, ServerId};

/// A member has one job under way at a time, and a server as many as leave a lane free, or one. Members take turns
/// within their server, and servers take turns at the lanes.
pub struct FairQueue {
    members: Live<PlayerId, ()>,
    servers: Live<ServerId, Arc<Semaphore>>,
    lanes: Arc<Semaphore>,
    lanes_for_a_server: usize,
}

/// The right to work, until it is dropped.
pub struct Lane(Arc<Held>);

struct Held {
    _permits: [OwnedSemaphorePermit; 2],
    _member: OwnedMutexGuard<Option<()>>,
    /// Keeps the server's count in the map.
    _server: Slot<Arc<Semaphore>>,
}

impl FairQueue {
    pub fn new(lanes: usize) -> Self {
        let (lanes_for_a_server, lanes) = (lanes.saturating_sub(1).max(1), Arc::new(Semaphore::new(lanes)));
        Self { members: Live::default(), servers: Live::default(), lanes, lanes_for_a_server }
    }

    /// Enter before gathering a job's input, and that memory is bounded too.
    pub async fn enter(&self, caller: &Caller) -> Result<Lane> {
        self.members.forget_idle();
        self.servers.forget_idle();
        let member = self.members.slot(caller.player).lock_owned().await;
        let server = self.servers.slot(caller.server);
        let share =
            Arc::clone(server.lock().await.get_or_insert_with(|| Semaphore::new(self.lanes_for_a_server).into()));
        let share = share.acquire_owned().await.map_err(anyhow::Error::new)?;
        let lane = Arc::clone(&self.lanes).acquire_owned().await.map_err(anyhow::Error::new)?;
        Ok(Lane(Arc::new(Held { _permits: [lane, share], _member: member, _server: server })))
    }
}

impl Lane {
    /// Runs `job` off the async thread.
    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        // The lane goes with the job, which runs on even if whoever asked for it has gone.
        let held = Arc::clone(&self.0);
        let done = tokio::task::spawn_blocking(move || {
            let _held = held;
            job()
        });
        Ok(done.await.map_err(anyhow::Error::new)?)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::ids::{ChannelId, EventId};

    #[test]
    fn a_member_takes_one_lane_a_server_leaves_one_free_and_each_takes_turns() {
        let queue = FairQueue::new(3);
        let enter = |server, player| {
            let (server, player) = (ServerId(server), PlayerId(player));
            let caller = Caller { event: EventId(0), server, channel: ChannelId(0), player, moderator: false };
            let queue = &queue;
            Box::pin(async move { queue.enter(&caller).await.unwrap() })
        };
        let first = [enter(1, 1), enter(1, 2)].map(|job| job.now_or_never().unwrap());
        let mut waiting = [enter(1, 1), enter(2, 1), enter(1, 3)];
        assert!(waiting.iter_mut().all(|job| job.now_or_never().is_none()));
        let other_server = enter(4, 4).now_or_never().unwrap();
        assert!(enter(5, 5).now_or_never().is_none());

        let [ended, _running] = first;
        drop((ended, other_server));
        let [again, _, fellow_member] = &mut waiting;
        assert!(again.now_or_never().is_none() && fellow_member.now_or_never().is_some());
        assert!(again.now_or_never().is_some());
    }
}
