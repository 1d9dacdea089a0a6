//! Words: how they are spelled, which ones exist, and which ones the bot will not say.

mod blocks;
mod built_in;
mod clue;
mod detect;
mod filter;
mod letters;
mod list;
mod name;
mod pack;
mod packed;
mod parts;

pub use built_in::{BuiltIn, Definition, LANGUAGE_PACKS, Theme, english, shown_pack_name};
pub use clue::{Clues, without_answer, without_relatives};
pub use filter::{Blocklist, has_obscenity, has_slur};
pub use letters::{
    Alphabet, Language, Locale, MOST_LETTERS, PerLocale, commoner_twins, has_joined_signs, is_article, is_letter,
    is_note, is_right_to_left, letters_of, tidy, unstyled, with_ands, without_notes, without_punctuation_around,
};
pub use list::WordList;
pub use name::pack_name;
pub use pack::{LONGEST_CLUE, LONGEST_PHRASE, Pack, PackId, PackWord, Pool, WORD_LENGTHS, is_word};
pub use packed::PackedList;
pub use parts::{Layout, List, Part};
