//! A review in words that a casual player understands.

use super::count;
use crate::coach::{Grade, Review, Step};
use crate::game::{Kind, Row};

/// What a guess got back.
pub fn result(kind: Kind, row: &Row) -> String {
    match kind {
        Kind::Hangman => if row.is_miss() { "miss" } else { "hit" }.to_owned(),
        _ => format!("`{}`", row.hint()),
    }
}

/// A step's verdicts, one short line each.
pub fn step(review: &Review, step: &Step) -> Vec<String> {
    let mut lines = vec![narrowing(review, step)];
    match &step.grade {
        None => {}
        Some(Grade::Word { best, cost, luck }) => {
            lines.push(match cost {
                _ if *best == step.row.guess => "Skill: the best guess found".to_owned(),
                ..0.05 => format!("Skill: excellent, all but as good as {best}"),
                _ => format!("Skill: {}; {best} saves {cost:.1} guesses on average", skill(*cost)),
            });
            lines.extend(luck.filter(|_| step.before > 1).map(|luck| match luck {
                0.5.. => format!("Luck: very lucky, worth {luck:.1} guesses"),
                0.15.. => format!("Luck: lucky, worth {luck:.1} guesses"),
                ..-0.15 => format!("Luck: unlucky, costing {:.1} guesses", -luck),
                _ => "Luck: as expected".to_owned(),
            }));
        }
        Some(Grade::Letter { hits, best, best_hits }) => {
            let chance = |hits: &usize| hits * 100 / step.before.max(1);
            let verdict = if hits == best_hits {
                "the best letter".to_owned()
            } else {
                format!("{best} had {}%", chance(best_hits))
            };
            lines.push(format!("{}% chance of a hit; {verdict}", chance(hits)));
        }
    }
    lines
}

pub fn summary(review: &Review, kind: Kind) -> Vec<String> {
    if !review.listed {
        let why = "This word is not among my answers, so I cannot judge skill or luck. \
            The counts are of the words that I know.";
        return vec![why.to_owned()];
    }
    let mut lines = Vec::new();
    if let Some((number, step)) = review.best_move() {
        lines.push(format!("Best move: #{number}, {}.", step.row.guess));
    }
    let is_miss = |guess: &&String| guess.parse::<char>().is_ok_and(|letter| !review.word.contains(letter));
    let took = match kind {
        Kind::Hangman => count(review.coach.iter().filter(is_miss).count(), "miss", "misses"),
        _ => count(review.coach.len(), "guess", "guesses"),
    };
    lines.push(format!("I would have played {} ({took}).", review.coach.join(" → ")));
    if review.sampled {
        lines.push("This list is very long, so the grades are estimates from a sample.".to_owned());
    }
    if kind != Kind::Hangman && review.steps.iter().any(|step| step.grade.is_none()) {
        lines.push("This game was too long for me to grade every guess.".to_owned());
    }
    lines
}

fn narrowing(review: &Review, step: &Step) -> String {
    let before = count(step.before, "word", "words");
    if step.row.guess == crate::words::letters_of(&review.word) {
        return format!("Solved, with {before} possible");
    }
    let names: Vec<String> = step.left.iter().map(|word| format!("`{word}`")).collect();
    format!("{before} → {}{}{}", step.after, if names.is_empty() { "" } else { ": " }, names.join(" "))
}

fn skill(cost: f64) -> &'static str {
    match cost {
        ..0.15 => "very good",
        ..0.3 => "good",
        ..0.6 => "fair",
        _ => "costly",
    }
}
