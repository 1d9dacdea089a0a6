//! A server's settings, and the choice of a language.

pub mod languages;
mod settings;

pub use settings::{Overview, Pings, schedule_line, settings_overview};
