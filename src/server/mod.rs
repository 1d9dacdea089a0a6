//! What belongs to a server and not to one game: settings, calendar, statistics and schedules. Pure: no clock, no I/O.

mod announcements;
mod autoplay;
mod board;
mod calendar;
mod posts;
mod roles;
mod settings;
mod stats;
pub mod zones;

pub use announcements::{Announcement, MOST_NAMED, Podium, Recap};
pub use autoplay::{AUTOPLAY_MINUTES, Autoplay, AutoplayStop, Schedule};
pub use board::{BoardLines, PostedBoard};
pub use calendar::{Calendar, Period, offset_by};
pub use posts::{PostProblem, ScheduledKind, ScheduledPost};
pub use roles::{PingProblem, RoleProblem};
pub use settings::{BoardStyle, COOLDOWNS, Change, Reminder, Setting, Settings};
pub use stats::{Category, LINES_A_PAGE, Leaderboard, LeaderboardPage, Record, Standing, Streak, Titles};
