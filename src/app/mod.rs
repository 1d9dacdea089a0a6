//! The parts that a host operates: the command line, settings, logs, signals, health checks and backups.

mod backup;
mod cli;
mod config;
mod database;
mod doctor;
mod logging;
mod signals;
mod status;
pub mod unstable;
mod words_dir;

pub use cli::main;
