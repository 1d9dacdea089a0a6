//! HiddenWord, a self-hosted Discord bot for guessing words. `docs/architecture.md` has the code map.
//!
//! The library's public interface is [`scoring`], and [`main`], which is the whole program.

mod allocator;
mod calendar;
mod cli;
mod coach;
mod config;
mod discord;
mod engine;
mod game;
mod ids;
mod logging;
mod named;
mod picture;
pub mod scoring;
mod settings;
mod signals;
mod stats;
mod status;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
#[doc(hidden)]
pub mod unstable;
mod view;
mod words;
mod zones;

pub use cli::main;
