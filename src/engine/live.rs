//! What is in play, held in memory behind one lock for each key.
//!
//! The map's guards are `Send`, so the compiler would not catch one held across an `.await`.
//! That is why this module has no `async fn`.

use std::hash::Hash;
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::Mutex;

/// Past this many slots the idle ones go at once, so that memory has a ceiling.
const MOST_SLOTS: usize = 4096;

/// An empty slot means "ask the database". Users take the value out and put it back only when all went well.
pub type Slot<V> = Arc<Mutex<Option<V>>>;

pub struct Live<K, V>(DashMap<K, Slot<V>>);

impl<K: Eq + Hash, V> Default for Live<K, V> {
    fn default() -> Self {
        Self(DashMap::new())
    }
}

impl<K: Eq + Hash, V> Live<K, V> {
    pub fn slot(&self, key: K) -> Slot<V> {
        if let Some(slot) = self.0.get(&key) {
            return Arc::clone(&slot);
        }
        if self.0.len() >= MOST_SLOTS {
            self.forget_idle();
        }
        Arc::clone(&self.0.entry(key).or_default())
    }

    /// The only way out of the map. Removing a slot that someone holds would leave two locks for one key.
    pub fn forget_idle(&self) {
        self.0.retain(|_, slot| Arc::strong_count(slot) > 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_bounded_and_a_held_slot_is_never_replaced() {
        let live: Live<usize, ()> = Live::default();
        let held = live.slot(0);
        for key in 1..3 * MOST_SLOTS {
            live.slot(key);
        }
        assert!(live.0.len() <= MOST_SLOTS);
        assert!(Arc::ptr_eq(&held, &live.slot(0)));
    }
}
