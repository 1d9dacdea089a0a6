//! The letters of one game.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::language::{Language, is_letter};

/// The largest alphabet that Hangman's four letter menus can hold.
pub const MOST_LETTERS: usize = 100;
/// The alphabets of Unicode's CLDR, one a line and folded, with the most widely spoken first.
const WORLD_ALPHABETS: &str = include_str!("../../words/world/alphabets.txt");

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

    /// This alphabet if it has every letter of the `typed` word, or else one that has. That is always a whole
    /// language's, because a list of the word's own letters would give it away.
    pub fn for_word(&self, typed: &str) -> Option<Self> {
        let fits = |it: &Self| it.fold(typed).chars().all(|letter| !is_letter(letter) || it.letters.contains(letter));
        if fits(self) {
            return Some(self.clone());
        }
        let capitals = Language::Other.capitals(typed);
        // Arabic's alphabet fits a Persian word too, but not as it was typed.
        let changed = |it: &Self| capitals.chars().filter(|&letter| !it.letters.contains(letter)).count();
        let world = WORLD_ALPHABETS.lines().map(|letters| Self { language: Language::Other, letters: letters.into() });
        Some(Language::detect(&[typed]).into()).filter(fits).or_else(|| world.filter(fits).min_by_key(changed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_that_does_not_fit_gets_a_whole_alphabet_of_its_own() {
        for (server, typed, language, folded, size) in [
            (Language::En, "ñandú", Language::En, "NANDU", 26),
            (Language::En, "żółty", Language::Pl, "ŻÓŁTY", 35),
            (Language::En, "їжаки", Language::Uk, "ЇЖАКИ", 33),
            (Language::En, "мʼяко", Language::Uk, "МЯКО", 33),
            (Language::En, "ёжики", Language::Ru, "ЕЖИКИ", 32),
            (Language::En, "Straße", Language::De, "STRAßE", 30),
            (Language::Ru, "otter", Language::En, "OTTER", 26),
            (Language::En, "smørrebrød", Language::Other, "SMØRREBRØD", 29),
            (Language::En, "љубав", Language::Other, "ЉУБАВ", 30),
            (Language::En, "שולחן", Language::Other, "שולחנ", 22),
            (Language::En, "كتاب", Language::Other, "كتاب", 30),
            (Language::En, "کتاب", Language::Other, "کتاب", 38),
            (Language::En, "さくら", Language::Other, "さくら", 86),
        ] {
            let alphabet = Alphabet::from(server).for_word(typed).unwrap();
            let found = (alphabet.language, alphabet.fold(typed), alphabet.letters.chars().count());
            assert_eq!(found, (language, folded.to_owned(), size));
        }
        for typed in ["किताब", "고양이", "otтer"] {
            assert_eq!(Alphabet::from(Language::En).for_word(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_stored_pack_that_lists_final_letters_and_points_is_still_winnable() {
        for word in ["שולחן", "שָׁלוֹם", "МʼЯКО", "أسد", "किताब"] {
            let word: String = unicode_normalization::UnicodeNormalization::nfkc(word).collect();
            let alphabet = Alphabet { language: Language::Other, letters: word.clone().into() };
            assert_eq!(alphabet.fold(&word), word);
        }
    }

    #[test]
    fn every_alphabet_of_the_world_is_folded_and_fits_hangmans_menus() {
        for letters in WORLD_ALPHABETS.lines() {
            let twins = crate::words::commoner_twins(&[letters]);
            assert_eq!(Language::Other.fold_into(letters, &twins), letters);
            assert!(letters.chars().count() <= MOST_LETTERS);
        }
    }
}
