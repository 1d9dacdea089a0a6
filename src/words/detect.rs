//! Guesses the language of a list of words from its letters and, where those leave doubt, from the dictionaries.

use std::collections::HashMap;

use strum::VariantArray;

use super::letters::{APOSTROPHES, normalized};
use super::{Alphabet, Language, is_article, is_letter, without_notes};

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

/// The alphabets of Unicode's CLDR, one a line and folded, with the most widely spoken first.
const WORLD_ALPHABETS: &str = include_str!("../../words/world/alphabets.txt");

impl Alphabet {
    /// This alphabet if it has every letter of the `typed` word, or else one that has. That is always a whole
    /// language's, because a list of the word's own letters would give it away.
    pub fn for_word(&self, typed: &str) -> Option<Self> {
        let fits = |it: &Self| it.fold(typed).chars().all(|letter| !is_letter(letter) || it.letters.contains(letter));
        if fits(self) {
            return Some(self.clone());
        }
        let capitals = Language::Other.capitals(typed);
        // Arabic's alphabet fits a Persian word too, but not as it was typed.
        let changed = |it: &Self| capitals.chars().filter(|&letter| !it.letters.contains(letter)).count();
        let world = WORLD_ALPHABETS.lines().map(|letters| Self { language: Language::Other, letters: letters.into() });
        Some(Language::detect(&[typed]).into()).filter(fits).or_else(|| world.filter(fits).min_by_key(changed))
    }
}

impl Language {
    /// The language of a list's `entries`, which may have articles. `expected` settles what is too short to tell.
    pub fn of_list(entries: &[&str], expected: Self) -> Self {
        let words = Vec::from_iter(entries.iter().map(|entry| without_notes(entry, None)));
        let articles = |language: Self| {
            let has_article = |entry: &&&str| {
                entry.split_once([' ', '\'', '’']).is_some_and(|(first, _)| is_article(first, Some(language)))
            };
            entries.iter().zip(&words).filter(|(entry, word)| entry.len() > word.len() && has_article(entry)).count()
        };
        let detected = Self::detect(&words);
        let by_articles = Self::VARIANTS.iter().copied().rev().chain([expected, detected]);
        let by_articles = by_articles.filter(|&it| articles(it) * 2 >= entries.len().max(1));
        let is_expected =
            || expected != detected && expected.percent_known(&words) > detected.percent_known(&words).max(50);
        let by_words = || if words.len() < LOOKED_UP && is_expected() { expected } else { detected };
        by_articles.max_by_key(|&it| (articles(it), it.percent_known(&words))).unwrap_or_else(by_words)
    }

    /// Whether the language's own words, or those that it borrows from Western Europe, have this letter.
    pub fn may_write(self, letter: char) -> bool {
        let has = |(language, letters): &(Self, &str)| {
            *language == self && letter.to_lowercase().any(|it| letters.contains(it))
        };
        self == Self::Other || letter <= 'ÿ' || letter == 'İ' || NON_ASCII_LETTERS.iter().any(has)
    }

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
            // Safe even if wrong: no language with only these letters needs the accents that these drop.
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

    #[test]
    fn a_word_that_does_not_fit_gets_a_whole_alphabet_of_its_own() {
        for (server, typed, language, folded, size) in [
            (Language::En, "ñandú", Language::En, "NANDU", 26),
            (Language::En, "żółty", Language::Pl, "ŻÓŁTY", 35),
            (Language::En, "їжаки", Language::Uk, "ЇЖАКИ", 33),
            (Language::En, "мʼяко", Language::Uk, "МЯКО", 33),
            (Language::En, "ёжики", Language::Ru, "ЕЖИКИ", 32),
            (Language::En, "Straße", Language::De, "STRAßE", 30),
            (Language::Ru, "otter", Language::En, "OTTER", 26),
            (Language::En, "smørrebrød", Language::Other, "SMØRREBRØD", 29),
            (Language::En, "љубав", Language::Other, "ЉУБАВ", 30),
            (Language::En, "שולחן", Language::Other, "שולחנ", 22),
            (Language::En, "كتاب", Language::Other, "كتاب", 30),
            (Language::En, "کتاب", Language::Other, "کتاب", 38),
            (Language::En, "さくら", Language::Other, "さくら", 86),
        ] {
            let alphabet = Alphabet::from(server).for_word(typed).unwrap();
            let found = (alphabet.language, alphabet.fold(typed), alphabet.letters.chars().count());
            assert_eq!(found, (language, folded.to_owned(), size));
        }
        for typed in ["किताब", "고양이", "otжer"] {
            assert_eq!(Alphabet::from(Language::En).for_word(typed), None, "{typed}");
        }
    }

    #[test]
    fn every_alphabet_of_the_world_is_folded_and_fits_hangmans_menus() {
        for letters in WORLD_ALPHABETS.lines() {
            let twins = crate::words::commoner_twins(&[letters]);
            assert_eq!(Language::Other.fold_into(letters, &twins), letters);
            assert!(letters.chars().count() <= crate::words::MOST_LETTERS);
        }
    }
}
