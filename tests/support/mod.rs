//! What the tests and the benchmarks share.

pub mod database;
pub mod past_games;
pub mod standin;

/// The download that `HIDDENWORD_BINARY` names, or a script that runs one. Otherwise the binary that Cargo builds.
pub fn binary() -> String {
    std::env::var("HIDDENWORD_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_hiddenword").to_owned())
}
