//! Adding and removing a server's own packs.

use super::Packs;
use crate::engine::{Caller, Error, Refused, Result};
use crate::import::{Choices, Imported, NotImported, import};
use crate::store::PackBytes;
use crate::words::{BuiltIn, PackId, pack_name};

pub const MOST_PACKS: usize = 25;
/// In MiB. A million words with a million guesses take about 20, and a class's list a thousandth of one.
pub const ROOM_IN_A_SERVER: usize = 100;
pub const ROOM_IN_ALL_SERVERS: usize = 2048;
/// An upload of more bytes than this first empties the pack cache, to save memory. Packs in play reload quickly.
const LARGE_UPLOAD: usize = 8 << 20;

/// The bytes of the file of answers, and of the optional file of extra guesses.
pub type PackFiles = (Vec<u8>, Option<Vec<u8>>);

#[derive(Clone, Debug, PartialEq)]
pub enum AddPackRefusal {
    Name,
    /// English, a theme or a pack of the host's has that name.
    NameTaken,
    TooMany,
    ServerIsFull,
    BotIsFull,
    Download,
    /// The upload is too old to go on with, or the pack has changed since.
    Lapsed,
    NotImported(NotImported),
}

#[derive(Debug, PartialEq)]
pub struct NotOwnPack;

impl Packs {
    /// The pack that an upload by this name would replace. Its id has no `upload` if there is none.
    pub async fn to_replace(&self, caller: &Caller, name: &str) -> Result<PackId, Error<AddPackRefusal>> {
        let name = pack_name(name).ok_or(Refused(AddPackRefusal::Name))?;
        let own = self.store.packs(caller.scope).await?;
        match own.iter().find(|(id, _)| id.name == name) {
            Some((id, _)) => Ok(id.clone()),
            None if BuiltIn::reserves(&name) || self.hosts.iter().any(|pack| pack.id.name == name) => {
                Err(Refused(AddPackRefusal::NameTaken))
            }
            None if own.len() >= MOST_PACKS => Err(Refused(AddPackRefusal::TooMany)),
            None => Ok(PackId { name, upload: None }),
        }
    }

    /// Adds or replaces a pack. With `only_over`, it must still be the one that [`Self::to_replace`] gave. `upload` is
    /// awaited only after the checks that need no file.
    pub async fn add(
        &self,
        caller: &Caller,
        name: &str,
        only_over: Option<&PackId>,
        choices: Choices,
        upload: impl Future<Output = Option<PackFiles>>,
    ) -> Result<Imported, Error<AddPackRefusal>> {
        // Held until the pack is saved, so that simultaneous uploads cannot exceed the limits.
        let permit = self.uploads.enter(caller.scope, caller.player).await?;
        let replaced = self.to_replace(caller, name).await?;
        if only_over.is_some_and(|expected| *expected != replaced) {
            return Err(Refused(AddPackRefusal::Lapsed));
        }
        let stored = self.store.pack_bytes(caller.scope, &replaced.name).await?;
        check_room(&stored, 1).map_err(Refused)?;
        let (id, (file, guesses)) =
            (PackId { name: replaced.name.clone(), upload: Some(caller.event) }, self.fetch(upload).await?);
        let read = move || import(id, file, guesses, choices).map(|mut imported| (imported.pack.split(), imported));
        let (parts, imported) = permit.run(read).await?.map_err(|cause| Refused(AddPackRefusal::NotImported(cause)))?;
        check_room(&stored, imported.pack.bytes_with(&parts)).map_err(Refused)?;
        self.store.save_pack(caller.scope, &imported.pack, parts).await?;
        // So that a game on the old pack behaves the same before a restart as after one.
        self.uploaded.remove(&replaced);
        self.store.remove_unused_parts(caller.scope).await?;
        Ok(imported)
    }

    /// Reads an upload again and saves nothing. That is how its skipped lines are shown without being kept.
    pub async fn read_again(
        &self,
        caller: &Caller,
        id: PackId,
        choices: Choices,
        upload: impl Future<Output = Option<PackFiles>>,
    ) -> Result<Imported, Error<AddPackRefusal>> {
        let permit = self.uploads.enter(caller.scope, caller.player).await?;
        let (file, _) = self.fetch(upload).await?;
        permit
            .run(move || import(id, file, None, choices))
            .await?
            .map_err(|cause| Refused(AddPackRefusal::NotImported(cause)))
    }

    async fn fetch(&self, upload: impl Future<Output = Option<PackFiles>>) -> Result<PackFiles, Error<AddPackRefusal>> {
        let (file, guesses) = upload.await.ok_or(Refused(AddPackRefusal::Download))?;
        if file.len() + guesses.as_ref().map_or(0, Vec::len) > LARGE_UPLOAD {
            self.uploaded.clear();
            self.parts.clear();
        }
        Ok((file, guesses))
    }

    /// Returns the name that it had.
    pub async fn remove(&self, caller: &Caller, typed: &str) -> Result<String, Error<NotOwnPack>> {
        let (scope, name) = (caller.scope, pack_name(typed).ok_or(Refused(NotOwnPack))?);
        let _permit = self.uploads.enter(caller.scope, caller.player).await?;
        let own = self.store.packs(scope).await?;
        let (id, _) = own.iter().find(|(id, _)| id.name == name).ok_or(Refused(NotOwnPack))?;
        self.store.remove_pack(scope, &name).await?;
        self.uploaded.remove(id);
        self.store.remove_unused_parts(scope).await?;
        Ok(name)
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
