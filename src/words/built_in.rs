//! The packs that are built into the binary: one for each language, and English's themes.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use strum::VariantArray;

use super::clue::look_up;
use super::{Clues, Language, Locale, Pack, PackId, PackedList, PerLocale, WordList};

#[cfg(test)]
mod tests;

/// Ends the stored name of every language's pack but English's. A host or a server may have its own `spanish`, which
/// keeps that name, so the built-in one needs another.
const SUFFIX: &str = "-built-in";

pub static LANGUAGE_PACKS: PerLocale<Pack> = PerLocale::new(load);

/// A folder of `words/`.
pub(super) struct Files {
    /// As they are spelt, one a line.
    answers: &'static str,
    guesses: &'static [u8],
    pub slurs: &'static str,
    pub obscene: &'static str,
}

macro_rules! files {
    ($code:literal) => {{
        // A static, so that the binary holds one copy.
        static FILES: Files = Files {
            answers: include_str!(concat!("../../words/", $code, "/answers.txt")),
            guesses: include_bytes!(concat!("../../words/", $code, "/guesses.bin")),
            slurs: include_str!(concat!("../../words/", $code, "/slurs.txt")),
            obscene: include_str!(concat!("../../words/", $code, "/obscene.txt")),
        };
        Some(&FILES)
    }};
}

impl Locale {
    /// The name under which games and settings store its pack.
    pub fn stored_pack_name(self) -> String {
        [self.pack_name(), if self == Self::En { "" } else { SUFFIX }].concat()
    }

    /// The language whose pack has this name, in full or as it is shown.
    pub fn with_pack(name: &str) -> Option<Self> {
        let name = shown_pack_name(name);
        Self::VARIANTS.iter().copied().find(|locale| locale.pack_name() == name)
    }

    /// How many answers its pack has, without loading it.
    pub fn pack_size(self) -> usize {
        self.files().map_or_else(|| english().size(), |files| entries(files.answers).count())
    }

    /// `None` for English, whose lists are plain text.
    pub(super) fn files(self) -> Option<&'static Files> {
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
            Some(None) => english().accepts(word),
            None => false,
        }
    }
}

/// A stored name as players know it.
pub fn shown_pack_name(name: &str) -> &str {
    let is_language = |short: &&str| Locale::VARIANTS.iter().any(|locale| locale.pack_name() == *short);
    name.strip_suffix(SUFFIX).filter(is_language).unwrap_or(name)
}

fn load(locale: Locale) -> Arc<Pack> {
    let Some(files) = locale.files() else { return Arc::clone(english()) };
    let (language, mut answers, mut spellings) = (locale.language(), String::new(), String::new());
    for entry in entries(files.answers) {
        let word = language.fold(entry);
        answers.extend([&word, "\n"]);
        spellings.extend(language.spelling(entry).map(|spelling| format!("{word}\t{spelling}\n")));
    }
    let (id, answers) = (PackId { name: locale.stored_pack_name(), upload: None }, WordList::from_lines(answers));
    let mut pack = Pack::new(id, language.into(), answers, Some(WordList::default()), Clues::default());
    pack.spellings = Clues::from_lines(spellings);
    pack.packed_guesses = Some(PackedList { language, bytes: files.guesses });
    Arc::new(pack)
}

fn entries(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.is_empty())
}

// Statics, so that the binary holds one copy of each.
static ANSWERS: WordList = WordList::from_sorted(Cow::Borrowed(include_str!("../../words/en/answers.txt")));
static GUESSES: WordList = WordList::from_sorted(Cow::Borrowed(include_str!("../../words/en/guesses.txt")));
static DEFINITIONS: &str = include_str!("../../words/en/definitions.tsv");

macro_rules! themes {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../words/en/themes/", $name, ".txt")))),*] };
}

pub fn english() -> &'static Arc<Pack> {
    static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| pack(Locale::En.pack_name(), ANSWERS.clone()));
    &PACK
}

pub fn themes() -> &'static [Arc<Pack>] {
    static PACKS: LazyLock<Vec<Arc<Pack>>> = LazyLock::new(|| {
        let themes = themes!["animals", "food", "home", "music", "nature", "science", "sports", "travel"];
        let theme = |(name, text): (&str, &str)| {
            pack(name, WordList::from_lines(text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect()))
        };
        themes.map(theme).into()
    });
    &PACKS
}

/// The English pack, and then the themes. No other pack may have one of their names.
pub fn english_packs() -> impl Iterator<Item = &'static Arc<Pack>> {
    [english()].into_iter().chain(themes())
}

pub fn define(word: &str) -> Option<&'static str> {
    look_up(DEFINITIONS, &word.to_ascii_lowercase())
}

fn pack(name: &str, answers: WordList) -> Arc<Pack> {
    let id = PackId { name: name.to_owned(), upload: None };
    Arc::new(Pack::new(id, Language::En.into(), answers, Some(GUESSES.clone()), Clues::default()))
}
