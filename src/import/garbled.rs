//! Finds the words whose letters were lost when they were saved, or were read in the wrong encoding.

use encoding_rs::{Encoding, UTF_8};

use crate::words::{Language, is_letter};

const QUOTES: [char; 10] = ['‘', '’', '‚', '“', '”', '„', '«', '»', '‹', '›'];
/// These have the same bytes in the Western, Central European and Turkish code pages.
const SAFE_LETTERS: &str = "áâäçéëíîóôöúüßÁÂÄÇÉËÍÎÓÔÖÚÜ";
/// With this many accented words, the detector does not mistake one code page for another.
const ENOUGH_ACCENTED: usize = 100;

pub struct Garbling {
    pub encoding: &'static Encoding,
    /// `None` if there is neither a known language nor enough text to bear out a guess at a code page.
    language: Option<Language>,
    /// Whether a question mark at the end of a word is likely to have been a letter.
    loses_letters: bool,
}

impl Garbling {
    pub fn new(words: &[&str], encoding: &'static Encoding, language: Language, is_stated: bool) -> Self {
        let are_many = words.iter().filter(|word| !word.is_ascii()).count() >= ENOUGH_ACCENTED;
        let loses_letters = [Language::Pl, Language::Tr].contains(&language) || words.iter().any(|it| lacks_letter(it));
        Self {
            encoding,
            language: (language != Language::Other || is_stated || are_many).then_some(language),
            loses_letters,
        }
    }

    pub fn is_lost(&self, word: &str) -> bool {
        word.contains('?') && (lacks_letter(word) || (self.loses_letters && !word.contains([' ', '¿'])))
    }

    /// `word` is an entry as the file has it, and `folded` as it would be played.
    pub fn is_misread(&self, word: &str, folded: &str) -> bool {
        // Fast path: these checks took a fifth of the time to read a long Russian list.
        if matches!(self.language, Some(Language::Ru | Language::Uk)) && word.chars().all(|it| matches!(it, 'а'..='я'))
        {
            return false;
        }
        let any_pair = |test: fn(char, char) -> bool| word.chars().zip(word.chars().skip(1)).any(|(a, b)| test(a, b));
        // UTF-8 that was read as Windows-1252.
        let is_doubled =
            || any_pair(|first, next| matches!(first, 'Ã' | 'Â') && !next.is_ascii() && !next.is_uppercase());
        let breaks_case = || any_pair(|a, b| b.is_uppercase() && a.is_lowercase() && a != 'ß' && a.max(b) > '\u{7F}');
        let is_written = |letter: char| self.language.map_or(SAFE_LETTERS.contains(letter), |it| it.may_write(letter));
        let has_odd_letter = || word.contains(|it: char| !it.is_ascii() && is_letter(it) && !is_written(it));
        let mixes_scripts =
            || folded.contains(|it: char| it.is_ascii_uppercase()) && folded.contains(|it| it >= 'Α' && is_letter(it));
        let is_wrong_page = || self.is_guessed() && (breaks_case() || has_odd_letter() || mixes_scripts());
        !word.is_ascii() && (word.contains('\u{FFFD}') || has_stray_symbol(word) || is_doubled() || is_wrong_page())
    }

    /// Whether so many of the words with accents are misread that the rest cannot be trusted. The wrong code page turns
    /// most accented letters into other letters, which nothing gives away.
    pub fn spoils_the_rest(&self, misread: usize, accented: usize, total: usize) -> bool {
        self.is_guessed() && misread * 5 > accented && (misread < accented || misread * 50 > total)
    }

    /// Unlike Unicode, a code page has to be.
    fn is_guessed(&self) -> bool {
        self.encoding.output_encoding() != UTF_8
    }
}

/// A program that saves a letter which its code page lacks writes a question mark.
fn lacks_letter(word: &str) -> bool {
    word.split('?').skip(1).any(|after| after.starts_with(is_letter)) || (word.contains("??") && !word.contains(' '))
}

/// Whether one of the symbols that code pages have stands where a letter should be.
fn has_stray_symbol(word: &str) -> bool {
    let is_symbol = |it: char| matches!(it, '\u{80}'..='\u{2FF}' | '‒'..='◿') && (!is_letter(it) || "ƒˆ".contains(it));
    word.match_indices(is_symbol).any(|(at, symbol)| {
        let (before, rest) = word.split_at(at);
        let left = before.chars().rev().take_while(|&it| is_letter(it)).count();
        let right = rest.chars().skip(1).take_while(|&it| is_letter(it)).count();
        match symbol {
            "’" | "‘" | "´" | "·" | "…" => false,
            "–" | "—" => left + right > 0 && left.min(right) < 3,
            "¿" | "¡" => left > 0 || !word.contains(['?', '!']),
            "®" | "™" | "°" | "²" => right > 0 && !before.ends_with(char::is_numeric),
            _ if symbol.starts_with(QUOTES) => left * right > 0 || word.matches(QUOTES).count() < 2,
            _ => left + right > 0,
        }
    })
}
