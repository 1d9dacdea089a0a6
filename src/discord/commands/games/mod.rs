//! Starting, playing and reviewing a game.

pub mod coach;
pub mod moves;
pub mod start;

pub use moves::{daily_board, practice_board, race_board};
