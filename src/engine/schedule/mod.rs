//! What the bot does unasked: autoplay, and the posts in a server's recap channel.

mod announcements;
mod autoplay;

pub use autoplay::{AutoplayRefusal, FirstGame};
