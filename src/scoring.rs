//! The hint: which letters of a guess are in place, elsewhere in the word, or absent.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What a `+` means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Rules {
    /// The letter occurs anywhere in the word. Repeats are not counted.
    #[default]
    Classic,
    /// Each letter of the word matches at most one guessed letter: those in place first, then left to right.
    Counted,
}

/// What a hint says about one guessed letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// Written `*`.
    Absent,
    /// Written `+`.
    Elsewhere,
    /// Written as the letter itself.
    InPlace,
}

/// Marks each character of `guess`. Characters are compared as they are, so fold case and accents first.
///
/// ```
/// use hiddenword::scoring::{Rules, hint, marks};
///
/// assert_eq!(hint("AAAAA", &marks(Rules::Classic, "HARPS", "AAAAA")), "+A+++");
/// assert_eq!(hint("AAAAA", &marks(Rules::Counted, "HARPS", "AAAAA")), "*A***");
/// ```
pub fn marks(rules: Rules, word: &str, guess: &str) -> Vec<Mark> {
    let mut marks = vec![Mark::Absent; guess.chars().count()];
    let mut spare: Vec<char> = Vec::new();
    let mut guessed = guess.chars().zip(&mut marks);
    for letter in word.chars() {
        match guessed.next() {
            Some((tried, mark)) if tried == letter => *mark = Mark::InPlace,
            _ => spare.push(letter),
        }
    }
    for (tried, mark) in guess.chars().zip(&mut marks).filter(|(_, mark)| **mark == Mark::Absent) {
        let elsewhere = match rules {
            Rules::Classic => word.contains(tried),
            Rules::Counted => spare.iter().position(|&letter| letter == tried).map(|at| spare.remove(at)).is_some(),
        };
        if elsewhere {
            *mark = Mark::Elsewhere;
        }
    }
    marks
}

/// Writes the marks of `guess` the way players read them, such as `H*++*`.
pub fn hint(guess: &str, marks: &[Mark]) -> String {
    let symbol = |(letter, mark): (char, &Mark)| match mark {
        Mark::InPlace => letter,
        Mark::Elsewhere => '+',
        Mark::Absent => '*',
    };
    guess.chars().zip(marks).map(symbol).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{marks_of, reference_rows, seeded};

    fn scored(rules: Rules, word: &str, guess: &str) -> String {
        hint(guess, &marks(rules, word, guess))
    }

    /// A second implementation to compare with, which marks each position independently by counting letters.
    fn naive(rules: Rules, word: &str, guess: &str) -> String {
        let pairs: Vec<(char, char)> = word.chars().zip(guess.chars()).collect();
        let symbol = |(at, &(letter, tried)): (usize, &(char, char))| {
            let spare = pairs.iter().filter(|(w, g)| w != g && *w == tried).count();
            let claimed = pairs[..at].iter().filter(|(w, g)| w != g && *g == tried).count();
            match rules {
                _ if letter == tried => tried,
                Rules::Classic if word.contains(tried) => '+',
                Rules::Counted if claimed < spare => '+',
                _ => '*',
            }
        };
        pairs.iter().enumerate().map(symbol).collect()
    }

    #[test]
    fn known_hints() {
        for (word, guess, classic, counted) in [
            ("HARPS", "AAAAA", "+A+++", "*A***"),
            ("HARPS", "HEART", "H*++*", "H*++*"),
            ("HELLO", "ABCDF", "*****", "*****"),
            ("HELLO", "HOWDY", "H+***", "H+***"),
            ("HELLO", "THOSE", "*++*+", "*++*+"),
            ("HELLO", "HELPS", "HEL**", "HEL**"),
            ("HELLO", "HELLO", "HELLO", "HELLO"),
            ("THOSE", "GEESE", "*++SE", "***SE"),
            ("DREAD", "ADDED", "++++D", "++*+D"),
        ] {
            assert_eq!(scored(Rules::Classic, word, guess), classic);
            assert_eq!(scored(Rules::Counted, word, guess), counted);
        }
    }

    #[test]
    #[ignore = "needs REFERENCE_DATA"]
    fn reference_hints() {
        for row in reference_rows("classic.tsv") {
            assert_eq!(scored(Rules::Classic, &row[0], &row[1]), row[2]);
        }
        for row in ["counted.tsv", "counted-generated.tsv"].into_iter().flat_map(reference_rows) {
            assert_eq!(marks(Rules::Counted, &row[0], &row[1]), marks_of(&row[2]), "{row:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn agrees_with_a_naive_version(pairs in prop::collection::vec(("[ABCÑ]", "[ABCЖ]"), 0..16)) {
            let (word, guess): (String, String) = pairs.into_iter().unzip();
            for rules in [Rules::Classic, Rules::Counted] {
                prop_assert_eq!(scored(rules, &word, &guess), naive(rules, &word, &guess));
            }
        }

        #[test]
        fn any_text_gets_one_mark_a_character(word: String, guess: String) {
            prop_assert_eq!(marks(Rules::Counted, &word, &guess).len(), guess.chars().count());
        }
    }
}
