//! The check on the letters of every typed word, whether a guess or a challenge's word.

use crate::words::{Language, is_letter};

#[derive(Clone, Debug, PartialEq)]
pub enum TextRefusal {
    NotLetters,
    /// A letter that is not in the game's alphabet.
    ForeignLetter(char),
    Slur,
}

pub fn check_letters(folded: &str, language: Language) -> Result<(), TextRefusal> {
    match folded.chars().find(|&character| !language.has(character)) {
        None => Ok(()),
        Some(letter) if is_letter(letter) => Err(TextRefusal::ForeignLetter(letter)),
        Some(_) => Err(TextRefusal::NotLetters),
    }
}
