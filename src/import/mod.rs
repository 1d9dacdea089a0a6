//! Turns a word-list file into a pack.
//!
//! `decode` makes it text, and one of the `formats` splits that into rows. Unless the format says which cell is the
//! word, `columns` works that out. `pack` then folds each entry, and skips those that `checks` finds unfit.

mod checks;
mod columns;
mod decode;
mod entries;
mod formats;
mod header;
mod labels;
mod lines;
mod pack;
mod refusal;
mod table;
#[cfg(test)]
mod tests;

pub use decode::read_file;
pub use pack::{Imported, import, words_in};
pub use refusal::{FileResult, Format, MOST_BYTES, MOST_ENTRIES, Skip, Unreadable};
