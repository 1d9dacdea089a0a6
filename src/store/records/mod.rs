//! Statistics, standings and titles, and each member's right to their data.

mod privacy;
mod stats;
