//! Games, their moves and results, and the messages that show them.

mod load;
mod save;
mod shown;

pub use save::insert_game;
pub use shown::UnshownMove;
