//! The Discord front end, in layers from top to bottom: `commands`, `interaction`, `ui`, `transport`. A layer uses only
//! the layers below it. `service` starts the bot, `events` handles gateway events, and `jobs` runs scheduled work.

mod bot;
mod commands;
mod events;
mod interaction;
mod jobs;
mod presence;
mod service;
mod transport;
mod ui;

pub use service::{Service, UPKEEP_EVERY};
pub use transport::{Access, Identity, Metrics, Sharding, identify};
