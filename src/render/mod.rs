//! Turns values into what a player reads or sees, in that player's language: sentences, text boards and pictures.

mod board;
mod captions;
mod catalogue;
mod description;
mod direction;
mod import;
mod names;
pub mod picture;
pub mod race;
mod refusals;
pub mod review;
pub mod spreadsheet;
pub mod stats;

pub use board::board;
pub use captions::{clues, mask, notes, pack, rule, spaced_if_any, title, tries_left};
pub(crate) use catalogue::say;
pub use catalogue::{Locale, Localize};
pub use description::describe;
pub use direction::{hint, in_order};
pub use import::import_report;
