//! CSV and its relatives.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::import::table::MOST_CELL_BYTES;
use crate::import::{FileResult, Unreadable};
use crate::words::tidy;

/// Passes the line and the cells of each row to `take`, until that returns false.
pub fn rows(
    text: &str,
    separator: u8,
    clean: fn(&str) -> String,
    mut take: impl FnMut(u32, &mut Cells<'_>) -> bool,
) -> FileResult<()> {
    let (reader, buffer) = (ReaderBuilder::new().delimiter(separator).build(), [0; MOST_CELL_BYTES]);
    let (mut cells, mut line) = (Cells { reader, rest: text.as_bytes(), buffer, clean, is_row_over: false }, 1);
    while !cells.rest.is_empty() {
        let start = text.len() - cells.rest.len();
        // The reader passes over any blank lines that come first.
        let blank = cells.rest.iter().take_while(|&&byte| byte == b'\n').map(|_| 1).sum::<u32>();
        cells.is_row_over = false;
        if !take(line + blank, &mut cells) {
            break;
        }
        cells.by_ref().for_each(drop);
        let read = text.get(start..text.len() - cells.rest.len()).unwrap_or_default();
        let breaks = read.bytes().map(|byte| u32::from(byte == b'\n')).sum::<u32>();
        if breaks > blank && read.trim().contains('\n') && read.matches('"').count() % 2 == 1 {
            return Err(Unreadable::OpenQuote { line: line + blank });
        }
        line += breaks;
    }
    Ok(())
}

/// The marks at which a spreadsheet that expects another separator would cut a cell in two.
const CUTS: [char; 2] = [',', ';'];

/// Puts an apostrophe before anything that a spreadsheet could take for a formula, a number or a date.
pub fn as_text(cell: &str) -> String {
    // `(to) swim` is safe, but `(12)` would be a negative number.
    let is_in_words = cell.strip_prefix('(').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let is_risky = |first: char| first.is_numeric() || first.is_ascii_punctuation() || "＝＋－＠".contains(first);
    let is_formula = |first: char| "=+-@＝＋－＠'\"".contains(first);
    let guard = |(at, part): (usize, &str)| match at {
        0 if !is_in_words && part.trim_start().starts_with(is_risky) => format!("'{part}"),
        1.. if part.starts_with(is_formula) => format!("'{part}"),
        _ => part.to_owned(),
    };
    cell.split_inclusive(CUTS).enumerate().map(guard).collect()
}

/// Undoes [`as_text`]. An apostrophe before a letter was not put there by it.
pub fn from_text(cell: &str) -> String {
    let is_guarded = |rest: &&str| !rest.starts_with(char::is_alphabetic);
    let parts = cell.split_inclusive(CUTS).map(|part| part.strip_prefix('\'').filter(is_guarded).unwrap_or(part));
    tidy(&String::from_iter(parts))
}

/// Reads one cell at a time, because a whole file may be one row.
pub struct Cells<'a> {
    reader: Reader,
    rest: &'a [u8],
    buffer: [u8; MOST_CELL_BYTES],
    clean: fn(&str) -> String,
    is_row_over: bool,
}

impl Iterator for Cells<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let (mut kept, mut dropped) = (0, [0; 64]);
        while !self.is_row_over {
            let room = self.buffer.get_mut(kept..).filter(|room| !room.is_empty()).unwrap_or(&mut dropped);
            let (result, read, written) = self.reader.read_field(self.rest, room);
            (self.rest, kept) = (self.rest.get(read..)?, MOST_CELL_BYTES.min(kept + written));
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::End => break,
                ReadFieldResult::Field { record_end } => {
                    self.is_row_over = record_end;
                    return Some((self.clean)(&String::from_utf8_lossy(self.buffer.get(..kept)?)));
                }
            }
        }
        None
    }
}
