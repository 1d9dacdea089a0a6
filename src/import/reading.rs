//! The ways to read a file, and the entries that each one gives.

use super::columns::{self, Columns};
use super::fit::Fit;
use super::formats::{Order, Syntax};
use super::header::{Header, Role, are_headings};
use super::labels::{after_counter, are_counted_off, as_entry, without_bold};
use super::lines::is_rule;
use super::refusal::{FileResult, MOST_ENTRIES, Unreadable};
use super::skipped::{Skip, Skipped};
use super::table::{MOST_CELL_BYTES, Table, TableRow, is_number};
use super::titles::{Headings, title_fit};
use crate::words::{Language, is_word};

/// How many of a file's cells are looked at to find its readings.
const CELLS_SAMPLED: usize = 5000;
/// How many rows are searched for a header.
const TOP_ROWS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub syntax: Syntax,
    /// `None` where the format has none.
    headings: Option<Headings>,
    /// Whether the rows that only may be headings are entries.
    keeps_doubtful: bool,
    /// The row at which the entries start.
    first: usize,
    header: Option<usize>,
    columns: Columns,
}

#[derive(Default)]
pub struct Entries {
    /// A row for each: its word, and any clue.
    pub table: Table,
    pub skipped: Skipped,
    /// A downloaded pack has these too.
    pub guesses: Option<Table>,
    pub language: Option<Language>,
}

impl Entries {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.table.rows().map(|row| row.text.split_once('\t').unwrap_or((row.text, "")))
    }
}

impl Reading {
    /// The readings that give different entries, each with those that it finds in the file's first part. There is at
    /// least one. `language` is the pack's, if it was stated.
    pub fn likely(text: &str, language: Option<Language>) -> FileResult<Vec<(Self, Entries)>> {
        let (mut found, mut refusal): (Vec<(Self, Entries)>, _) = (Vec::new(), Unreadable::Empty);
        for syntax in Syntax::likely(text)? {
            let mut table = Table::with_room(CELLS_SAMPLED);
            let Ok(order) = syntax.split(text, &mut table).map_err(|cause| refusal = cause) else { continue };
            for reading in Self::of_table(&syntax, &table, order, language) {
                let entries = reading.entries(&table, order, false);
                if !found.iter().any(|(_, other)| other.iter().eq(entries.iter())) {
                    found.push((reading, entries));
                }
            }
        }
        if found.is_empty() { Err(refusal) } else { Ok(found) }
    }

    fn of_table(syntax: &Syntax, table: &Table, order: Order, language: Option<Language>) -> Vec<Self> {
        let columns = Columns::Pair { word: 0, clue: Some(1) };
        let plain =
            Self { syntax: syntax.clone(), headings: None, keeps_doubtful: true, first: 0, header: None, columns };
        if order == Order::Known {
            return vec![plain];
        } else if table.rows().next().and_then(|top| Header::language_in(top.cell(0)?)).is_some() {
            return vec![Self { first: 1, header: Some(0), ..plain }];
        }
        let plain = Self { headings: Some(Headings::of(table)), ..plain };
        let rows = Vec::from_iter(plain.judged(table).filter(|&(_, fit)| fit != Fit::Plain).map(|(row, _)| row));
        let mut readings = Vec::new();
        for (header, below) in starts(table, &rows) {
            let first = below.first().map_or(table.len(), |row| row.at);
            // Under the line `word`, a host's list needs no question.
            let is_settled = header.is_some_and(|header| header.0.lone().is_some());
            for columns in columns::likely(header, below, order, language) {
                let reading = Self { first, header: header.map(|header| header.0.at), columns, ..plain.clone() };
                readings.extend((!is_settled).then(|| Self { keeps_doubtful: false, ..reading.clone() }));
                readings.push(reading);
            }
        }
        readings
    }

    /// In a file of guesses, every cell is a word unless a header says otherwise.
    pub fn for_guesses(self) -> Self {
        if self.header.is_none() && self.headings.is_some() {
            Self { columns: Columns::AllWords, ..self }
        } else {
            self
        }
    }

    /// Takes the text by value, and frees it before the entries are made.
    pub fn read(&self, text: String, is_swapped: bool) -> FileResult<Entries> {
        // With a word and a clue in each row, and a header.
        let mut table = Table::with_room(2 * MOST_ENTRIES + CELLS_SAMPLED);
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
        let header = self.header.and_then(|at| table.rows().nth(at)).map(Header);
        let is_download = self.headings.is_none() && header.is_some();
        let guess_column = header.filter(|_| is_download).and_then(|header| header.column(Role::Guess));
        let language = header.and_then(|header| Header::language_in(header.0.cell(0)?));
        let mut entries = Entries { guesses: guess_column.map(|_| Table::default()), language, ..Entries::default() };
        let top = table.rows().skip(self.first).take(CELLS_SAMPLED);
        let is_counted =
            !is_download && are_counted_off(&Vec::from_iter(top.map(|row| as_entry(row.cell(0).unwrap_or_default()))));
        for (row, fit) in self.judged(table) {
            let mut add = |word: &str, clue: &str| {
                let (word, clue) = if is_swapped { (clue, word) } else { (word, clue) };
                let word = as_entry(if is_counted { after_counter(word) } else { word });
                // A list that is written as a sentence ends "…, and camel."
                let word = word
                    .strip_suffix('.')
                    .filter(|word| is_word(word.strip_prefix("and ").unwrap_or(word)))
                    .unwrap_or(word);
                match word.strip_prefix("and ").filter(|_| self.columns == Columns::AllWords).unwrap_or(word) {
                    "" => entries.skipped.add(Skip::NoWord, row.line, row.cells()),
                    word => entries.table.push(row.line, [word, without_bold(clue)]),
                }
            };
            match self.columns {
                _ if header.is_some_and(|header| header.0.text == row.text) => {
                    if !is_download {
                        entries.skipped.add(Skip::Header, row.line, row.cells());
                    }
                }
                _ if row.at < self.first || fit == Fit::Plain || (fit == Fit::Possible && !self.keeps_doubtful) => {
                    entries.skipped.add(Skip::Title, row.line, row.cells());
                }
                Columns::AllWords => row
                    .cells()
                    .filter(|it| !it.is_empty() && !is_number(it))
                    .take(MOST_ENTRIES + 1)
                    .for_each(|word| add(word, "")),
                Columns::Pair { word, clue } => {
                    let guess = guess_column.and_then(|at| row.cell(at));
                    let clue = clue
                        .map(|at| clue_in(row, at, order, header.map_or(at > word, |it| it.0.cell(at + 1).is_none())));
                    match (row.cell(word).unwrap_or_default(), clue.unwrap_or_default()) {
                        ("", clue) if clue.is_empty() && guess.is_some() => {}
                        (word, clue) => add(word, &clue),
                    }
                    entries.guesses.iter_mut().for_each(|guesses| guesses.push(row.line, guess));
                }
            }
        }
        entries
    }
}

/// Each place at which the entries may start: any header, and the rows below it.
fn starts<'a, 'b>(table: &'a Table, rows: &'b [TableRow<'a>]) -> Vec<(Option<Header<'a>>, &'b [TableRow<'a>])> {
    // Markdown rules off its header.
    let is_ruled =
        |row: &TableRow<'_>| row.lone().is_none() && table.rows().nth(row.at + 1).is_some_and(|it| is_rule(it.text));
    let certain = rows.iter().take(TOP_ROWS).position(|row| is_ruled(row) || are_headings(row.cells()));
    let (mut starts, mut rest) = (Vec::new(), rows);
    while let Some((&row, below)) = rest.split_first().filter(|_| rows.len() - rest.len() < TOP_ROWS) {
        let is_above_header = certain.is_some_and(|at| rows.len() - rest.len() < at);
        let (header, title) = match is_above_header {
            true => (Fit::Unlikely, Fit::new(true, row.filled().count() < 2 || row.text.contains(':'))),
            false => (if is_ruled(&row) { Fit::Plain } else { Header(row).fit(below) }, title_fit(row, below)),
        };
        starts.extend((header != Fit::Unlikely).then_some((Some(Header(row)), below)));
        // Below a first row that may be an entry, only a header could show that it is not.
        if header != Fit::Plain
            && title != Fit::Plain
            && (starts.iter().all(|(header, _)| header.is_some()) || !is_above_header)
        {
            starts.push((None, rest));
        }
        if header != Fit::Unlikely || title == Fit::Unlikely {
            return starts;
        }
        rest = below;
    }
    starts.push((None, rest));
    starts
}

/// The clue in column `at`. One that `is_last` is rejoined if unquoted separators split it.
fn clue_in(row: TableRow<'_>, at: usize, order: Order, is_last: bool) -> String {
    let mut cells = row.cells().skip(at);
    let mut clue = cells.next().unwrap_or_default().to_owned();
    if let (Order::Open(separator), true) = (order, is_last) {
        for cell in cells.filter(|cell| !cell.is_empty() && !is_number(cell)) {
            if clue.len() < MOST_CELL_BYTES {
                clue.extend(
                    (!clue.is_empty())
                        .then_some([char::from(separator), ' '])
                        .into_iter()
                        .flatten()
                        .chain(cell.chars()),
                );
            }
        }
    }
    clue
}
