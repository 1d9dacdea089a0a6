//! Turns a file's rows into entries: finds the words, their clues and any title.

use super::cells::read_table;
use super::header::{Header, header};
use super::refusal::Unreadable;
use super::table::{MOST_CELL_BYTES, Table, TableRow, TableRows};

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub line: u32,
    pub word: &'a str,
    pub clue: &'a str,
}

pub struct Entries {
    /// One row for each entry: its word, and any clue.
    table: Table,
    /// Whether nearly every entry starts with a bare number, as in "1 cat". If so, the numbers are dropped.
    are_numbered: bool,
    /// A first line that was taken for a title, though it might have been a phrase.
    pub title_line: Option<u32>,
}

impl Entries {
    /// `with_clues` is false for a file of guesses, where every cell is a word.
    pub fn read(text: String, with_clues: bool) -> Result<Self, Unreadable> {
        let (table, separator) = read_table(text)?;
        let header = header(table.rows());
        let first = header.as_ref().map_or(0, |header| header.row + 1);
        if let Some(entries) = header.and_then(|header| entries_under(&header, &table, separator)) {
            return Ok(Self::new(entries, None));
        }
        let table = without_number_cells(table, first);
        let title_line = title(table.rows()).map(|row| row.line);
        let (rows, mut entries) = (table.rows().skip(usize::from(title_line.is_some())), Table::default());
        if with_clues && has_clues(rows.clone(), separator)? {
            rows.for_each(|row| add_entry(&mut entries, row, 0, Some(1), true, separator));
        } else {
            rows.for_each(|row| row.cells().for_each(|word| entries.push(row.line, [unnumbered(word)])));
        }
        Ok(Self::new(entries, title_line))
    }

    fn new(table: Table, title_line: Option<u32>) -> Self {
        let numbered = table.rows().filter_map(|row| after_number(row.cell(0)?)).count();
        Self { are_numbered: table.len() > 2 && numbered * 10 >= table.len() * 9, table, title_line }
    }

    pub fn len(&self) -> usize {
        self.table.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry<'_>> {
        self.table.rows().map(|row| {
            let mut cells = row.cells();
            let (word, clue) = (cells.next().unwrap_or_default(), cells.next().unwrap_or_default());
            Entry { line: row.line, word: after_number(word).filter(|_| self.are_numbered).unwrap_or(word), clue }
        })
    }
}

fn entries_under(header: &Header, table: &Table, separator: u8) -> Option<Table> {
    let (&Header { word, clue, columns, .. }, mut rows) = (header, table.rows().skip(header.row));
    let is_lone = rows.next()?.filled().count() == 1;
    // A single heading does not explain rows of several cells, which may be all words, or words with clues.
    if is_lone && word == 0 && rows.clone().any(|row| row.filled().nth(1).is_some()) {
        return None;
    }
    let (is_last, mut entries) = (clue.is_some_and(|clue| clue + 1 == columns), Table::default());
    rows.for_each(|row| add_entry(&mut entries, row, word, clue, is_last, separator));
    Some(entries)
}

/// The rows from `first` on, without the cells, in any column, that are empty or only a number.
fn without_number_cells(table: Table, first: usize) -> Table {
    let is_number = |cell: &&str| cell.trim_matches(['.', ')', '#']).bytes().all(|byte| byte.is_ascii_digit());
    let mut rest = Table::default();
    table.rows().skip(first).for_each(|row| rest.push(row.line, row.cells().filter(|cell| !is_number(cell))));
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
    entries.push(row.line, [unnumbered(word), &clue]);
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

fn has_clues<'a>(rows: impl TableRows<'a>, separator: u8) -> Result<bool, Unreadable> {
    let pairs = || rows.clone().filter_map(|row| Some((row.line, row.cell(0)?, row.cell(1)?)));
    let Some((line, ..)) = pairs().next() else { return Ok(false) };
    let pair_count = pairs().count();
    let most = |test: &dyn Fn(&str, &str) -> bool| {
        pairs().filter(|(_, first, second)| test(first, second)).count() * 2 > pair_count
    };
    let words = |cell: &str| cell.split(' ').count();
    let two_columns = rows.clone().all(|row| row.width() <= 2);
    // A clue usually has more words than its answer.
    if most(&|first, second| words(second) > words(unnumbered(first))) {
        // Short cells are ambiguous: "cat, small pet, easy" looks just like "apple, ice cream, banana".
        let is_terse = separator != b'\t' && rows.clone().flat_map(TableRow::cells).all(|cell| words(cell) <= 2);
        return match (rows.clone().next(), rows.clone().nth(1)) {
            _ if two_columns => Ok(true),
            (Some(first), Some(_)) if is_terse => Err(Unreadable::AmbiguousColumns { line: first.line }),
            (_, second) => Ok(second.is_some()),
        };
    }
    // Flashcard programs export a term, a tab and its translation.
    if two_columns && separator == b'\t' && !most(&|first, second| words(first) > words(second) + 1) {
        return Ok(true);
    }
    if two_columns && pair_count > 1 { Err(Unreadable::AmbiguousColumns { line }) } else { Ok(false) }
}

/// `cell` without a leading "12.", "12)", "(12)" or bullet.
fn unnumbered(cell: &str) -> &str {
    let rest = cell.trim_start_matches(['(', '#']).trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = rest.len() < cell.trim_start_matches(['(', '#']).len();
    let marks: &[char] = if numbered { &['.', ')', ':', '-'] } else { &['-', '*', '•', '–'] };
    match rest.trim_start().strip_prefix(marks) {
        // The guard leaves entries such as "3.14 pie" and "7-up" whole.
        Some(entry)
            if entry.starts_with(' ')
                || (numbered && !rest.starts_with('-') && entry.starts_with(char::is_alphabetic)) =>
        {
            entry.trim_start()
        }
        _ => cell,
    }
}

fn after_number(word: &str) -> Option<&str> {
    word.split_once(' ').filter(|(first, _)| first.parse::<u32>().is_ok()).map(|(_, rest)| rest)
}
