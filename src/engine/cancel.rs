//! A moderator's way to end a game: with no results, and without showing its word.

use super::Error::{self, Failed, Refused};
use super::play::ATTEMPTS;
use super::{Caller, Engine, Failure, Result};
use crate::game::{Game, GameKey, Origin};
use crate::ids::{GameId, PlayerId};
use crate::store;

#[derive(Debug, PartialEq)]
pub struct NothingToCancel;

/// What only the moderator is told about a cancelled game.
pub struct Cancelled {
    pub game: GameId,
    /// This is known even if the member who set a challenge has since deleted their data.
    pub starter: PlayerId,
    pub is_challenge: bool,
    pub word: String,
    pub clue: Option<String>,
}

impl Engine {
    pub async fn cancel(&self, caller: &Caller) -> Result<Cancelled, Error<NothingToCancel>> {
        for _ in 0..ATTEMPTS {
            let mut locked = self.lock_current(GameKey::Channel(caller.channel)).await?;
            // An event that arrives twice changes nothing, and gets the same answer again.
            if let Some(game) = self.store.cancelled_by(caller.event).await? {
                return Ok(game.into());
            }
            let game = locked.take().ok_or(Refused(NothingToCancel))?;
            match self.store.cancel(&game, caller.event, caller.player, self.now()).await {
                Err(store::Error::Conflict) => {}
                stored => return Ok(stored.map(|()| game.into())?),
            }
        }
        Err(Failed(Failure::Busy))
    }
}

impl From<Game> for Cancelled {
    fn from(game: Game) -> Self {
        Self {
            game: game.id,
            starter: game.erased_setter.unwrap_or(game.starter),
            is_challenge: game.setup.origin == Origin::Challenge,
            word: game.word,
            clue: game.setup.clue,
        }
    }
}
