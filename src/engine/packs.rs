//! Finding a pack by name, and adding and removing a server's own.

use std::sync::Arc;

use super::{Caller, Engine, Result};
use crate::allocator;
use crate::game::Refusal;
use crate::ids::ServerId;
use crate::settings::Change;
use crate::words::{Imported, Language, Pack, PackId, import, pack_name};

pub const MOST_PACKS: usize = 25;
/// In bytes. The cache of packs makes room for a larger one, since what is in play is quickly read again.
const LARGE_UPLOAD: usize = 8 << 20;

/// A list's bytes, and those of its further guesses.
pub type Upload = (Vec<u8>, Option<Vec<u8>>);

impl Engine {
    /// Every pack that the server can play, its own first, with the number of entries.
    pub async fn packs(&self, server: ServerId) -> Result<Vec<(PackId, usize)>> {
        let mut packs = self.store.packs(server).await?;
        packs.extend(self.shared_packs.iter().map(|pack| (pack.id.clone(), pack.size())));
        Ok(packs)
    }

    pub(super) async fn pack_named(&self, server: ServerId, typed: &str) -> Result<Option<Arc<Pack>>> {
        let Some(name) = pack_name(typed) else { return Ok(None) };
        match self.packs(server).await?.into_iter().find(|(id, _)| id.name == name) {
            Some((id, _)) => self.pack(server, &id).await,
            None => Ok(None),
        }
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
        // Held from the count of packs to the commit, so that uploads made together cannot pass the limit.
        let lane = self.queues.uploads.enter(caller).await?;
        let own = self.store.packs(caller.server).await?;
        let replaced = own.iter().map(|(id, _)| id).find(|id| id.name == name);
        if replaced.is_none() && self.shared_packs.iter().any(|pack| pack.id.name == name) {
            return Err(Refusal::PackNameTaken.into());
        }
        if replaced.is_none() && own.len() >= MOST_PACKS {
            return Err(Refusal::TooManyPacks(MOST_PACKS).into());
        }
        let ((file, guesses), id) = (upload.await?, PackId { name, upload: Some(caller.event) });
        if file.len() + guesses.as_ref().map_or(0, Vec::len) > LARGE_UPLOAD {
            self.uploaded_packs.clear();
        }
        let read = move || {
            allocator::return_free_memory();
            import(id, file, guesses, language).map(|mut imported| (imported.pack.split(), imported))
        };
        let (parts, imported) = lane.run(read).await?.map_err(Refusal::from)?;
        self.store.save_pack(caller.server, &imported.pack, parts).await?;
        replaced.inspect(|id| self.uploaded_packs.forget(id));
        self.store.remove_unused_parts(caller.server).await?;
        Ok(imported)
    }

    pub async fn remove_pack(&self, caller: &Caller, typed: &str) -> Result<()> {
        let (server, name) = (caller.server, pack_name(typed).ok_or(Refusal::NotOwnPack)?);
        let _lane = self.queues.uploads.enter(caller).await?;
        let own = self.store.packs(server).await?;
        let (id, _) = own.iter().find(|(id, _)| id.name == name).ok_or(Refusal::NotOwnPack)?;
        self.store.remove_pack(server, &name).await?;
        self.uploaded_packs.forget(id);
        if self.settings(server).await?.pack == Some(name) {
            self.change_settings(server, Change { pack: Some(None), ..Change::default() }).await?;
        }
        Ok(self.store.remove_unused_parts(server).await?)
    }
}
