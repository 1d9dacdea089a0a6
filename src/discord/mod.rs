//! The Discord front end. Each of its folders uses only those after it: `commands`, `interaction`, `ui`, `transport`.
//! The files beside them connect those to the engine: `service` starts the bot, and `events` and `jobs` give it work.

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
