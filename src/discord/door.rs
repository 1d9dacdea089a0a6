//! Decides which interactions get in: each one once, and only so many at a time.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::InteractionId;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use super::rest::MOST_CONNECTIONS;
use crate::ids::{PlayerId, ServerId};

/// A repeat of anything older is still harmless, because the store knows every event that changed something.
const REMEMBERED: usize = 4096;
/// Each takes a connection. These two leave a few over, for second attempts and the bot's own requests.
const MOST_AT_ONCE: usize = MOST_CONNECTIONS * 3 / 4;
const MOST_TOLD_BUSY: usize = MOST_CONNECTIONS * 3 / 16;
/// Any longer, and there would hardly be time left to answer.
const WAIT_TO_TELL_BUSY: Duration = Duration::from_millis(1500);
/// So that one server's flood, or one member's, leaves room for everyone else.
const MOST_FROM_ONE_SERVER: usize = MOST_AT_ONCE / 2;
const MOST_FROM_ONE_MEMBER: usize = 64;

pub struct Door {
    state: Mutex<State>,
    busy_answers: Semaphore,
}

#[derive(Default)]
struct State {
    recent: HashSet<InteractionId>,
    oldest_first: VecDeque<InteractionId>,
    inside: usize,
    by_server: HashMap<ServerId, usize>,
    by_member: HashMap<PlayerId, usize>,
}

/// Held until an interaction has been answered.
pub struct Pass<'a> {
    door: &'a Door,
    server: ServerId,
    member: PlayerId,
}

impl Door {
    pub fn new() -> Self {
        Self { state: Mutex::default(), busy_answers: Semaphore::new(MOST_TOLD_BUSY) }
    }

    pub fn is_new(&self, id: InteractionId) -> bool {
        let mut state = self.state.lock();
        if !state.recent.insert(id) {
            return false;
        }
        state.oldest_first.push_back(id);
        if state.oldest_first.len() > REMEMBERED
            && let Some(oldest) = state.oldest_first.pop_front()
        {
            state.recent.remove(&oldest);
        }
        true
    }

    /// `None` if there is no room.
    pub fn admit(&self, server: ServerId, member: PlayerId) -> Option<Pass<'_>> {
        let mut state = self.state.lock();
        if state.inside >= MOST_AT_ONCE
            || state.by_server.get(&server) >= Some(&MOST_FROM_ONE_SERVER)
            || state.by_member.get(&member) >= Some(&MOST_FROM_ONE_MEMBER)
        {
            return None;
        }
        state.inside += 1;
        *state.by_server.entry(server).or_default() += 1;
        *state.by_member.entry(member).or_default() += 1;
        Some(Pass { door: self, server, member })
    }

    /// For an interaction that was not admitted. `None` if there is no room even to say so.
    pub async fn room_to_say_busy(&self) -> Option<SemaphorePermit<'_>> {
        timeout(WAIT_TO_TELL_BUSY, self.busy_answers.acquire()).await.ok()?.ok()
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        let mut state = self.door.state.lock();
        state.inside -= 1;
        count_down(&mut state.by_server, self.server);
        count_down(&mut state.by_member, self.member);
    }
}

fn count_down<K: Eq + Hash>(counts: &mut HashMap<K, usize>, key: K) {
    if let Some(count @ 2..) = counts.remove(&key) {
        counts.insert(key, count - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn room_is_bounded_for_one_member_one_server_and_all_and_comes_back() {
        let door = Door::new();
        let admit = |server, member| door.admit(ServerId(server), PlayerId(member));
        let mut passes: Vec<Pass> = (0..2000).filter_map(|_| admit(0, 0)).collect();
        assert_eq!(passes.len(), MOST_FROM_ONE_MEMBER);
        passes.extend((1..2000).filter_map(|member| admit(0, member)));
        assert_eq!(passes.len(), MOST_FROM_ONE_SERVER);
        passes.extend((1..2000).filter_map(|member| admit(member, member)));
        assert_eq!(passes.len(), MOST_AT_ONCE);
        drop(passes);
        assert!(door.state.lock().by_member.is_empty() && door.state.lock().by_server.is_empty());
        assert!(admit(0, 0).is_some());
    }
}
