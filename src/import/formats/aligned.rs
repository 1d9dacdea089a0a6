//! Columns that are lined up with spaces.

use super::Rows;
use crate::import::cell::clean;
use crate::import::lines::{has_separator, numbered, sample};
use crate::import::refusal::Unreadable;
use crate::import::table::Table;

const GAP: &str = "  ";

pub fn read(text: &str) -> Option<Result<Rows, Unreadable>> {
    let has_columns = |line: &&&str| {
        let mut cells = cells(line).skip_while(|cell| !cell.contains(char::is_alphabetic));
        cells.next().is_some_and(|first| !has_separator(first))
            && cells.next().is_some_and(|second| second.starts_with(char::is_alphanumeric))
    };
    let sample = sample(text);
    if sample.iter().filter(has_columns).count() * 2 <= sample.len().max(2) {
        return None;
    }
    let mut table = Table::default();
    numbered(text).for_each(|(number, line)| table.push(number, cells(line).map(clean)));
    Some(Ok(Rows::Cells { table, separator: b';' }))
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(GAP).map(str::trim).filter(|cell| !cell.is_empty())
}
