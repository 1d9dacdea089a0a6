//! The daily word as messages: a member's own board, and what the server sees of it.

mod card;
mod own_board;
mod scores;

pub use card::card;
pub use own_board::{daily_board, nudges_button, shared_daily, with_standing};
pub use scores::{list_players, player_labels, score_lines, server_streak};
