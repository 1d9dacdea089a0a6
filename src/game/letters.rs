//! The checks on typed text, whether a guess or a challenge's word or clue.

use crate::words::{Language, Locale, has_obscenity, has_slur, is_letter};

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

/// Which words a server refuses.
#[derive(Clone, Copy, Default)]
pub struct WordingRules {
    /// Whether obscene words are refused, and not only slurs.
    pub family: bool,
    /// The server's language, whose lists apply whatever the language of the game.
    pub locale: Locale,
}

pub fn check_wording(folded: &str, language: Language, rules: WordingRules) -> Result<(), TextRefusal> {
    // English's lists are part of every language's.
    let servers = Some(rules.locale.language()).filter(|&servers| servers != language && servers != Language::En);
    let is_refused = |has: fn(&str, Language) -> bool| {
        has(folded, language)
            || servers.is_some_and(|servers| {
                has(&servers.fold(&language.lower_case(folded)), servers) && !language.has_word(folded)
            })
    };
    if is_refused(has_slur) {
        Err(TextRefusal::Slur)
    } else if rules.family && is_refused(has_obscenity) {
        Err(TextRefusal::Obscene)
    } else {
        Ok(())
    }
}
