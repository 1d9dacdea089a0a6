//! Starting, joining and ending a race, how it stands, and which of its messages are owed.

mod messages;
mod play;
mod standings;
mod start;

pub use messages::{Edited, ShownRace};
pub use play::RaceRefusal;
pub use start::{RaceStart, RaceStartRefusal};
