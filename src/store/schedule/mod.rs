//! How far autoplay, recaps and the weeks have got.

mod announcements;
mod autoplay;

pub use announcements::{GivenRole, Holders, RecapPlan};
