//! A moderator's way to end a game: with no results, and without showing its word.

use crate::engine::error::Error::{self, Failed, Refused};
use crate::engine::error::{ATTEMPTS, Failure, Result};
use crate::engine::{Caller, Engine};
use crate::game::{Game, GameKey, Origin};
use crate::ids::{GameId, PlayerId};
use crate::store;

#[derive(Debug, PartialEq)]
pub struct NothingToCancel;

/// What only the moderator is told about a cancelled game.
pub struct Cancelled {
    pub game: GameId,
    pub starter: PlayerId,
    pub is_challenge: bool,
    pub is_scheduled: bool,
    pub word: String,
    pub clue: Option<String>,
}

impl Engine {
    /// Cancels the channel's open game. With none open, hides a challenge that has just ended, and leaves its results.
    pub async fn cancel(&self, caller: &Caller) -> Result<Cancelled, Error<NothingToCancel>> {
        for _ in 0..ATTEMPTS {
            let mut locked = self.lock_current(GameKey::Channel(caller.channel)).await?;
            // An event that arrives twice changes nothing, and gets the same answer again.
            if let Some(game) = self.store.cancelled_by(caller.event).await? {
                return Ok(game.into());
            }
            let game = match locked.take() {
                Some(open) => Some(open),
                None => self.just_ended(caller.channel).await?.filter(|game| game.setup.origin == Origin::Challenge),
            };
            let game = game.ok_or(Refused(NothingToCancel))?;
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
            starter: game.starter_even_if_erased(),
            is_challenge: game.setup.origin == Origin::Challenge,
            is_scheduled: game.setup.is_scheduled,
            word: game.solution().spelt,
            clue: game.setup.clue,
        }
    }
}
