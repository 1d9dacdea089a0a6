//! Words: how they are spelled, which ones exist, and which ones the bot will not say.

mod clue;
mod decode;
mod english;
mod folder;
mod header;
mod import;
mod language;
mod layout;
mod list;
mod pack;
mod parts;
mod rows;
mod slurs;
mod table;

pub use clue::{Clues, without_answer};
pub use english::{ENGLISH, built_in, define, english};
pub use folder::{read_file, read_folder};
pub use import::{Imported, MOST_BYTES, Unreadable, import, pack_name, words_in};
pub use language::{Alphabet, Language, is_letter, letters_of, tidy};
pub use list::WordList;
pub use pack::{LONGEST_CLUE, LONGEST_PHRASE, Pack, PackId, Pool, WORD_LENGTHS};
pub use parts::{Layout, List, Part};
pub use slurs::has_slur;
