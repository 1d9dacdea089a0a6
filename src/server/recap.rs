//! The daily recap: yesterday's word and results, posted in a channel that a manager chose.

use jiff::civil::Date;

use crate::ids::{Day, Names, PlayerId};

/// A finished day, ready to post.
pub struct Recap {
    pub day: Day,
    pub date: Date,
    pub word: String,
    /// The best of those who played, best first.
    pub finishes: Vec<Finish>,
    pub names: Names,
    pub players: usize,
}

#[derive(Debug, PartialEq)]
pub struct Finish {
    pub player: PlayerId,
    /// `None` if they did not find the word.
    pub guesses: Option<usize>,
    pub streak: usize,
}
