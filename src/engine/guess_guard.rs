//! Notices a guess that a member sends to the channel but may have meant for a private board: their daily or their race.
//!
//! The decision uses only what the member already knows, and never the hidden word, so it tells them nothing.

use jiff::SignedDuration;

use super::Error::{Failed, Refused};
use super::play::PlayRefusal;
use super::{Caller, Engine, Result};
use crate::game::{Attempt, Game, GameKey, MoveRefusal, RaceWord};
use crate::ids::{Day, GameId};

/// For this long after touching their daily board, a member is taken to have it in mind.
const IN_MIND: SignedDuration = SignedDuration::from_mins(30);

/// A guess that could be for one of the member's private boards, or for the channel's game if there is one.
#[derive(Debug, Default, PartialEq)]
pub struct AmbiguousGuess {
    /// Empty if the race is its only place and would refuse it.
    pub guess: String,
    /// Whether it would be played in the channel as a solve, which in Hangman can cost a life.
    pub is_solve: bool,
    pub daily: Option<Day>,
    pub race: Option<RaceWord>,
    pub channel_game: Option<GameId>,
}

impl AmbiguousGuess {
    /// The race board, if no other game could take the guess.
    pub fn only_race(&self) -> Option<RaceWord> {
        self.race.filter(|_| self.daily.is_none() && self.channel_game.is_none())
    }

    fn has_private_board(&self) -> bool {
        self.daily.is_some() || self.race.is_some()
    }
}

impl Engine {
    pub async fn ambiguous_guess(&self, caller: &Caller, attempt: Attempt<'_>) -> Result<Option<AmbiguousGuess>> {
        let (settings, now) = (self.settings(caller.server).await?, self.now());
        let Caller { server, channel, player, .. } = *caller;
        let keys = self.store.unfinished_boards(server, channel, player, settings.calendar.today(now)).await?;
        if keys.is_empty() {
            return Ok(None);
        }
        let is_in_play = |game: &Game| !settings.calendar.has_expired(game, now);
        let channel_game = self.lock_current(GameKey::Channel(channel)).await?.clone().filter(is_in_play);
        let mut found = AmbiguousGuess {
            is_solve: !matches!(attempt, Attempt::Guess(_)),
            channel_game: channel_game.as_ref().map(|game| game.id),
            ..AmbiguousGuess::default()
        };
        for key in keys {
            let Some(board) = self.store.game_at(key).await?.filter(is_in_play) else { continue };
            let (guess, is_legal) = self.as_guess_on(&board, caller, attempt).await?;
            let is_last_touched = !channel_game.as_ref().is_some_and(|game| has_played_since(caller, game, &board));
            let fits = is_legal && guess.as_ref().is_some_and(|guess| fits_every_hint(&board, guess));
            match key {
                GameKey::Daily { day, .. } if is_legal && found.daily.is_none() => {
                    let is_in_mind = is_last_touched && now.duration_since(board.last_played()) < IN_MIND;
                    found.daily = (is_in_mind || fits).then_some(day);
                }
                GameKey::Race { word, .. } if guess.is_some() => found.race = (is_last_touched || fits).then_some(word),
                // The race board can say what is wrong with the guess.
                GameKey::Race { word, .. } if channel_game.is_none() && found.daily.is_none() => {
                    found.race = Some(word)
                }
                _ => continue,
            }
            if found.guess.is_empty() && found.has_private_board() {
                found.guess = guess.unwrap_or_default();
            }
        }
        Ok(Some(found).filter(AmbiguousGuess::has_private_board))
    }

    /// The guess as `board` reads it, if it has the right form, and whether the board would take it.
    async fn as_guess_on(&self, board: &Game, caller: &Caller, attempt: Attempt<'_>) -> Result<(Option<String>, bool)> {
        use MoveRefusal::{NotListed, Repeated, RepeatedInHangman};
        match self.check(board, caller, attempt, None).await {
            Ok((action, _)) => Ok((action.guess(), true)),
            Err(Refused(PlayRefusal::Move(
                NotListed(guess) | Repeated { guess, .. } | RepeatedInHangman { guess, .. },
            ))) => Ok((Some(guess), false)),
            Err(Refused(_)) => Ok((None, false)),
            Err(Failed(failure)) => Err(failure),
        }
    }
}

fn fits_every_hint(board: &Game, guess: &str) -> bool {
    let rows = board.rows();
    !rows.is_empty()
        && guess.chars().count() == board.length()
        && rows.iter().all(|row| board.setup.kind.fits(guess, row))
}

/// Whether the member has guessed in `game` since they last touched `board`. Events are numbered in order of time.
fn has_played_since(caller: &Caller, game: &Game, board: &Game) -> bool {
    let touched = board.moves.last().and_then(|played| played.event).map_or(board.id.0, |event| event.0);
    game.moves
        .iter()
        .any(|played| played.player == caller.player && played.event.is_some_and(|event| event.0 > touched))
}
