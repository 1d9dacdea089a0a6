//! What every guess needs to know about its member, cached.

use super::error::Error::{self, Refused};
use super::error::Result;
use super::{Caller, Engine};
use crate::ids::{Names, PlayerId, Scope};
use crate::words::tidy;

#[derive(Debug, PartialEq)]
pub struct Blocked;

impl Engine {
    /// Refuses a member who is blocked, and keeps the display name of any other.
    pub async fn check_member(&self, caller: &Caller, display_name: &str) -> Result<(), Error<Blocked>> {
        let Caller { scope, player, .. } = *caller;
        // Direct messages have no moderator, and nobody else to show a name to.
        if scope.is_direct() {
            return Ok(());
        }
        let today = self.settings(scope).await?.calendar.today(self.now());
        let mut slot = self.members.slot((scope, player)).lock_owned().await;
        let member = match &mut *slot {
            Some(member) => member,
            empty => empty.insert(self.store.member(scope, player, today).await?),
        };
        if member.is_blocked {
            return Err(Refused(Blocked));
        }
        let name = tidy(display_name);
        if member.name.as_ref() != Some(&name) {
            self.store.note_name(scope, player, name.clone());
            member.name = Some(name);
        }
        Ok(())
    }

    /// Saves most guesses a query. True whenever the member is not cached.
    pub(super) async fn may_have_private_board(&self, caller: &Caller) -> bool {
        let slot = self.members.slot((caller.scope, caller.player));
        slot.lock().await.as_ref().is_none_or(|member| member.may_have_private_board)
    }

    /// Call this once the caller's daily or race board is stored, and before it is shown.
    pub(super) async fn note_private_board(&self, caller: &Caller) {
        if let Some(member) = &mut *self.members.slot((caller.scope, caller.player)).lock().await {
            member.may_have_private_board = true;
        }
    }

    pub async fn set_blocked(&self, scope: Scope, player: PlayerId, is_blocked: bool) -> Result<()> {
        let mut slot = self.members.slot((scope, player)).lock_owned().await;
        *slot = None;
        Ok(self.store.set_blocked(scope, player, is_blocked).await?)
    }

    /// Holds the one member's name, if it is known.
    pub async fn name_of(&self, scope: Scope, player: PlayerId) -> Result<Names> {
        Ok(self.store.names(scope, vec![player]).await?)
    }
}
