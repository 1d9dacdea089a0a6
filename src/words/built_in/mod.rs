//! The packs that are built into the binary: each language's words, and its themes. Each is loaded when first played.

mod definitions;
mod files;
mod names;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub use definitions::Definition;
use files::{ENGLISH_ANSWERS, ENGLISH_GUESSES, ENGLISH_THEMES};
pub use names::{BuiltIn, Theme, shown_pack_name};
use strum::VariantArray;

use super::{Clues, Locale, Pack, PackedList, PerLocale, WordList};

pub static LANGUAGE_PACKS: PerLocale<Pack> = PerLocale::new(|locale| match locale {
    Locale::En => Arc::clone(english()),
    _ => BuiltIn::from(locale).load(),
});

pub fn english() -> &'static Arc<Pack> {
    static PACK: LazyLock<Arc<Pack>> =
        LazyLock::new(|| Arc::new(BuiltIn::from(Locale::En).with_answers(ENGLISH_ANSWERS.clone())));
    &PACK
}

impl BuiltIn {
    /// A language's first use is slow enough to need a blocking thread.
    pub fn pack(self) -> Arc<Pack> {
        static THEMES: PerLocale<Vec<Arc<Pack>>> =
            PerLocale::new(|locale| Arc::new(BuiltIn::themes(locale).map(BuiltIn::load).collect()));
        let theme = self.theme.and_then(|_| self.of_each_theme(&THEMES.get(self.locale)).cloned());
        theme.unwrap_or_else(|| LANGUAGE_PACKS.get(self.locale))
    }

    /// How many answers it has, without loading it.
    pub fn size(self) -> usize {
        self.spelt_answers().count()
    }

    fn spelt_answers(self) -> impl Iterator<Item = &'static str> {
        let (answers, themes) = match self.locale.files() {
            Some(files) => (files.answers, &files.themes),
            None => (ENGLISH_ANSWERS.text(), &ENGLISH_THEMES),
        };
        self.of_each_theme(themes).map_or(answers, |theme| theme).lines().filter(|line| !line.starts_with('#'))
    }

    /// Picks this theme's from `values`, which are in the order of [`Theme`].
    fn of_each_theme<T>(self, values: &[T]) -> Option<&T> {
        values.get(Theme::VARIANTS.iter().position(|&theme| Some(theme) == self.theme)?)
    }

    fn load(self) -> Arc<Pack> {
        let (language, mut answers, mut spellings) = (self.locale.language(), String::new(), String::new());
        for entry in self.spelt_answers() {
            let word = language.fold(entry);
            answers.extend([&word, "\n"]);
            spellings.extend(language.spelling(entry).map(|spelling| format!("{word}\t{spelling}\n")));
        }
        let mut pack = self.with_answers(WordList::from_lines(answers));
        pack.spellings = Clues::from_lines(spellings);
        Arc::new(pack)
    }

    /// A pack that accepts every guess of its language.
    fn with_answers(self, answers: WordList) -> Pack {
        let (language, files) = (self.locale.language(), self.locale.files());
        let dictionary = files.map_or_else(|| ENGLISH_GUESSES.clone(), |_| WordList::default());
        let mut pack = Pack::new(self.id(), language.into(), answers, Some(dictionary), Clues::default());
        pack.packed_guesses = files.map(|files| PackedList { language, bytes: files.guesses });
        pack
    }
}
