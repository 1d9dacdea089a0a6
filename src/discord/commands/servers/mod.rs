//! What a server's managers and moderators can do, and the choice of a language.

pub mod accepted_words;
pub mod language;
pub mod moderate;
pub mod panel;
pub mod set_up;
pub mod settings;

pub use language::offer_language;
