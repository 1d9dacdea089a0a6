//! What the tests and the benchmarks share.

pub mod database;
pub mod past_games;
pub mod standin;
