//! One move, from the lock to the commit.

use std::sync::Arc;

use jiff::SignedDuration;

use super::{Caller, Engine, Result, Stop};
use crate::calendar::later;
use crate::game::{Action, Attempt, Game, Move, Origin, Refusal, Table, Turn};
use crate::ids::{GameId, PlayerId};
use crate::store;
use crate::view::View;
use crate::words::{List, Pack};

/// How often to reload and try again when another process keeps writing first.
const ATTEMPTS: usize = 4;
/// For this long a channel's last game is still shown, in case the answer that ended it was lost.
const JUST_ENDED: SignedDuration = SignedDuration::from_hours(1);

impl Engine {
    /// Plays in the channel's game. A button passes the game it was made for, and can touch no other.
    pub async fn play(&self, caller: &Caller, only: Option<GameId>, attempt: Attempt<'_>) -> Result<View> {
        self.play_at(Table::Channel(caller.channel), caller, only, attempt).await
    }

    /// The open game, or else one that has just ended.
    pub async fn board(&self, caller: &Caller) -> Result<View> {
        match self.open_game(Table::Channel(caller.channel), None).await {
            Err(Stop::Ended(view)) => Ok(*view),
            open => Ok(open?.view()),
        }
    }

    /// The board, if the caller may guess on it just now. Asked before a form opens, so that nobody types in vain.
    pub async fn board_to_guess_on(&self, caller: &Caller, id: GameId) -> Result<View> {
        let game = self.open_game(Table::Channel(caller.channel), Some(id)).await?;
        game.check_player(&self.turn(caller).await?)?;
        Ok(game.view())
    }

    pub async fn check_giving_up(&self, caller: &Caller, id: GameId) -> Result<()> {
        let game = self.open_game(Table::Channel(caller.channel), Some(id)).await?;
        game.check(Attempt::GiveUp, &self.turn(caller).await?)?;
        Ok(())
    }

    async fn turn(&self, caller: &Caller) -> Result<Turn<'static>> {
        let cooldown = SignedDuration::from_secs(self.settings(caller.server).await?.cooldown.try_into().unwrap_or(0));
        Ok(Turn { player: caller.player, moderator: caller.moderator, now: self.now(), cooldown, pack: None })
    }

    pub(super) async fn play_at(
        &self,
        table: Table,
        caller: &Caller,
        only: Option<GameId>,
        attempt: Attempt<'_>,
    ) -> Result<View> {
        let mut slot = self.games.slot(table).lock_owned().await;
        for _ in 0..ATTEMPTS {
            // Taken out, so that after an error or a panic the next request starts from the database.
            let (game, remembered) = match slot.take() {
                Some(game) => (Some(game), true),
                None => (self.store.game_at(table).await?, false),
            };
            let refusal = match self.make_move(game, caller, only, attempt).await {
                Ok(Some(game)) => {
                    let view = game.view();
                    *slot = view.ending.is_none().then_some(game);
                    return Ok(view);
                }
                Ok(None) => None,
                // Another process may have moved on, and a commit would notice but a refusal would not.
                Err(Stop::Refused(refusal)) if remembered && !matches!(refusal, Refusal::Expired(_)) => continue,
                Err(Stop::Refused(refusal)) => Some(refusal),
                Err(stop) => return Err(stop),
            };
            // An event that arrives twice changes nothing, and gets the same answer again.
            if let Some(game) = self.store.game_after(caller.event).await? {
                return Ok(game.view());
            }
            if let Some(refusal) = refusal {
                return Err(self.with_ending(refusal, table, only).await?);
            }
        }
        Err(Refusal::Busy.into())
    }

    /// The game after the move, or `None` if someone else wrote first.
    async fn make_move(
        &self,
        game: Option<Game>,
        caller: &Caller,
        only: Option<GameId>,
        attempt: Attempt<'_>,
    ) -> Result<Option<Game>> {
        let game = self.still_open(game, only).await?;
        let pack = self.pack_to_check(&game, attempt).await?;
        let turn = Turn { pack: pack.as_deref(), ..self.turn(caller).await? };
        let action = game.check(attempt, &turn)?;
        let word = match action.guess() {
            Some(guess) if game.setup.origin == Origin::Evil => Some(self.dodge(caller, &game, guess).await?),
            _ => None,
        };
        self.commit(game, Move { word, ..turn.play(Some(caller.event), action) }).await
    }

    /// `None` where any letters will do.
    async fn pack_to_check(&self, game: &Game, attempt: Attempt<'_>) -> Result<Option<Arc<Pack>>> {
        let (Attempt::Guess(typed) | Attempt::Solve(typed), true) = (attempt, game.setup.listed_only) else {
            return Ok(None);
        };
        let Some(pack) = self.pack(game.server, &game.setup.pack).await? else { return Ok(None) };
        let guess = game.setup.alphabet.language.fold(typed);
        self.pack_for_word(game.server, &pack, &[List::Answers, List::Guesses], &guess).await
    }

    pub(super) async fn open_game(&self, table: Table, only: Option<GameId>) -> Result<Game> {
        let _slot = self.games.slot(table).lock_owned().await;
        match self.still_open(self.store.game_at(table).await?, only).await {
            Err(Stop::Refused(refusal)) => Err(self.with_ending(refusal, table, only).await?),
            result => result,
        }
    }

    /// Where `refusal` only says that there is no game to play, the game that the player must have meant.
    async fn with_ending(&self, refusal: Refusal, table: Table, only: Option<GameId>) -> Result<Stop> {
        let game = match (&refusal, table, only) {
            (Refusal::NoGame, Table::Channel(channel), _) => {
                self.store.ended_since(channel, later(self.now(), -JUST_ENDED)).await?
            }
            (Refusal::Over, _, Some(id)) => self.store.game(id).await?,
            (Refusal::Over, Table::Daily { .. }, None) => self.store.game_at(table).await?,
            _ => None,
        };
        let ended = game.filter(|game| game.table == table && game.outcome().is_some());
        Ok(ended.map_or(refusal.into(), |game| Stop::Ended(Box::new(game.view()))))
    }

    /// Games expire here, when they are next looked at, so that none needs a timer. The caller holds the table's lock.
    pub(super) async fn still_open(&self, game: Option<Game>, only: Option<GameId>) -> Result<Game> {
        let game = match (game, only) {
            (None, None) => return Err(Refusal::NoGame.into()),
            (Some(game), _) if only.is_none_or(|id| id == game.id) && game.outcome().is_none() => game,
            _ => return Err(Refusal::Over.into()),
        };
        let now = self.now();
        if !game.is_abandoned(now, &self.settings(game.server).await?.calendar) {
            return Ok(game);
        }
        let expiry = Move { event: None, player: PlayerId::NOBODY, at: now, action: Action::Expire, word: None };
        Err(self.commit(game, expiry).await?.map_or(Refusal::Busy, |expired| Refusal::Expired(expired.word)).into())
    }

    async fn commit(&self, mut game: Game, played: Move) -> Result<Option<Game>> {
        game.apply(played);
        match self.store.add_move(&game).await {
            Ok(()) => Ok(Some(game)),
            Err(store::Error::Conflict) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}
