//! Notices a guess that a member sends to the channel but may have meant for a private board: their daily or their race.
//!
//! The decision uses only what the member already knows, and never the hidden word, so it tells them nothing.

use jiff::SignedDuration;

use super::PlayRefusal;
use crate::engine::{Caller, Engine, Failed, Refused, Result};
use crate::game::{Attempt, BoardId, Game, GameKey, Grid, MoveRefusal};
use crate::ids::{Day, EventId, GameId};

/// For this long after touching their daily board, a member is taken to have it in mind.
const IN_MIND: SignedDuration = SignedDuration::from_mins(30);

/// A guess that could be for one of the member's private boards, or for the channel's game if there is one.
#[derive(Debug, Default, PartialEq)]
pub struct AmbiguousGuess {
    /// Empty if it is surely for the race, and has the wrong length or letters.
    pub guess: String,
    /// Whether it would be played in the channel as a solve, which in Hangman can cost a life.
    pub is_solve: bool,
    pub daily: Option<Day>,
    /// Their board in the race, or else their practice of one.
    pub race: Option<BoardId>,
    /// Whether no other game could be meant, so that there is no need to ask.
    pub is_surely_race: bool,
    pub channel_game: Option<GameId>,
    /// Whether nobody else would see it in the channel.
    pub is_direct: bool,
}

impl AmbiguousGuess {
    fn has_private_board(&self) -> bool {
        self.daily.is_some() || self.race.is_some()
    }
}

impl Engine {
    pub async fn ambiguous_guess(&self, caller: &Caller, attempt: Attempt<'_>) -> Result<Option<AmbiguousGuess>> {
        let (&Caller { scope, channel, player, ref settings, .. }, now) = (caller, self.now());
        if self.servers.if_cached(scope, player, |member| member.may_have_private_board).await == Some(false) {
            return Ok(None);
        }
        let keys = self.store.open_boards(scope, channel, player, settings.calendar.today(now)).await?;
        if keys.is_empty() {
            return Ok(None);
        }
        let is_in_play = |game: &Game| !settings.calendar.has_expired(game, now);
        let channel_game = self.lock_current(GameKey::Channel(channel)).await?.clone().filter(is_in_play);
        let just_ended = if channel_game.is_none() { self.just_ended(channel).await? } else { None };
        let mut found = AmbiguousGuess {
            is_solve: !matches!(attempt, Attempt::Guess(_)),
            channel_game: channel_game.as_ref().map(|game| game.id),
            is_direct: scope.is_direct(),
            ..AmbiguousGuess::default()
        };
        for key in keys {
            let board = match key {
                GameKey::Practice { word, .. } => self.practice_in_play(caller, word).await?,
                _ => self.store.game_at(key).await?.filter(is_in_play),
            };
            let Some(board) = board else { continue };
            let (guess, is_legal) = self.as_guess_on(&board, caller, attempt).await?;
            let touched = self.last_touch(&board).await;
            let has_left_for =
                |game: &Option<Game>| game.as_ref().is_some_and(|game| has_played_since(caller, game, touched));
            let fits = is_legal && guess.as_ref().is_some_and(|guess| fits_every_hint(&board, guess));
            match key {
                GameKey::Daily { day, .. } if is_legal && found.daily.is_none() => {
                    let is_in_mind = !has_left_for(&channel_game) && now.duration_since(board.last_played()) < IN_MIND;
                    found.daily = (is_in_mind || fits).then_some(day);
                }
                GameKey::Race { .. } | GameKey::Practice { .. } if found.race.is_none() => {
                    // A member whose game was solved as they typed must not lose a try in their race.
                    found.is_surely_race =
                        channel_game.is_none() && found.daily.is_none() && !has_left_for(&just_ended);
                    let may_be_meant = guess.is_some() && (fits || !has_left_for(&channel_game));
                    found.race = (found.is_surely_race || may_be_meant).then(|| board.view().board_id());
                }
                _ => continue,
            }
            if found.guess.is_empty() && found.has_private_board() {
                found.guess = guess.unwrap_or_default();
            }
        }
        Ok(Some(found).filter(AmbiguousGuess::has_private_board))
    }

    /// Call this once the caller's private board is stored, and before it is shown. A restart forgets a visit.
    pub async fn note_private_board(&self, caller: &Caller, key: GameKey) {
        self.servers.if_cached(caller.scope, caller.player, |member| member.may_have_private_board = true).await;
        if let GameKey::Race { .. } | GameKey::Practice { .. } = key {
            *self.visits.lock(key).await = Some(caller.event);
        }
    }

    /// The event that last made, showed or played `board`.
    async fn last_touch(&self, board: &Game) -> EventId {
        let stored = board.moves.last().and_then(|played| played.event).unwrap_or(EventId(board.id.0));
        self.visits.lock(board.key).await.filter(|visit| visit.0 > stored.0).unwrap_or(stored)
    }

    /// The guess as `board`'s form would read it, if it has the right length, and whether the board would take it.
    async fn as_guess_on(&self, board: &Game, caller: &Caller, attempt: Attempt<'_>) -> Result<(Option<String>, bool)> {
        use MoveRefusal::{NotListed, Repeated, RepeatedInHangman};
        let attempt = attempt.typed().map_or(attempt, |typed| Attempt::LetterOrWord { typed, seen: None });
        match self.check(board, attempt, &self.turn(caller, None)).await {
            Ok(action) => Ok((action.guess(), true)),
            Err(Refused(PlayRefusal::Move(
                NotListed { guess, .. } | Repeated { guess, .. } | RepeatedInHangman { guess, .. },
            ))) => Ok((Some(guess), false)),
            Err(Refused(_)) => Ok((None, false)),
            Err(Failed(failure)) => Err(failure),
        }
    }
}

fn fits_every_hint(board: &Game, guess: &str) -> bool {
    let fits = |grid: &Grid| grid.rows.iter().all(|row| board.setup.kind.fits(guess, row));
    board.guesses() > 0 && guess.chars().count() == board.length() && board.grids().iter().any(fits)
}

/// Whether the member has guessed in `game` after `touched`. Events are numbered in order of time.
fn has_played_since(caller: &Caller, game: &Game, touched: EventId) -> bool {
    game.moves
        .iter()
        .any(|played| played.player == caller.player && played.event.is_some_and(|event| event.0 > touched.0))
}
