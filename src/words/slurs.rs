//! The words that the bot never repeats.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Language, english, is_letter, letters_of};

/// One bit for each letter in a word. Comparing two sets rules out most stems far faster than a substring search.
type LetterSet = u32;

struct Slurs {
    /// Every slur, with `true` if the file marks it `~word`, meaning that it is an ordinary word in another language.
    words: HashMap<String, bool>,
    /// Marked `*stem*` in the file: blocked inside any string that is not a dictionary word.
    stems: Vec<(LetterSet, String)>,
}

static SLURS: LazyLock<Slurs> = LazyLock::new(|| {
    let lines = include_str!("../../words/en/slurs.txt").lines().filter(|line| !line.starts_with('#'));
    let plain = |line: &str| line.trim_matches(['*', '~']).to_ascii_uppercase();
    Slurs {
        words: lines.clone().filter(|line| !line.is_empty()).map(|line| (plain(line), line.starts_with('~'))).collect(),
        stems: lines.filter(|line| line.starts_with('*')).map(plain).map(|stem| (letter_set(&stem), stem)).collect(),
    }
});

/// Whether folded `text` is a slur, spells one out, or has one among its words.
pub fn has_slur(text: &str, language: Language) -> bool {
    // In a Russian or Greek game, a word in Latin letters is treated as English.
    let is_english = matches!(language, Language::En | Language::Ru | Language::El);
    let is_listed =
        |word: &str| SLURS.words.get(word).is_some_and(|&innocent_elsewhere| is_english || !innocent_elsewhere);
    let is_slur = |word: &str| {
        let letters = letter_set(word);
        let has_stem = SLURS.stems.iter().any(|(needed, stem)| letters & needed == *needed && word.contains(stem));
        is_listed(word) || (has_stem && !english().accepts(word))
    };
    if text.chars().all(is_letter) {
        return is_slur(text);
    }
    text.split(|character| !is_letter(character)).any(is_slur) || is_listed(&letters_of(text))
}

fn letter_set(word: &str) -> LetterSet {
    word.bytes().fold(0, |set, byte| set | 1 << (byte % 32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slurs_are_caught_padded_spaced_or_in_a_phrase() {
        assert!(!SLURS.stems.is_empty());
        for (_, stem) in &SLURS.stems {
            let spaced: String = stem.chars().flat_map(|letter| [letter, ' ']).collect();
            for text in [stem.clone(), format!("X{stem}X"), format!("YOU {stem}!"), spaced] {
                assert!(has_slur(&text, Language::En));
            }
        }
        assert!(SLURS.words.keys().all(|slur| !english().accepts(slur)));
    }

    #[test]
    fn another_language_excuses_only_its_own_ordinary_words() {
        for (slur, &innocent_elsewhere) in &SLURS.words {
            assert!(has_slur(&format!("ЭТО {slur}"), Language::Ru));
            assert_eq!(has_slur(slur, Language::Es), !innocent_elsewhere);
        }
        assert!(!has_slur("KRAUT", Language::De) && !has_slur("TROP TARD", Language::Fr));
    }

    #[test]
    fn innocent_words_pass() {
        for text in ["SNIGGER", "SPICE", "RACCOON", "NIGERIA", "SPADE", "A PIECE OF CAKE"] {
            assert!(!has_slur(text, Language::En), "{text}");
        }
    }
}
