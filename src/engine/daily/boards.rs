//! Each member's private board for the server's daily word.

use crate::engine::Error::{self, Failed, Refused};
use crate::engine::{Caller, Engine, Result};
use crate::game::{BoardId, Game, Setup, View};
use crate::ids::{Day, GameId};
use crate::words::PackWord;

/// The member played today's word and then deleted their data.
#[derive(Debug, PartialEq)]
pub struct ErasedBoard;

#[derive(Debug, PartialEq)]
pub struct NothingToShare;

/// The board already has a guess, so hard mode cannot be turned on or off.
#[derive(Debug, PartialEq)]
pub struct ModeIsFixed;

impl Engine {
    /// The caller's board for today, created if need be, or yesterday's if they are still playing it after midnight.
    pub async fn daily(&self, caller: &Caller) -> Result<(Day, View), Error<ErasedBoard>> {
        let board = self.find_or_add_daily(caller).await?;
        self.note_private_board(caller, board.1.key).await;
        Ok(board)
    }

    async fn find_or_add_daily(&self, caller: &Caller) -> Result<(Day, View), Error<ErasedBoard>> {
        let (settings, now) = (&caller.settings, self.now());
        let today = settings.calendar.today(now);
        let is_in_play = |game: &&Game| {
            !game.moves.is_empty() && game.outcome().is_none() && !settings.calendar.has_expired(game, now)
        };
        if let Some(game) =
            self.lock_current(caller.key(BoardId::Daily(today.before()))).await?.as_ref().filter(is_in_play)
        {
            return Ok((today.before(), game.view()));
        }
        if let Some(game) = self.lock_current(caller.key(BoardId::Daily(today))).await?.as_ref() {
            return Ok((today, game.view()));
        }
        if self.store.has_erased_board(caller.player, caller.scope, today).await? {
            return Err(Refused(ErasedBoard));
        }
        // Until the board is stored, so that a change of language cannot replace the word in between.
        let _drawing = self.servers.lock_draws_for_game(caller.scope).await;
        let daily = self.daily_word(caller, today, settings.calendar.date(now)).await?;
        let word = PackWord { word: daily.word, spelling: daily.spelling, clue: daily.setup.clue.clone() };
        let game = Game { key: caller.key(BoardId::Daily(today)), ..self.new_game(caller, daily.setup, word) };
        match self.add_game(caller, game, None).await {
            Ok(view) => Ok((today, view)),
            Err(Refused(open)) => Ok((today, *open)),
            Err(Failed(failure)) => Err(Failed(failure)),
        }
    }

    pub async fn set_daily_mode(&self, caller: &Caller, day: Day, hard: bool) -> Result<View, Error<ModeIsFixed>> {
        let game = self.lock_current(caller.key(BoardId::Daily(day))).await?.take().ok_or(Refused(ModeIsFixed))?;
        // A new id, so that no copy of the board with its old set-up can take a move.
        let (old, game) = (game.id, Game { id: GameId(caller.event.0), setup: Setup { hard, ..game.setup }, ..game });
        if self.store.replace_unplayed_game(old, &game).await? { Ok(game.view()) } else { Err(Refused(ModeIsFixed)) }
    }

    pub async fn finished_daily(&self, caller: &Caller, day: Day) -> Result<View, Error<NothingToShare>> {
        let game = self.store.game_at(caller.key(BoardId::Daily(day))).await?.filter(|game| game.outcome().is_some());
        Ok(game.ok_or(Refused(NothingToShare))?.view())
    }
}
