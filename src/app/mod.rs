//! The parts that a host operates: the command line, settings, logs, signals, health checks and backups.

mod backup;
mod cli;
mod database;
mod doctor;
mod logging;
mod private_files;
mod settings;
mod setup;
mod signals;
mod status;
pub mod unstable;

pub use cli::main;
