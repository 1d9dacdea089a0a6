//! Checks the word and the clue that a member chooses for a challenge.

use super::letters::{TextRefusal, WordingRules, check_letters, check_wording};
use super::setup::Kind;
use crate::words::{
    Alphabet, LONGEST_CLUE, LONGEST_PHRASE, Language, WORD_LENGTHS, is_letter, letters_of, tidy, without_answer,
    without_punctuation_around,
};

#[derive(Clone, Debug, PartialEq)]
pub enum ChallengeRefusal {
    Text(TextRefusal),
    WordLength,
    /// No one alphabet has all of the word's letters.
    NoAlphabet,
    ClueLength,
    ClueHoldsWord,
}

/// The word as a member typed it, less any stop or quotes that a phone added. A phrase keeps its punctuation.
pub fn as_meant(typed: &str, kind: Kind) -> String {
    let typed = tidy(typed);
    let word = without_punctuation_around(&typed);
    if kind.rulebook().takes_phrases() && !word.chars().all(is_letter) { typed.clone() } else { word.to_owned() }
}

/// Folds the word that a member wants to hide, if it can be played.
pub fn challenge_word(
    typed: &str,
    kind: Kind,
    alphabet: &Alphabet,
    wording: WordingRules,
) -> Result<String, ChallengeRefusal> {
    let (language, word) = (alphabet.language, alphabet.fold(typed));
    check_wording(&word, language, wording).map_err(ChallengeRefusal::Text)?;
    let (letters, longest) = if kind.rulebook().takes_phrases() {
        (letters_of(&word), LONGEST_PHRASE)
    } else {
        (word.clone(), *WORD_LENGTHS.end())
    };
    check_letters(&letters, language).map_err(ChallengeRefusal::Text)?;
    if letters.chars().count() < *WORD_LENGTHS.start() || word.chars().count() > longest {
        return Err(ChallengeRefusal::WordLength);
    }
    Ok(word)
}

/// Tidies the clue for the folded `word`, if it can be shown. A blank clue is `None`.
pub fn challenge_clue(
    typed: &str,
    word: &str,
    language: Language,
    wording: WordingRules,
) -> Result<Option<String>, ChallengeRefusal> {
    let clue = tidy(typed);
    if clue.chars().count() > LONGEST_CLUE {
        Err(ChallengeRefusal::ClueLength)
    } else if let Err(refusal) = check_wording(&language.fold(&clue), language, wording) {
        Err(ChallengeRefusal::Text(refusal))
    } else if without_answer(&clue, word, language) != clue {
        Err(ChallengeRefusal::ClueHoldsWord)
    } else {
        Ok(Some(clue).filter(|clue| !clue.is_empty()))
    }
}
