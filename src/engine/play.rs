//! Playing a move in an open game, and showing its board.

use std::sync::Arc;

use jiff::SignedDuration;

use super::cooldown::PostKind;
use super::error::Error::{self, Failed, Refused};
use super::error::{Failure, Result};
use super::{Caller, Engine};
use crate::game::{
    Action, Attempt, Cooldown, Ending, Game, GameKey, Move, MoveRefusal, Origin, Outcome, RANKED_POINTS_A_DAY, Turn,
    View,
};
use crate::ids::{ChannelId, GameId};
use crate::server::offset_by;
use crate::words::{List, Pack};

/// How many times to try a write when others keep writing first. While two processes share a shard, as in a rolling
/// restart, a guess can meet a conflict for each guess sent to its board at the same moment. A win can meet one more
/// for each game that pays one of its players at that moment, and each of those pays at least a point.
pub(super) const ATTEMPTS: usize = 64 + RANKED_POINTS_A_DAY;
/// How long a channel's finished game is still shown, in case the reply that announced its ending was lost.
const JUST_ENDED: SignedDuration = SignedDuration::from_hours(1);

#[derive(Debug, PartialEq)]
pub enum PlayRefusal {
    NoGame,
    /// The game is over and cannot be shown here.
    Over,
    /// The game is over, and this is how it ended.
    Ended(Box<View>),
    /// The game is over, and another is open in the channel. `ended` is left out if its word is the same.
    Replaced {
        ended: Option<Box<Ending>>,
        open: Box<View>,
    },
    /// This request found the game abandoned and ended it.
    Expired(Box<Ending>),
    Move(MoveRefusal),
    /// `guess` is legal and would use a try, but its player has seen only the first `seen` hints in `view`.
    Held {
        guess: String,
        seen: usize,
        view: Box<View>,
    },
}

type PlayResult<T> = Result<T, Error<PlayRefusal>>;

impl Engine {
    /// Plays a move in the channel's game. A button passes its own game as `only`, so it cannot affect a later game.
    pub async fn play(&self, caller: &Caller, only: Option<GameId>, attempt: Attempt<'_>) -> PlayResult<View> {
        let kind = if attempt.typed().is_some() { PostKind::Guess } else { PostKind::GiveUp };
        let post = self.lock_posts(caller, kind).await?;
        let view = self.play_at(GameKey::Channel(caller.channel), caller, only, attempt, post.cooldown).await?;
        post.record();
        Ok(view)
    }

    /// The board of the channel's open game, or else of a game that has just ended there.
    pub async fn board(&self, caller: &Caller) -> PlayResult<View> {
        match self.game_in_play(GameKey::Channel(caller.channel), None).await {
            Err(Refused(PlayRefusal::Ended(view))) => Ok(*view),
            open => Ok(open?.view()),
        }
    }

    /// The board, if the caller may guess now. Called before a form opens, so that a refusal comes before any typing.
    pub async fn board_to_guess_on(&self, caller: &Caller, only: Option<GameId>) -> PlayResult<View> {
        let game = self.game_in_play(GameKey::Channel(caller.channel), only).await?;
        let cooldown = self.lock_posts(caller, PostKind::Guess).await?.cooldown;
        game.check_player(&self.turn(caller, cooldown).await?).map_err(MoveRefusal::Turn).map_err(refused_move)?;
        Ok(game.view())
    }

    pub async fn check_giving_up(&self, caller: &Caller, id: GameId) -> PlayResult<()> {
        let game = self.game_in_play(GameKey::Channel(caller.channel), Some(id)).await?;
        let cooldown = self.lock_posts(caller, PostKind::GiveUp).await?.cooldown;
        game.check(Attempt::GiveUp, &self.turn(caller, cooldown).await?).map(drop).map_err(refused_move)
    }

    pub(super) async fn play_at(
        &self,
        key: GameKey,
        caller: &Caller,
        only: Option<GameId>,
        attempt: Attempt<'_>,
        cooldown: Option<Cooldown>,
    ) -> PlayResult<View> {
        let mut locked = self.lock(key).await;
        for _ in 0..ATTEMPTS {
            let was_in_memory = locked.is_some();
            if !was_in_memory {
                *locked = self.store.game_at(key).await?;
            }
            let next_move = self.next_move(locked.as_ref(), caller, only, attempt, cooldown).await;
            let refusal = match next_move {
                Ok(played) => match self.commit(&mut locked, played).await? {
                    Some(view) => return unless_expired(view),
                    None => None,
                },
                Err(Refused(_)) if was_in_memory && self.drop_if_outdated(&mut locked).await? => continue,
                Err(Refused(refusal)) => Some(refusal),
                Err(failed @ Failed(_)) => return Err(failed),
            };
            // An event that arrives twice changes nothing, and gets the same answer again, unless that would now be public.
            if let Some(game) = self.store.game_after(caller.event).await? {
                let would_show_private = matches!(key, GameKey::Channel(_)) && game.key != key;
                return if would_show_private { Err(Refused(PlayRefusal::Over)) } else { Ok(game.view()) };
            }
            if let Some(refusal) = refusal {
                return Err(Refused(self.with_board(refusal, key, only, locked.as_ref()).await?));
            }
        }
        Err(Failed(Failure::Busy))
    }

    /// A copy of the key's open game. An abandoned game is ended here, and the result is [`PlayRefusal::Expired`].
    pub(super) async fn game_in_play(&self, key: GameKey, only: Option<GameId>) -> PlayResult<Game> {
        for _ in 0..ATTEMPTS {
            let mut locked = self.lock_current(key).await?;
            let game = match if_open(locked.as_ref(), only) {
                Ok(game) => game,
                Err(refusal) => return Err(Refused(self.with_board(refusal, key, only, locked.as_ref()).await?)),
            };
            let Some(expiry) = self.expiry(game).await? else { return Ok(game.clone()) };
            self.commit(&mut locked, expiry).await?.map(unless_expired).transpose()?;
        }
        Err(Failed(Failure::Busy))
    }

    /// The move to commit: the caller's, or an expiry if the game has been abandoned.
    async fn next_move(
        &self,
        game: Option<&Game>,
        caller: &Caller,
        only: Option<GameId>,
        attempt: Attempt<'_>,
        cooldown: Option<Cooldown>,
    ) -> PlayResult<Move> {
        let game = if_open(game, only).map_err(Refused)?;
        if let Some(expiry) = self.expiry(game).await? {
            return Ok(expiry);
        }
        let (action, turn) = self.check(game, caller, attempt, cooldown).await?;
        if let (Attempt::LetterOrWord { seen: Some(seen), .. }, Some(guess)) = (attempt, action.guess())
            && game.setup.has_limit()
            && seen < game.moves.len()
        {
            return Err(Refused(PlayRefusal::Held { guess, seen, view: Box::new(game.view()) }));
        }
        let word = match action.guess() {
            Some(guess) if game.setup.origin == Origin::Evil => Some(self.next_evil_word(caller, game, guess).await?),
            _ => None,
        };
        Ok(Move { word, ..turn.to_move(Some(caller.event), action) })
    }

    /// Asks the rules about `attempt`, with as much of the game's pack as they need.
    pub(super) async fn check(
        &self,
        game: &Game,
        caller: &Caller,
        attempt: Attempt<'_>,
        cooldown: Option<Cooldown>,
    ) -> PlayResult<(Action, Turn<'static>)> {
        let (pack, turn) = (self.pack_to_check(game, attempt).await?, self.turn(caller, cooldown).await?);
        Ok((game.check(attempt, &Turn { pack: pack.as_deref(), ..turn }).map_err(refused_move)?, turn))
    }

    /// The move that ends `game` if it has been abandoned. Games expire when next looked at, so none needs a timer.
    async fn expiry(&self, game: &Game) -> Result<Option<Move>> {
        let expiry = Move::expiry(self.now());
        Ok(self.settings(game.scope).await?.calendar.has_expired(game, expiry.at).then_some(expiry))
    }

    async fn turn(&self, caller: &Caller, cooldown: Option<Cooldown>) -> Result<Turn<'static>> {
        let (Caller { player, moderator, .. }, wording) = (*caller, self.settings(caller.scope).await?.wording());
        Ok(Turn { player, moderator, now: self.now(), cooldown, wording, pack: None })
    }

    /// The game's pack, with the parts needed to look up the guess. `None` if no list applies or the pack is gone.
    async fn pack_to_check(&self, game: &Game, attempt: Attempt<'_>) -> Result<Option<Arc<Pack>>> {
        let Some(typed) = attempt.typed().filter(|_| game.setup.listed_only) else {
            return Ok(None);
        };
        let Some(pack) = self.pack(game.scope, &game.setup.pack).await? else { return Ok(None) };
        let guess = game.folded_guess(typed);
        self.pack_for_word(game.scope, &pack, &[List::Answers, List::Guesses], &guess).await
    }

    pub(super) async fn just_ended(&self, channel: ChannelId) -> Result<Option<Game>> {
        Ok(self.store.ended_since(channel, offset_by(self.now(), -JUST_ENDED)).await?)
    }

    /// Adds to `NoGame` or `Over` whatever can be shown: the game that is `open` now, or how the one meant had ended.
    async fn with_board(
        &self,
        refusal: PlayRefusal,
        key: GameKey,
        only: Option<GameId>,
        open: Option<&Game>,
    ) -> Result<PlayRefusal> {
        let game = match (&refusal, key, only) {
            (PlayRefusal::NoGame, GameKey::Channel(channel), _) => self.just_ended(channel).await?,
            (PlayRefusal::Over, _, Some(id)) => self.store.game(id).await?,
            (PlayRefusal::Over, GameKey::Daily { .. }, None) => self.store.game_at(key).await?,
            _ => return Ok(refusal),
        };
        let ended = game.filter(|game| game.key == key && game.outcome().is_some());
        Ok(match (open, ended) {
            (Some(open), ended) if open.outcome().is_none() && self.expiry(open).await?.is_none() => {
                let ended = ended.filter(|game| game.word != open.word).and_then(|game| game.ending()).map(Box::new);
                PlayRefusal::Replaced { ended, open: Box::new(open.view()) }
            }
            (_, Some(ended)) => PlayRefusal::Ended(Box::new(ended.view())),
            (_, None) => refusal,
        })
    }
}

fn if_open(game: Option<&Game>, only: Option<GameId>) -> Result<&Game, PlayRefusal> {
    match (game, only) {
        (None, None) => Err(PlayRefusal::NoGame),
        (Some(game), _) if only.is_none_or(|id| id == game.id) && game.outcome().is_none() => Ok(game),
        _ => Err(PlayRefusal::Over),
    }
}

fn unless_expired(view: View) -> PlayResult<View> {
    match view.ending {
        Some(ending) if ending.outcome == Outcome::Expired => Err(Refused(PlayRefusal::Expired(Box::new(ending)))),
        _ => Ok(view),
    }
}

fn refused_move(refusal: MoveRefusal) -> Error<PlayRefusal> {
    Refused(PlayRefusal::Move(refusal))
}
