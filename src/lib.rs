//! HiddenWord, a self-hosted Discord bot for guessing words. `docs/architecture.md` has the code map.
//!
//! The library's public interface is [`scoring`], and [`main`], which is the whole program.

mod app;
mod coach;
mod discord;
mod engine;
mod game;
mod ids;
mod import;
mod render;
pub mod scoring;
mod server;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod words;

pub use app::main;
#[doc(hidden)]
pub use app::unstable;
