//! The slash commands, and their buttons and forms. `routes` says what handles each.

mod builders;
mod context;
mod daily;
mod games;
mod help;
mod packs;
mod privacy;
mod race;
mod records;
mod routes;
mod schedule;
mod servers;

pub use routes::{definitions, handle, opens_form};
pub use servers::offer_language;
