//! Starting, playing and reviewing a game.

pub mod coach;
pub mod moves;
mod private_boards;
pub mod start;

pub use private_boards::{daily_board, race_board};
