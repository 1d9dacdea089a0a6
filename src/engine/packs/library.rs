//! Finds a pack, and keeps servers' own packs and the parts of large ones in a bounded amount of memory.

use std::hash::Hash;
use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tokio::task::spawn_blocking;

use crate::engine::queue::FairQueue;
use crate::engine::{Caller, Result};
use crate::ids::Scope;
use crate::store::Store;
use crate::words::{BuiltIn, LANGUAGE_PACKS, List, Locale, Pack, PackId, PackWord, Part, pack_name};

/// The limits of the two caches, shared by all servers.
const PACK_CACHE_BYTES: u64 = 12 << 20;
const PART_CACHE_BYTES: u64 = 8 << 20;
/// What an entry takes besides its text.
const ENTRY_BYTES: usize = 1024;

pub struct Packs {
    pub(super) store: Store,
    /// The host's own packs, which every server can play.
    pub(super) hosts: Vec<Arc<Pack>>,
    /// Each upload has its own id, so an entry never changes and is never served to another server.
    pub(super) uploaded: Cache<PackId, Arc<Pack>, Bytes>,
    pub(super) parts: Cache<(PackId, Part), Arc<str>, Bytes>,
    /// Uploads and removals run one at a time, because an upload takes more memory than anything else.
    pub(super) uploads: FairQueue,
}

#[derive(Clone)]
pub(super) struct Bytes;

impl Weighter<PackId, Arc<Pack>> for Bytes {
    fn weight(&self, _: &PackId, pack: &Arc<Pack>) -> u64 {
        (pack.bytes() + ENTRY_BYTES).try_into().unwrap_or(u64::MAX)
    }
}

impl Weighter<(PackId, Part), Arc<str>> for Bytes {
    fn weight(&self, _: &(PackId, Part), lines: &Arc<str>) -> u64 {
        (lines.len() + ENTRY_BYTES).try_into().unwrap_or(u64::MAX)
    }
}

/// A cache that expects so few entries has one shard, in which any entry can take all of the room.
fn cache<K: Eq + Hash, V: Clone>(bytes: u64) -> Cache<K, V, Bytes>
where
    Bytes: Weighter<K, V>,
{
    Cache::with_weighter(32, bytes, Bytes)
}

/// A language's first use loads it on a blocking thread, so that nobody else waits.
pub async fn built_in_pack(pack: BuiltIn) -> Result<Arc<Pack>> {
    if pack.theme.is_some() || LANGUAGE_PACKS.if_loaded(pack.locale).is_some() {
        return Ok(pack.pack());
    }
    Ok(spawn_blocking(move || pack.pack()).await.map_err(anyhow::Error::from)?)
}

/// A pack that a server can play, by the name that finds it there.
pub struct Listed {
    pub name: String,
    source: Source,
}

enum Source {
    Server { size: usize },
    Host { size: usize },
    BuiltIn(BuiltIn),
}

impl Listed {
    pub fn is_servers_own(&self) -> bool {
        matches!(self.source, Source::Server { .. })
    }

    /// For a built-in pack this reads all of its answers.
    pub fn size(&self) -> usize {
        match self.source {
            Source::Server { size } | Source::Host { size } => size,
            Source::BuiltIn(pack) => pack.size(),
        }
    }
}

impl Packs {
    pub fn new(store: Store, hosts: Vec<Arc<Pack>>) -> Self {
        let (uploaded, parts) = (cache(PACK_CACHE_BYTES), cache(PART_CACHE_BYTES));
        Self { store, hosts, uploaded, parts, uploads: FairQueue::new(1) }
    }

    /// The packs to offer in a `server` of that language, the likeliest first.
    pub async fn list(&self, scope: Scope, server: Locale) -> Result<Vec<Listed>> {
        let own = self.store.packs(scope).await?.into_iter();
        let mut packs = Vec::from_iter(own.map(|(id, size)| Listed { name: id.name, source: Source::Server { size } }));
        let hosts = self.hosts.iter();
        packs.extend(hosts.map(|it| Listed { name: it.id.name.clone(), source: Source::Host { size: it.size() } }));
        let native = [server.into()].into_iter().chain(BuiltIn::themes(server));
        let foreign = BuiltIn::languages().chain(BuiltIn::themes(Locale::En)).filter(|pack| pack.locale != server);
        for pack in native.chain(foreign) {
            let name = Some(pack.short_name(server)).filter(|name| packs.iter().all(|other| other.name != *name));
            packs.push(Listed { name: name.unwrap_or_else(|| pack.full_name()), source: Source::BuiltIn(pack) });
        }
        Ok(packs)
    }

    /// The pack that a name means in a `server` of that language. Its own and the host's come before the built-in ones.
    pub async fn named(&self, scope: Scope, server: Locale, typed: &str) -> Result<Option<Arc<Pack>>> {
        let Some(name) = pack_name(typed) else { return Ok(None) };
        let own = self.store.packs(scope).await?.into_iter().map(|(id, _)| id);
        let found = own.chain(self.hosts.iter().map(|pack| pack.id.clone())).find(|id| id.name == name);
        let Some(id) = found.or_else(|| BuiltIn::named(&name, server).map(BuiltIn::id)) else { return Ok(None) };
        self.get(scope, &id).await
    }

    /// The pack without the lists that are stored in parts. `None` once the pack has been replaced or removed.
    pub async fn get(&self, scope: Scope, id: &PackId) -> Result<Option<Arc<Pack>>> {
        if id.upload.is_none() {
            return match BuiltIn::with_id(id) {
                Some(pack) => built_in_pack(pack).await.map(Some),
                None => Ok(self.hosts.iter().find(|pack| pack.id == *id).cloned()),
            };
        }
        if let Some(pack) = self.uploaded.get(id) {
            return Ok(Some(pack));
        }
        let pack = self.store.pack(scope, id).await?.map(Arc::new);
        Ok(pack.inspect(|pack| self.uploaded.insert(id.clone(), Arc::clone(pack))))
    }

    /// The pack with the parts needed to look up the folded `word` in each of `lists`.
    pub async fn for_word(&self, scope: Scope, id: &PackId, lists: &[List], word: &str) -> Result<Option<Arc<Pack>>> {
        let Some(pack) = self.get(scope, id).await? else { return Ok(None) };
        let parts = lists.iter().filter_map(|&list| pack.layout.part_with(list, word)).collect();
        Ok(self.parts(scope, id, parts).await?.map(|parts| pack.with_parts(&parts)))
    }

    pub async fn look_up(&self, scope: Scope, id: &PackId, word: String) -> Result<PackWord> {
        let pack = self.for_word(scope, id, &[List::Clues, List::Spellings], &word).await?;
        Ok(match pack {
            Some(pack) => pack.look_up(word),
            None => word.into(),
        })
    }

    /// Has `read` go through all of a pack's `lists`, off the async thread. That takes as much memory as an upload, so
    /// it waits its turn among them. `None` if there is no such pack.
    pub async fn read_whole<T: Send + 'static>(
        &self,
        caller: &Caller,
        name: &str,
        lists: &[List],
        read: impl FnOnce(&Pack) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let permit = self.uploads.enter(caller.scope, caller.player).await?;
        let Some(pack) = self.named(caller.scope, caller.settings.locale(), name).await? else { return Ok(None) };
        let Some(parts) = self.all_parts(caller.scope, &pack, lists).await? else { return Ok(None) };
        let whole = move || pack.with_parts(&parts);
        permit.run(move || Some(read(&whole()))).await
    }

    /// The pack with all of its guesses.
    pub async fn with_guesses(&self, scope: Scope, id: &PackId) -> Result<Option<Arc<Pack>>> {
        let Some(pack) = self.get(scope, id).await? else { return Ok(None) };
        let Some(parts) = self.all_parts(scope, &pack, &[List::Guesses]).await? else { return Ok(None) };
        Ok(Some(spawn_blocking(move || pack.with_parts(&parts)).await.map_err(anyhow::Error::from)?))
    }

    /// Straight from the store, so that the parts in play stay in the cache.
    async fn all_parts(&self, scope: Scope, pack: &Pack, lists: &[List]) -> Result<Option<Vec<(Part, String)>>> {
        let mut parts = Vec::new();
        for part in Vec::from_iter(lists.iter().flat_map(|&list| pack.layout.all_parts(list))) {
            let Some(lines) = self.store.part(scope, &pack.id, part).await? else { return Ok(None) };
            parts.push((part, lines));
        }
        Ok(Some(parts))
    }

    /// The lines of each of `parts`. `None` if the pack has just been replaced or removed.
    pub async fn parts(&self, scope: Scope, id: &PackId, parts: Vec<Part>) -> Result<Option<Vec<(Part, Arc<str>)>>> {
        let mut found = Vec::new();
        for part in parts {
            let key = (id.clone(), part);
            let lines = match self.parts.get(&key) {
                Some(lines) => lines,
                None => {
                    let Some(lines) = self.store.part(scope, id, part).await?.map(Arc::from) else { return Ok(None) };
                    self.parts.insert(key, Arc::clone(&lines));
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
        let cache = cache(PACK_CACHE_BYTES);
        let id = |upload| PackId { name: "ours".into(), upload: Some(EventId(upload)) };
        let clues = Clues::from_sorted(" ".repeat(3 << 20));
        let pack = Arc::new(Pack::new(id(0), Language::En.into(), WordList::default(), None, clues));
        for upload in 0..100 {
            cache.insert(id(upload), Arc::clone(&pack));
        }
        assert!((1..=3).contains(&cache.len()));
    }
}
