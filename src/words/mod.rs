//! Words: how they are spelled, which ones exist, and which ones the bot will not say.

mod alphabet;
mod blocklist;
mod built_in;
mod clue;
mod detect;
mod english;
mod filter;
mod language;
mod list;
mod locale;
mod name;
mod pack;
mod packed;
mod parts;
mod per_locale;
mod script;
mod spelling;
mod tidy;

pub use alphabet::{Alphabet, MOST_LETTERS};
pub use blocklist::Blocklist;
pub use built_in::{LANGUAGE_PACKS, shown_pack_name};
pub use clue::{Clues, without_answer};
pub use english::{define, english, english_packs, themes};
pub use filter::{has_obscenity, has_slur};
pub use language::{Language, is_letter, letters_of};
pub use list::WordList;
pub use locale::Locale;
pub use name::pack_name;
pub use pack::{LONGEST_CLUE, LONGEST_PHRASE, Pack, PackId, PackWord, Pool, WORD_LENGTHS, is_word};
pub use packed::PackedList;
pub use parts::{Layout, List, Part};
pub use per_locale::PerLocale;
pub use script::{commoner_twins, has_joined_signs, is_right_to_left};
pub use tidy::{tidy, without_punctuation_around};
