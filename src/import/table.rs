//! Rows of cells, and the lines that were left out of a pack.

use std::collections::BTreeMap;

use super::Skip;
use crate::words::{Language, has_slur};

/// No word or clue is looked for beyond this column.
pub const MOST_COLUMNS: usize = 64;
const CHARACTERS_OF_A_SKIPPED_LINE: usize = 50;

/// Rows of cells in one string. A string for each cell would take twenty times the memory of a file of short words.
#[derive(Debug, Default)]
pub struct Table {
    /// A tab between cells, and a line break after each row.
    text: String,
    /// The line of the file on which each row begins.
    lines: Vec<u32>,
    /// How many more cells with something in them it will take, if there is a limit.
    room: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct TableRow<'a> {
    /// Its place in the table, from 0.
    pub at: usize,
    pub line: u32,
    pub text: &'a str,
}

impl Table {
    /// Takes `room` cells. Growing to `bytes` by steps would leave as much again in freed pieces.
    pub fn new(room: usize, bytes: usize) -> Self {
        Self { text: String::with_capacity(bytes), lines: Vec::with_capacity(bytes / 8), room: Some(room) }
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    /// The cells must be tidy, and so hold no tab or line break. Empty ones at the end are left out, as is an empty row.
    pub fn push(&mut self, line: u32, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let (start, mut cells) = (self.text.len(), cells.into_iter());
        while let Some(cell) = (!self.is_full()).then(|| cells.next()).flatten() {
            self.room = self.room.map(|room| room - usize::from(!cell.as_ref().is_empty()));
            self.text.extend([cell.as_ref(), "\t"]);
        }
        self.text.truncate(self.text.trim_end_matches('\t').len());
        if self.text.len() > start {
            self.text.push('\n');
            self.lines.push(line);
        }
    }

    pub fn push_each<const N: usize>(&mut self, line: u32, mut rows: impl Iterator<Item = [String; N]>) {
        while let Some(row) = rows.next().filter(|_| !self.is_full()) {
            self.push(line, row);
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn is_full(&self) -> bool {
        self.room == Some(0)
    }

    pub fn rows(&self) -> impl Iterator<Item = TableRow<'_>> + Clone {
        self.lines.iter().zip(self.text.lines()).enumerate().map(|(at, (&line, text))| TableRow { at, line, text })
    }

    /// The first cell of each row, and the rest.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.text.lines().map(|row| row.split_once('\t').unwrap_or((row, "")))
    }
}

impl<'a> TableRow<'a> {
    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split('\t')
    }

    pub fn cell(self, column: usize) -> Option<&'a str> {
        self.cells().nth(column)
    }

    /// The cells that hold letters, with their columns.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        self.cells().enumerate().take(MOST_COLUMNS).filter(|(_, cell)| cell.contains(char::is_alphabetic))
    }

    /// Its one cell, if it has no other.
    pub fn lone(self) -> Option<&'a str> {
        Some(self.text.trim_start_matches('\t')).filter(|cell| !cell.contains('\t'))
    }
}

#[derive(Debug, Default)]
pub struct Skipped(BTreeMap<Skip, Table>);

#[derive(Debug, PartialEq)]
pub struct SkippedLine {
    pub line: u32,
    /// Its start. `None` if it has a slur, which is never repeated.
    pub text: Option<String>,
}

impl Skipped {
    pub fn add(&mut self, why: Skip, line: u32, row: &str) {
        let cells = row.split('\t').filter(|cell| !cell.is_empty()).flat_map(|cell| [" | ", cell]).skip(1);
        let start = String::from_iter(cells.flat_map(str::chars).take(CHARACTERS_OF_A_SKIPPED_LINE));
        self.0.entry(why).or_default().push(line, [start]);
    }

    pub fn counts(&self) -> impl Iterator<Item = (Skip, usize)> {
        self.0.iter().map(|(&why, lines)| (why, lines.len()))
    }

    /// The lines that were skipped for one reason, from the `first` of them on.
    pub fn lines(&self, why: Skip, first: usize, language: Language) -> impl Iterator<Item = SkippedLine> {
        let is_fit = move |text: &str| why != Skip::Slur && !has_slur(&language.fold(text), language);
        let rows = self.0.get(&why).into_iter().flat_map(Table::rows).skip(first);
        rows.map(move |row| SkippedLine { line: row.line, text: is_fit(row.text).then(|| row.text.to_owned()) })
    }

    /// The commonest of the reasons that count, and the first line that was skipped for it.
    pub fn commonest(&self, is_counted: impl Fn(Skip) -> bool) -> Option<(Skip, u32)> {
        let (&why, lines) = self.0.iter().filter(|(why, _)| is_counted(**why)).max_by_key(|(_, lines)| lines.len())?;
        Some((why, *lines.lines.first()?))
    }
}
