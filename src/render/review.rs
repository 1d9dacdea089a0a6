//! A review in words that a casual player understands.

use super::catalogue::{Locale, say};
use crate::coach::{Grade, Review, Step};
use crate::game::{Kind, Row};
use crate::words::letters_of;

/// The result of a guess: its hint, or in Hangman a hit or a miss.
pub fn result(kind: Kind, row: &Row, locale: Locale) -> String {
    match kind {
        Kind::Hangman if row.is_miss() => say!(locale, "review-miss"),
        Kind::Hangman => say!(locale, "review-hit"),
        _ => format!("`{}`", row.hint()),
    }
}

/// The verdicts on one guess, one short line each.
pub fn step(review: &Review, step: &Step, locale: Locale) -> Vec<String> {
    let mut lines = vec![words_left(review, step, locale)];
    match &step.grade {
        None => {}
        Some(Grade::Word { best, cost, luck }) => {
            lines.push(if *best == step.row.guess {
                say!(locale, "review-skill-best")
            } else {
                skill(best, *cost, locale)
            });
            lines.extend(luck.filter(|_| step.before > 1).map(|saved| self::luck(saved, locale)));
        }
        Some(Grade::Letter { hits, best, best_hits }) => {
            let [chance, best_chance] = [hits, best_hits].map(|hits| hits * 100 / step.before.max(1));
            lines.push(if hits == best_hits {
                say!(locale, "review-best-letter", chance = chance)
            } else {
                say!(
                    locale,
                    "review-better-letter",
                    chance = chance,
                    best = best.to_string(),
                    best_chance = best_chance
                )
            });
        }
    }
    lines
}

pub fn summary(review: &Review, kind: Kind, locale: Locale) -> Vec<String> {
    if !review.listed {
        return vec![say!(locale, "review-unlisted")];
    }
    let best_move =
        |(number, step): (usize, &Step)| say!(locale, "review-best-move", number = number, guess = &step.row.guess);
    let mut lines = Vec::from_iter(review.best_move().map(best_move));
    let is_miss = |guess: &&String| guess.parse::<char>().is_ok_and(|letter| !review.word.contains(letter));
    let (moves, misses) = (review.coach.join(" → "), review.coach.iter().filter(is_miss).count());
    lines.push(match kind {
        Kind::Hangman => say!(locale, "review-coach-misses", moves = moves, count = misses),
        _ => say!(locale, "review-coach-guesses", moves = moves, count = review.coach.len()),
    });
    lines.extend(review.sampled.then(|| say!(locale, "review-sampled")));
    if kind != Kind::Hangman && review.steps.iter().any(|step| step.grade.is_none()) {
        lines.push(say!(locale, "review-too-long"));
    }
    lines
}

fn words_left(review: &Review, step: &Step, locale: Locale) -> String {
    if step.row.guess == letters_of(&review.word) {
        return say!(locale, "review-solved", before = step.before);
    }
    let counts = say!(locale, "review-narrowed", before = step.before, after = step.after);
    let names: Vec<String> = step.left.iter().map(|word| format!("`{word}`")).collect();
    if names.is_empty() { counts } else { format!("{counts}: {}", names.join(" ")) }
}

/// `cost` is how many more guesses the player's choice needs, on average, than `best`.
fn skill(best: &str, cost: f64, locale: Locale) -> String {
    let grade = match cost {
        ..0.05 => return say!(locale, "review-skill-excellent", best = best),
        ..0.15 => say!(locale, "review-grade-very-good"),
        ..0.3 => say!(locale, "review-grade-good"),
        ..0.6 => say!(locale, "review-grade-fair"),
        _ => say!(locale, "review-grade-costly"),
    };
    say!(locale, "review-skill", grade = grade, best = best, guesses = format!("{cost:.1}"))
}

/// `saved` is how many guesses the hint saved, against the average hint.
fn luck(saved: f64, locale: Locale) -> String {
    let guesses = format!("{:.1}", saved.abs());
    match saved {
        0.5.. => say!(locale, "review-very-lucky", guesses = guesses),
        0.15.. => say!(locale, "review-lucky", guesses = guesses),
        ..-0.15 => say!(locale, "review-unlucky", guesses = guesses),
        _ => say!(locale, "review-usual-luck"),
    }
}
