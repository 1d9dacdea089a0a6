//! What belongs to a server and not to one game: settings, calendar, statistics and schedules. Pure: no clock, no I/O.

mod calendar;
mod posts;
mod records;
mod schedule;
mod settings;
pub mod zones;

pub use calendar::{Calendar, Period, offset_by};
pub use posts::{BoardLines, PostProblem, PostedBoard, ScheduledKind, ScheduledPost};
pub use records::{Category, LINES_A_PAGE, Leaderboard, LeaderboardPage, Record, Standing, Streak, Titles};
pub use schedule::{AUTOPLAY_MINUTES, Announcement, Autoplay, AutoplayStop, MOST_NAMED, Podium, Recap, Schedule};
pub use settings::{BoardStyle, COOLDOWNS, Change, PingProblem, Reminder, RoleProblem, Setting, Settings};
pub use zones::Suggestion;
