//! Which message shows each channel's newest board.

use super::sql::{amount, sql};
use super::{Result, Store};
use crate::game::Progress;
use crate::ids::{ChannelId, GameId, MessageId, ServerId};
use crate::server::{BoardLines, PostedBoard};

type BoardRow = (i64, i64, i64, i64, Option<i64>, Option<i64>);

impl Store {
    pub async fn posted_board(&self, channel: ChannelId) -> Result<Option<PostedBoard>> {
        let query = sql!(
            "SELECT message, game, has_ended, guesses, first_guess, later_guess FROM boards WHERE channel = $1",
            channel
        );
        let board = |(message, game, has_ended, guesses, first, later): BoardRow| PostedBoard {
            progress: Progress { game: GameId(game), has_ended: has_ended == 1, guesses: amount(guesses) },
            message: MessageId(message),
            lines: BoardLines { first_guess: first.map(amount), later_guess: later.map(amount) },
        };
        Ok(self.row(query).await?.map(board))
    }

    /// Does nothing if the stored board is newer.
    pub async fn save_posted_board(&self, server: ServerId, channel: ChannelId, board: PostedBoard) -> Result<()> {
        let save = sql!(
            "INSERT INTO boards (channel, server, message, game, has_ended, guesses, first_guess, later_guess)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (channel) DO UPDATE
             SET message = $3, game = $4, has_ended = $5, guesses = $6, first_guess = $7, later_guess = $8
             WHERE (boards.game, boards.has_ended, boards.guesses, boards.message) <= ($4, $5, $6, $3)",
            channel,
            server,
            board.message,
            board.progress.game,
            board.progress.has_ended,
            board.progress.guesses,
            board.lines.first_guess,
            board.lines.later_guess,
        );
        self.writer.write(vec![save]).await
    }
}
