//! Races, their players and their scoreboards.

mod racers;
mod races;
mod scoreboards;

pub use racers::{PlayedWord, add_next_board};
pub use races::RaceSecrets;
pub use scoreboards::ShownRace;
