//! What the bot posts in the channel that a manager chose for recaps.

use jiff::Timestamp;
use jiff::civil::Date;

use super::posts::ScheduledKind;
use super::stats::{Standing, Streak};
use crate::game::Solution;
use crate::ids::{Day, Names, PlayerId, RoleId};

/// The most players that an announcement names. About this many short names fit in one message.
pub const MOST_NAMED: usize = 100;

pub enum Announcement {
    Recap(Recap),
    Week(Podium),
    Reminder { day: Day, date: Date, role: RoleId },
}

/// A finished day.
pub struct Recap {
    pub day: Day,
    pub date: Date,
    pub solution: Solution,
    /// Each number of guesses, best first, with how many players took that many. `None` is for those who missed.
    pub scores: Vec<(Option<usize>, usize)>,
    /// The first [`MOST_NAMED`] players in that order, each with the days of their own streak.
    pub leaders: Vec<(PlayerId, usize)>,
    pub names: Names,
    /// The days running on which someone in the server found the word.
    pub streak: Streak,
}

/// A finished week's first three places.
pub struct Podium {
    pub monday: Date,
    pub week_end: Timestamp,
    /// Best first. Ties can make these more than three.
    pub standings: Vec<Standing>,
    pub names: Names,
}

impl Announcement {
    /// The kind of post, and the number that tells it from the server's others of that kind.
    pub fn identity(&self) -> (ScheduledKind, i64) {
        match self {
            Self::Recap(recap) => (ScheduledKind::Recap, recap.day.0),
            Self::Week(podium) => (ScheduledKind::Week, podium.week_end.as_second()),
            Self::Reminder { day, .. } => (ScheduledKind::Reminder, day.0),
        }
    }
}

impl Podium {
    pub fn winners(&self) -> impl Iterator<Item = PlayerId> {
        self.standings.iter().filter(|standing| standing.rank == 1).map(|standing| standing.player)
    }
}
