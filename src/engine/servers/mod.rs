//! A server's settings, its members, and whether it still has the bot.

mod cache;
mod presence;
mod settings;

pub use cache::{Blocked, Servers};
pub use settings::{SettingsRefusal, polite_names};
