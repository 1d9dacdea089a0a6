//! The front end for a terminal: `play`, `hint` and `coach`. It needs no token and knows nothing of Discord.

mod coach;
mod flags;
mod hint;
mod play;

pub use coach::CoachArgs;
pub use hint::HintArgs;
pub use play::PlayArgs;
