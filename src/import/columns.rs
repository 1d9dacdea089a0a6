//! Works out which of a table's cells may be words, and which their clues.

use std::collections::HashSet;

use super::fit::{most, nearly_all};
use super::formats::Order;
use super::header::{Header, Role};
use super::labels::{is_letter_counter, is_part_of_speech, words_to_guess};
use super::table::{MOST_COLUMNS, TableRow, is_number};
use crate::words::{Language, is_article};

/// A table with this many columns of short cells is a grid of words.
const FEWEST_IN_A_GRID: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Columns {
    AllWords,
    Pair { word: usize, clue: Option<usize> },
}

/// A column, and those of its cells that are not empty.
struct Column<'a> {
    at: usize,
    cells: Vec<&'a str>,
}

impl Column<'_> {
    /// Whether it holds more than numbers, bullets, articles or parts of speech.
    fn has_text(&self) -> bool {
        let is_label = |cell: &&str| {
            cell.chars().filter(|&it| it.is_alphabetic() || it == '?').count() < 2
                && !cell.contains(|it: char| it >= '\u{3000}' && it.is_alphabetic())
                || is_number(cell)
                || is_letter_counter(cell)
                || is_part_of_speech(cell)
                || is_article(cell, None)
        };
        !self.cells.is_empty() && self.cells.iter().filter(|cell| is_label(cell)).count() * 10 < self.cells.len() * 7
    }

    /// As a column of topics does.
    fn repeats(&self) -> bool {
        self.cells.len() > 2 && HashSet::<&&str>::from_iter(&self.cells).len() * 2 <= self.cells.len()
    }
}

/// The likely ways to take `rows`, of which there is at least one. `language` is the pack's, if it was stated.
pub fn likely(
    header: Option<Header<'_>>,
    rows: &[TableRow<'_>],
    order: Order,
    language: Option<Language>,
) -> Vec<Columns> {
    let pair = |word: usize, clue: Option<usize>| Columns::Pair { word, clue };
    let width = rows.iter().map(|row| row.cells().take(MOST_COLUMNS).count()).max().unwrap_or(0);
    let column = |at: usize| Column {
        at,
        cells: rows.iter().filter_map(|row| row.cell(at)).filter(|it| !it.is_empty()).collect(),
    };
    let mut texts = Vec::from_iter((0..width).map(column).filter(Column::has_text));
    let role = |at: usize| Role::of(header?.0.cell(at)?);
    if header.is_some_and(|header| header.0.filled().count() > 2) {
        texts.retain(|column| !matches!(role(column.at), Some(Role::Other | Role::Guess)));
    }
    let named = |role: Role| header?.column(role);
    let besides = |taken: usize| texts.iter().map(|column| column.at).filter(move |&at| at != taken);
    let pairs = |first: usize, second: usize| {
        let both = rows.iter().filter_map(|row| Some((row.cell(first)?, row.cell(second)?)));
        Vec::from_iter(both.filter(|(first, second)| !first.is_empty() && !second.is_empty()))
    };
    let is_wordier = |first: usize, second: usize| {
        most(&pairs(first, second), |(first, second)| words_to_guess(first) > words_to_guess(second))
    };
    let (first, second) = match (named(Role::Word), named(Role::Answer), named(Role::Clue), &texts[..]) {
        (Some(word), _, clue, _) => return vec![pair(word, clue.or(besides(word).next()))],
        (_, Some(answer), clue, _) => {
            let clue = clue.or(besides(answer).next());
            let turned = clue.filter(|&clue| is_wordier(answer, clue)).map(|clue| pair(clue, Some(answer)));
            return turned.into_iter().chain([pair(answer, clue)]).collect();
        }
        (_, _, Some(clue), _) if besides(clue).next().is_some() => {
            return besides(clue).take(3).map(|word| pair(word, Some(clue))).collect();
        }
        (.., [first, second, ..]) => (first, second),
        (.., only) => return vec![pair(only.first().map_or(0, |column| column.at), None)],
    };
    let (forward, back) = (pair(first.at, Some(second.at)), pair(second.at, Some(first.at)));
    let cells = Vec::from_iter(texts.iter().flat_map(|column| &column.cells));
    let may_be_words = header.is_none() && nearly_all(&cells, |cell| words_to_guess(cell) <= 2);
    let is_grid = texts.len() >= FEWEST_IN_A_GRID || (texts.len() > 2 && second.cells.len() == 1);
    let is_in = |column: &Column<'_>| Some(Language::of_list(&column.cells, Language::Other)) == language;
    let are_wordy = is_wordier(second.at, first.at) && (texts.len() == 2 || !may_be_words);
    let are_sides = texts.len() == 2 && (header.is_some() || order == Order::Sides) && !is_wordier(first.at, second.at);
    if most(&first.cells, |cell| cell.ends_with('?'))
        && !most(&second.cells, |cell| cell.ends_with('?'))
        && is_wordier(first.at, second.at)
    {
        vec![back]
    } else if (is_grid && may_be_words && !texts.iter().any(Column::repeats)) || (rows.len() == 1 && texts.len() > 3) {
        vec![Columns::AllWords]
    } else if !first.repeats() && (are_wordy || (are_sides && !(language.is_some() && is_in(second) && !is_in(first))))
    {
        vec![forward]
    } else {
        let after_topics = texts.get(2).filter(|_| first.repeats()).map(|third| pair(second.at, Some(third.at)));
        let is_open = header.is_none() && (texts.len() > 2 || order != Order::Sides);
        let all_words = (is_open && most(&cells, |cell| words_to_guess(cell) <= 2)).then_some(Columns::AllWords);
        after_topics.into_iter().chain([forward, back]).chain(all_words).collect()
    }
}
