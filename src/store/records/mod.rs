//! Statistics, standings and titles, and each member's right to their data.

mod erase;
mod export;
mod stats;

pub use export::Export;
