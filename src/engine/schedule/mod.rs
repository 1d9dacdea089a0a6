//! What the bot does unasked: autoplay, and the posts in a server's recap channel.

mod announcements;
mod autoplay;
mod next_game;

pub use autoplay::{AutoplayRefusal, FirstGame};
