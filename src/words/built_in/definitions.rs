//! What the built-in answers mean.
//!
//! A line is a word as it is spelt, a tab and its meaning. Lines are in the order of their folded words.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

use super::files::ENGLISH_DEFINITIONS;
use crate::words::blocks::Blocks;
use crate::words::clue::answer_in;
use crate::words::list::from_first_line_where;
use crate::words::{Language, Locale};

/// Larger blocks compress better, and smaller ones are quicker to search.
const LINES_PER_BLOCK: usize = 512;

#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    /// Which word it is for, where several have the same tiles: PAPÁ, and not PAPA.
    pub spelling: String,
    pub meaning: String,
}

impl Language {
    /// The definition of the built-in answer with the folded `word`'s tiles.
    pub fn define(self, word: &str) -> Option<Definition> {
        let lines: Cow<'_, str> = match Locale::of(self)?.files() {
            Some(files) => String::from_utf8(Blocks(files.definitions).holding(word.as_bytes())).ok()?.into(),
            None => ENGLISH_DEFINITIONS.into(),
        };
        let line = from_first_line_where(&lines, |line| *self.fold(answer_in(line)) >= *word).lines().next()?;
        let (spelling, meaning) = line.split_once('\t').filter(|(spelling, _)| self.fold(spelling) == word)?;
        Some(Definition { spelling: spelling.to_owned(), meaning: meaning.to_owned() })
    }
}

impl Definition {
    /// The bytes of a language's `definitions.bin`, from its definitions by their folded words.
    pub fn pack(definitions: &BTreeMap<String, Self>) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        for block in Vec::from_iter(definitions).chunks(LINES_PER_BLOCK) {
            let lines = String::from_iter(block.iter().map(|(_, it)| format!("{}\t{}\n", it.spelling, it.meaning)));
            bytes.extend(Blocks::pack(block.first().map_or(&[], |(word, _)| word.as_bytes()), lines.as_bytes())?);
        }
        Ok(bytes)
    }
}
