//! Which message shows each channel's newest board.

use super::sql::{amount, sql};
use super::{Result, Store};
use crate::game::Progress;
use crate::ids::{ChannelId, GameId, MessageId, ServerId};
use crate::server::{BoardLines, PostedBoard};

type BoardRow = (i64, i64, i64, i64, Option<i64>, Option<i64>);

impl Store {
    pub async fn posted_board(&self, channel: ChannelId) -> Result<Option<PostedBoard>> {
        let unsaved = self.unsaved.lock().boards.get(&channel).map(|&(_, board)| board);
        let query = sql!(
            "SELECT message, game, has_ended, guesses, first_guess, later_guess FROM boards WHERE channel = $1",
            channel
        );
        let board = |(message, game, has_ended, guesses, first, later): BoardRow| PostedBoard {
            progress: Progress { game: GameId(game), has_ended: has_ended == 1, guesses: amount(guesses) },
            message: MessageId(message),
            lines: BoardLines { first_guess: first.map(amount), later_guess: later.map(amount) },
        };
        let stored = self.row(query).await?.map(board);
        Ok(unsaved.filter(|unsaved| !stored.is_some_and(|stored| stored.is_newer_than(unsaved))).or(stored))
    }

    /// Saves the board soon, unless a newer one is known.
    pub fn note_posted_board(&self, server: ServerId, channel: ChannelId, board: PostedBoard) {
        self.save_soon(|unsaved| {
            if !unsaved.boards.get(&channel).is_some_and(|(_, known)| known.is_newer_than(&board)) {
                unsaved.boards.insert(channel, (server, board));
            }
        });
    }
}
