//! The coach: searches for the best guess, and reviews finished games. It does no I/O, and its budgets count letters
//! compared rather than time, so the same game always gets the same review.

mod columns;
mod grade;
mod hangman;
mod review;
mod solver;
#[cfg(test)]
mod tests;
mod word_game;

pub use grade::{Advice, Grade, WordGrade};
pub use review::{Listing, Openings, Review, Step, review};
pub use solver::{Solver, to_f64};
