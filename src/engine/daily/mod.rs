//! A server's daily word, each member's private board for it, and the recap of a day.

mod play;
mod recap;

pub use play::{ErasedBoard, ModeIsFixed, NothingToShare};
