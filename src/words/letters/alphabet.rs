//! The letters of one game.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Language;

/// The largest alphabet that Hangman's four letter menus can hold.
pub const MOST_LETTERS: usize = 100;

/// The letters that a board lists, in order, and the language that folds guesses into them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alphabet {
    pub language: Language,
    pub letters: Cow<'static, str>,
}

impl From<Language> for Alphabet {
    fn from(language: Language) -> Self {
        Self { language, letters: language.letters().into() }
    }
}

impl Alphabet {
    /// Like [`Language::fold`], but a listed letter always stays. A stored pack may list forms that a new one would
    /// fold, and its words must still be winnable.
    pub fn fold(&self, text: &str) -> String {
        self.language.fold_into(text, &self.letters)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_pack_that_lists_final_letters_and_points_is_still_winnable() {
        for word in ["שולחן", "שָׁלוֹם", "МʼЯКО", "أسد", "किताब"] {
            let word: String = unicode_normalization::UnicodeNormalization::nfkc(word).collect();
            let alphabet = Alphabet { language: Language::Other, letters: word.clone().into() };
            assert_eq!(alphabet.fold(&word), word);
        }
    }
}
