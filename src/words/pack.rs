//! A pack: the words that a game may hide, and the guesses that it accepts.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Alphabet, WordList, is_letter};
use crate::ids::EventId;

pub const WORD_LENGTHS: RangeInclusive<usize> = 3..=15;
pub const LONGEST_PHRASE: usize = 40;
pub const LONGEST_CLUE: usize = 200;
/// With fewer words than this at a game's usual length, a pack's own lengths stand in.
const ENOUGH: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PackId {
    pub name: String,
    /// For a server's own pack, the event that uploaded it. A replacement is another pack.
    pub upload: Option<EventId>,
}

#[derive(Debug, PartialEq)]
pub struct Pack {
    pub id: PackId,
    pub alphabet: Alphabet,
    /// Words and phrases.
    pub answers: WordList,
    /// How many of them there are.
    pub size: usize,
    /// Most packs have none, which spares every new game a search for them.
    has_phrases: bool,
    /// Accepted besides the answers. Without a dictionary, any letters are.
    pub dictionary: Option<WordList>,
    /// An answer, a tab and its clue on each line.
    pub clues: String,
}

/// The answers that one game may draw from. It holds no copy of them, so a burst of new games costs no memory.
pub struct Pool<'a> {
    pack: &'a Pack,
    /// `None` is every length.
    length: Option<usize>,
    with_phrases: bool,
}

impl Pack {
    pub fn new(id: PackId, alphabet: Alphabet, answers: WordList, dictionary: Option<WordList>, clues: String) -> Self {
        let (size, has_phrases) = (answers.entries().count(), !answers.entries().all(is_word));
        Self { id, alphabet, size, has_phrases, answers, dictionary, clues }
    }

    pub fn lists(&self, word: &str) -> bool {
        self.dictionary.as_ref().is_some_and(|dictionary| dictionary.contains(word)) || self.answers.contains(word)
    }

    pub fn clue(&self, answer: &str) -> Option<&str> {
        self.clues.lines().find_map(|line| line.strip_prefix(answer)?.strip_prefix('\t'))
    }

    /// The answers of this length that are single words.
    pub fn words(&self, length: usize) -> Vec<String> {
        self.pool(Some(length), length, false).entries().map(str::to_ascii_uppercase).collect()
    }

    pub fn word_lengths(&self) -> BTreeSet<usize> {
        self.answers.entries().filter(|entry| is_word(entry)).map(|word| word.chars().count()).collect()
    }

    /// A length that was `asked` for is kept to; the `usual` one gives way. Phrases belong to no length.
    pub fn pool(&self, asked: Option<usize>, usual: usize, with_phrases: bool) -> Pool<'_> {
        let has_enough =
            Pool { pack: self, length: Some(usual), with_phrases: false }.entries().nth(ENOUGH - 1).is_some();
        Pool { pack: self, length: asked.or(has_enough.then_some(usual)), with_phrases }
    }

    pub fn bytes(&self) -> usize {
        self.answers.text().len() + self.dictionary.as_ref().map_or(0, |list| list.text().len()) + self.clues.len()
    }
}

impl<'a> Pool<'a> {
    /// The same for every game that draws from the same words.
    pub fn name(&self) -> String {
        format!("{}/{}", self.pack.id.name, self.length.unwrap_or(0))
    }

    /// As they are stored, with A to Z in lower case.
    pub fn entries(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let Pack { answers, has_phrases, .. } = self.pack;
        let lengths = self.length.map_or(WORD_LENGTHS, |length| length..=length);
        let words = lengths.flat_map(|length| answers.entries_of_length(length));
        let phrases = (self.with_phrases && *has_phrases).then(|| answers.entries().filter(|entry| !is_word(entry)));
        words.filter(move |entry| !has_phrases || is_word(entry)).chain(phrases.into_iter().flatten())
    }
}

/// Whether a word game can hide it, and not only Hangman.
pub fn is_word(entry: &str) -> bool {
    entry.chars().all(is_letter) && WORD_LENGTHS.contains(&entry.chars().count())
}
