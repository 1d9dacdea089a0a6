//! Each member's name and whether they are blocked, cached because every guess needs both.

use tracing::warn;

use super::Error::{self, Refused};
use super::{Caller, Engine, Failure, Result};
use crate::ids::{Names, PlayerId, ServerId};
use crate::words::tidy;

#[derive(Debug, PartialEq)]
pub struct Blocked;

impl Engine {
    /// Refuses a member who is blocked, and keeps the display name of any other.
    pub async fn check_member(&self, caller: &Caller, display_name: &str) -> Result<(), Error<Blocked>> {
        let Caller { server, player, .. } = *caller;
        // Direct messages have no moderator, and nobody else to show a name to.
        if server.is_direct() {
            return Ok(());
        }
        let mut slot = self.members.slot((server, player)).lock_owned().await;
        let member = match &mut *slot {
            Some(member) => member,
            empty => empty.insert(self.store.member(server, player).await?),
        };
        if member.is_blocked {
            return Err(Refused(Blocked));
        }
        let name = tidy(display_name);
        if member.name.as_ref() != Some(&name) {
            // The request goes on whatever happens, because it may need no write of its own.
            match self.store.save_name(server, player, &name).await {
                Ok(()) => member.name = Some(name),
                Err(error) => warn!("cannot record a member's name: {:#}", Failure::from(error)),
            }
        }
        Ok(())
    }

    pub async fn set_blocked(&self, server: ServerId, player: PlayerId, is_blocked: bool) -> Result<()> {
        let mut slot = self.members.slot((server, player)).lock_owned().await;
        *slot = None;
        Ok(self.store.set_blocked(server, player, is_blocked).await?)
    }

    /// Holds the one member's name, if it is known.
    pub async fn name_of(&self, server: ServerId, player: PlayerId) -> Result<Names> {
        Ok(self.store.names(server, vec![player]).await?)
    }
}
