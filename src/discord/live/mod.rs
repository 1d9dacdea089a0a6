//! The messages that are kept up to date: each channel's live board, and the scoreboards of races.

mod boards;
mod scoreboards;
mod settle;

pub use boards::{Board, BoardReply, LiveBoard, LiveBoards, Placement, Tapped};
pub use scoreboards::Scoreboards;
