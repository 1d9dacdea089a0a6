//! What belongs to a server and not to one game: settings, calendar, statistics and schedules. Pure: no clock, no I/O.

mod calendar;
mod daily;
mod posts;
mod records;
mod schedule;
mod settings;
mod streak;
pub mod zones;

pub use calendar::{Calendar, Period, offset_by};
pub use daily::{Average, Card, DailyEnding, DayScores, Finish, GUESSES_FOR_A_LOSS, Rivalry};
pub use posts::{BoardLines, PostProblem, PostedBoard, ScheduledKind, ScheduledPost};
pub use records::{
    Category, LINES_A_PAGE, Leaderboard, LeaderboardPage, Line, Ranking, Record, Score, Standing, Titles,
};
pub use schedule::{
    AUTOPLAY_MINUTES, Announcement, Autoplay, AutoplayStop, MOST_NAMED, NUDGED_DAYS, Podium, Recap, Schedule,
};
pub use settings::{BoardStyle, COOLDOWNS, Change, PingProblem, Reminder, RoleProblem, Setting, Settings};
pub use streak::{DailyStreak, FreezeNews, Milestone, Streak};
pub use zones::Suggestion;
