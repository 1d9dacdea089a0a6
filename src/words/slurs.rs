//! The words that the bot never repeats.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::{Language, english, is_letter, letters_of};

/// A bit for each letter. Comparing these rules out nearly every stem, far faster than searching for it.
type LetterSet = u32;

struct Slurs {
    words: HashSet<String>,
    /// Marked `*stem*` in the file: blocked inside any string that is not a dictionary word.
    stems: Vec<(LetterSet, String)>,
}

static SLURS: LazyLock<Slurs> = LazyLock::new(|| {
    let lines = include_str!("../../words/en/slurs.txt").lines().filter(|line| !line.starts_with('#'));
    let plain = |line: &str| line.trim_matches('*').to_ascii_uppercase();
    Slurs {
        words: lines.clone().filter(|line| !line.is_empty()).map(plain).collect(),
        stems: lines.filter(|line| line.starts_with('*')).map(plain).map(|stem| (letter_set(&stem), stem)).collect(),
    }
});

/// Whether folded `text` is a slur, spells one out, or has one among its words.
pub fn has_slur(text: &str, language: Language) -> bool {
    let is_slur = |word: &str| {
        let letters = letter_set(word);
        let has_stem = SLURS.stems.iter().any(|(needed, stem)| letters & needed == *needed && word.contains(stem));
        // Most of the list is innocent in some other language; the stems are not.
        (language == Language::En && SLURS.words.contains(word)) || (has_stem && !english().lists(word))
    };
    if text.chars().all(is_letter) {
        return is_slur(text);
    }
    text.split(|character| !is_letter(character)).any(is_slur) || SLURS.words.contains(&letters_of(text))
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
        assert!(SLURS.words.iter().all(|slur| !english().lists(slur)));
    }

    #[test]
    fn innocent_words_pass() {
        for text in ["SNIGGER", "SPICE", "RACCOON", "NIGERIA", "SPADE", "A PIECE OF CAKE"] {
            assert!(!has_slur(text, Language::En), "{text}");
        }
    }
}
