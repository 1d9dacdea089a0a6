//! The messages that are kept up to date: each channel's live board, the scoreboards of races, and the day's cards.

mod boards;
mod scoreboards;
mod settle;

pub use boards::{Board, BoardReply, LiveBoard, LiveBoards, Placement, Tapped};
pub use scoreboards::Scoreboards;
