//! Checks the word and the clue that a member chooses for a challenge.

use super::Kind;
use super::letters::{TextRefusal, WordingRules, check_letters, check_wording};
use crate::words::{
    Alphabet, LONGEST_CLUE, LONGEST_PHRASE, Language, WORD_LENGTHS, is_letter, letters_of, tidy, without_answer,
};

#[derive(Clone, Debug, PartialEq)]
pub enum ChallengeRefusal {
    Text(TextRefusal),
    WordLength,
    ClueLength,
    ClueHoldsWord,
}

/// Folds the word that a member wants to hide, if it can be played.
pub fn challenge_word(
    typed: &str,
    kind: Kind,
    language: Language,
    wording: WordingRules,
) -> Result<String, ChallengeRefusal> {
    let word = language.fold(typed);
    check_wording(&word, language, wording).map_err(ChallengeRefusal::Text)?;
    let (letters, longest) =
        if kind == Kind::Hangman { (letters_of(&word), LONGEST_PHRASE) } else { (word.clone(), *WORD_LENGTHS.end()) };
    check_letters(&letters, language).map_err(ChallengeRefusal::Text)?;
    if letters.chars().count() < *WORD_LENGTHS.start() || word.chars().count() > longest {
        return Err(ChallengeRefusal::WordLength);
    }
    Ok(word)
}

/// Refuses a folded `word` with a letter that the board would not list.
pub fn check_alphabet(word: &str, alphabet: &Alphabet) -> Result<(), ChallengeRefusal> {
    let foreign = word.chars().find(|&letter| is_letter(letter) && !alphabet.letters.contains(letter));
    foreign.map_or(Ok(()), |letter| Err(ChallengeRefusal::Text(TextRefusal::ForeignLetter(letter))))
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
