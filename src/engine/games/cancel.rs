//! A moderator's way to end a game: with no results, and without showing its word.

use crate::engine::{ATTEMPTS, Caller, Engine, Error, Failed, Failure, Refused, Result};
use crate::game::{Game, GameKey, Origin};
use crate::store;

#[derive(Debug, PartialEq)]
pub struct NothingToCancel;

impl Engine {
    /// Cancels the channel's open game. With none open, hides a challenge that has just ended, and leaves its results.
    pub async fn cancel(&self, caller: &Caller) -> Result<Game, Error<NothingToCancel>> {
        for _ in 0..ATTEMPTS {
            let mut locked = self.lock_current(GameKey::Channel(caller.channel)).await?;
            // An event that arrives twice changes nothing, and gets the same answer again.
            if let Some(game) = self.store.cancelled_by(caller.event).await? {
                return Ok(game);
            }
            let game = match locked.take() {
                Some(open) => Some(open),
                None => self.just_ended(caller.channel).await?.filter(|game| game.setup.origin == Origin::Challenge),
            };
            let game = game.ok_or(Refused(NothingToCancel))?;
            match self.store.cancel(&game, caller.event, caller.player, self.now()).await {
                Err(store::Error::Conflict) => {}
                stored => return Ok(stored.map(|()| game)?),
            }
        }
        Err(Failed(Failure::Busy))
    }
}
