//! What the coach says of one guess.

use super::to_f64;

#[derive(Debug)]
pub enum Grade {
    Word(WordGrade),
    /// `hits` is how many of the words left the guess fitted. `better` is a letter that fitted more, and how many.
    Hangman {
        hits: usize,
        better: Option<(char, usize)>,
    },
}

#[derive(Debug)]
pub struct WordGrade {
    /// How many more guesses this one needs on average than the best familiar word found.
    pub cost: f64,
    /// How many guesses its hint saved against the average hint. `None` in an evil game.
    pub luck: Option<f64>,
    pub advice: Option<Advice>,
    /// An unfamiliar word that is better than both the guess and any familiar word found.
    pub rare_word: Option<String>,
}

/// A familiar word that would have been a better guess.
#[derive(Debug)]
pub struct Advice {
    pub word: String,
    pub definition: Option<String>,
    /// In an evil game, the most words that it could have left.
    pub most_left: Option<usize>,
}

impl Grade {
    /// From 0 for a wasted guess to 1 for the best.
    pub fn merit(&self) -> f64 {
        match *self {
            // A guess that tells nothing costs exactly one.
            Self::Word(WordGrade { cost, .. }) => (1.0 - cost).max(0.0),
            Self::Hangman { hits, better } => better.map_or(1.0, |(_, most)| to_f64(hits) / to_f64(most)),
        }
    }
}
