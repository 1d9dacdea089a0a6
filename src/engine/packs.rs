//! Finding a pack by name, and adding and removing a server's own.

use std::sync::Arc;

use strum::VariantArray;

use super::error::Error::{self, Refused};
use super::error::Result;
use super::pack_cache::language_pack;
use super::{Caller, Engine};
use crate::ids::Scope;
use crate::import::{Imported, Unreadable, import, memory};
use crate::store::PackBytes;
use crate::words::{Language, Locale, Pack, PackId, pack_name};

pub const MOST_PACKS: usize = 25;
/// In MiB. A million words with a million guesses take about 20, and a class's list a thousandth of one.
pub const ROOM_IN_A_SERVER: usize = 100;
pub const ROOM_IN_ALL_SERVERS: usize = 2048;
/// An upload of more bytes than this first empties the pack cache, to save memory. Packs in play reload quickly.
const LARGE_UPLOAD: usize = 8 << 20;

/// The bytes of the file of answers, and of the optional file of extra guesses.
pub type Upload = (Vec<u8>, Option<Vec<u8>>);

#[derive(Clone, Debug, PartialEq)]
pub enum AddPackRefusal {
    Name,
    /// English, a theme or a pack of the host's has that name.
    NameTaken,
    TooMany,
    ServerIsFull,
    BotIsFull,
    Download,
    Unreadable(Unreadable),
}

#[derive(Debug, PartialEq)]
pub struct NotOwnPack;

impl Engine {
    /// Every pack that the server can play, its own first, each by the name that finds it and with its size.
    pub async fn packs(&self, scope: Scope) -> Result<Vec<(PackId, usize)>> {
        let mut packs = self.own_and_shared_packs(scope).await?;
        packs.extend(languages_beside(&packs).into_iter().map(|(id, locale)| (id, locale.pack_size())));
        Ok(packs)
    }

    /// The same without the sizes, for which every language's answers would be read.
    pub async fn pack_ids(&self, scope: Scope) -> Result<Vec<PackId>> {
        let packs = self.own_and_shared_packs(scope).await?;
        let languages = languages_beside(&packs).into_iter().map(|(id, _)| id);
        Ok(packs.into_iter().map(|(id, _)| id).chain(languages).collect())
    }

    async fn own_and_shared_packs(&self, scope: Scope) -> Result<Vec<(PackId, usize)>> {
        let mut packs = self.store.packs(scope).await?;
        packs.extend(self.shared_packs.iter().map(|pack| (pack.id.clone(), pack.size())));
        Ok(packs)
    }

    /// A server's or a host's pack comes before a built-in language of the same name.
    pub(super) async fn pack_named(&self, scope: Scope, typed: &str) -> Result<Option<Arc<Pack>>> {
        let Some(name) = pack_name(typed) else { return Ok(None) };
        let found = self.own_and_shared_packs(scope).await?.into_iter().find(|(id, _)| id.name == name);
        match (found, Locale::with_pack(&name)) {
            (Some((id, _)), _) => self.pack(scope, &id).await,
            (None, Some(locale)) => language_pack(locale).await.map(Some),
            (None, None) => Ok(None),
        }
    }

    /// Adds or replaces a pack. `upload` is awaited only after the checks that need no file.
    pub async fn add_pack(
        &self,
        caller: &Caller,
        name: &str,
        language: Option<Language>,
        upload: impl Future<Output = Option<Upload>>,
    ) -> Result<Imported, Error<AddPackRefusal>> {
        let name = pack_name(name).ok_or(Refused(AddPackRefusal::Name))?;
        // Held until the pack is saved, so that simultaneous uploads cannot exceed the limits.
        let permit = self.queues.uploads.enter(caller).await?;
        let own = self.store.packs(caller.scope).await?;
        let replaced = own.iter().map(|(id, _)| id).find(|id| id.name == name);
        if replaced.is_none() && self.shared_packs.iter().any(|pack| pack.id.name == name) {
            return Err(Refused(AddPackRefusal::NameTaken));
        }
        if replaced.is_none() && own.len() >= MOST_PACKS {
            return Err(Refused(AddPackRefusal::TooMany));
        }
        let stored = self.store.pack_bytes(caller.scope, &name).await?;
        check_room(&stored, 1).map_err(Refused)?;
        let (file, guesses) = upload.await.ok_or(Refused(AddPackRefusal::Download))?;
        let id = PackId { name, upload: Some(caller.event) };
        if file.len() + guesses.as_ref().map_or(0, Vec::len) > LARGE_UPLOAD {
            self.uploaded_packs.clear();
        }
        let read = move || {
            memory::return_free_memory();
            import(id, file, guesses, language).map(|mut imported| (imported.pack.split(), imported))
        };
        let (parts, imported) = permit.run(read).await?.map_err(|cause| Refused(AddPackRefusal::Unreadable(cause)))?;
        check_room(&stored, imported.pack.bytes_with(&parts)).map_err(Refused)?;
        self.store.save_pack(caller.scope, &imported.pack, parts).await?;
        replaced.inspect(|id| self.uploaded_packs.forget(id));
        self.redraw_daily_from(caller.scope, &imported.pack.id.name).await?;
        self.store.remove_unused_parts(caller.scope).await?;
        Ok(imported)
    }

    pub async fn remove_pack(&self, caller: &Caller, typed: &str) -> Result<(), Error<NotOwnPack>> {
        let (scope, name) = (caller.scope, pack_name(typed).ok_or(Refused(NotOwnPack))?);
        let _permit = self.queues.uploads.enter(caller).await?;
        let own = self.store.packs(scope).await?;
        let (id, _) = own.iter().find(|(id, _)| id.name == name).ok_or(Refused(NotOwnPack))?;
        self.store.remove_pack(scope, &name).await?;
        self.uploaded_packs.forget(id);
        self.clear_pack_settings(scope, &name).await?;
        self.redraw_daily_from(scope, &name).await?;
        self.store.halt_autoplay_of_pack(scope, &name, self.now()).await?;
        Ok(self.store.remove_unused_parts(scope).await?)
    }
}

/// A pack can always be replaced by one that is no larger, even where more than the limit is stored.
fn check_room(stored: &PackBytes, bytes: usize) -> Result<(), AddPackRefusal> {
    match bytes.saturating_sub(stored.in_pack) {
        0 => Ok(()),
        added if stored.in_server + added > ROOM_IN_A_SERVER << 20 => Err(AddPackRefusal::ServerIsFull),
        added if stored.in_all_servers + added > ROOM_IN_ALL_SERVERS << 20 => Err(AddPackRefusal::BotIsFull),
        _ => Ok(()),
    }
}

/// The packs of the languages other than English, each by its short name unless one of `packs` has that.
fn languages_beside(packs: &[(PackId, usize)]) -> Vec<(PackId, Locale)> {
    let named = |&locale: &Locale| {
        let is_taken = packs.iter().any(|(id, _)| id.name == locale.pack_name());
        let name = if is_taken { locale.stored_pack_name() } else { locale.pack_name().to_owned() };
        (PackId { name, upload: None }, locale)
    };
    Locale::VARIANTS.iter().filter(|&&locale| locale != Locale::En).map(named).collect()
}
