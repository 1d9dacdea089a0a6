//! What each kind of job does on Discord, and the loop that starts those that are due.

mod card;
mod champion;
mod greeting;
mod posts;
mod race;
mod schedule;
mod scheduler;
mod unshown;

pub use scheduler::run;
