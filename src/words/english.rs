//! The English words that are built into the binary.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use super::clue::{Clues, look_up};
use super::language::Language;
use super::list::WordList;
use super::locale::Locale;
use super::pack::{Pack, PackId};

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::reference_words;
    use crate::words::has_slur;

    #[test]
    fn every_length_has_600_clean_answers_that_are_also_guesses() {
        for length in 4..=11 {
            assert!(ANSWERS.of_length(length).count() >= 600, "{length} letters");
            for answer in ANSWERS.of_length(length) {
                assert!(GUESSES.contains(&answer) && !has_slur(&answer, Language::En), "{answer}");
            }
        }
    }

    #[test]
    fn every_built_in_answer_has_a_short_clean_definition() {
        assert!(themes().len() > 5 && themes().iter().all(|pack| pack.size() >= 100));
        for word in english_packs().flat_map(|pack| pack.answers.entries()) {
            let definition = define(word).unwrap_or_else(|| panic!("{word}"));
            assert!(GUESSES.contains(word) && definition.len() <= 140, "{word}");
            assert!(
                !has_slur(&definition.to_uppercase(), Language::En) && !definition.contains(['*', '_', '`', '@']),
                "{word}"
            );
        }
        assert!(define("TIGER").unwrap().contains("cat") && define("TACO").unwrap().contains("tortilla"));
        assert_eq!(define("TIGE"), None);
    }

    #[test]
    fn answers_are_common_base_forms() {
        for word in ["GLASS", "DOLPHIN", "PANCAKE", "SWALLOW", "SPADE", "EMOJI", "SUSHI", "PIXEL"] {
            assert!(ANSWERS.contains(word), "{word}");
        }
        for word in ["TERMS", "GEESE", "WOMEN", "WALKED", "TALLER", "CRIPPLE", "SUICIDAL", "PETER"] {
            assert!(!ANSWERS.contains(word) && english().accepts(word), "{word}");
        }
    }

    #[test]
    #[ignore = "needs REFERENCE_DATA"]
    fn five_letter_lists_agree_with_the_reference_lists() {
        let (answers, guesses) = (reference_words("reference-answers.txt"), reference_words("reference-guesses.txt"));
        let shared = answers.iter().filter(|word| ANSWERS.contains(word)).count();
        let accepted = guesses.iter().filter(|word| GUESSES.contains(word)).count();
        let ours = ANSWERS.of_length(5).count();
        println!("{shared} of {} reference answers among our {ours}; {accepted} guesses accepted", answers.len());
        assert!(shared * 100 >= answers.len() * 80, "recall");
        assert!(shared * 100 >= ours * 90, "precision");
        assert!(accepted * 100 >= guesses.len() * 97, "guesses accepted");
    }
}
