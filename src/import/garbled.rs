//! Finds the words whose letters were lost when they were saved, or were read in the wrong encoding.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::words::{Language, is_letter};

const QUOTES: [char; 10] = ['‘', '’', '‚', '“', '”', '„', '«', '»', '‹', '›'];
/// These have the same bytes in the Western, Central European and Turkish code pages.
const SAFE_LETTERS: &str = "áâäçéëíîóôöúüßÁÂÄÇÉËÍÎÓÔÖÚÜ";
/// With this many accented words, the detector does not mistake one code page for another.
const ENOUGH_ACCENTED: usize = 100;

pub struct Garbling {
    language: Language,
    /// Whether the encoding was guessed, as a code page's has to be.
    is_guessed: bool,
    /// Whether there is neither a known language nor enough text to bear the guess out.
    is_unsupported: bool,
    /// Whether a question mark at the end of a word is likely to have been a letter.
    loses_letters: bool,
}

impl Garbling {
    pub fn new(words: &[&str], encoding: &'static Encoding, language: Language, is_stated: bool) -> Self {
        let is_guessed = ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
        let are_few = words.iter().filter(|word| !word.is_ascii()).count() < ENOUGH_ACCENTED;
        let loses_letters =
            matches!(language, Language::Pl | Language::Tr) || words.iter().any(|word| has_lost_letter(word));
        Self {
            language,
            is_guessed,
            is_unsupported: language == Language::Other && !is_stated && are_few,
            loses_letters,
        }
    }

    pub fn is_lost(&self, word: &str) -> bool {
        word.contains('?') && (has_lost_letter(word) || (self.loses_letters && !word.contains([' ', '¿'])))
    }

    /// `word` is an entry as the file has it, and `folded` as it would be played.
    pub fn is_misread(&self, word: &str, folded: &str) -> bool {
        let pairs = || word.chars().zip(word.chars().skip(1));
        // UTF-8 that was read as Windows-1252.
        let is_doubled =
            |(first, second): (char, char)| "ÃÂ".contains(first) && !second.is_ascii() && !second.is_uppercase();
        let breaks_case = |(first, second): (char, char)| {
            first.is_lowercase() && second.is_uppercase() && first != 'ß' && !(first.is_ascii() && second.is_ascii())
        };
        let is_odd = |letter: char| {
            let is_unlikely =
                if self.is_unsupported { !SAFE_LETTERS.contains(letter) } else { !self.language.may_write(letter) };
            !letter.is_ascii() && is_letter(letter) && is_unlikely
        };
        let mixes_scripts =
            || folded.contains(|it: char| it.is_ascii_alphabetic()) && folded.contains(|it| it >= 'Ͱ' && is_letter(it));
        // A word with only the language's own letters in one case, as nearly all are, needs no closer look.
        let is_plain = self.language != Language::Other
            && word.chars().all(|it| it.is_lowercase() && it > 'ͯ')
            && folded.chars().all(|it| self.language.has(it));
        !word.is_ascii()
            && !is_plain
            && (word.contains(char::REPLACEMENT_CHARACTER)
                || has_stray_symbol(word)
                || pairs().any(is_doubled)
                || (self.is_guessed && (pairs().any(breaks_case) || word.contains(is_odd) || mixes_scripts())))
    }

    /// Whether so many of the words with accents are misread that the rest cannot be trusted. The wrong code page turns
    /// most accented letters into other letters, which nothing gives away.
    pub fn spoils_the_rest(&self, misread: usize, accented: usize, total: usize) -> bool {
        self.is_guessed && misread * 5 > accented && (misread < accented || misread * 50 > total)
    }
}

/// A program that saves a letter which its code page lacks writes a question mark.
fn has_lost_letter(word: &str) -> bool {
    word.split('?').skip(1).any(|after| after.starts_with(is_letter)) || (word.contains("??") && !word.contains(' '))
}

/// Whether one of the symbols that code pages have stands where a letter should be.
fn has_stray_symbol(word: &str) -> bool {
    let is_symbol = |it: char| {
        matches!(it, '\u{80}'..='\u{2FF}' | '\u{2012}'..='\u{25FF}') && (!is_letter(it) || "ƒˆ".contains(it))
    };
    word.match_indices(is_symbol).any(|(at, symbol)| {
        let (before, after) = (word.get(..at).unwrap_or_default(), word.get(at + symbol.len()..).unwrap_or_default());
        let (left, right) = (
            before.chars().rev().take_while(|&it| is_letter(it)).count(),
            after.chars().take_while(|&it| is_letter(it)).count(),
        );
        match symbol {
            _ if left + right == 0 => false,
            "’" | "‘" | "´" | "·" | "…" => false,
            "–" | "—" => left.min(right) < 3,
            "¿" | "¡" => left > 0 || !word.contains(['?', '!']),
            "®" | "™" | "°" | "²" => left == 0 && !before.ends_with(char::is_numeric) || left * right > 0,
            _ if symbol.starts_with(QUOTES) => left * right > 0 || word.matches(QUOTES).count() < 2,
            _ => true,
        }
    })
}
