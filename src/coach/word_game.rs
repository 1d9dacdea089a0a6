//! The coach of word games. It measures a guess against the best word that people know, and recommends that word.

use super::columns::Word;
use super::solver::{Choice, Position};
use super::{Advice, Grade, Solver, Step, WordGrade, to_f64};
use crate::game::{Game, Origin};
use crate::scoring::Rules;
use crate::words::{LANGUAGE_PACKS, Locale};

/// Longer lists of answers or guesses are sampled evenly, which bounds the search's time and memory for any pack.
pub const MOST_ANSWERS: usize = 3000;
const MOST_GUESSES_SEARCHED: usize = 45_000;
/// A position's size is answers × guesses × letters. From each of these sizes up, the search tries fewer guesses.
const SMALL_POSITION: usize = 4_000_000;
const LARGE_POSITION: usize = 200_000_000;
/// Limits on letters compared. Past a turn's, the search narrows; past a game's, only small positions are graded.
const TURN_BUDGET: usize = 100_000_000;
const GAME_BUDGET: usize = 2_000_000_000;
/// A word that saves fewer guesses than this on average is not worth naming.
pub const WORTH_NAMING: f64 = 0.05;

/// The best guesses found in one position, each with its total of guesses.
#[derive(Clone)]
pub struct BestGuesses {
    familiar: (String, usize),
    any: (String, usize),
}

pub struct WordCoach<'a> {
    pub game: &'a Game,
    pub solver: Solver,
    pub start: Position,
    /// The pack's answers, and its language's built-in ones. Sorted.
    familiar: Vec<Word>,
    /// Guesses × letters.
    scale: usize,
    has_all_guesses: bool,
}

impl<'a> WordCoach<'a> {
    /// `possible` are the words that might have been hidden. `answers` and `dictionary` have a word on each line.
    pub fn new(game: &'a Game, rules: Rules, possible: Vec<&str>, answers: &str, dictionary: &str) -> Self {
        let dictionary = if dictionary.is_empty() { answers } else { dictionary }.lines();
        let guess_count = dictionary.clone().count();
        let guesses = dictionary.step_by(guess_count.div_ceil(MOST_GUESSES_SEARCHED));
        let (mut solver, start) = Solver::new(rules, game.setup.hard, game.length(), possible, guesses);
        let mut familiar: Vec<Word> = answers.lines().map(|answer| solver.encode(answer)).collect();
        if let Some(common) = Locale::of(game.setup.alphabet.language).map(|locale| LANGUAGE_PACKS.get(locale)) {
            familiar.extend(common.answers.of_length(game.length()).map(|word| solver.encode(&word)));
        }
        familiar.sort_unstable();
        let scale = guess_count.min(MOST_GUESSES_SEARCHED) * game.length();
        Self { game, solver, start, familiar, scale, has_all_guesses: guess_count <= MOST_GUESSES_SEARCHED }
    }

    pub fn is_sampled(&self) -> bool {
        self.start.answers.len() > MOST_ANSWERS || !self.has_all_guesses
    }

    /// Grades `steps`, and returns the coach's own guesses unless the game is evil. `opening` is a cache.
    pub fn review(&mut self, steps: &mut [Step], opening: &mut Option<BestGuesses>) -> Vec<String> {
        let opening = opening.get_or_insert_with(|| self.opening());
        let grades = self.grades(opening, steps.iter().map(Step::could_have_won));
        steps.iter_mut().zip(grades).for_each(|(step, grade)| step.grade = grade.map(Grade::Word));
        if self.game.setup.origin == Origin::Evil { Vec::new() } else { self.play(opening) }
    }

    fn opening(&mut self) -> BestGuesses {
        let (mut sample, width) = self.prepare(&self.start.sample(MOST_ANSWERS));
        self.best(&mut sample, width)
    }

    /// A grade for each guess, or `None` where the search has run out of its budget. A guess that `could_have_won` is
    /// graded as one of the possible words, because a player cannot know which words are ever hidden.
    fn grades(&mut self, opening: &BestGuesses, could_win: impl Iterator<Item = bool>) -> Vec<Option<WordGrade>> {
        let (word, spent) = (self.solver.encode(self.game.word()), self.solver.work);
        let (mut position, mut grades) = (self.start.clone(), Vec::new());
        let Some(grid) = self.game.grids().pop() else { return grades };
        for (row, could_have_won) in grid.rows.iter().zip(could_win) {
            position.keep_told(grid.told_before(grades.len()), &word);
            let guess = self.solver.encode(&row.guess);
            let next = self.solver.after(&mut position, &guess, &word);
            let (mut sample, width) = self.prepare(&position);
            if could_have_won && !position.answers.contains(&guess) {
                sample.answers.push(guess);
            }
            let is_affordable = self.solver.work - spent <= GAME_BUDGET || sample.answers.len() <= 20;
            let grade = is_affordable.then(|| {
                if grades.len() + 1 == self.game.setup.tries {
                    return self.grade_last_try(could_have_won || position.answers.contains(&guess), &position);
                }
                let best = if grades.is_empty() { opening.clone() } else { self.best(&mut sample, width) };
                self.grade(&row.guess, best, [&position, &sample], next.as_ref())
            });
            grades.push(grade);
            position = next.unwrap_or(position);
        }
        grades
    }

    /// The coach's own guesses at the game's word.
    fn play(&mut self, opening: &BestGuesses) -> Vec<String> {
        let word = self.solver.encode(self.game.word());
        let (mut position, mut guess, mut guesses) = (self.start.clone(), opening.familiar.0.clone(), Vec::new());
        loop {
            let coded = self.solver.encode(&guess);
            guesses.push(guess);
            let Some(next) = self.solver.after(&mut position, &coded, &word) else { return guesses };
            let (mut sample, width) = self.prepare(&next);
            (position, guess) = (next, self.best(&mut sample, width.min(3)).familiar.0);
        }
    }

    /// `next` is where the guess led, unless it won.
    fn grade(
        &mut self,
        guess: &str,
        BestGuesses { familiar, any }: BestGuesses,
        [position, sample]: [&Position; 2],
        next: Option<&Position>,
    ) -> WordGrade {
        let (solver, is_evil) = (&mut self.solver, self.game.setup.origin == Origin::Evil);
        let (coded, known_total) =
            (solver.encode(guess), [&familiar, &any].into_iter().find(|(best, _)| best == guess));
        let total = known_total.map_or_else(|| solver.total(&mut sample.clone(), &coded), |&(_, total)| total);
        let each = |total: usize, position: &Position| to_f64(total) / to_f64(position.answers.len());
        let luck = (!is_evil).then(|| {
            let next = next.map(|next| next.sample(MOST_ANSWERS));
            let remaining = next.map_or(0.0, |mut next| each(solver.best(&mut next, solver.width).total, &next));
            each(total, sample) - 1.0 - remaining
        });
        let cost = each(total.saturating_sub(familiar.1), sample);
        let rare_word = (each(total.min(familiar.1).saturating_sub(any.1), sample) >= WORTH_NAMING).then_some(any.0);
        let (coded, word) = (solver.encode(&familiar.0), familiar.0);
        // An evil game has no average hint, so a word is offered only if even its worst leaves fewer words.
        let most_left = is_evil.then(|| solver.most_left(position, &coded));
        let is_better = most_left.is_none_or(|most| next.is_some_and(|next| most < next.answers.len()));
        let advice = (cost >= WORTH_NAMING && is_better).then(|| self.advice(word, most_left));
        WordGrade { cost, luck, advice, rare_word: rare_word.filter(|_| !is_evil) }
    }

    /// On the last try nothing is left to learn for, so every word that could win is as good as any other.
    fn grade_last_try(&self, could_win: bool, position: &Position) -> WordGrade {
        let other = position.answers.first().filter(|_| !could_win && self.game.setup.origin != Origin::Evil);
        let advice = other.map(|word| self.advice(self.solver.decode(word), None));
        WordGrade { cost: if could_win { 0.0 } else { 1.0 }, luck: None, advice, rare_word: None }
    }

    pub fn is_familiar(&self, word: &Word) -> bool {
        self.familiar.binary_search(word).is_ok()
    }

    pub fn advice(&self, word: String, most_left: Option<usize>) -> Advice {
        let definition = self.game.setup.alphabet.language.define(&word).map(|definition| definition.meaning);
        Advice { word, definition, most_left }
    }

    fn best(&mut self, position: &mut Position, width: usize) -> BestGuesses {
        let any = self.solver.best(position, width);
        let is_familiar = |word: &Word| self.familiar.binary_search(word).is_ok();
        // With one or two words left, nothing beats trying one, however rare.
        let is_usable = is_familiar(&any.guess) || position.answers.len() <= 2;
        let familiar = if is_usable { None } else { self.solver.best_among(position, is_familiar, width) };
        let spelled = |choice: Choice| (self.solver.decode(&choice.guess), choice.total);
        BestGuesses { familiar: spelled(familiar.unwrap_or(any)), any: spelled(any) }
    }

    /// Samples a large position and sets the solver's limits by its size. Returns the sample and the width to search.
    fn prepare(&mut self, position: &Position) -> (Position, usize) {
        let sample = position.sample(MOST_ANSWERS);
        let (now, later) = match sample.answers.len() * self.scale {
            ..SMALL_POSITION => (10, 3),
            SMALL_POSITION..LARGE_POSITION => (3, 1),
            _ => (2, 1),
        };
        (self.solver.width, self.solver.budget) = (later, self.solver.work + TURN_BUDGET);
        (sample, now)
    }
}
