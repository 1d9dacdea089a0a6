//! Keeps a race and another game that start at the same moment from drawing the same word.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Engine;
use super::error::Result;
use super::slots::Slot;
use crate::ids::Scope;

/// A game takes one of a server's permits, and a race or a change of the daily's pack takes them all.
const PERMITS: u16 = u16::MAX;

/// Hold this from before a word is drawn until it is stored. Never wait for it while holding the lock on a game.
pub(super) struct DrawLock {
    _permit: OwnedSemaphorePermit,
    /// Keeps the server's semaphore in the engine's map.
    _slot: Slot<Arc<Semaphore>>,
}

impl Engine {
    pub(super) async fn lock_draws_for_game(&self, scope: Scope) -> Result<DrawLock> {
        self.lock_draws(scope, 1).await
    }

    pub(super) async fn lock_all_draws(&self, scope: Scope) -> Result<DrawLock> {
        self.lock_draws(scope, PERMITS).await
    }

    async fn lock_draws(&self, scope: Scope, permits: u16) -> Result<DrawLock> {
        let slot = self.draw_locks.slot(scope);
        let semaphore = Arc::clone(slot.lock().await.get_or_insert_with(|| Semaphore::new(PERMITS.into()).into()));
        let permit = semaphore.acquire_many_owned(permits.into()).await.map_err(anyhow::Error::new)?;
        Ok(DrawLock { _permit: permit, _slot: slot })
    }
}
