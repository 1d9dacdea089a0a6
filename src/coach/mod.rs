//! The coach: searches for the best guess, and reviews finished games. It does no I/O, and its budgets count letters
//! compared rather than time, so the same game always gets the same review.

mod columns;
mod hangman;
mod review;
mod solver;
#[cfg(test)]
mod tests;

pub use review::{Grade, Opening, Review, Step, review};
pub use solver::{Solver, to_f64};
