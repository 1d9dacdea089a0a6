//! The host's settings: where they are read from, and what each may hold.

mod config;
mod database_url;
pub mod env_file;
mod ignored;
mod words_dir;

pub use config::{Config, TOKEN};
pub use database_url::DatabaseUrl;
pub use words_dir::read_folder;
