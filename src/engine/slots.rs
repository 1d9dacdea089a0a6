//! A map that holds one lock for each key.
//!
//! The map's guards are `Send`, so the compiler would not catch one held across an `.await`.
//! That is why this module has no `async fn`.

use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

/// At this many slots, those neither in use nor lately used are dropped (about half), so memory is bounded.
const MOST_SLOTS: usize = 8192;

/// A lock with a value behind it. `None` means that nothing is cached.
pub type Cached<V> = Mutex<Option<V>>;
pub type Locked<V> = OwnedMutexGuard<Option<V>>;

pub struct Slots<K, L> {
    /// Each lock, with the value that `uses` had when it was last asked for.
    map: DashMap<K, (Arc<L>, usize)>,
    uses: AtomicUsize,
}

impl<K: Eq + Hash, L> Default for Slots<K, L> {
    fn default() -> Self {
        Self { map: DashMap::new(), uses: AtomicUsize::new(0) }
    }
}

impl<K: Eq + Hash, L> Slots<K, L> {
    pub fn slot_or(&self, key: K, new: impl FnOnce() -> L) -> Arc<L> {
        let this_use = self.uses.fetch_add(1, Ordering::Relaxed);
        // Counting locks every shard of the map, so it is done only for a new key.
        if !self.map.contains_key(&key) && self.map.len() >= MOST_SLOTS {
            self.map.retain(|_, (slot, last_use)| is_held(slot) || this_use.wrapping_sub(*last_use) < MOST_SLOTS / 2);
        }
        let mut entry = self.map.entry(key).or_insert_with(|| (Arc::new(new()), 0));
        entry.1 = this_use;
        Arc::clone(&entry.0)
    }

    /// Drops every slot that is not in use.
    pub fn clear(&self) {
        self.map.retain(|_, (slot, _)| is_held(slot));
    }
}

impl<K: Eq + Hash, V> Slots<K, Cached<V>> {
    pub fn lock(&self, key: K) -> impl Future<Output = Locked<V>> + use<K, V> {
        self.slot_or(key, Cached::default).lock_owned()
    }

    /// Drops every slot that is empty or whose value fails `keep`, except slots that are in use.
    pub fn retain(&self, keep: impl Fn(&V) -> bool) {
        let is_kept = |slot: &Cached<V>| slot.try_lock().is_ok_and(|value| value.as_ref().is_some_and(&keep));
        self.map.retain(|_, (slot, _)| is_held(slot) || is_kept(slot));
    }
}

/// A slot in use must stay in the map, or the next request would make a second lock for the same key.
fn is_held<L>(slot: &Arc<L>) -> bool {
    Arc::strong_count(slot) > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_bounded_and_neither_a_held_slot_nor_a_busy_one_is_dropped() {
        let slots: Slots<usize, Cached<()>> = Slots::default();
        let slot = |key| slots.slot_or(key, Cached::default);
        let (held, busy) = (slot(0), Arc::downgrade(&slot(1)));
        for key in 2..3 * MOST_SLOTS {
            slot(if key % 1000 == 0 { 1 } else { key });
            assert!(slots.map.len() <= MOST_SLOTS);
        }
        assert!(busy.upgrade().is_some());
        slots.clear();
        assert!(Arc::ptr_eq(&held, &slot(0)) && busy.upgrade().is_none());
    }
}
