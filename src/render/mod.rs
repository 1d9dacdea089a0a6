//! Turns values into what a player reads or sees, in that player's language: sentences, text boards and pictures.

mod board;
mod captions;
mod catalogue;
mod names;
mod packs;
pub mod picture;
pub mod race;
pub mod records;
mod refusals;
pub mod review;

pub use board::{board, describe};
pub use captions::{clues, hint, in_order, mask, notes, pack, rule, spaced_if_any, title, tries_left};
pub use catalogue::{Locale, Localize};
pub(crate) use catalogue::{localize, say};
pub use packs::import_report;
