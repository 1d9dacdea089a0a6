//! The jobs, and how far each kind of unasked post has got.

mod attempts;
mod autoplay;
mod recaps;
mod weeks;

pub use attempts::SendAttempt;
pub use recaps::RecapPlan;
