//! Words: how they are spelled, which ones exist, and which ones the bot will not say.

mod clue;
mod detect;
mod english;
mod filter;
mod language;
mod list;
mod name;
mod pack;
mod parts;
mod tidy;

pub use clue::{Clues, without_answer};
pub use english::{ENGLISH, built_in, define, english};
pub use filter::{has_obscenity, has_slur};
pub use language::{Alphabet, Language, is_letter, letters_of};
pub use list::WordList;
pub use name::pack_name;
pub use pack::{LONGEST_CLUE, LONGEST_PHRASE, Pack, PackId, Pool, WORD_LENGTHS, is_word};
pub use parts::{Layout, List, Part};
pub use tidy::tidy;
