//! A game as messages: its board and controls, its ending, its forms and its review.

mod board_controls;
pub mod boards;
pub mod endings;
pub mod forms;
pub mod reviews;

pub use endings::meaning;
