//! Guesses the language of a list of words from its letters.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::{Language, tidy};

/// The letters beyond ASCII that each language writes. Where several fit, the first wins.
const NON_ASCII_LETTERS: [(Language, &str); 12] = [
    (Language::En, "éï"),
    (Language::De, "äöüß"),
    (Language::Fi, "äöå"),
    (Language::Es, "áéíóúüñ"),
    (Language::Fr, "àâæçéèêëîïôœùûüÿ"),
    (Language::It, "àèéìòù"),
    (Language::Pt, "áàâãçéêíóôõúü"),
    (Language::Tr, "âçğıİîöşûü"),
    (Language::Pl, "ąćęłńóśźż"),
    (Language::Ru, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    (Language::Uk, "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    (Language::El, "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ"),
];

impl Language {
    /// The language whose accents and script these words use.
    pub fn detect<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let words: Vec<&str> = words.collect();
        let (mut accented, mut seen) = (0, HashMap::<char, usize>::new());
        for word in &words {
            if !word.is_ascii() {
                let letters: Vec<char> =
                    tidy(word).nfkc().filter(|letter| !letter.is_ascii() && letter.is_alphabetic()).collect();
                accented += usize::from(!letters.is_empty());
                for letter in letters {
                    // İ is kept as it is, because its lower case is two characters.
                    let small = if letter == 'İ' { letter } else { letter.to_lowercase().next().unwrap_or(letter) };
                    *seen.entry(small).or_default() += 1;
                }
            }
        }
        // English has accented loanwords, so allow 2% of the words, or under half if most are in its dictionary.
        if accented * 50 <= words.len() || (accented * 2 < words.len() && Self::En.has_most_of(&words)) {
            return Self::En;
        }
        // Swedish has the letters of German and Finnish, so only its dictionary tells it from them.
        if seen.keys().all(|letter| "åäöé".contains(*letter)) && seen.contains_key(&'å') && Self::Sv.has_most_of(&words)
        {
            return Self::Sv;
        }
        let strays = |known: &str| {
            seen.iter().filter(|(letter, _)| !known.contains(**letter)).map(|(_, times)| times).sum::<usize>()
        };
        let closest = NON_ASCII_LETTERS.into_iter().min_by_key(|(_, known)| strays(known));
        closest
            .filter(|(_, known)| strays(known) * 50 <= seen.values().sum())
            .map_or(Self::Other, |(language, _)| language)
    }

    fn has_most_of(self, words: &[&str]) -> bool {
        let sample = || words.iter().step_by(words.len().div_ceil(200).max(1));
        let is_known =
            |entry: &&&str| self.fold(entry).split(' ').all(|it| it.chars().count() < 4 || self.has_word(it));
        sample().filter(is_known).count() * 4 >= sample().count() * 3
    }
}
