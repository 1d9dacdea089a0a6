//! Playing a move in an open game, and showing its board.

use jiff::SignedDuration;

use super::Activity;
use crate::engine::{ATTEMPTS, Caller, Engine, Error, Failed, Failure, Refused, Result};
use crate::game::{
    Action, Attempt, BoardId, Cooldown, Ending, Game, GameKey, Move, MoveRefusal, Origin, Outcome, Turn, View,
};
use crate::ids::ChannelId;
use crate::server::offset_by;
use crate::words::List;

/// How long a channel's finished game is still shown, in case the reply that announced its ending was lost.
const JUST_ENDED: SignedDuration = SignedDuration::from_hours(1);

#[derive(Debug, PartialEq)]
pub enum PlayRefusal {
    NoGame,
    /// The game is over and cannot be shown here.
    Over,
    /// The game is over, and this is how it ended.
    Ended(Box<View>),
    /// The game is over, and another is open in the channel. `ended` is left out if they share a word.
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
    /// No cooldown applies on a private board.
    pub async fn play(&self, caller: &Caller, board: BoardId, attempt: Attempt<'_>) -> PlayResult<View> {
        let lock = self.cooldowns.lock(caller, activity(board, attempt)).await;
        let view = self.play_unless_held(caller, board, attempt, lock.cooldown).await?;
        lock.record();
        Ok(view)
    }

    /// The board of the channel's open game, or else of a game that has just ended there.
    pub async fn board(&self, caller: &Caller) -> PlayResult<View> {
        match self.game_in_play(caller, BoardId::Channel(None)).await {
            Err(Refused(PlayRefusal::Ended(view))) => Ok(*view),
            open => Ok(open?.view()),
        }
    }

    /// The board, if the caller may guess now. Called before a form opens, so that a refusal comes before any typing.
    pub async fn board_to_guess_on(&self, caller: &Caller, board: BoardId) -> PlayResult<View> {
        let game = self.game_in_play(caller, board).await?;
        let cooldown = self.cooldowns.lock(caller, activity(board, Attempt::Guess(""))).await.cooldown;
        game.check_player(&self.turn(caller, cooldown)).map_err(MoveRefusal::Turn).map_err(refused_move)?;
        Ok(game.view())
    }

    pub async fn check_giving_up(&self, caller: &Caller, board: BoardId) -> PlayResult<()> {
        let game = self.game_in_play(caller, board).await?;
        let cooldown = self.cooldowns.lock(caller, activity(board, Attempt::GiveUp)).await.cooldown;
        game.check(Attempt::GiveUp, &self.turn(caller, cooldown)).map(drop).map_err(refused_move)
    }

    async fn play_unless_held(
        &self,
        caller: &Caller,
        board: BoardId,
        attempt: Attempt<'_>,
        cooldown: Option<Cooldown>,
    ) -> PlayResult<View> {
        let key = caller.key(board);
        let mut locked = self.games.lock(key).await;
        for _ in 0..ATTEMPTS {
            let was_in_memory = locked.is_some();
            if !was_in_memory {
                *locked = self.store.game_at(key).await?;
            }
            let next_move = match if_open(locked.as_ref(), board) {
                Ok(game) => self.next_move(game, caller, attempt, self.turn(caller, cooldown)).await,
                Err(refusal) => Err(Refused(refusal)),
            };
            let refusal = match next_move {
                Ok(played) => match self.commit(caller, &mut locked, played).await? {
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
                return Err(Refused(self.with_board(refusal, caller, board, locked.as_ref()).await?));
            }
        }
        Err(Failed(Failure::Busy))
    }

    /// A copy of the board's open game. An abandoned game is ended here, and the result is [`PlayRefusal::Expired`].
    pub async fn game_in_play(&self, caller: &Caller, board: BoardId) -> PlayResult<Game> {
        for _ in 0..ATTEMPTS {
            let mut locked = self.lock_current(caller.key(board)).await?;
            let game = match if_open(locked.as_ref(), board) {
                Ok(game) => game,
                Err(refusal) => return Err(Refused(self.with_board(refusal, caller, board, locked.as_ref()).await?)),
            };
            if !self.has_expired(caller, game) {
                return Ok(game.clone());
            }
            self.commit(caller, &mut locked, Move::expiry(self.now())).await?.map(unless_expired).transpose()?;
        }
        Err(Failed(Failure::Busy))
    }

    /// Games expire when they are next looked at, so none needs a timer.
    pub fn has_expired(&self, caller: &Caller, game: &Game) -> bool {
        caller.settings.calendar.has_expired(game, self.now())
    }

    /// The move to commit: the caller's, or an expiry if the game has been abandoned.
    async fn next_move(&self, game: &Game, caller: &Caller, attempt: Attempt<'_>, turn: Turn<'_>) -> PlayResult<Move> {
        if self.has_expired(caller, game) {
            return Ok(Move::expiry(self.now()));
        }
        let action = self.check(game, attempt, &turn).await?;
        if let (Attempt::LetterOrWord { seen: Some(seen), .. }, Some(guess)) = (attempt, action.guess())
            && game.setup.has_limit()
            && seen < game.guesses()
        {
            return Err(Refused(PlayRefusal::Held { guess, seen, view: Box::new(game.view()) }));
        }
        let word = match action.guess() {
            Some(guess) if game.setup.origin == Origin::Evil => Some(self.next_evil_word(caller, game, guess).await?),
            _ => None,
        };
        Ok(Move { word, ..turn.to_move(Some(caller.event), action) })
    }

    /// Asks the rules about `attempt`, with as much of the game's pack as they need to look up the guess.
    pub(super) async fn check(&self, game: &Game, attempt: Attempt<'_>, turn: &Turn<'_>) -> PlayResult<Action> {
        let mut pack = None;
        if let Some(guess) = attempt.typed().filter(|_| game.setup.listed_only).map(|typed| game.folded_guess(typed)) {
            pack = self.packs.for_word(game.scope, &game.setup.pack, &[List::Answers, List::Guesses], &guess).await?;
        }
        let checked = match game.check(attempt, &Turn { pack: pack.as_deref(), ..*turn }) {
            Err(MoveRefusal::NotListed { guess, language })
                if self.store.is_accepted(game.scope, language, &guess).await? =>
            {
                game.check(attempt, &Turn { pack: None, ..*turn })
            }
            checked => checked,
        };
        checked.map_err(refused_move)
    }

    pub(super) fn turn(&self, caller: &Caller, cooldown: Option<Cooldown>) -> Turn<'static> {
        let Caller { player, moderator, .. } = *caller;
        Turn { player, moderator, now: self.now(), cooldown, wording: caller.settings.wording(), pack: None }
    }

    pub(super) async fn just_ended(&self, channel: ChannelId) -> Result<Option<Game>> {
        Ok(self.store.ended_since(channel, offset_by(self.now(), -JUST_ENDED)).await?)
    }

    /// Adds to `NoGame` or `Over` whatever can be shown: the game that is `open` now, or how the one meant had ended.
    async fn with_board(
        &self,
        refusal: PlayRefusal,
        caller: &Caller,
        board: BoardId,
        open: Option<&Game>,
    ) -> Result<PlayRefusal> {
        let game = match (&refusal, board) {
            (PlayRefusal::NoGame, BoardId::Channel(_)) => self.just_ended(caller.channel).await?,
            (PlayRefusal::Over, BoardId::Channel(Some(id))) => self.store.game(id).await?,
            (PlayRefusal::Over, BoardId::Daily(_)) => self.store.game_at(caller.key(board)).await?,
            _ => return Ok(refusal),
        };
        let ended = game.filter(|game| game.key == caller.key(board) && game.outcome().is_some());
        Ok(match (open, ended) {
            (Some(open), ended) if open.outcome().is_none() && !self.has_expired(caller, open) => {
                let ended = ended.and_then(|game| game.ending()).filter(|it| !it.would_spoil(open)).map(Box::new);
                PlayRefusal::Replaced { ended, open: Box::new(open.view()) }
            }
            (_, Some(ended)) => PlayRefusal::Ended(Box::new(ended.view())),
            (_, None) => refusal,
        })
    }
}

fn activity(board: BoardId, attempt: Attempt<'_>) -> Option<Activity> {
    matches!(board, BoardId::Channel(_)).then_some(match attempt {
        Attempt::Clue => Activity::Clue,
        Attempt::GiveUp => Activity::GiveUp,
        Attempt::Guess(_) | Attempt::Solve(_) | Attempt::LetterOrWord { .. } => Activity::Guess,
    })
}

fn if_open(game: Option<&Game>, board: BoardId) -> Result<&Game, PlayRefusal> {
    let only = if let BoardId::Channel(only) = board { only } else { None };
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
