//! The settings panel, and the choice of a language.

pub mod accepted_words;
mod language;
mod overview;
pub mod panel_pages;

pub use language::{language_menu, language_notice, language_offer, language_switched};
pub use overview::{Overview, Pings, schedule_line};
pub use panel_pages::{CHANNELS_TO_POST_IN, Note};
