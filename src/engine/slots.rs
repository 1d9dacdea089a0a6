//! A map that holds one lock for each key, with a value cached behind the lock.
//!
//! The map's guards are `Send`, so the compiler would not catch one held across an `.await`.
//! That is why this module has no `async fn`.

use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use dashmap::DashMap;
use tokio::sync::Mutex;

/// At this many slots, those neither in use nor lately used are dropped (about half), so memory is bounded.
const MOST_SLOTS: usize = 8192;

/// One key's lock and its cached value. `None` means that nothing is cached.
pub type Slot<V> = Arc<Mutex<Option<V>>>;

pub struct Slots<K, V> {
    /// Each slot, with the value that `uses` had when the slot was last asked for.
    map: DashMap<K, (Slot<V>, usize)>,
    uses: AtomicUsize,
}

impl<K: Eq + Hash, V> Default for Slots<K, V> {
    fn default() -> Self {
        Self { map: DashMap::new(), uses: AtomicUsize::new(0) }
    }
}

impl<K: Eq + Hash, V> Slots<K, V> {
    pub fn slot(&self, key: K) -> Slot<V> {
        let this_use = self.uses.fetch_add(1, Ordering::Relaxed);
        // Counting locks every shard of the map, so it is done only for a new key.
        if !self.map.contains_key(&key) && self.map.len() >= MOST_SLOTS {
            self.map.retain(|_, (slot, last_use)| is_held(slot) || this_use.wrapping_sub(*last_use) < MOST_SLOTS / 2);
        }
        let mut entry = self.map.entry(key).or_default();
        entry.1 = this_use;
        Arc::clone(&entry.0)
    }

    /// Drops every slot that is empty or whose value fails `keep`, except slots that are in use.
    pub fn retain(&self, keep: impl Fn(&V) -> bool) {
        self.map.retain(|_, (slot, _)| {
            is_held(slot) || slot.try_lock().is_ok_and(|value| value.as_ref().is_some_and(&keep))
        });
    }

    /// Drops every slot that is not in use.
    pub fn clear(&self) {
        self.retain(|_| false);
    }
}

/// A slot in use must stay in the map, or the next request would make a second lock for the same key.
fn is_held<V>(slot: &Slot<V>) -> bool {
    Arc::strong_count(slot) > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_bounded_and_neither_a_held_slot_nor_a_busy_one_is_dropped() {
        let slots: Slots<usize, ()> = Slots::default();
        let (held, busy) = (slots.slot(0), Arc::downgrade(&slots.slot(1)));
        for key in 2..3 * MOST_SLOTS {
            slots.slot(if key % 1000 == 0 { 1 } else { key });
            assert!(slots.map.len() <= MOST_SLOTS);
        }
        assert!(busy.upgrade().is_some());
        slots.clear();
        assert!(Arc::ptr_eq(&held, &slots.slot(0)) && busy.upgrade().is_none());
    }
}
