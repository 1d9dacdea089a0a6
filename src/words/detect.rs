//! Guesses the language of a list of words from its letters and, where those leave doubt, from the dictionaries.

use std::collections::HashMap;

use super::language::{APOSTROPHES, Language, is_letter, normalized};

/// The letters beyond ASCII that each language writes. Where several fit equally, the first wins.
const NON_ASCII_LETTERS: [(Language, &str); 14] = [
    (Language::En, "éï"),
    (Language::De, "äöüß"),
    (Language::Fi, "äöå"),
    (Language::Es, "áéíóúüñ"),
    (Language::Fr, "àâæçéèêëîïôœùûüÿ"),
    (Language::It, "àèéìòù"),
    (Language::Pt, "áàâãçéêíóôõúü"),
    (Language::Tr, "âçğıİîöşûü"),
    (Language::Pl, "ąćęłńóśźż"),
    (Language::Sv, "åäöé"),
    (Language::Nl, "áéèêëíïóöúü"),
    (Language::Ru, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    (Language::Uk, "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'"),
    (Language::El, "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ"),
];
/// How many entries are looked up in a dictionary.
const LOOKED_UP: usize = 100;
/// Without accents to go by, fewer entries than this could be in another language's dictionary by chance.
const FEWEST_UNACCENTED: usize = 3;

impl Language {
    /// The language of these words. `Other`, which folds no accent, unless the guess is sure or can do no harm.
    pub fn detect(words: &[&str]) -> Self {
        let letters = Letters::of(words);
        let known = |language: Self| language.percent_known(words);
        // English has accented loanwords, so allow 2% of the words, or under half if most are in its dictionary.
        let is_unaccented = letters.accented_words * 50 <= words.len();
        let is_english = match (is_unaccented, letters.accented_words * 2 < words.len()) {
            (true, _) => words.len() < FEWEST_UNACCENTED || known(Self::En) >= 50,
            (false, are_few) => are_few && known(Self::En) >= 66,
        };
        if is_english {
            return Self::En;
        }
        let strays = |written: &str| letters.count(|letter| !written.contains(letter));
        let mut fitting = Vec::from(NON_ASCII_LETTERS);
        fitting.retain(|(_, written)| letters.are_rare(strays(written)));
        fitting.sort_by_key(|(_, written)| strays(written));
        let best_known = fitting.iter().rev().map(|&(it, _)| (known(it), it)).max_by_key(|&(percent, _)| percent);
        let enough = match words.len() {
            _ if is_unaccented => 90,
            // A long list has names and rare words, but another language's would have far fewer that are known.
            LOOKED_UP.. => 40,
            _ => 66,
        };
        // These share their letters with other languages, so only their dictionaries tell them.
        match (best_known, fitting.iter().find(|(it, _)| ![Self::Sv, Self::Nl].contains(it))) {
            (Some((percent, language)), _) if percent >= enough => language,
            _ if is_unaccented => Self::En,
            // What these fold is no letter in any language that is written with only their letters.
            (_, Some(&(language @ (Self::En | Self::Ru | Self::Uk | Self::El), _))) => language,
            (_, Some(&(language, _))) if letters.are_rare(letters.count(|it| !language.keeps(it))) => language,
            _ => Self::Other,
        }
    }

    fn keeps(self, letter: char) -> bool {
        self.capitals(&letter.to_string()).chars().all(|capital| self.has(capital))
    }

    /// How much of a sample is in the built-in dictionary, which has only words of 4 to 11 letters.
    fn percent_known(self, entries: &[&str]) -> usize {
        let (mut tried, mut known) = (0, 0);
        for entry in entries.iter().step_by(entries.len().div_ceil(LOOKED_UP).max(1)) {
            let folded = self.fold(entry);
            let words = folded.split(|character| !is_letter(character));
            for word in words.filter(|word| (4..=11).contains(&word.chars().count())).take(3) {
                tried += 1;
                known += usize::from(self.has_word(word));
            }
        }
        // In a short list, a few words may be there by chance, so the first unknown word counts twice.
        known * 100 / (tried + usize::from(known < tried)).max(1)
    }
}

/// How often each small letter beyond ASCII occurs in a list.
#[derive(Default)]
struct Letters {
    times: HashMap<char, usize>,
    accented_words: usize,
}

impl Letters {
    fn of(words: &[&str]) -> Self {
        let mut letters = Self::default();
        for word in words.iter().filter(|word| !word.is_ascii()) {
            let word = normalized(word).replace(APOSTROPHES, "'");
            let mut found: Vec<char> = word.chars().filter(|it| !it.is_ascii() && it.is_alphabetic()).collect();
            letters.accented_words += usize::from(!found.is_empty());
            // An apostrophe before these tells Ukrainian from Russian.
            found.extend(word.split('\'').skip(1).filter(|it| it.starts_with(['я', 'ю', 'Я', 'Ю'])).map(|_| '\''));
            for letter in found {
                // İ is kept as it is, because its lower case is two characters.
                let small = if letter == 'İ' { letter } else { letter.to_lowercase().next().unwrap_or(letter) };
                *letters.times.entry(small).or_default() += 1;
            }
        }
        letters
    }

    fn count(&self, is_counted: impl Fn(char) -> bool) -> usize {
        self.times.iter().filter(|(letter, _)| is_counted(**letter)).map(|(_, times)| times).sum()
    }

    /// Whether `count` is so few of the letters that a loanword or a slip would explain it.
    fn are_rare(&self, count: usize) -> bool {
        count * 50 <= self.count(|_| true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_that_would_fold_a_letter_needs_its_dictionary_to_agree() {
        for (words, language) in [
            ("spik fågel björn älskar", Language::Sv),
            ("spik hammare skruv tvinga", Language::Sv),
            ("björn älskar kött", Language::Sv),
            ("pöytä päivä åbo", Language::Fi),
            ("école été fromage", Language::Fr),
            ("pokémon flabébé", Language::En),
            ("zorblax quuxo frobnitz", Language::En),
            ("м'яко вода", Language::Uk),
            // Albanian, Czech, Hungarian, Estonian and Irish, in only the letters of a language that is built in.
            ("shtëpi çelës mirë nënë", Language::Other),
            ("kráva zelí dobrá víla", Language::Other),
            ("ház kávé sárkány szék", Language::Other),
            ("sõber küla õun", Language::Other),
            ("fáilte sláinte cáca", Language::Other),
        ] {
            assert_eq!(Language::detect(&Vec::from_iter(words.split(' '))), language, "{words}");
        }
    }
}
