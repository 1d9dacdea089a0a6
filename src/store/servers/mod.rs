//! Servers' settings and presence, and their members.

mod members;
mod settings;

pub use members::Member;
pub use settings::{Membership, mark_in_use};
