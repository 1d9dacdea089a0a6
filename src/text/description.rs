//! A picture's facts for a screen reader.

use super::{spaced, title, tries_left};
use crate::game::Row;
use crate::scoring::Mark;
use crate::view::{FIGURE_PARTS, PICTURED_ROWS, View};

/// The summary comes first and the oldest guess last, in case it is cut short.
pub fn describe(view: &View) -> String {
    let mut facts = vec![title(view).replace(" ·", ",")];
    if let Some(ending) = &view.ending {
        facts.push(if view.is_won() { "Solved" } else { "Not solved" }.to_owned());
        facts.push(format!("The word was {}", ending.word));
    } else {
        let known: Vec<String> = view.mask.iter().copied().map(spoken).collect();
        facts.extend(tries_left(view));
        facts.push(format!("Word so far: {}", known.join(", ")));
        facts.push(format!("Letters left: {}", spaced(view.letters_marked(None))));
    }
    if view.is_hangman() {
        facts.extend(list(view.letters_marked(Some(Mark::Absent)), "missed"));
        facts.push(format!("The figure has {} of {FIGURE_PARTS} parts", view.parts()));
    } else {
        facts.extend(view.rows.iter().enumerate().rev().take(PICTURED_ROWS).map(|(at, row)| guess(at + 1, row)));
    }
    facts.join(". ") + "."
}

fn spoken(shown: Option<char>) -> String {
    match shown {
        None => "blank".to_owned(),
        Some(' ') => "space".to_owned(),
        Some(character) => character.to_string(),
    }
}

fn guess(number: usize, row: &Row) -> String {
    let marked = |(mark, what): (Mark, &str)| {
        let tiles = row.guess.chars().zip(&row.marks);
        list(tiles.filter_map(|(letter, &its)| (its == mark).then_some(letter)), what)
    };
    let marks = [(Mark::InPlace, "in place"), (Mark::Elsewhere, "elsewhere"), (Mark::Absent, "absent")];
    let lists: Vec<String> = marks.into_iter().filter_map(marked).collect();
    format!("Guess {number}, {}: {}", row.guess, lists.join(", "))
}

fn list(letters: impl Iterator<Item = char>, what: &str) -> Option<String> {
    let letters = spaced(letters);
    (!letters.is_empty()).then(|| format!("{letters} {what}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Kind;
    use crate::testing::{game, played};

    #[test]
    fn a_description_has_the_boards_facts() {
        assert_eq!(
            describe(&played(game(Kind::Counted, "HARPS"), &["heart"]).view()),
            "HiddenWord, counted, 5 letters. 5 tries left. Word so far: H, blank, blank, blank, blank. Letters left: \
             B C D F G I J K L M N O P Q S U V W X Y Z. Guess 1, HEART: H in place, A R elsewhere, E T absent."
        );
    }
}
