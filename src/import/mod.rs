//! Turns a word-list file into a pack. The stages are `decode`, `cells`, `entries` and `pack`, in that order.

mod cells;
mod decode;
mod entries;
mod header;
pub mod memory;
mod pack;
mod refusal;
mod table;
#[cfg(test)]
mod tests;

pub use decode::read_file;
pub use pack::{Imported, import, words_in};
pub use refusal::{Format, MOST_BYTES, Skip, Unreadable};
