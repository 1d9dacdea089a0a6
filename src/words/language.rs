//! Turns text as people type it into a language's capital letters, one `char` a tile.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::english;
use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    En,
    Es,
    Fr,
    De,
    It,
    Pt,
    Nl,
    Fi,
    Tr,
    Ru,
    El,
    /// Any letter of any script is its own, and nothing folds.
    Other,
}

/// The letters beyond ASCII that each language writes. Where several fit, the first wins.
const TELLTALES: [(Language, &str); 10] = [
    (Language::En, "éï"),
    (Language::De, "äöüß"),
    (Language::Fi, "äöå"),
    (Language::Es, "áéíóúüñ"),
    (Language::Fr, "àâæçéèêëîïôœùûüÿ"),
    (Language::It, "àèéìòù"),
    (Language::Pt, "áàâãçéêíóôõúü"),
    (Language::Tr, "âçğıİîöşûü"),
    (Language::Ru, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    (Language::El, "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ"),
];

impl Named for Language {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::En, "en"),
        (Self::Es, "es"),
        (Self::Fr, "fr"),
        (Self::De, "de"),
        (Self::It, "it"),
        (Self::Pt, "pt"),
        (Self::Nl, "nl"),
        (Self::Fi, "fi"),
        (Self::Tr, "tr"),
        (Self::Ru, "ru"),
        (Self::El, "el"),
        (Self::Other, "other"),
    ];
}

impl Language {
    /// The letters of their own, in order. Any other accent folds into its base letter.
    fn letters(self) -> &'static str {
        match self {
            Self::En | Self::Fr | Self::It | Self::Pt | Self::Nl => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Es => "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
            Self::De => "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß",
            Self::Fi => "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ",
            Self::Tr => "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
            Self::Ru => "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
            Self::El => "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
            Self::Other => "",
        }
    }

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
                    // İ has no small form of one character.
                    let small = if letter == 'İ' { letter } else { letter.to_lowercase().next().unwrap_or(letter) };
                    *seen.entry(small).or_default() += 1;
                }
            }
        }
        // Every language borrows a few words, accents and all, and in a short list one is more than a few.
        if accented * 50 <= words.len() || (accented * 2 < words.len() && are_mostly_english(&words)) {
            return Self::En;
        }
        let strays = |known: &str| {
            seen.iter().filter(|(letter, _)| !known.contains(**letter)).map(|(_, times)| times).sum::<usize>()
        };
        let closest = TELLTALES.into_iter().min_by_key(|(_, known)| strays(known));
        closest
            .filter(|(_, known)| strays(known) * 50 <= seen.values().sum())
            .map_or(Self::Other, |(language, _)| language)
    }

    /// Whether a folded character may be played.
    pub fn has(self, letter: char) -> bool {
        match self {
            Self::Other => is_letter(letter),
            Self::Tr | Self::Ru | Self::El => self.letters().contains(letter),
            _ => letter.is_ascii_uppercase() || (!letter.is_ascii() && self.letters().contains(letter)),
        }
    }

    pub fn fold(self, text: &str) -> String {
        // Most of any dictionary, and most guesses, need only their capitals.
        let capitals: String = text.chars().map(|typed| self.capital(typed)).collect();
        if self != Self::Other && capitals.chars().all(|letter| self.has(letter)) {
            return capitals;
        }
        let mut folded = String::with_capacity(text.len());
        for typed in tidy(text).nfkc() {
            match self.capital(typed) {
                letter if self.has(letter) => folded.push(letter),
                'Æ' => folded.push_str("AE"),
                'Œ' => folded.push_str("OE"),
                // A backtick would end a code span, and an underscore would pass for a blank.
                '‘' | '’' | '`' => folded.push('\''),
                '_' => folded.push(' '),
                other => decompose_canonical(other, |part| {
                    if !is_combining_mark(part) {
                        folded.push(self.capital(part));
                    }
                }),
            }
        }
        tidy(&folded)
    }

    fn capital(self, letter: char) -> char {
        if letter.is_ascii() {
            return if letter == 'i' && self == Self::Tr { 'İ' } else { letter.to_ascii_uppercase() };
        }
        let mut capital = letter.to_uppercase();
        match (capital.next(), capital.next()) {
            _ if letter == 'ẞ' => 'ß',
            (Some(capital), None) => capital,
            // ß would become SS, and take two tiles.
            _ => letter,
        }
    }
}

fn are_mostly_english(words: &[&str]) -> bool {
    let sample = || words.iter().step_by(words.len().div_ceil(200).max(1));
    let is_english = |entry: &&&str| {
        Language::En.fold(entry).split(' ').all(|word| word.chars().count() < 4 || english().lists(word))
    };
    sample().filter(is_english).count() * 4 >= sample().count() * 3
}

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

/// Whether a character of a folded phrase is hidden at the start, unlike spaces, digits and punctuation.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || is_combining_mark(character)
}

pub fn letters_of(phrase: &str) -> String {
    phrase.chars().filter(|&character| is_letter(character)).collect()
}

/// One line of visible text: no control or invisible characters, and single spaces between words.
pub fn tidy(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_owned();
    }
    let mut line = String::with_capacity(text.len());
    let mut gap = false;
    for character in text.chars() {
        if character.is_whitespace() {
            gap = !line.is_empty();
        } else if !is_invisible(character) {
            if std::mem::take(&mut gap) {
                line.push(' ');
            }
            line.push(character);
        }
    }
    line
}

/// Unicode's default-ignorable characters, the blank Braille cell, and controls.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
            | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
            | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFB}'
            | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn input_is_taken_as_people_type_it() {
        for typed in
            ["cafe", " CaFe\n", "café", "cafe\u{301}", "ｃａｆｅ", "\u{feff}ca\u{200b}fe\u{a0}", "ca\u{ad}fe\u{fe0f}"]
        {
            assert_eq!(Language::En.fold(typed), "CAFE", "{typed:?}");
        }
        assert_eq!(Language::En.fold("it’s  `ﬁne`\u{1b}"), "IT'S 'FINE'");
    }

    #[test]
    fn each_language_folds_its_own_way_and_is_known_by_its_letters() {
        for (language, typed, folded) in [
            (Language::Es, "pingüino añó", "PINGUINO AÑO"),
            (Language::Fr, "cœur garçon", "COEUR GARCON"),
            (Language::De, "Größe GRÖẞE", "GRÖßE GRÖßE"),
            (Language::It, "città così", "CITTA COSI"),
            (Language::Pt, "coração", "CORACAO"),
            (Language::Fi, "pöytä Åland", "PÖYTÄ ÅLAND"),
            (Language::Tr, "ılık iki İKİ kâğıt", "ILIK İKİ İKİ KAĞIT"),
            (Language::Ru, "ёлка мои\u{306}", "ЕЛКА МОЙ"),
            (Language::El, "λόγος μαΐου", "ΛΟΓΟΣ ΜΑΙΟΥ"),
            (Language::Other, "żółw", "ŻÓŁW"),
        ] {
            assert_eq!((language.fold(typed).as_str(), Language::detect(typed.split(' '))), (folded, language));
        }
        assert_eq!(Language::Nl.fold("ĳs knieën"), "IJS KNIEEN");
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn folded_text_is_stable_and_safe_in_a_code_span(text in "(?s).{0,20}") {
            for language in Language::all() {
                let folded = language.fold(&text);
                prop_assert!(!folded.chars().any(|c| c == '`' || is_invisible(c)));
                prop_assert_eq!(language.fold(&folded), folded);
            }
        }
    }
}
