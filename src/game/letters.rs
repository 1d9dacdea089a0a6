//! The checks on typed text, whether a guess or a challenge's word or clue.

use crate::words::{Language, has_obscenity, has_slur, is_letter};

#[derive(Clone, Debug, PartialEq)]
pub enum TextRefusal {
    NotLetters,
    /// A letter that is not in the game's alphabet.
    ForeignLetter(char),
    Slur,
    Obscene,
}

pub fn check_letters(folded: &str, language: Language) -> Result<(), TextRefusal> {
    match folded.chars().find(|&character| !language.has(character)) {
        None => Ok(()),
        Some(letter) if is_letter(letter) => Err(TextRefusal::ForeignLetter(letter)),
        Some(_) => Err(TextRefusal::NotLetters),
    }
}

/// Refuses slurs, and with `family` obscene words too.
pub fn check_wording(folded: &str, language: Language, family: bool) -> Result<(), TextRefusal> {
    if has_slur(folded, language) {
        Err(TextRefusal::Slur)
    } else if family && has_obscenity(folded, language) {
        Err(TextRefusal::Obscene)
    } else {
        Ok(())
    }
}
