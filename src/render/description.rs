//! Describes a board's picture in text, for screen readers.

use super::captions::{spaced, spaced_if_any, title, tries_left};
use super::catalogue::{Locale, say};
use super::picture::PICTURED_ROWS;
use crate::game::{FIGURE_PARTS, Face, Row, View};
use crate::scoring::Mark;

/// The summary comes first and the oldest guess last, because Discord cuts a long description short.
pub fn describe(view: &View, locale: Locale) -> String {
    let mut facts = vec![title(view, locale).replace(" ·", ",") + "."];
    match &view.ending {
        Some(ending) if view.is_won() => facts.push(say!(locale, "alt-solved", word = &ending.solution.spelt)),
        Some(ending) => facts.push(say!(locale, "alt-not-solved", word = &ending.solution.spelt)),
        None => {
            let known: Vec<String> = view.mask.iter().map(|&shown| spoken(shown, locale)).collect();
            let untried = spaced(view.letters_marked(None));
            facts.extend(tries_left(view, locale).map(|left| left + "."));
            facts.push(say!(locale, "alt-progress", known = known.join(", "), untried = untried));
        }
    }
    match view.face {
        Face::Word(_) => {
            let latest = view.rows.iter().enumerate().rev().take(PICTURED_ROWS);
            facts.extend(latest.map(|(at, row)| guess(at + 1, row, locale)));
        }
        Face::Hangman { figure_parts } => {
            let missed = spaced_if_any(view.letters_marked(Some(Mark::Absent)));
            facts.extend(missed.map(|letters| say!(locale, "alt-missed", letters = letters)));
            facts.push(say!(locale, "alt-figure", parts = figure_parts, all = FIGURE_PARTS));
        }
    }
    facts.join(" ")
}

fn spoken(shown: Option<char>, locale: Locale) -> String {
    match shown {
        None => say!(locale, "alt-blank"),
        Some(' ') => say!(locale, "alt-space"),
        Some(character) => character.to_string(),
    }
}

fn guess(number: usize, row: &Row, locale: Locale) -> String {
    let marked = |mark: Mark| {
        let tiles = row.guess.chars().zip(&row.marks);
        let letters = spaced_if_any(tiles.filter_map(|(letter, &its)| (its == mark).then_some(letter)))?;
        Some(match mark {
            Mark::InPlace => say!(locale, "alt-in-place", letters = letters),
            Mark::Elsewhere => say!(locale, "alt-elsewhere", letters = letters),
            Mark::Absent => say!(locale, "alt-absent", letters = letters),
        })
    };
    let marks: Vec<String> = [Mark::InPlace, Mark::Elsewhere, Mark::Absent].into_iter().filter_map(marked).collect();
    say!(locale, "alt-guess", number = number, guess = &row.guess, marks = marks.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Kind;
    use crate::testing::{game, played};

    #[test]
    fn a_description_has_the_boards_facts() {
        assert_eq!(
            describe(&played(game(Kind::Counted, "HARPS"), &["heart"]).view(), Locale::En),
            "HiddenWord, counted, 5 letters. 5 tries left. Word so far: H, blank, blank, blank, blank. Letters left: \
             B C D F G I J K L M N O P Q S U V W X Y Z. Guess 1, HEART: H in place, A R elsewhere, E T absent."
        );
    }
}
