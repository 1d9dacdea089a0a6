//! The log, and the guard that keeps secrets out of it whatever `RUST_LOG` asks for.

use anyhow::{Context, Result};
use tracing::{Level, Metadata};
use tracing_subscriber::filter::{EnvFilter, filter_fn};
use tracing_subscriber::prelude::*;

pub fn filter(setting: &str) -> Result<EnvFilter> {
    EnvFilter::try_new(setting).context("RUST_LOG is not a log filter such as `info`")
}

pub fn start(filter: EnvFilter) {
    // anstream leaves colours out of a file, and sets up a Windows console for them.
    let output = tracing_subscriber::fmt::layer().with_writer(anstream::stderr);
    tracing_subscriber::registry().with(filter).with(filter_fn(holds_no_secret)).with(output).init();
}

/// Drops the libraries' logs below WARN, which can include whole requests and frames, with tokens and hidden words.
fn holds_no_secret(metadata: &Metadata<'_>) -> bool {
    metadata.target().starts_with("hiddenword") || *metadata.level() <= Level::WARN
}
