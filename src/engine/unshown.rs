//! Keeps each move whose answer was lost, until the front end has shown it: in its channel, or else to its player.

use super::error::Result;
use super::{Caller, Engine};
use crate::game::View;
use crate::ids::{ChannelId, EventId, PlayerId, Scope};
use crate::store::UnshownMove;

impl Engine {
    /// Does nothing unless the caller's event made a move. With no `channel`, the move waits for its player.
    pub async fn add_unshown(&self, caller: &Caller, channel: Option<ChannelId>, is_doubtful: bool) -> Result<()> {
        self.store.add_unshown(caller.scope, caller.event, channel, is_doubtful).await?;
        self.note_unshown(caller.scope, caller.player).await;
        Ok(())
    }

    /// The moves that are to be shown in `channel`, in the order of play.
    pub async fn unshown_in(&self, channel: ChannelId) -> Result<Vec<UnshownMove>> {
        Ok(self.store.unshown_in(channel).await?)
    }

    /// The events whose moves wait for the caller. For most requests this reads nothing.
    pub async fn unshown_to(&self, caller: &Caller) -> Result<Vec<EventId>> {
        let mut member = self.members.slot((caller.scope, caller.player)).lock_owned().await;
        if member.as_ref().is_some_and(|member| !member.may_have_unshown) {
            return Ok(Vec::new());
        }
        let events = self.store.unshown_to(caller.scope, caller.player).await?;
        if let Some(member) = &mut *member {
            member.may_have_unshown = !events.is_empty();
        }
        Ok(events)
    }

    /// The game as it stood just after the move of `event`. `None` if it has been cancelled or erased.
    pub async fn view_after(&self, event: EventId) -> Result<Option<View>> {
        Ok(self.store.game_after(event).await?.map(|game| game.view()))
    }

    /// For a move that cannot be shown in its channel.
    pub async fn leave_unshown_for_player(&self, scope: Scope, unshown: UnshownMove) -> Result<()> {
        self.store.leave_unshown_for_player(unshown.event).await?;
        self.note_unshown(scope, unshown.player).await;
        Ok(())
    }

    /// Returns false if another request has removed it first.
    pub async fn remove_unshown(&self, event: EventId) -> Result<bool> {
        Ok(self.store.remove_unshown(event).await?)
    }

    async fn note_unshown(&self, scope: Scope, player: PlayerId) {
        if let Some(member) = &mut *self.members.slot((scope, player)).lock().await {
            member.may_have_unshown = true;
        }
    }
}
