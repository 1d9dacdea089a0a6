//! Servers' settings and presence, their members, and the guesses that they accept.

mod accepted_words;
mod members;
mod settings;

pub use members::{Member, set_name};
pub use settings::{BotStatus, mark_in_use};
