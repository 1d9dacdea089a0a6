//! Finding a pack by name, and a server's own packs.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use quick_cache::Weighter;
use quick_cache::unsync::Cache;

use super::{Caller, Engine, Result};
use crate::game::Refusal;
use crate::ids::ServerId;
use crate::settings::Change;
use crate::words::{Imported, Language, Pack, PackId, built_in, import, pack_name};

pub const MOST_PACKS: usize = 25;
/// For all servers' packs together, however many there are.
const CACHE_BYTES: u64 = 64 << 20;

/// A list's bytes, and those of its further guesses.
pub type Upload = (Vec<u8>, Option<Vec<u8>>);

pub struct Packs {
    /// Built in, or the host's.
    shared: Vec<Arc<Pack>>,
    /// An upload's id is unique to it, so nothing here can go stale or be another server's.
    uploaded: Mutex<Cache<PackId, Arc<Pack>, Bytes>>,
}

#[derive(Clone)]
struct Bytes;

impl Weighter<PackId, Arc<Pack>> for Bytes {
    fn weight(&self, _: &PackId, pack: &Arc<Pack>) -> u64 {
        u64::try_from(pack.bytes() + 1024).unwrap_or(u64::MAX)
    }
}

impl Packs {
    pub fn new(hosts: Vec<Arc<Pack>>) -> Self {
        let shared = built_in().iter().cloned().chain(hosts).collect();
        Self { shared, uploaded: Mutex::new(Cache::with_weighter(256, CACHE_BYTES, Bytes)) }
    }

    fn shared(&self, name: &str) -> Option<Arc<Pack>> {
        self.shared.iter().find(|pack| pack.id.name == name).cloned()
    }

    fn uploaded(&self) -> MutexGuard<'_, Cache<PackId, Arc<Pack>, Bytes>> {
        self.uploaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Engine {
    /// Every pack that the server can play, its own first, with the number of entries.
    pub async fn packs(&self, server: ServerId) -> Result<Vec<(PackId, usize)>> {
        let mut packs = self.store.packs(server).await?;
        packs.extend(self.packs.shared.iter().map(|pack| (pack.id.clone(), pack.size)));
        Ok(packs)
    }

    pub(super) async fn pack_named(&self, server: ServerId, typed: &str) -> Result<Option<Arc<Pack>>> {
        let Some(name) = pack_name(typed) else { return Ok(None) };
        match self.store.packs(server).await?.into_iter().find(|(id, _)| id.name == name) {
            Some((id, _)) => self.pack(server, &id).await,
            None => Ok(self.packs.shared(&name)),
        }
    }

    /// `None` once it has been replaced or removed.
    pub(super) async fn pack(&self, server: ServerId, id: &PackId) -> Result<Option<Arc<Pack>>> {
        if id.upload.is_none() {
            return Ok(self.packs.shared(&id.name));
        }
        if let Some(pack) = self.packs.uploaded().get(id) {
            return Ok(Some(Arc::clone(pack)));
        }
        let pack = self.store.pack(server, id).await?.map(Arc::new);
        Ok(pack.inspect(|pack| self.packs.uploaded().insert(id.clone(), Arc::clone(pack))))
    }

    /// Adds or replaces a pack. `upload` is not awaited until all that can be refused without it has passed.
    pub async fn add_pack(
        &self,
        caller: &Caller,
        name: &str,
        language: Option<Language>,
        upload: impl Future<Output = Result<Upload>>,
    ) -> Result<Imported> {
        let name = pack_name(name).ok_or(Refusal::PackName)?;
        let own = self.store.packs(caller.server).await?;
        let replaces = own.iter().any(|(id, _)| id.name == name);
        if !replaces && self.packs.shared(&name).is_some() {
            return Err(Refusal::PackNameTaken.into());
        }
        if !replaces && own.len() >= MOST_PACKS {
            return Err(Refusal::TooManyPacks(MOST_PACKS).into());
        }
        let place = self.workshop.reserve()?;
        let ((file, guesses), id) = (upload.await?, PackId { name, upload: Some(caller.event) });
        let imported =
            place.run(move || import(id, &file, guesses.as_deref(), language)).await?.map_err(Refusal::from)?;
        self.store.save_pack(caller.server, &imported.pack).await?;
        self.forget_pack(&own, &imported.pack.id.name);
        Ok(imported)
    }

    pub async fn remove_pack(&self, server: ServerId, typed: &str) -> Result<()> {
        let (name, own) = (pack_name(typed).ok_or(Refusal::NotOwnPack)?, self.store.packs(server).await?);
        if !self.store.remove_pack(server, &name).await? {
            return Err(Refusal::NotOwnPack.into());
        }
        self.forget_pack(&own, &name);
        if self.settings(server).await?.pack == Some(name) {
            self.change_settings(server, Change { pack: Some(None), ..Change::default() }).await?;
        }
        Ok(())
    }

    /// So that a game on the old pack behaves the same before a restart as after one.
    fn forget_pack(&self, among: &[(PackId, usize)], name: &str) {
        for (id, _) in among.iter().filter(|(id, _)| id.name == name) {
            self.packs.uploaded().remove(id);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::EventId;
    use crate::words::WordList;

    #[test]
    fn memory_is_bounded_however_many_packs_are_played() {
        let packs = Packs::new(Vec::new());
        let id = |upload| PackId { name: "ours".into(), upload: Some(EventId(upload)) };
        let pack = Arc::new(Pack::new(id(0), Language::En.into(), WordList::default(), None, " ".repeat(20 << 20)));
        for upload in 0..100 {
            packs.uploaded().insert(id(upload), Arc::clone(&pack));
        }
        assert!((1..=3).contains(&packs.uploaded().len()));
    }
}
