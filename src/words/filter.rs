//! The words that the bot refuses: slurs always, and obscene words where a server asks for that.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::{Language, english, is_letter, letters_of};

/// One bit for each letter in a word. Comparing two sets rules out most stems far faster than a substring search.
type LetterSet = u32;

#[derive(Default)]
struct Filter {
    /// Every word, with `true` if the file marks it `~word`, meaning that it is an ordinary word in another language.
    words: HashMap<String, bool>,
    /// Marked `*stem*` in the file: refused inside any string that is neither a dictionary word nor an exception.
    stems: Vec<(LetterSet, String)>,
    /// Marked `+word` in the file.
    exceptions: HashSet<String>,
    /// Set where stems are short enough to occur in ordinary foreign words, which no dictionary here can excuse.
    has_english_stems: bool,
}

static SLURS: LazyLock<Filter> = LazyLock::new(|| Filter::new(include_str!("../../words/en/slurs.txt")));
static OBSCENE: LazyLock<Filter> =
    LazyLock::new(|| Filter { has_english_stems: true, ..Filter::new(include_str!("../../words/en/obscene.txt")) });

/// Whether folded `text` is a slur, spells one out, or has one among its words.
pub fn has_slur(text: &str, language: Language) -> bool {
    SLURS.matches(text, language)
}

/// The same as [`has_slur`], for obscene words.
pub fn has_obscenity(text: &str, language: Language) -> bool {
    OBSCENE.matches(text, language)
}

impl Filter {
    fn new(file: &str) -> Self {
        let mut filter = Self::default();
        for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let word = line.trim_matches(['*', '~', '+']).to_ascii_uppercase();
            if line.starts_with('+') {
                filter.exceptions.insert(word);
            } else {
                filter.stems.extend(line.starts_with('*').then(|| (letter_set(&word), word.clone())));
                filter.words.insert(word, line.starts_with('~'));
            }
        }
        filter
    }

    fn matches(&self, text: &str, language: Language) -> bool {
        // In a Russian or Greek game, a word in Latin letters is treated as English.
        let is_english = matches!(language, Language::En | Language::Ru | Language::El);
        let is_listed =
            |word: &str| self.words.get(word).is_some_and(|&innocent_elsewhere| is_english || !innocent_elsewhere);
        let is_refused = |word: &str| {
            let letters = letter_set(word);
            let has_stem = (is_english || !self.has_english_stems)
                && self.stems.iter().any(|(needed, stem)| letters & needed == *needed && word.contains(stem));
            is_listed(word) || (has_stem && !english().accepts(word) && !self.exceptions.contains(word))
        };
        if text.chars().all(is_letter) {
            return is_refused(text);
        }
        text.split(|character| !is_letter(character)).any(is_refused) || is_listed(&letters_of(text))
    }
}

fn letter_set(word: &str) -> LetterSet {
    word.bytes().fold(0, |set, byte| set | 1 << (byte % 32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stem_is_caught_padded_spaced_or_in_a_phrase() {
        for filter in [&SLURS, &OBSCENE] {
            assert!(!filter.stems.is_empty());
            for (_, stem) in &filter.stems {
                let spaced: String = stem.chars().flat_map(|letter| [letter, ' ']).collect();
                for text in [stem.clone(), format!("X{stem}X"), format!("YOU {stem}!"), spaced] {
                    assert!(filter.matches(&text, Language::En));
                }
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
        let words = "SNIGGER SPICE RACCOON NIGERIA SPADE SCUNTHORPE CLASS ASSESS ASSASSIN COCKTAIL PEACOCK DICKENS TITLE \
                     SHITAKE MISHIT GRAPE THERAPIST ANALYSIS CUCUMBER SWANK SALTWATER SCRAP ARSENAL ESSEX PENISTONE";
        for text in words.split(' ').chain(["A PIECE OF CAKE", "THE PEN IS MIGHTIER", "CATCH IT, CLASS HIT"]) {
            assert!(!has_slur(text, Language::En) && !has_obscenity(text, Language::En), "{text}");
        }
        for text in ["DICK", "ANSPORN", "LIEBLINGSHIT"] {
            assert!(!has_obscenity(text, Language::De), "{text}");
        }
        assert!(has_obscenity("FUCK", Language::De));
    }

    #[test]
    fn obscene_words_that_the_dictionary_has_are_caught_and_are_never_built_in_answers() {
        for text in ["FUCKING", "SHITS", "BULLSHIT", "WANKER", "PUSSY", "DICK"] {
            assert!(english().accepts(text) && has_obscenity(text, Language::En), "{text}");
        }
        let answers = crate::words::built_in().iter().flat_map(|pack| pack.answers.entries());
        let obscene = Vec::from_iter(answers.filter(|word| has_obscenity(&word.to_uppercase(), Language::En)));
        assert_eq!(obscene, [""; 0]);
    }
}
