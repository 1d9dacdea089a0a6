//! The Discord front end. `service` starts the bot, and each folder uses only those below it on the map.

mod answer;
mod bot;
mod commands;
mod jobs;
mod live;
mod service;
mod transport;
mod ui;
mod uploads;

pub use service::{Service, UPKEEP_EVERY};
pub use transport::{
    Access, Identity, Metrics, Sharding, WrongToken, identify, reach_gateway, servers_without_manage_roles,
};
