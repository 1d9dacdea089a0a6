//! Starting, joining and ending a race, how it stands, and which of its messages are owed.

mod play;
mod practice;
mod scoreboard;
mod start;

pub use play::RaceRefusal;
pub use start::{RaceStart, RaceStartRefusal};
