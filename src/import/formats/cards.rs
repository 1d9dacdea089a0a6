//! Flashcards with one mark between cards and another between their sides: `otter,swims well;heron,a tall bird`.

use super::Rows;
use crate::import::cell::clean;
use crate::import::lines::{numbered, sample};
use crate::import::refusal::Unreadable;
use crate::import::table::Table;

const BETWEEN_CARDS: [char; 3] = [';', '|', ','];
const BETWEEN_SIDES: [&str; 8] = ["\t", ",", " - ", " – ", " — ", ":", "=", " ("];
const CARDS_SAMPLED: usize = 200;

pub fn read(text: &str) -> Option<Result<Rows, Unreadable>> {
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
