//! Turns a word-list file into a pack, or into a question if it can be read in more than one way.
//!
//! `file` makes it text. `formats` offers the ways to split that into rows, `titles` and `header` the rows at which the
//! entries may start, and `columns` the cells that may be words and clues. Each combination is a `Reading`, and
//! `question` settles on one or asks. `pack` then folds each entry, and skips those that `checks` finds unfit.

mod cells;
mod checks;
mod columns;
mod file;
mod formats;
mod garbled;
mod header;
mod labels;
mod lines;
mod pack;
mod question;
mod reading;
mod refusal;
mod table;
#[cfg(test)]
mod tests;
mod titles;
mod workbook;

pub use file::read_file;
pub use pack::Imported;
pub use question::{Choice, Choices, import, words_in};
pub use refusal::{FileResult, Format, MOST_BYTES, MOST_ENTRIES, Skip, Unreadable};
pub use table::SkippedLine;
use {cells::*, formats::Order, header::*, labels::*, lines::*, table::*};
