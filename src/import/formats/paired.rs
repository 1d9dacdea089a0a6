//! A word on one line and its clue on the next.

use super::Rows;
use crate::import::cell::{clean, words};
use crate::import::labels::unnumbered;
use crate::import::lines::{has_separator, is_heading, is_remark, numbered};
use crate::import::refusal::Unreadable;
use crate::import::table::Table;

/// Once the terse clues outnumber the others by this many, the rest of the file is not looked at.
const MOST_TERSE_AHEAD: usize = 50;

pub fn read(text: &str) -> Option<Result<Rows, Unreadable>> {
    let pairs = || numbered(text).step_by(2).zip(numbered(text).skip(1).step_by(2));
    let (mut count, mut wordy, mut clue_words, mut are_apart, mut last) = (0, 0, 0, true, None);
    for ((number, word), (next, clue)) in pairs() {
        if next > number + 1 || has_separator(word) || is_heading(word) || is_remark(word) {
            return None;
        }
        are_apart &= last.replace(next).is_none_or(|last| number > last + 1);
        count += 1;
        wordy += usize::from(words(unnumbered(clue)) > words(unnumbered(word)));
        clue_words += words(unnumbered(clue));
        if count - wordy > wordy + MOST_TERSE_AHEAD {
            return None;
        }
    }
    // Without a blank line after each pair, words and phrases could alternate by chance.
    let is_clear = match are_apart {
        true => count > 1 && wordy * 3 >= count * 2,
        false => count > 2 && wordy * 10 >= count * 9 && clue_words >= count * 3,
    };
    if !is_clear || numbered(text).count() > count * 2 {
        return None;
    }
    let mut table = Table::default();
    pairs().for_each(|((number, word), (_, clue))| table.push(number, [word, clue].map(clean)));
    Some(Ok(Rows::Entries(table)))
}
