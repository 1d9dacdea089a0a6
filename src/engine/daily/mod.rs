//! A server's daily word, each member's private board for it, and what the server sees of a day.

mod card;
mod nudges;
mod play;
mod recap;
mod scores;

pub use card::OwedCard;
pub use nudges::NowhereToNudge;
pub use play::{ErasedBoard, ModeIsFixed, NothingToShare};
pub use scores::{FinishedStreaks, MOST_FINISHED_STREAKS};
