//! Works out which of a table's cells are words and which are their clues.

use std::collections::HashSet;

use super::Unreadable;
use super::header::{Header, header, is_clue_heading};
use super::labels::{as_entry, unnumbered};
use super::refusal::FileResult;
use super::table::{MOST_CELL_BYTES, Table, TableRow, TableRows, is_number};

/// How many rows, and how many columns, are looked at to tell what a column holds.
const SAMPLED: usize = 200;

/// A row for each entry: its word, and any clue. A title, or a last row of totals, is added to `titles`.
pub fn find_entries(mut table: Table, separator: u8, with_clues: bool, titles: &mut Vec<u32>) -> FileResult<Table> {
    let total = table.rows().last().filter(|row| is_total(*row)).map(|row| row.line);
    table.truncate(table.len() - usize::from(total.is_some()));
    titles.extend(total);
    let header = header(table.rows());
    let first = header.as_ref().map_or(0, |header| header.row + 1);
    if let Some(entries) = header.and_then(|header| entries_under(&header, &table, separator)) {
        return Ok(entries);
    }
    let numeric = numeric_columns(table.rows().skip(first + 1));
    // Text above a column of numbers is a header, whatever it says.
    let names_numbers = |row: &TableRow<'_>| {
        numeric
            .iter()
            .any(|&at| row.cell(at).is_some_and(|cell| cell.contains(char::is_alphabetic) && !is_number(cell)))
    };
    let unknown_header = table.rows().nth(first).filter(names_numbers).map(|row| row.line);
    let table = without_numbers(table, first + usize::from(unknown_header.is_some()), &numeric);
    let is_untitled =
        |row: &TableRow<'_>| unknown_header.is_none() && titles.first().is_none_or(|&line| line > row.line);
    let title_line = title(table.rows()).filter(is_untitled).map(|row| row.line);
    titles.splice(..0, title_line.or(unknown_header));
    let (rows, mut entries) = (table.rows().skip(usize::from(title_line.is_some())), Table::default());
    if with_clues && has_clues(rows.clone(), separator)? {
        rows.for_each(|row| add_entry(&mut entries, row, 0, Some(1), true, separator));
    } else if let Some(row) =
        rows.clone().find(|row| row.width() > 1).filter(|_| unknown_header.is_some() || has_labels(rows.clone()))
    {
        return Err(Unreadable::AmbiguousColumns { line: unknown_header.unwrap_or(row.line) });
    } else {
        rows.for_each(|row| row.cells().for_each(|word| entries.push(row.line, [word])));
    }
    Ok(entries)
}

fn is_total(row: TableRow<'_>) -> bool {
    matches!(row.cell(0), Some("Total" | "TOTAL" | "Grand Total")) && row.cells().any(is_number)
}

/// Whether a column repeats itself too much to hold words, as one of parts of speech or of topics does.
fn are_labels(cells: &[&str]) -> bool {
    cells.len() > 2 && HashSet::<&&str>::from_iter(cells).len() * 2 <= cells.len()
}

fn has_labels<'a>(rows: impl TableRows<'a>) -> bool {
    columns(rows).iter().any(|cells| are_labels(cells))
}

fn numeric_columns<'a>(rows: impl TableRows<'a>) -> Vec<usize> {
    let count = rows.clone().take(SAMPLED).count();
    let is_numeric =
        |cells: &Vec<&str>| count > 1 && cells.iter().filter(|cell| is_number(cell)).count() * 10 >= count * 7;
    columns(rows).iter().enumerate().filter_map(|(at, cells)| is_numeric(cells).then_some(at)).collect()
}

/// The top of each column.
fn columns<'a>(rows: impl TableRows<'a>) -> Vec<Vec<&'a str>> {
    let mut columns: Vec<Vec<&str>> = Vec::new();
    for (at, cell) in rows.take(SAMPLED).flat_map(|row| row.cells().take(SAMPLED).enumerate()) {
        match columns.get_mut(at) {
            Some(column) => column.push(cell),
            None => columns.push(vec![cell]),
        }
    }
    columns
}

fn entries_under(header: &Header, table: &Table, separator: u8) -> Option<Table> {
    let (&Header { word, clue, columns, .. }, mut rows) = (header, table.rows().skip(header.row));
    let heading = rows.next()?;
    let is_lone = heading.filled().count() == 1;
    // A column of counts is no clue, unless its heading says that it is.
    let is_count = |clue: &usize| {
        numeric_columns(rows.clone()).contains(clue) && !heading.cell(*clue).is_some_and(is_clue_heading)
    };
    let clue = clue.filter(|clue| !is_count(clue));
    // A single heading does not explain rows of several cells, which may be all words, or words with clues.
    if is_lone && word == 0 && rows.clone().any(|row| row.filled().nth(1).is_some()) {
        return None;
    }
    let (is_last, mut entries) = (clue.is_some_and(|clue| clue + 1 == columns), Table::default());
    rows.for_each(|row| add_entry(&mut entries, row, word, clue, is_last, separator));
    Some(entries)
}

/// The rows from `first` on, without empty cells, whole numbers, or any number in the `numeric` columns.
fn without_numbers(table: Table, first: usize, numeric: &[usize]) -> Table {
    let is_whole = |cell: &str| cell.trim_matches(['.', ')', '#']).bytes().all(|byte| byte.is_ascii_digit());
    let is_text = |&(at, cell): &(usize, &str)| !(is_whole(cell) || (is_number(cell) && numeric.contains(&at)));
    let mut rest = Table::default();
    for row in table.rows().skip(first) {
        rest.push(row.line, row.cells().enumerate().filter(is_text).map(|(_, cell)| cell));
    }
    rest
}

/// Adds a row's word and clue. A clue in the last column is rejoined if unquoted separators (except tabs) split it.
fn add_entry(entries: &mut Table, row: TableRow<'_>, word: usize, clue: Option<usize>, is_last: bool, separator: u8) {
    let Some(word) = row.cell(word).filter(|word| !word.is_empty()) else { return };
    let spread = if is_last && separator != b'\t' { usize::MAX } else { 1 };
    let (cells, mut clue) = (row.cells().skip(clue.unwrap_or(usize::MAX)).take(spread), String::new());
    for cell in cells.filter(|cell| !cell.is_empty()) {
        match clue.len() {
            0 => {}
            1..MOST_CELL_BYTES => clue.extend([char::from(separator), ' ']),
            _ => break,
        }
        clue.push_str(cell);
    }
    entries.push(row.line, [word, &clue]);
}

/// The first row, if it is one cell that looks like a title: it ends in a colon, or it is a phrase and no later row
/// starts with one, or it is a phrase and every later row has several cells.
fn title<'a>(mut rows: impl TableRows<'a>) -> Option<TableRow<'a>> {
    let (row, rest) = (rows.next().filter(|row| row.width() == 1)?, rows);
    let (first, more) = (row.cell(0)?, rest.clone().take(3).count());
    let is_phrase = |cell: &str| unnumbered(cell).contains(' ');
    let stands_out =
        || rest.clone().all(|row| row.width() > 1) || !rest.clone().filter_map(|row| row.cell(0)).any(is_phrase);
    (more > 0 && (first.ends_with(':') || (is_phrase(first) && more > 2 && stands_out()))).then_some(row)
}

fn has_clues<'a>(rows: impl TableRows<'a>, separator: u8) -> FileResult<bool> {
    let pairs = || rows.clone().filter_map(|row| Some((row.line, row.cell(0)?, row.cell(1)?)));
    let Some((line, ..)) = pairs().next() else { return Ok(false) };
    let pair_count = pairs().count();
    let most = |test: &dyn Fn(&str, &str) -> bool| {
        pairs().filter(|(_, first, second)| test(first, second)).count() * 2 > pair_count
    };
    let words = |cell: &str| cell.split(' ').count();
    let two_columns = rows.clone().all(|row| row.width() <= 2);
    // A clue usually has more words than its answer.
    if most(&|first, second| words(second) > words(as_entry(first))) {
        // Short cells are ambiguous: "cat, small pet, easy" looks just like "apple, ice cream, banana".
        let is_terse = separator != b'\t' && rows.clone().flat_map(TableRow::cells).all(|cell| words(cell) <= 2);
        return match (rows.clone().next(), rows.clone().nth(1)) {
            _ if two_columns => Ok(true),
            (Some(first), Some(_)) if is_terse => Err(Unreadable::AmbiguousColumns { line: first.line }),
            (_, second) => Ok(second.is_some()),
        };
    }
    // Flashcard programs export a term, a tab and its translation.
    let are_topics = || columns(rows.clone()).first().is_some_and(|cells| are_labels(cells));
    if two_columns
        && separator == b'\t'
        && !are_topics()
        && !most(&|first, second| words(as_entry(first)) > words(second) + 1)
    {
        return Ok(true);
    }
    if two_columns && pair_count > 1 { Err(Unreadable::AmbiguousColumns { line }) } else { Ok(false) }
}
