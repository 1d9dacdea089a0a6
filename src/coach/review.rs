//! Reviews a finished game: how many words each guess left, how good a choice it was, and a score for the whole.

use std::cell::LazyCell;

use super::grade::Grade;
use super::hangman;
use super::solver::to_f64;
use super::word_game::{BestGuesses, WordCoach};
use crate::game::{Game, Origin, Row};
use crate::words::{Pack, is_word};

/// The words left are named when there are no more than this.
const MOST_NAMED: usize = 5;

#[derive(Debug)]
pub struct Review {
    pub word: String,
    pub listing: Listing,
    pub is_evil: bool,
    /// Whether the grades come from a sample of a very long list.
    pub sampled: bool,
    pub steps: Vec<Step>,
    /// The coach's own guesses, if they would have won this game. None is sure to win an evil one.
    pub coach: Vec<String>,
}

/// Where the pack has the hidden word, which decides the words that count as possible.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listing {
    /// The answers count.
    Answer,
    /// It is only accepted as a guess, so every accepted word counts.
    Accepted,
    /// Every accepted word counts, and nothing is graded.
    Missing,
}

#[derive(Debug)]
pub struct Step {
    pub row: Row,
    pub before: usize,
    pub after: usize,
    /// The words left, when they are few.
    pub left: Vec<String>,
    pub grade: Option<Grade>,
}

/// The best first guesses. They are slow to find and the same for games set up alike, so the caller caches them.
#[derive(Clone, Default)]
pub struct Openings {
    among_answers: Option<BestGuesses>,
    among_accepted: Option<BestGuesses>,
}

impl Review {
    /// The average merit of the graded guesses, from 0 to 100. Luck has no part in it.
    pub fn score(&self) -> Option<f64> {
        let merits: Vec<f64> = self.steps.iter().filter_map(|step| step.grade.as_ref().map(Grade::merit)).collect();
        (!merits.is_empty()).then(|| (100.0 * merits.iter().sum::<f64>() / to_f64(merits.len())).round())
    }

    /// The best-graded guess and its number from 1. Guesses with over two words left come first, and ties go to the one
    /// that left the smallest share of the words.
    pub fn best_move(&self) -> Option<(usize, &Step)> {
        let rank = |step: &Step| {
            let shortfall = ((1.0 - step.grade.as_ref()?.merit()) * 20.0).round();
            Some((step.before <= 2, shortfall.to_bits(), step.after * 10_000 / step.before.max(1)))
        };
        (1..)
            .zip(&self.steps)
            .filter_map(|(number, step)| Some((rank(step)?, number, step)))
            .min_by_key(|(rank, ..)| *rank)
            .map(|(_, number, step)| (number, step))
    }

    /// How many lives the coach's own guesses would have cost in Hangman.
    pub fn coachs_misses(&self) -> usize {
        self.coach.iter().filter(|guess| guess.parse::<char>().is_ok_and(|letter| !self.word.contains(letter))).count()
    }
}

/// `pack` is `None` if the game's pack has since been replaced or removed.
pub fn review(game: &Game, pack: Option<&Pack>, openings: &mut Openings) -> Review {
    let length = game.word.chars().count();
    let entries = pack.into_iter().flat_map(|pack| pack.answers.entries_of_length(length));
    let mut answers: String =
        entries.filter(|entry| game.has_same_shape(entry)).flat_map(|entry| [entry, "\n"]).collect();
    answers.make_ascii_uppercase();
    let dictionary =
        LazyCell::new(|| pack.filter(|_| is_word(&game.word)).map(|pack| pack.guesses(length)).unwrap_or_default());
    let holds_word = |list: &str| list.lines().any(|entry| entry == game.word);
    let listing = match holds_word(&answers) {
        true => Listing::Answer,
        false if holds_word(&dictionary) => Listing::Accepted,
        false => Listing::Missing,
    };
    // The answers come first, so that the search prefers them. Made afresh for each use, because it can be large.
    let possible = || {
        let mut words: Vec<&str> = answers.lines().collect();
        if listing != Listing::Answer {
            words.extend(Vec::from_iter(dictionary.lines().filter(|word| words.binary_search(word).is_err())));
        }
        words
    };
    let (is_evil, steps) = (game.setup.origin == Origin::Evil, steps(game, possible(), listing));
    let mut review = Review { word: game.word.clone(), listing, is_evil, sampled: false, steps, coach: Vec::new() };
    let wins = match game.setup.kind.rules() {
        _ if listing == Listing::Missing => false,
        None if is_evil => false,
        None => {
            review.coach = hangman::play(possible(), &game.word);
            review.coachs_misses() < game.setup.tries
        }
        Some(rules) => {
            let mut coach = WordCoach::new(game, rules, possible(), &answers, &dictionary);
            review.sampled = coach.is_sampled();
            let opening =
                if listing == Listing::Answer { &mut openings.among_answers } else { &mut openings.among_accepted };
            let opening = opening.get_or_insert_with(|| coach.opening());
            for (step, grade) in review.steps.iter_mut().zip(coach.grades(opening)) {
                step.grade = grade.map(Grade::Word);
            }
            if !is_evil {
                review.coach = coach.play(opening);
            }
            review.coach.len() <= game.setup.tries
        }
    };
    if !wins {
        review.coach.clear();
    }
    if let Some(pack) = pack {
        add_accents(&mut review, pack);
    }
    review
}

/// Spells the answers that the review names as the pack does.
fn add_accents(review: &mut Review, pack: &Pack) {
    let in_steps = review.steps.iter_mut().flat_map(|step| {
        let advice = match &mut step.grade {
            Some(Grade::Word(grade)) => grade.advice.as_mut().map(|advice| &mut advice.word),
            _ => None,
        };
        step.left.iter_mut().chain(advice)
    });
    for word in in_steps.chain(&mut review.coach) {
        if let Some(spelling) = pack.spellings.of(word) {
            *word = pack.alphabet.language.capitals(spelling);
        }
    }
}

/// Counts the words that each guess left. Hangman's grades are only counts too, so they are filled in here.
fn steps(game: &Game, mut left: Vec<&str>, listing: Listing) -> Vec<Step> {
    let (is_graded, mut tried) = (listing != Listing::Missing && game.setup.kind.rules().is_none(), Vec::new());
    let step = |row: Row| {
        let (before, grade) = (left.len(), is_graded.then(|| hangman::grade(&left, &tried, &row.guess)));
        tried.extend(row.guess.parse::<char>());
        left.retain(|entry| game.setup.kind.fits(entry, &row));
        let named =
            if left.len() <= MOST_NAMED { left.iter().map(|&word| word.to_owned()).collect() } else { Vec::new() };
        Step { row, before, after: left.len(), left: named, grade }
    };
    game.rows().into_iter().map(step).collect()
}
