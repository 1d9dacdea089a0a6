//! A review in words that a casual player understands.

use super::{Locale, hints, numbered, say};
use crate::coach::{Advice, Grade, Listing, Narrowing, Review, Step, WordGrade};
use crate::game::Kind;

const MOST_RARE_WORDS: usize = 5;

pub fn score(review: &Review, locale: Locale) -> Option<String> {
    review.score().map(|score| say!(locale, "review-score", score = score))
}

/// The result of a guess: its hints, or in Hangman a hit or a miss.
pub fn result(kind: Kind, step: &Step, locale: Locale) -> String {
    match kind {
        Kind::Hangman if step.open().all(|grid| grid.row.is_miss()) => say!(locale, "review-miss"),
        Kind::Hangman => say!(locale, "review-hit"),
        Kind::Classic | Kind::Counted => {
            hints(&step.guess, step.grids.iter().map(|grid| grid.as_ref().map(|it| it.row.hint())).collect())
        }
    }
}

/// What one guess did and how good a choice it was, in short lines.
pub fn step(review: &Review, step: &Step, locale: Locale) -> Vec<String> {
    let solved = step.open().any(|grid| grid.is_solved);
    let on_grid = |(index, grid): (usize, &Option<Narrowing>)| {
        Some(numbered(index, step.grids.len(), &words_left(review, grid.as_ref()?, locale)))
    };
    let mut lines = Vec::from_iter(step.grids.iter().enumerate().filter_map(on_grid));
    match &step.grade {
        None => {}
        // With one word left, finding it needs no comment.
        Some(_) if step.before() == 1 && step.merit() >= Some(1.0) => {}
        Some(Grade::Word(grade)) => {
            let luck = grade.luck.filter(|_| step.before() > 1 && !solved).and_then(|saved| luck(saved, locale));
            lines.push(Vec::from_iter([verdict(step, solved, locale)].into_iter().chain(luck)).join(" "));
            lines.extend(grade.advice.iter().filter(|_| !solved).map(|advice| self::advice(advice, locale)));
        }
        Some(Grade::Hangman { better: None, .. }) => lines.push(say!(locale, "review-best-letter")),
        Some(Grade::Hangman { .. }) if solved => lines.push(say!(locale, "review-gamble")),
        Some(Grade::Hangman { better: Some((letter, most)), .. }) => {
            let (letter, before) = (letter.to_string(), step.before());
            lines.push(say!(locale, "review-better-letter", letter = letter, most = most, before = before));
        }
    }
    lines
}

pub fn summary(review: &Review, kind: Kind, locale: Locale) -> Vec<String> {
    let best_move =
        |(number, step): (usize, &Step)| say!(locale, "review-best-move", number = number, guess = &step.guess);
    let mut lines = Vec::from_iter(review.best_move().filter(|_| review.steps.len() > 1).map(best_move));
    let moves = review.coach.join(" → ");
    lines.extend(match kind {
        _ if review.listing == Listing::Missing => Some(say!(locale, "review-unlisted")),
        _ if review.is_evil => Some(say!(locale, "review-evil")),
        _ if moves.is_empty() => None,
        Kind::Hangman => Some(say!(locale, "review-coach-misses", moves = moves, count = review.coachs_misses())),
        Kind::Classic | Kind::Counted => {
            Some(say!(locale, "review-coach-guesses", moves = moves, count = review.coach.len()))
        }
    });
    lines
}

/// The best guesses that few people know, and how the review was made.
pub fn footnotes(review: &Review, locale: Locale) -> Vec<String> {
    let rare_word = |(number, step): (usize, &Step)| match &step.grade {
        Some(Grade::Word(WordGrade { rare_word: Some(word), .. })) => Some(format!("#{number} {word}")),
        _ => None,
    };
    let rare_words: Vec<String> = (1..).zip(&review.steps).filter_map(rare_word).take(MOST_RARE_WORDS).collect();
    let is_cut_short = review.listing != Listing::Missing && review.steps.iter().any(|step| step.grade.is_none());
    let notes = [
        (!rare_words.is_empty()).then(|| say!(locale, "review-rare-words", words = rare_words.join(", "))),
        review.score().map(|_| say!(locale, "review-about-score")),
        (review.words.len() > 1).then(|| say!(locale, "review-boards")),
        (review.listing == Listing::Accepted).then(|| say!(locale, "review-accepted")),
        review.sampled.then(|| say!(locale, "review-sampled")),
        is_cut_short.then(|| say!(locale, "review-too-long")),
    ];
    notes.into_iter().flatten().collect()
}

fn words_left(review: &Review, grid: &Narrowing, locale: Locale) -> String {
    let Narrowing { before, after, .. } = *grid;
    let names = Vec::from_iter(grid.left.iter().map(|word| format!("`{word}`"))).join(" ");
    match (grid.is_solved, after) {
        (true, _) if review.listing == Listing::Missing => say!(locale, "review-solved-unlisted"),
        (true, _) => say!(locale, "review-solved", before = before),
        _ if after == before && grid.could_have_won => say!(locale, "review-could-have-won"),
        _ if after == before => say!(locale, "review-not-narrowed", count = before),
        _ if names.is_empty() => say!(locale, "review-narrowed", before = before, after = after),
        _ => say!(locale, "review-narrowed-to-few", before = before, after = after, words = names),
    }
}

fn verdict(step: &Step, solved: bool, locale: Locale) -> String {
    match 1.0 - step.merit().unwrap_or_default() {
        ..0.05 => say!(locale, "review-excellent"),
        ..0.15 => say!(locale, "review-good"),
        _ if solved => say!(locale, "review-gamble"),
        ..0.35 => say!(locale, "review-fair"),
        ..0.7 => say!(locale, "review-weak"),
        _ => say!(locale, "review-wasted"),
    }
}

fn advice(advice: &Advice, locale: Locale) -> String {
    let word = match &advice.definition {
        Some(definition) => say!(locale, "review-defined", word = &advice.word, definition = definition),
        None => advice.word.clone(),
    };
    match advice.most_left {
        Some(most) => say!(locale, "review-advice-evil", word = word, most = most),
        None => say!(locale, "review-advice", word = word),
    }
}

/// `saved` is how many guesses the hint saved, against the average hint.
fn luck(saved: f64, locale: Locale) -> Option<String> {
    match saved {
        0.5.. => Some(say!(locale, "review-very-lucky")),
        0.15.. => Some(say!(locale, "review-lucky")),
        ..-0.15 => Some(say!(locale, "review-unlucky")),
        _ => None,
    }
}
