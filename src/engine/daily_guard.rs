//! Notices a guess that a member sends to the channel but may have meant for their daily board.
//!
//! The decision uses only what the member already knows, and never the daily word, so it tells them nothing.

use jiff::SignedDuration;

use super::Error::{Failed, Refused};
use super::daily::board_key;
use super::{Caller, Engine, Result};
use crate::game::{Action, Attempt, Game, GameKey};
use crate::ids::{Day, GameId};

/// For this long after touching their daily board, a member is taken to have it in mind.
const IN_MIND: SignedDuration = SignedDuration::from_mins(30);

/// A guess that could be for the member's daily board, or for the channel's game if there is one.
#[derive(Debug, PartialEq)]
pub struct AmbiguousGuess {
    pub guess: String,
    /// Whether it would be played in the channel as a solve, which in Hangman can cost a life.
    pub is_solve: bool,
    pub day: Day,
    pub channel_game: Option<GameId>,
}

impl Engine {
    pub async fn ambiguous_guess(&self, caller: &Caller, attempt: Attempt<'_>) -> Result<Option<AmbiguousGuess>> {
        // A Hangman letter is no daily guess, so it is spared the query.
        if attempt.typed().is_none_or(|typed| typed.chars().count() == 1) {
            return Ok(None);
        }
        let (settings, now) = (self.settings(caller.server).await?, self.now());
        for day in self.store.unfinished_days(caller.server, caller.player, settings.calendar.today(now)).await? {
            let daily = self.store.game_at(board_key(caller, day)).await?;
            let Some(daily) = daily.filter(|daily| !settings.calendar.has_expired(daily, now)) else { continue };
            let guess = match self.check(&daily, caller, attempt, None).await {
                Ok((Action::Word(guess), _)) => guess,
                Ok(_) | Err(Refused(_)) => continue,
                Err(Failed(failure)) => return Err(failure),
            };
            let channel_game = self.lock_current(GameKey::Channel(caller.channel)).await?;
            let is_in_mind = now.duration_since(daily.last_played()) < IN_MIND
                && !channel_game.as_ref().is_some_and(|game| has_played_since(caller, game, &daily));
            let rows = daily.rows();
            if is_in_mind || (!rows.is_empty() && rows.iter().all(|row| daily.setup.kind.fits(&guess, row))) {
                let is_solve = !matches!(attempt, Attempt::Guess(_));
                return Ok(Some(AmbiguousGuess {
                    is_solve,
                    guess,
                    day,
                    channel_game: channel_game.as_ref().map(|game| game.id),
                }));
            }
        }
        Ok(None)
    }
}

/// Whether the member has guessed in `game` since they last touched `daily`. Events are numbered in order of time.
fn has_played_since(caller: &Caller, game: &Game, daily: &Game) -> bool {
    let touched = daily.moves.last().and_then(|played| played.event).map_or(daily.id.0, |event| event.0);
    game.moves
        .iter()
        .any(|played| played.player == caller.player && played.event.is_some_and(|event| event.0 > touched))
}
