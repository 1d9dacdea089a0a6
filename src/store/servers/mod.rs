//! Servers' settings and presence, and their members.

mod members;
mod settings;

pub use members::{Member, set_name};
pub use settings::{BotStatus, mark_in_use};
