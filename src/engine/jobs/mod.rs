//! Runs jobs from the table of them, and makes each of their posts appear once.

mod claims;
mod posts;

pub use claims::{CHECK_AGAIN_AFTER, Claim, Jobs, NextRun, Step};
pub use posts::{LastMessage, PostFailure, Posted};
