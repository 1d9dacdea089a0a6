//! The ways to read a file, and the entries that each one gives.

use super::columns::{self, Columns};
use super::formats::Syntax;
use super::titles::{Headings, starts};
use super::{FileResult, Fit, MOST_COLUMNS, MOST_ENTRIES, Order, Role, Skip, Skipped, Table, TableRow, Unreadable};
use super::{after_counter, are_counted_off, as_entry, is_number, language_in_heading, without_bold};
use crate::words::{Language, is_word};

/// How many of a file's cells are looked at to find its readings.
const CELLS_SAMPLED: usize = 5000;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub syntax: Syntax,
    /// `None` where the format has none.
    headings: Option<Headings>,
    /// Whether the rows that only may be headings are entries.
    keeps_doubtful: bool,
    header: Option<usize>,
    /// The row at which the entries start.
    first: usize,
    columns: Columns,
}

/// What the uploader has said about a file so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub language: Option<Language>,
    /// The server's language, which is the hint where none was stated.
    pub expected: Language,
    pub is_swapped: bool,
    pub(super) sheet: Option<usize>,
    pub(super) reading: Option<Reading>,
}

impl Choices {
    pub fn new(language: Option<Language>, expected: Language) -> Self {
        Self { language, expected, is_swapped: false, sheet: None, reading: None }
    }
}

#[derive(Default)]
pub struct Entries {
    /// A row for each: its word, and any clue.
    pub table: Table,
    pub skipped: Skipped,
    /// A downloaded pack has these two as well.
    pub guesses: Option<Table>,
    pub language: Option<Language>,
}

impl Reading {
    /// The readings that differ, each with the entries that it finds in the file's first part. There is at least one.
    pub fn likely(text: &str, stated: Option<Language>) -> FileResult<Vec<(Self, Entries)>> {
        let (mut found, mut refusal): (Vec<(Self, Entries)>, _) = (Vec::new(), Unreadable::Empty);
        for syntax in Syntax::likely(text)? {
            let mut table = Table::new(CELLS_SAMPLED, 0);
            let Ok(order) = syntax.split(text, &mut table).map_err(|cause| refusal = cause) else { continue };
            for reading in Self::of_table(syntax, &table, order, stated) {
                let entries = reading.entries(&table, order, false);
                if !found.iter().any(|(_, other)| other.table.pairs().eq(entries.table.pairs())) {
                    found.push((reading, entries));
                }
            }
        }
        if found.is_empty() { Err(refusal) } else { Ok(found) }
    }

    fn of_table(syntax: Syntax, table: &Table, order: Order, stated: Option<Language>) -> Vec<Self> {
        let header = table.pairs().next().and_then(|(heading, _)| language_in_heading(heading)).map(|_| 0);
        let headings = (order != Order::Known && header.is_none()).then(|| Headings::of(table));
        let plain =
            Self { syntax, headings, keeps_doubtful: true, header, first: 0, columns: Columns::Pair(0, Some(1)) };
        if headings.is_none() {
            return vec![plain];
        }
        let rows = Vec::from_iter(plain.judged(table).filter(|&(_, fit)| fit != Fit::Plain).map(|(row, _)| row));
        let mut readings = Vec::new();
        for (header, below) in starts(table, &rows) {
            let first = below.first().map_or(table.len(), |row| row.at);
            for columns in columns::likely(header, below, order, stated) {
                let reading = Self { first, header: header.map(|row| row.at), columns, ..plain.clone() };
                // Under the line `word`, a host's list needs no question.
                let is_settled = header.is_some_and(|row| row.lone().is_some());
                readings.extend((!is_settled).then(|| Self { keeps_doubtful: false, ..reading.clone() }));
                readings.push(reading);
            }
        }
        readings
    }

    /// In a file of guesses, every cell is a word unless a header says otherwise.
    pub fn for_guesses(self) -> Self {
        Self { columns: if self.header.is_none() { Columns::AllWords } else { self.columns }, ..self }
    }

    /// Takes the text by value, and frees it before the entries are made.
    pub fn read(&self, text: String, is_swapped: bool) -> FileResult<Entries> {
        let mut table = Table::new(2 * MOST_ENTRIES + CELLS_SAMPLED, text.len() + 1);
        let order = self.syntax.split(&text, &mut table)?;
        drop(text);
        let entries = (!table.is_full()).then(|| self.entries(&table, order, is_swapped));
        entries.filter(|entries| entries.table.len() <= MOST_ENTRIES).ok_or(Unreadable::TooManyEntries)
    }

    /// Each row, and how like a heading it is.
    fn judged<'a>(&self, table: &'a Table) -> impl Iterator<Item = (TableRow<'a>, Fit)> {
        let (mut rows, mut above, headings) = (table.rows().peekable(), 0, self.headings);
        std::iter::from_fn(move || {
            let row = rows.next()?;
            let above = std::mem::replace(&mut above, row.line);
            Some((row, headings.map_or(Fit::Unlikely, |headings| headings.fit(above, row, rows.peek()))))
        })
    }

    fn entries(&self, table: &Table, order: Order, is_swapped: bool) -> Entries {
        let header = self.header.and_then(|at| table.rows().nth(at));
        let language = header.and_then(|row| language_in_heading(row.cell(0)?));
        let guesses = header.filter(|_| language.is_some()).and_then(|row| Role::Guess.column(row));
        let mut entries = Entries { guesses: guesses.map(|_| Table::default()), ..Entries::default() };
        entries.table = Table::new(usize::MAX, table.bytes());
        let top = Vec::from_iter(table.pairs().skip(self.first).take(CELLS_SAMPLED).map(|(word, _)| as_entry(word)));
        let is_counted = self.headings.is_some() && are_counted_off(&top);
        let blocks = header.map_or(vec![0], blocks);
        for (row, fit) in self.judged(table) {
            let mut add = |word: &str, clue: &str| {
                let (word, clue) = if is_swapped { (clue, word) } else { (word, clue) };
                let word = as_entry(if is_counted { after_counter(word) } else { word });
                // A list that is written as a sentence ends "…, and camel."
                let word = word
                    .strip_prefix("and ")
                    .filter(|_| self.columns == Columns::AllWords || word.ends_with('.'))
                    .unwrap_or(word);
                match word.strip_suffix('.').filter(|word| is_word(word)).unwrap_or(word) {
                    "" if clue.is_empty() && guesses.is_some() => {}
                    "" => entries.skipped.add(Skip::NoWord, row.line, row.text),
                    word => entries.table.push(row.line, [word, without_bold(clue)]),
                }
            };
            let is_title = row.at < self.first || fit == Fit::Plain || (fit == Fit::Possible && !self.keeps_doubtful);
            match self.columns {
                _ if language.is_some() && row.at == 0 => {}
                _ if header.is_some_and(|it| it.text == row.text) => {
                    entries.skipped.add(Skip::Header, row.line, row.text)
                }
                _ if is_title => entries.skipped.add(Skip::Title, row.line, row.text),
                Columns::AllWords => {
                    row.cells().filter(|it| !it.is_empty() && !is_number(it)).for_each(|it| add(it, ""))
                }
                Columns::Pair(word, clue) => {
                    let is_last = |at: usize| header.map_or(at > word, |header| header.cell(at + 1).is_none());
                    for shift in blocks
                        .iter()
                        .filter(|&&shift| shift == 0 || row.cell(word + shift).is_some_and(|it| !it.is_empty()))
                    {
                        let clue =
                            clue.map(|at| clue_in(row, at + shift, if is_last(at) { order } else { Order::Known }));
                        add(row.cell(word + shift).unwrap_or_default(), &clue.unwrap_or_default());
                    }
                    entries.guesses.iter_mut().for_each(|it| it.push(row.line, guesses.and_then(|at| row.cell(at))));
                }
            }
        }
        Entries { language: language.filter(|_| !is_swapped), ..entries }
    }
}

/// The clue in column `at`, rejoined if unquoted separators may have split it.
fn clue_in(row: TableRow<'_>, at: usize, order: Order) -> String {
    let Order::Open(separator) = order else { return row.cell(at).unwrap_or_default().to_owned() };
    let parts = row.cells().skip(at).take(MOST_COLUMNS).enumerate();
    let parts = parts.filter(|&(nth, part)| !part.is_empty() && (nth == 0 || !is_number(part))).map(|(_, part)| part);
    Vec::from_iter(parts).join(if separator == b';' { "; " } else { ", " })
}

/// A sheet may have several blocks side by side, under the same headings. This is how far right each one is.
fn blocks(header: TableRow<'_>) -> Vec<usize> {
    let Some((left, first)) = header.filled().next() else { return vec![0] };
    header.filled().filter(|&(_, heading)| heading == first).map(|(at, _)| at - left).collect()
}
