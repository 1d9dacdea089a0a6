//! Hangman's coach. Only a miss costs anything, so the best letter is the one in the most words left.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Grade;
use crate::game::Kind;
use crate::words::{is_letter, letters_of};

/// Grades a letter or a whole word against the words `left`. `could_hit` says that some real word would have made it a
/// hit, which counts as one of those words, because a player cannot know which are ever hidden.
pub fn grade(left: &[&str], tried: &[char], guess: &str, could_hit: impl Fn() -> bool) -> Grade {
    let fits =
        |word: &str| guess.parse::<char>().map_or_else(|_| letters_of(word) == guess, |letter| word.contains(letter));
    let hits = match left.iter().filter(|word| fits(word)).count() {
        0 => could_hit().into(),
        hits => hits,
    };
    Grade::Hangman { hits, better: best_letter(left, tried).filter(|&(_, most)| most > hits) }
}

/// The letters that the coach would try, and then the word.
pub fn play(mut left: Vec<&str>, word: &str) -> Vec<String> {
    let mut tried = Vec::new();
    while let Some((letter, _)) = best_letter(&left, &tried).filter(|_| left.len() > 1) {
        let marks = |entry: &str| Kind::Hangman.marks(&letters_of(entry), &letter.to_string());
        let shown = marks(word);
        left.retain(|entry| marks(entry) == shown);
        tried.push(letter);
    }
    tried.into_iter().map(String::from).chain([letters_of(word)]).collect()
}

pub fn best_letter(left: &[impl AsRef<str>], tried: &[char]) -> Option<(char, usize)> {
    let mut hits: BTreeMap<char, usize> = BTreeMap::new();
    for word in left.iter().map(AsRef::as_ref) {
        let first_copies =
            word.char_indices().filter(|&(at, letter)| is_letter(letter) && word.find(letter) == Some(at));
        first_copies.for_each(|(_, letter)| *hits.entry(letter).or_default() += 1);
    }
    hits.into_iter().filter(|(letter, _)| !tried.contains(letter)).min_by_key(|&(_, hits)| Reverse(hits))
}
