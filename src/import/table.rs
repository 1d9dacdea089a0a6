//! Rows of cells in one string. A string for each cell would take twenty times the memory of a file of short words.

/// A cell is cut off at this size to bound memory use. No word or clue that is kept comes near it.
pub const MOST_CELL_BYTES: usize = 8192;

#[derive(Default)]
pub struct Table {
    /// A tab between cells, and a line break after each row.
    text: String,
    /// The line of the file on which each row begins.
    lines: Vec<u32>,
}

#[derive(Clone, Copy)]
pub struct TableRow<'a> {
    pub line: u32,
    text: &'a str,
}

/// Some of a table's rows. Clone it to go through them again.
pub trait TableRows<'a>: Iterator<Item = TableRow<'a>> + Clone {}

impl<'a, T: Iterator<Item = TableRow<'a>> + Clone> TableRows<'a> for T {}

impl Table {
    /// The cells must be tidy, and so hold no tab or line break. A row with nothing in it is left out.
    pub fn push(&mut self, line: u32, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let start = self.text.len();
        for cell in cells {
            self.text.extend([cell.as_ref(), "\t"]);
        }
        if self.text.bytes().skip(start).all(|byte| byte == b'\t') {
            return self.text.truncate(start);
        }
        self.text.pop();
        self.text.push('\n');
        self.lines.push(line);
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Removes every row after the first `len`.
    pub fn truncate(&mut self, len: usize) {
        let dropped = self.text.split_inclusive('\n').rev().take(self.len().saturating_sub(len));
        self.text.truncate(self.text.len() - dropped.map(str::len).sum::<usize>());
        self.lines.truncate(len);
    }

    pub fn rows(&self) -> impl TableRows<'_> {
        self.lines.iter().zip(self.text.lines()).map(|(&line, text)| TableRow { line, text })
    }
}

impl<'a> TableRow<'a> {
    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split('\t')
    }

    pub fn cell(self, column: usize) -> Option<&'a str> {
        self.cells().nth(column)
    }

    pub fn width(self) -> usize {
        self.cells().count()
    }
}
