//! Heavy work waits here, so that one member's or one server's flood of it does not hold up anyone else.

use std::sync::Arc;

use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};

use super::live::Live;
use super::{Caller, Result};
use crate::ids::{PlayerId, ServerId};

/// A member has one job in line for their server, and a server has one in line for a lane. So with two lanes a flood
/// leaves one free, and a member of the flooder's own server waits for one job at most.
pub struct FairQueue {
    members: Live<PlayerId, ()>,
    servers: Live<ServerId, ()>,
    lanes: Arc<Semaphore>,
}

/// The right to work, until it is dropped.
pub struct Lane(Arc<Held>);

struct Held {
    _lane: OwnedSemaphorePermit,
    _locks: [OwnedMutexGuard<Option<()>>; 2],
}

impl FairQueue {
    pub fn new(lanes: usize) -> Self {
        Self { members: Live::default(), servers: Live::default(), lanes: Arc::new(Semaphore::new(lanes)) }
    }

    /// Enter before gathering a job's input, and that memory is bounded too.
    pub async fn enter(&self, caller: &Caller) -> Result<Lane> {
        self.members.forget_idle();
        self.servers.forget_idle();
        let member = self.members.slot(caller.player).lock_owned().await;
        let server = self.servers.slot(caller.server).lock_owned().await;
        let lane = Arc::clone(&self.lanes).acquire_owned().await.map_err(anyhow::Error::new)?;
        Ok(Lane(Arc::new(Held { _lane: lane, _locks: [member, server] })))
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
    fn a_flood_takes_one_lane_and_a_member_of_the_same_server_goes_next() {
        let queue = FairQueue::new(2);
        let enter = |server, player| {
            let (server, player) = (ServerId(server), PlayerId(player));
            let caller = Caller { event: EventId(0), server, channel: ChannelId(0), player, moderator: false };
            let queue = &queue;
            Box::pin(async move { queue.enter(&caller).await.unwrap() })
        };
        let first = enter(1, 1).now_or_never().unwrap();
        let mut waiting = [enter(1, 1), enter(2, 1), enter(1, 2)];
        assert!(waiting.iter_mut().all(|job| job.now_or_never().is_none()));
        let other_server = enter(3, 3).now_or_never().unwrap();
        assert!(enter(4, 4).now_or_never().is_none());

        drop((first, other_server));
        let [again, _, fellow_member] = &mut waiting;
        assert!(again.now_or_never().is_none() && fellow_member.now_or_never().is_some());
        assert!(again.now_or_never().is_some());
    }
}
