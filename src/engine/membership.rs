//! Which servers have the bot, and how long the data of the others is kept.

use std::collections::HashSet;

use jiff::SignedDuration;

use super::Engine;
use super::error::Result;
use super::jobs::NextRun;
use crate::ids::{Scope, ServerId};
use crate::server::offset_by;
use crate::store::Membership;

/// How long a server's data is kept after it removes the bot, in case the removal was a mistake.
const KEPT_AFTER_REMOVAL: SignedDuration = SignedDuration::from_hours(30 * 24);
/// How long data is kept for a server with the commands but no bot user. Discord never says when such a server leaves.
const KEPT_AFTER_LAST_USE: SignedDuration = SignedDuration::from_hours(365 * 24);

impl Engine {
    /// Records that the bot has joined the server, or has been removed from it.
    pub async fn set_present(&self, scope: Scope, present: bool) -> Result<()> {
        let membership = if present { Membership::Present } else { Membership::RemovedAt(self.now()) };
        Ok(self.store.set_membership(scope, membership).await?)
    }

    /// Records the joins and removals that happened while the bot was offline, for the servers that `ours` accepts.
    pub async fn sync_membership(&self, present: &HashSet<ServerId>, ours: impl Fn(ServerId) -> bool) -> Result<()> {
        for (scope, was_present) in self.store.servers().await? {
            let Scope::Server(server) = scope else { continue };
            let is_present = present.contains(&server);
            if ours(server) && is_present != was_present {
                self.set_present(scope, is_present).await?;
            }
        }
        Ok(())
    }

    pub async fn set_used_without_bot(&self, scope: Scope) -> Result<()> {
        Ok(self.store.set_membership(scope, Membership::CommandsUsedAt(self.now())).await?)
    }

    /// The job that erases a server's data once the server has been gone for long enough.
    pub async fn erase_if_gone(&self, scope: Scope) -> Result<NextRun> {
        let erase_at = match self.store.membership(scope).await? {
            Membership::Present => return Ok(None),
            Membership::RemovedAt(removed) => offset_by(removed, KEPT_AFTER_REMOVAL),
            Membership::CommandsUsedAt(used) => offset_by(used, KEPT_AFTER_LAST_USE),
        };
        if self.now() < erase_at {
            return Ok(Some(erase_at));
        }
        self.store.erase_server(scope).await?;
        Ok(None)
    }
}
