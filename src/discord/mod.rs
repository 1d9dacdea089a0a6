//! The Discord front end, in layers from top to bottom: `commands`, `jobs`, `answer`, `live`, `ui`, `transport`. A layer
//! uses only those below it. `service` starts the bot, and `events` handles what the gateway sends.

mod answer;
mod bot;
mod commands;
mod events;
mod jobs;
mod live;
mod service;
mod transport;
mod ui;

pub use service::{Service, UPKEEP_EVERY};
pub use transport::{Access, Identity, Metrics, Sharding, identify, reach_gateway, servers_without_manage_roles};
