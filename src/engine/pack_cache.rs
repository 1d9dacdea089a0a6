//! Servers' own packs, and the parts of large ones, kept in a bounded amount of memory.

use std::sync::Arc;

use parking_lot::Mutex;
use quick_cache::Weighter;
use quick_cache::unsync::Cache;
use tokio::task::spawn_blocking;

use super::Engine;
use super::error::Result;
use crate::ids::Scope;
use crate::words::{LANGUAGE_PACKS, List, Locale, Pack, PackId, Part};

/// The limits of the two caches, shared by all servers.
const PACK_CACHE_BYTES: u64 = 12 << 20;
const PART_CACHE_BYTES: u64 = 8 << 20;

/// Keyed by upload. Each upload has its own id, so an entry never changes and is never served to another server.
pub struct PackCache {
    packs: Mutex<Cache<PackId, Arc<Pack>, Bytes>>,
    parts: Mutex<Cache<(PackId, Part), Arc<str>, Bytes>>,
}

#[derive(Clone)]
struct Bytes;

impl Weighter<PackId, Arc<Pack>> for Bytes {
    fn weight(&self, _: &PackId, pack: &Arc<Pack>) -> u64 {
        with_overhead(pack.bytes())
    }
}

impl Weighter<(PackId, Part), Arc<str>> for Bytes {
    fn weight(&self, _: &(PackId, Part), lines: &Arc<str>) -> u64 {
        with_overhead(lines.len())
    }
}

fn with_overhead(bytes: usize) -> u64 {
    u64::try_from(bytes + 1024).unwrap_or(u64::MAX)
}

impl PackCache {
    pub fn new() -> Self {
        Self {
            packs: Mutex::new(Cache::with_weighter(256, PACK_CACHE_BYTES, Bytes)),
            parts: Mutex::new(Cache::with_weighter(64, PART_CACHE_BYTES, Bytes)),
        }
    }

    pub fn clear(&self) {
        self.packs.lock().clear();
        self.parts.lock().clear();
    }

    /// Drops a replaced or removed pack, so that a game on it behaves the same before a restart as after one.
    pub fn forget(&self, id: &PackId) {
        self.packs.lock().remove(id);
    }
}

/// A language's built-in pack. The first use loads it on a blocking thread, so that nobody else waits.
pub(super) async fn language_pack(locale: Locale) -> Result<Arc<Pack>> {
    match LANGUAGE_PACKS.if_loaded(locale) {
        Some(pack) => Ok(pack),
        None => Ok(spawn_blocking(move || LANGUAGE_PACKS.get(locale)).await.map_err(anyhow::Error::from)?),
    }
}

impl Engine {
    /// The pack without the lists that are stored in parts. `None` once the pack has been replaced or removed.
    pub(super) async fn pack(&self, scope: Scope, id: &PackId) -> Result<Option<Arc<Pack>>> {
        if id.upload.is_none() {
            let locale = Locale::with_pack(&id.name).filter(|locale| locale.stored_pack_name() == id.name);
            return match locale {
                Some(locale) => language_pack(locale).await.map(Some),
                None => Ok(self.shared_packs.iter().find(|pack| pack.id == *id).cloned()),
            };
        }
        if let Some(pack) = self.uploaded_packs.packs.lock().get(id) {
            return Ok(Some(Arc::clone(pack)));
        }
        let pack = self.store.pack(scope, id).await?.map(Arc::new);
        Ok(pack.inspect(|pack| self.uploaded_packs.packs.lock().insert(id.clone(), Arc::clone(pack))))
    }

    /// `pack` with the parts needed to look up the folded `word` in each of `lists`.
    pub(super) async fn pack_for_word(
        &self,
        scope: Scope,
        pack: &Arc<Pack>,
        lists: &[List],
        word: &str,
    ) -> Result<Option<Arc<Pack>>> {
        let parts = lists.iter().filter_map(|&list| pack.layout.part_with(list, word)).collect();
        self.pack_with(scope, pack, parts).await
    }

    pub(super) async fn pack_with(
        &self,
        scope: Scope,
        pack: &Arc<Pack>,
        parts: Vec<Part>,
    ) -> Result<Option<Arc<Pack>>> {
        Ok(self.parts(scope, &pack.id, parts).await?.map(|parts| pack.with_parts(&parts)))
    }

    /// The lines of each of `parts`. `None` if the pack has just been replaced or removed.
    pub(super) async fn parts(
        &self,
        scope: Scope,
        id: &PackId,
        parts: Vec<Part>,
    ) -> Result<Option<Vec<(Part, Arc<str>)>>> {
        let mut found = Vec::new();
        for part in parts {
            let key = (id.clone(), part);
            let cached = self.uploaded_packs.parts.lock().get(&key).cloned();
            let lines = match cached {
                Some(lines) => lines,
                None => {
                    let Some(lines) = self.store.part(scope, id, part).await?.map(Arc::from) else { return Ok(None) };
                    self.uploaded_packs.parts.lock().insert(key, Arc::clone(&lines));
                    lines
                }
            };
            found.push((part, lines));
        }
        Ok(Some(found))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::EventId;
    use crate::words::{Clues, Language, WordList};

    #[test]
    fn memory_is_bounded_however_many_packs_are_played() {
        let cache = PackCache::new();
        let id = |upload| PackId { name: "ours".into(), upload: Some(EventId(upload)) };
        let clues = Clues::from_sorted(" ".repeat(3 << 20));
        let pack = Arc::new(Pack::new(id(0), Language::En.into(), WordList::default(), None, clues));
        for upload in 0..100 {
            cache.packs.lock().insert(id(upload), Arc::clone(&pack));
        }
        assert!((1..=3).contains(&cache.packs.lock().len()));
    }
}
