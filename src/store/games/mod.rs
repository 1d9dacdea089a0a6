//! Games, their moves and results, and the messages that show them.

mod endings;
mod load;
mod players;
mod save;
mod shown;

pub use save::insert_game;
pub use shown::UnshownMove;
