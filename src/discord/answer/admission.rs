//! Drops duplicate interactions and limits how many are handled at once.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::InteractionId;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use crate::discord::transport::MOST_CONNECTIONS;
use crate::ids::{PlayerId, Scope};

/// How many recent ids are kept. An older duplicate is harmless: the store records every event that changed something.
const REMEMBERED: usize = 4096;
/// Each answer, even "busy", takes a connection. These two limits leave a few for second attempts and the bot's posts.
const MOST_AT_ONCE: usize = MOST_CONNECTIONS * 3 / 4;
const MOST_TOLD_BUSY: usize = MOST_CONNECTIONS * 3 / 16;
/// How long a "busy" answer waits for its turn. A longer wait would leave too little of Discord's three seconds.
const WAIT_TO_TELL_BUSY: Duration = Duration::from_millis(1500);
/// These two limits stop a flood from one server or one member from shutting out everyone else.
const MOST_FROM_ONE_SERVER: usize = MOST_AT_ONCE / 2;
const MOST_FROM_ONE_MEMBER: usize = 64;

pub struct Admission {
    state: Mutex<State>,
    busy_answers: Semaphore,
}

#[derive(Default)]
struct State {
    recent: BTreeSet<InteractionId>,
    in_progress: usize,
    by_server: HashMap<Scope, usize>,
    by_member: HashMap<PlayerId, usize>,
}

/// Counts an interaction towards the limits until it is dropped.
pub struct Admitted<'a> {
    admission: &'a Admission,
    scope: Scope,
    member: PlayerId,
}

impl Admission {
    pub fn new() -> Self {
        Self { state: Mutex::default(), busy_answers: Semaphore::new(MOST_TOLD_BUSY) }
    }

    pub fn record_if_new(&self, id: InteractionId) -> bool {
        let recent = &mut self.state.lock().recent;
        if recent.len() > REMEMBERED {
            recent.pop_first();
        }
        recent.insert(id)
    }

    /// `None` if the overall limit, the server's limit or the member's limit has been reached.
    pub fn admit(&self, scope: Scope, member: PlayerId) -> Option<Admitted<'_>> {
        let mut state = self.state.lock();
        if state.in_progress >= MOST_AT_ONCE
            || state.by_server.get(&scope) >= Some(&MOST_FROM_ONE_SERVER)
            || state.by_member.get(&member) >= Some(&MOST_FROM_ONE_MEMBER)
        {
            return None;
        }
        state.in_progress += 1;
        *state.by_server.entry(scope).or_default() += 1;
        *state.by_member.entry(member).or_default() += 1;
        Some(Admitted { admission: self, scope, member })
    }

    /// Waits for a turn to send an error to an interaction that was not admitted. `None` if the wait times out.
    pub async fn error_answer_permit(&self) -> Option<SemaphorePermit<'_>> {
        timeout(WAIT_TO_TELL_BUSY, self.busy_answers.acquire()).await.ok()?.ok()
    }
}

impl Drop for Admitted<'_> {
    fn drop(&mut self) {
        let mut state = self.admission.state.lock();
        state.in_progress -= 1;
        count_down(&mut state.by_server, self.scope);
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
        let admission = Admission::new();
        let admit = |scope, member| admission.admit(Scope::Server(crate::ids::ServerId(scope)), PlayerId(member));
        let mut admitted: Vec<Admitted> = (0..2000).filter_map(|_| admit(0, 0)).collect();
        assert_eq!(admitted.len(), MOST_FROM_ONE_MEMBER);
        admitted.extend((1..2000).filter_map(|member| admit(0, member)));
        assert_eq!(admitted.len(), MOST_FROM_ONE_SERVER);
        admitted.extend((1..2000).filter_map(|member| admit(member, member)));
        assert_eq!(admitted.len(), MOST_AT_ONCE);
        drop(admitted);
        assert!(admission.state.lock().by_member.is_empty() && admission.state.lock().by_server.is_empty());
        assert!(admit(0, 0).is_some());
    }
}
