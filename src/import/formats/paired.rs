//! A word on one line and its clue on the next, with a blank line after each pair.

use super::Rows;
use crate::import::cell::{clean, unnumbered, words};
use crate::import::lines::{has_separator, is_heading, is_remark, numbered};
use crate::import::refusal::Unreadable;
use crate::import::table::Table;

pub fn read(text: &str) -> Option<Result<Rows, Unreadable>> {
    let (mut lines, mut table, mut wordy) = (numbered(text).peekable(), Table::default(), 0);
    while let Some((number, word)) = lines.next() {
        let (_, clue) = lines.next_if(|&(next, _)| next == number + 1)?;
        if lines.peek().is_some_and(|&(next, _)| next == number + 2)
            || has_separator(word)
            || is_heading(word)
            || is_remark(word)
        {
            return None;
        }
        wordy += usize::from(words(unnumbered(clue)) > words(unnumbered(word)));
        table.push(number, [word, clue].map(clean));
    }
    (table.len() > 1 && wordy * 3 >= table.len() * 2).then_some(Ok(Rows::Entries(table)))
}
