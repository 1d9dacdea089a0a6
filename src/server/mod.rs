//! What belongs to a server and not to one game: settings, calendar, statistics and recaps. Pure: no clock, no I/O.

mod board;
mod calendar;
mod posts;
mod recap;
mod settings;
mod stats;
pub mod zones;

pub use board::{BoardLines, PostedBoard};
pub use calendar::{Calendar, Period, offset_by};
pub use posts::{PostProblem, ScheduledKind, ScheduledPost};
pub use recap::{Finish, Recap};
pub use settings::{BoardStyle, COOLDOWNS, Change, Settings};
pub use stats::{Category, LINES_A_PAGE, Leaderboard, LeaderboardPage, Record, Standing, Streak};
