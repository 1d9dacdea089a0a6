//! A race's public scoreboard, and what only one player sees.

mod board;
pub mod scoreboard;

pub use board::{after_word, own_board, own_words, with_totals};
