//! Decides which interactions get in: each one once, and only so many at a time.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serenity::all::InteractionId;

use crate::ids::PlayerId;

/// A repeat of anything older is still harmless, because the store knows every event that changed something.
const REMEMBERED: usize = 4096;
const MOST_AT_ONCE: usize = 1024;
/// So that one member's flood leaves room for everyone else.
const MOST_FROM_ONE_MEMBER: usize = 64;

#[derive(Default)]
pub struct Door(Mutex<State>);

#[derive(Default)]
struct State {
    recent: HashSet<InteractionId>,
    oldest_first: VecDeque<InteractionId>,
    inside: usize,
    by_member: HashMap<PlayerId, usize>,
}

/// Held for as long as an interaction is being handled.
pub struct Pass<'a> {
    door: &'a Door,
    member: PlayerId,
}

impl Door {
    pub fn is_new(&self, id: InteractionId) -> bool {
        let mut state = self.state();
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
    pub fn admit(&self, member: PlayerId) -> Option<Pass<'_>> {
        let mut state = self.state();
        if state.inside >= MOST_AT_ONCE || state.by_member.get(&member) >= Some(&MOST_FROM_ONE_MEMBER) {
            return None;
        }
        state.inside += 1;
        *state.by_member.entry(member).or_default() += 1;
        Some(Pass { door: self, member })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        let mut state = self.door.state();
        state.inside -= 1;
        if let Some(theirs @ 2..) = state.by_member.remove(&self.member) {
            state.by_member.insert(self.member, theirs - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn room_is_bounded_for_one_member_and_for_all_and_comes_back() {
        let door = Door::default();
        let flood: Vec<Pass> = (0..2000).filter_map(|_| door.admit(PlayerId(0))).collect();
        let crowd: Vec<Pass> = (1..2000).filter_map(|member| door.admit(PlayerId(member))).collect();
        assert_eq!((flood.len(), flood.len() + crowd.len()), (MOST_FROM_ONE_MEMBER, MOST_AT_ONCE));
        drop((flood, crowd));
        assert!(door.state().by_member.is_empty() && door.admit(PlayerId(0)).is_some());
    }
}
