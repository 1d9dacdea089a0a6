//! Reviews a finished game: how many words each guess left, and how much of that was skill and how much luck.

use std::cell::LazyCell;

use super::hangman;
use super::solver::{Position, Solver, to_f64};
use crate::game::{Game, Origin, Row};
use crate::scoring::Rules;
use crate::words::{Pack, WordList};

/// The words left are named when there are no more than this.
const MOST_NAMED: usize = 5;
/// Longer lists of answers or guesses are sampled evenly, which bounds the search's time and memory for any pack.
const MOST_ANSWERS: usize = 3000;
const MOST_GUESSES_SEARCHED: usize = 45_000;
/// A position's size is answers × guesses × letters. From each of these sizes up, the search tries fewer guesses.
const SMALL_POSITION: usize = 4_000_000;
const LARGE_POSITION: usize = 200_000_000;
/// Limits on letters compared. Past a turn's, the search narrows; past a game's, only small positions are graded.
const TURN_BUDGET: usize = 100_000_000;
const GAME_BUDGET: usize = 2_000_000_000;

#[derive(Debug)]
pub struct Review {
    pub word: String,
    /// Whether the word was among the pack's answers. If not, dictionary words are counted and nothing is graded.
    pub listed: bool,
    /// Whether the grades come from a sample of a very long list.
    pub sampled: bool,
    pub steps: Vec<Step>,
    /// The coach's own guesses at the same word.
    pub coach: Vec<String>,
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

#[derive(Debug)]
pub enum Grade {
    /// `cost` is how many more guesses this one needs on average than `best`. `luck` is how many guesses its hint saved
    /// against the average hint, and is `None` in an evil game.
    Word { best: String, cost: f64, luck: Option<f64> },
    /// `hits` is how many of the words left held the letter tried, and `best_hits` how many held the `best` letter.
    Letter { hits: usize, best: char, best_hits: usize },
}

/// The best first guess found. It is slow to find and the same for games set up alike, so the caller caches it.
#[derive(Clone)]
pub struct Opening {
    guess: String,
    total: usize,
}

impl Review {
    /// The best-graded guess and its number from 1. Guesses with over two words left come first, and ties go to the one
    /// that left the smallest share of the words.
    pub fn best_move(&self) -> Option<(usize, &Step)> {
        let merit = |step: &Step| {
            let shortfall = match step.grade.as_ref()? {
                Grade::Word { cost, .. } => (cost * 20.0).round(),
                Grade::Letter { hits, best_hits, .. } => to_f64((best_hits - hits) * 20 / step.before.max(1)),
            };
            Some((step.before <= 2, shortfall.to_bits(), step.after * 10_000 / step.before.max(1)))
        };
        (1..)
            .zip(&self.steps)
            .filter_map(|(number, step)| Some((merit(step)?, number, step)))
            .min_by_key(|(merit, ..)| *merit)
            .map(|(_, number, step)| (number, step))
    }
}

/// `pack` is `None` if the game's pack has since been replaced or removed.
pub fn review(game: &Game, pack: Option<&Pack>, opening: &mut Option<Opening>) -> Review {
    let capitals = |list: Option<&WordList>| -> String {
        let entries = list.into_iter().flat_map(|list| list.entries_of_length(game.word.chars().count()));
        let mut text: String =
            entries.filter(|entry| game.has_same_shape(entry)).flat_map(|entry| [entry, "\n"]).collect();
        text.make_ascii_uppercase();
        text
    };
    let answers = capitals(pack.map(|pack| &pack.answers));
    let dictionary = LazyCell::new(|| capitals(pack.and_then(|pack| pack.dictionary.as_ref())));
    let listed = answers.lines().any(|answer| answer == game.word);
    let mut review = Review { word: game.word.clone(), listed, sampled: false, steps: Vec::new(), coach: Vec::new() };

    let mut left: Vec<&str> = answers.lines().collect();
    if !listed {
        left.extend(dictionary.lines());
        left.sort_unstable();
        left.dedup();
    }
    let mut tried = Vec::new();
    for row in game.rows() {
        let before = left.len();
        let grade =
            (listed && game.setup.kind.rules().is_none()).then(|| hangman::grade(&left, &tried, &row.guess)).flatten();
        tried.extend(row.guess.parse::<char>());
        left.retain(|entry| game.setup.kind.fits(entry, &row));
        let named =
            if left.len() <= MOST_NAMED { left.iter().map(|&word| word.to_owned()).collect() } else { Vec::new() };
        review.steps.push(Step { row, before, after: left.len(), left: named, grade });
    }
    drop(left);
    match game.setup.kind.rules() {
        _ if !listed => {}
        None => review.coach = hangman::play(answers.lines().collect(), &game.word),
        Some(rules) => grade_guesses(&mut review, game, rules, &answers, &dictionary, opening),
    }
    review
}

/// `answers` and `dictionary` have a word on each line.
fn grade_guesses(
    review: &mut Review,
    game: &Game,
    rules: Rules,
    answers: &str,
    dictionary: &str,
    opening: &mut Option<Opening>,
) {
    let dictionary = if dictionary.is_empty() { answers } else { dictionary }.lines();
    let guess_count = dictionary.clone().count();
    let guesses = dictionary.step_by(guess_count.div_ceil(MOST_GUESSES_SEARCHED));
    let scale = guess_count.min(MOST_GUESSES_SEARCHED) * game.length();
    let (mut solver, start) = Solver::new(rules, game.setup.hard, game.length(), answers.lines(), guesses);
    review.sampled = start.answers.len() > MOST_ANSWERS;
    let word = solver.encode(&game.word);
    // Samples a large position and sets the solver's limits by its size. Returns the sample and the width to search.
    let prepare = |solver: &mut Solver, position: &Position| {
        let sample = position.sample(MOST_ANSWERS);
        let (now, later) = match sample.answers.len() * scale {
            ..SMALL_POSITION => (10, 3),
            SMALL_POSITION..LARGE_POSITION => (3, 1),
            _ => (2, 1),
        };
        (solver.width, solver.budget) = (later, solver.work + TURN_BUDGET);
        (sample, now)
    };
    let opening = &*opening.get_or_insert_with(|| {
        let (mut sample, width) = prepare(&mut solver, &start);
        let best = solver.best(&mut sample, width);
        Opening { guess: solver.decode(&best.guess), total: best.total }
    });

    let (mut position, spent) = (start.clone(), solver.work);
    for (turn, step) in review.steps.iter_mut().enumerate() {
        let guess = solver.encode(&step.row.guess);
        let next = solver.after(&mut position, &guess, &word);
        let (mut sample, width) = prepare(&mut solver, &position);
        if solver.work - spent <= GAME_BUDGET || sample.answers.len() <= 20 {
            let (best, best_total) = if turn == 0 {
                (opening.guess.clone(), opening.total)
            } else {
                let best = solver.best(&mut sample, width);
                (solver.decode(&best.guess), best.total)
            };
            let total = if best == step.row.guess { best_total } else { solver.total(&mut sample, &guess) };
            let each = |total: usize, position: &Position| to_f64(total) / to_f64(position.answers.len());
            let remaining = next.as_ref().map_or(0.0, |next| {
                let mut next = next.sample(MOST_ANSWERS);
                each(solver.best(&mut next, solver.width).total, &next)
            });
            step.grade = Some(Grade::Word {
                best: if total <= best_total { step.row.guess.clone() } else { best },
                cost: each(total.saturating_sub(best_total), &sample),
                luck: (game.setup.origin != Origin::Evil).then(|| each(total, &sample) - 1.0 - remaining),
            });
        }
        position = next.unwrap_or(position);
    }

    let (mut position, mut guess) = (start, solver.encode(&opening.guess));
    loop {
        review.coach.push(solver.decode(&guess));
        let Some(next) = solver.after(&mut position, &guess, &word) else { break };
        let (mut sample, width) = prepare(&mut solver, &next);
        (position, guess) = (next, solver.best(&mut sample, width.min(3)).guess);
    }
}
