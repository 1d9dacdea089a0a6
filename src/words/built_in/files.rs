//! The files of `words/` that are built into the binary.

use std::borrow::Cow;

use strum::EnumCount;

use super::Theme;
use crate::words::{Language, Locale, PackedList, WordList};

/// The folder of a language other than English.
pub struct Files {
    /// As they are spelt, one a line.
    pub answers: &'static str,
    pub guesses: &'static [u8],
    pub definitions: &'static [u8],
    pub themes: [&'static str; Theme::COUNT],
    pub slurs: &'static str,
    pub obscene: &'static str,
}

/// In the order of [`Theme`].
macro_rules! themes {
    ($code:literal) => { themes!($code: "animals" "food" "home" "music" "nature" "science" "sports" "travel") };
    ($code:literal: $($name:literal)*) => {
        [$(include_str!(concat!("../../../words/", $code, "/themes/", $name, ".txt"))),*]
    };
}

macro_rules! files {
    ($code:literal) => {{
        static FILES: Files = Files {
            answers: include_str!(concat!("../../../words/", $code, "/answers.txt")),
            guesses: include_bytes!(concat!("../../../words/", $code, "/guesses.bin")),
            definitions: include_bytes!(concat!("../../../words/", $code, "/definitions.bin")),
            themes: themes!($code),
            slurs: include_str!(concat!("../../../words/", $code, "/slurs.txt")),
            obscene: include_str!(concat!("../../../words/", $code, "/obscene.txt")),
        };
        Some(&FILES)
    }};
}

// These and each `FILES` are statics, so that the binary holds one copy.
pub static ENGLISH_ANSWERS: WordList =
    WordList::from_sorted(Cow::Borrowed(include_str!("../../../words/en/answers.txt")));
pub static ENGLISH_GUESSES: WordList =
    WordList::from_sorted(Cow::Borrowed(include_str!("../../../words/en/guesses.txt")));
pub static ENGLISH_DEFINITIONS: &str = include_str!("../../../words/en/definitions.tsv");
pub static ENGLISH_THEMES: [&str; Theme::COUNT] = themes!("en");

impl Locale {
    /// `None` for English, whose lists are plain text that is searched in place.
    pub(in crate::words) fn files(self) -> Option<&'static Files> {
        match self {
            Self::En => None,
            Self::Es => files!("es"),
            Self::Pt => files!("pt"),
            Self::Fr => files!("fr"),
            Self::De => files!("de"),
            Self::It => files!("it"),
            Self::Nl => files!("nl"),
            Self::Ru => files!("ru"),
            Self::Tr => files!("tr"),
            Self::Pl => files!("pl"),
            Self::Uk => files!("uk"),
            Self::Sv => files!("sv"),
        }
    }
}

impl Language {
    /// Whether the folded `word` is in this language's built-in dictionary. Loads nothing.
    pub fn has_word(self, word: &str) -> bool {
        match Locale::of(self).map(Locale::files) {
            Some(Some(files)) => PackedList { language: self, bytes: files.guesses }.contains(word),
            Some(None) => ENGLISH_GUESSES.contains(word),
            None => false,
        }
    }
}
