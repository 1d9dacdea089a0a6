//! A server's settings, its members, the guesses that it accepts, and whether it still has the bot.

mod accepted_words;
mod cache;
mod presence;
mod settings;

pub use accepted_words::{AcceptRefusal, MOST_ACCEPTED_WORDS};
pub use cache::{Blocked, Servers};
pub use settings::{SettingsRefusal, polite_names};
