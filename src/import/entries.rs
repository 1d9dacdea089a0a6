//! A file's entries, whatever its format.

use super::columns::find_entries;
use super::formats::{self, Rows};
use super::labels::{after_counter, as_entry};
use super::refusal::FileResult;
use super::table::Table;
use crate::words::is_word;

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub line: u32,
    pub word: &'a str,
    pub clue: &'a str,
}

pub struct Entries {
    /// One row for each entry: its word, and any clue.
    table: Table,
    /// Whether nearly every entry is counted off, as in "1 cat" or "a) cat". If so, the counters are dropped.
    are_numbered: bool,
    /// Whether most entries are a word and a full stop. If so, the stops are dropped, as is one that ends the list.
    have_stops: bool,
    /// The lines that were taken for a title or a heading, though they might have been entries.
    pub titles: Vec<u32>,
}

impl Entries {
    /// `with_clues` is false for a file of guesses, where every cell is a word.
    pub fn read(text: String, with_clues: bool) -> FileResult<Self> {
        let (rows, mut titles) = formats::read(text)?;
        let table = match rows {
            Rows::Entries(table) => table,
            Rows::Cells { table, separator } => find_entries(table, separator, with_clues, &mut titles)?,
        };
        let count =
            |part: fn(&str) -> Option<&str>| table.rows().filter_map(|row| part(as_entry(row.cell(0)?))).count();
        let are_numbered = table.len() > 2 && count(after_counter) * 10 >= table.len() * 9;
        Ok(Self { are_numbered, have_stops: count(before_stop) * 2 > table.len(), table, titles })
    }

    pub fn len(&self) -> usize {
        self.table.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry<'_>> {
        let mut line_before = 0;
        (1..).zip(self.table.rows()).map(move |(number, row)| {
            let mut cells = row.cells();
            let (word, clue) = (as_entry(cells.next().unwrap_or_default()), cells.next().unwrap_or_default());
            let word = after_counter(word).filter(|_| self.are_numbered).unwrap_or(word);
            // A list that is written as a sentence ends "…, and camel."
            let is_in_sentence = number == self.len() && line_before == row.line;
            let word = word.strip_prefix("and ").filter(|_| is_in_sentence).unwrap_or(word);
            line_before = row.line;
            let word = before_stop(word).filter(|_| self.have_stops || number == self.len()).unwrap_or(word);
            Entry { line: row.line, word, clue }
        })
    }
}

fn before_stop(word: &str) -> Option<&str> {
    word.strip_suffix('.').filter(|word| is_word(word))
}
