//! What a server's managers and moderators can do, and the choice of a language.

pub mod moderate;
pub mod settings;

pub use settings::offer_language;
