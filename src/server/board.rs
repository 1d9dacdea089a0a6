//! A board that has been posted in a channel.

use crate::game::Progress;
use crate::ids::MessageId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PostedBoard {
    pub progress: Progress,
    pub message: MessageId,
    pub lines: BoardLines,
}

/// The guesses that a board's message has a line for, by number from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardLines {
    /// The guess that the message was posted for. With `None`, the game's title comes first instead.
    pub first_guess: Option<usize>,
    /// The latest guess, if the message has been updated since.
    pub later_guess: Option<usize>,
}

impl PostedBoard {
    /// Of two boards that show the same, the one further down the channel is the newer.
    pub fn is_newer_than(&self, other: &Self) -> bool {
        (self.progress, self.message) > (other.progress, other.message)
    }
}
