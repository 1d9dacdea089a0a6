//! Works out which of a table's cells may be words, and which their clues.

use std::collections::HashSet;

use super::{MOST_COLUMNS, Order, Role, TableRow, is_letter_counter, is_number, is_part_of_speech, most, nearly_all};
use super::{words, words_to_guess};
use crate::words::{Language, is_article};

/// A table with this many columns of short cells is a grid of words.
const FEWEST_IN_A_GRID: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Columns {
    AllWords,
    /// The column of the words, and that of any clues.
    Pair(usize, Option<usize>),
}
use Columns::{AllWords, Pair};

/// The likely ways to take `rows`, of which there is at least one. `stated` is the pack's language.
pub fn likely(
    head: Option<TableRow<'_>>,
    rows: &[TableRow<'_>],
    order: Order,
    stated: Option<Language>,
) -> Vec<Columns> {
    let cells = |at: usize| Vec::from_iter(rows.iter().filter_map(|row| row.cell(at)).filter(|it| !it.is_empty()));
    let is_aside = |at: usize| {
        let role = head.filter(|head| head.filled().count() > 2).and_then(|head| Role::of(head.cell(at)?));
        matches!(role, Some(Role::Other | Role::Guess))
    };
    let width = rows.iter().map(|row| row.cells().take(MOST_COLUMNS).count()).max().unwrap_or(0);
    // A clue may be as short as `Fe`, `3+4` or an emoji, but what is so short before the words is a bullet or a code.
    let is_short =
        |cell: &&str| cell.matches(|it: char| it.is_alphabetic() || it == '?').map(str::len).sum::<usize>() < 3;
    let texts = (0..width).filter(|&at| has_text(&cells(at)) && !is_aside(at));
    let texts = Vec::from_iter(texts.skip_while(|&at| nearly_all(&cells(at), is_short)));
    let besides = |taken: usize| texts.iter().copied().filter(move |&at| at != taken);
    let most_pairs = |first: usize, second: usize, test: fn(&str, &str) -> bool| {
        let pairs = rows.iter().filter_map(|row| Some((row.cell(first)?, row.cell(second)?)));
        most(&Vec::from_iter(pairs), |(first, second)| test(first, second))
    };
    let is_wordier =
        |first: usize, second: usize| most_pairs(first, second, |a, b| words_to_guess(a) > words_to_guess(b));
    let [word, answer, clue] = [Role::Word, Role::Answer, Role::Clue].map(|role| role.column(head?));
    let (first, second) = match (word.or(answer), clue, &texts[..]) {
        (Some(at), ..) => {
            let clue = clue.or(besides(at).next());
            let turned = clue.filter(|&clue| word.is_none() && is_wordier(at, clue)).map(|clue| Pair(clue, Some(at)));
            return turned.into_iter().chain([Pair(at, clue)]).collect();
        }
        (_, Some(at), _) if besides(at).count() > 0 => return besides(at).take(3).map(|it| Pair(it, clue)).collect(),
        (.., &[first, second, ..]) => (first, second),
        (.., only) => return vec![Pair(only.first().copied().unwrap_or(0), None)],
    };
    let (forward, back) = (Pair(first, Some(second)), Pair(second, Some(first)));
    let all = Vec::from_iter(texts.iter().flat_map(|&at| cells(at)));
    let are_terse = head.is_none() && nearly_all(&all, |cell| words(cell) <= 2);
    // As a column of topics does.
    let repeats = |at: usize| cells(at).len() > 2 && HashSet::<&str>::from_iter(cells(at)).len() * 2 <= cells(at).len();
    let is_grid = texts.len() >= FEWEST_IN_A_GRID || (texts.len() > 2 && cells(second).len() == 1);
    let are_clues = most_pairs(first, second, |a, b| words(b) > words_to_guess(a)) && (texts.len() == 2 || !are_terse);
    let is_named = |at: usize, language: Language| {
        language.own_name().is_some_and(|it| head.and_then(|head| head.cell(at)) == Some(it))
    };
    let is_stated =
        |at: usize| stated.is_some_and(|it| is_named(at, it) || Language::of_list(&cells(at), Language::Other) == it);
    let is_turned = stated.is_some() && !is_wordier(second, first) && is_stated(second) && !is_stated(first);
    let are_sides = texts.len() == 2 && (head.is_some() || order == Order::Sides) && !is_wordier(first, second);
    if most_pairs(first, second, |a, b| (a.ends_with('?') || a.contains("___")) && !b.ends_with('?'))
        && is_wordier(first, second)
    {
        vec![back]
    } else if (is_grid && are_terse && !texts.iter().any(|&at| repeats(at))) || (rows.len() == 1 && texts.len() > 3) {
        vec![AllWords]
    } else if !repeats(first) && !is_turned && (are_clues || are_sides) {
        vec![forward]
    } else {
        let third = texts.get(2).map(|&third| Pair(if repeats(first) { second } else { first }, Some(third)));
        let is_open = (texts.len() > 2 || (head.is_none() && order != Order::Sides)) && most(&all, |it| words(it) <= 2);
        [forward, back].into_iter().chain(third).chain(is_open.then_some(AllWords)).collect()
    }
}

/// Whether a column holds more than numbers, codes such as `m` or `B2`, articles, parts of speech or pronunciations.
fn has_text(cells: &[&str]) -> bool {
    let is_code = |cell: &str| cell.len() < 3 && cell.matches(char::is_alphabetic).count() == 1;
    let is_grammar = |cell: &str| is_part_of_speech(cell) || is_article(cell, None) || cell.starts_with(['/', '[']);
    let labels = cells.iter().filter(|it| is_code(it) || is_number(it) || is_letter_counter(it) || is_grammar(it));
    labels.count() * 10 < cells.len() * 7
}
