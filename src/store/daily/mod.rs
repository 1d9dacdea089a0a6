//! A server's daily words, its members' scores, the day's card, and who wants a ping in the evening.

mod cards;
mod nudges;
mod scores;
mod words;

pub use cards::ShownCard;
pub use scores::DayIs;
pub use words::Daily;
