//! Languages, their alphabets, and how typed text becomes tiles.

mod alphabet;
mod language;
mod locale;
mod look_alikes;
mod notes;
mod script;
mod spelling;
mod tidy;

pub use alphabet::{Alphabet, MOST_LETTERS};
pub use language::{APOSTROPHES, Language, is_letter, letters_of, normalized};
pub use locale::{Locale, PerLocale};
pub use notes::{is_article, is_note, with_ands, without_notes};
pub use script::{commoner_twins, has_joined_signs, is_right_to_left};
pub use tidy::{tidy, unstyled, without_punctuation_around};
