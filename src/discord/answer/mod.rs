//! Admits an interaction, runs its handler and answers within Discord's deadline. Nothing here depends on a command.

mod admission;
mod deadline;
mod delivered;
mod reply;
mod request;
mod send;
mod unshown;

pub use deadline::Answers;
pub use reply::{Error, Reply, Result};
pub use request::{Input, Locales, Request};
pub use send::follow_up_privately;
pub use unshown::Lookup;
