//! A server's daily word, each member's private board for it, and the recap of a day.

mod boards;
mod recap;
mod word;

pub use boards::{ErasedBoard, ModeIsFixed, NothingToShare};
