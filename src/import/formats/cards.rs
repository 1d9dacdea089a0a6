//! Flashcards that are not a table.

use super::Rows;
use crate::import::labels::unnumbered;
use crate::import::lines::{has_separator, is_heading, is_remark, numbered, sample};
use crate::import::table::{Table, clean, words};
use crate::import::{FileResult, Unreadable};

const BETWEEN_CARDS: [char; 3] = [';', '|', ','];
const BETWEEN_SIDES: [&str; 8] = ["\t", ",", " - ", " – ", " — ", ":", "=", " ("];
const CARDS_SAMPLED: usize = 200;

/// Flashcards with one mark between cards and another between their sides: `otter,swims well;heron,a tall bird`.
pub fn marked(text: &str) -> Option<FileResult<Rows>> {
    let sample = sample(text);
    let marks = BETWEEN_CARDS.into_iter().flat_map(|outer| BETWEEN_SIDES.map(|inner| (outer, inner)));
    let (outer, inner) = marks.into_iter().find(|&(outer, inner)| are_cards(&sample, outer, inner))?;
    let (number, line) = numbered(text).next()?;
    if sample.len() > 1 {
        // A line's end may then end a card, or be part of one.
        return Some(Err(Unreadable::TwoSeparators { line: number }));
    }
    let (mut table, mut pieces) = (Table::default(), line.trim_end_matches(outer).split(outer).peekable());
    while let Some(piece) = pieces.next() {
        let mut card = piece.to_owned();
        // A piece with one side is the rest of the clue before it.
        while let Some(rest) = pieces.next_if(|piece| !piece.contains(inner)) {
            card.push(outer);
            card.push_str(rest);
        }
        let (front, back) = card.split_once(inner).unwrap_or((&card, ""));
        let back = back.trim_end().strip_suffix(')').filter(|_| inner == " (").unwrap_or(back);
        table.push(number, [front, back].map(clean));
    }
    Some(Ok(Rows::Cells { table, separator: if inner == "," { b',' } else { b'\t' } }))
}

fn are_cards(lines: &[&str], outer: char, inner: &str) -> bool {
    let pieces = lines.iter().flat_map(|line| line.trim_end_matches(outer).split(outer)).take(CARDS_SAMPLED);
    let pieces = Vec::from_iter(pieces);
    let is_card = |piece: &&&str| piece.split_once(inner).is_some_and(|(front, _)| !front.contains(['"', '&', '<']));
    let cards = pieces.iter().filter(is_card).count();
    // In a file of many lines, a mark with a space after it is a clue's punctuation.
    let is_spaced = lines.len() > 1 && pieces.iter().any(|piece| piece.starts_with(' '));
    cards > lines.len()
        && cards * 4 >= pieces.len() * 3
        && pieces.first().is_some_and(|first| is_card(&first))
        && !is_spaced
}

/// Once the terse clues outnumber the others by this many, the rest of the file is not looked at.
const MOST_TERSE_AHEAD: usize = 50;

/// A word on one line and its clue on the next.
pub fn on_two_lines(text: &str) -> Option<FileResult<Rows>> {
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
