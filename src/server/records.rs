//! Statistics of finished games: records, streaks and lines of the leaderboard.

use jiff::civil::Date;
use serde::Deserialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Period;
use crate::game::{Kind, Origin, Setup};
use crate::ids::{Day, Names, PlayerId};

pub const LINES_A_PAGE: usize = 10;

/// The kinds of game that have separate statistics and leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Category {
    Daily,
    Classic,
    Counted,
    Hangman,
}

/// One player's record in one category.
#[derive(Debug, PartialEq)]
pub struct Record {
    pub category: Category,
    pub played: usize,
    /// The games in which this player made the winning guess.
    pub wins: usize,
    pub points: usize,
    /// Pairs of a number of guesses and the number of games solved in that many, by this player or another.
    pub solved_by_guesses: Vec<(usize, usize)>,
    /// Of solved games.
    pub streak: Streak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

/// The weeks that one member has won.
#[derive(Debug, PartialEq)]
pub struct Titles {
    pub count: usize,
    /// The Monday of the last one.
    pub latest: Date,
}

/// Which page of which leaderboard. Pages are numbered from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LeaderboardPage {
    pub period: Period,
    /// `None` adds up every kind of game.
    pub category: Option<Category>,
    pub number: usize,
}

pub struct Leaderboard {
    /// The page's lines, and the asker's own if it is on another page.
    pub standings: Vec<Standing>,
    pub names: Names,
    pub page: LeaderboardPage,
    pub last_page: usize,
}

/// A line of the leaderboard. Equal points share a rank.
#[derive(Debug, PartialEq)]
pub struct Standing {
    pub rank: usize,
    pub player: PlayerId,
    pub points: usize,
    pub wins: usize,
}

impl Category {
    pub fn of(setup: &Setup) -> Self {
        match setup.kind {
            _ if setup.origin == Origin::Daily => Self::Daily,
            Kind::Classic => Self::Classic,
            Kind::Counted => Self::Counted,
            Kind::Hangman => Self::Hangman,
        }
    }
}

impl Record {
    /// In percent, rounded down so that 100 means every game.
    pub fn solved_rate(&self) -> usize {
        self.solved_by_guesses.iter().map(|(_, games)| games).sum::<usize>() * 100 / self.played.max(1)
    }

    pub fn has_solved_any(&self) -> bool {
        self.solved_by_guesses.iter().any(|&(_, games)| games > 0)
    }

    /// The bars of the chart of guesses needed: a label and a number of games.
    pub fn chart(&self) -> Vec<(String, usize)> {
        let starts: &[usize] = match self.category {
            Category::Daily => &[1, 2, 3, 4, 5, 6],
            Category::Counted => &[1, 2, 3, 4, 5, 6, 7],
            Category::Classic => &[1, 3, 4, 5, 6, 8, 11],
            Category::Hangman => &[1, 4, 6, 8, 10, 13],
        };
        let bar = |(at, &from): (usize, &usize)| {
            let to = starts.get(at + 1).map(|next| next - 1);
            let label = match to {
                Some(to) if to > from => format!("{from}-{to}"),
                None if self.category != Category::Daily => format!("{from}+"),
                _ => from.to_string(),
            };
            let is_inside = |(guesses, _): &&(usize, usize)| (from..=to.unwrap_or(usize::MAX)).contains(guesses);
            (label, self.solved_by_guesses.iter().filter(is_inside).map(|(_, games)| games).sum())
        };
        starts.iter().enumerate().map(bar).collect()
    }
}

impl Streak {
    /// The streak over `results`, which say whether each game was solved, oldest first.
    pub fn of_games(results: impl Iterator<Item = bool>) -> Self {
        results.fold(Self::default(), Self::after)
    }

    /// The streak as of `today`, from daily results in order of day. A loss or a whole missed day ends a streak.
    pub fn of_days(results: &[(Day, bool)], today: Day) -> Self {
        let (mut streak, mut last) = (Self::default(), None);
        for &(day, won) in results.iter().filter(|(day, _)| *day <= today) {
            streak = if last == Some(day.before()) { streak } else { streak.after(false) }.after(won);
            last = Some(day);
        }
        if last >= Some(today.before()) { streak } else { streak.after(false) }
    }

    fn after(self, won: bool) -> Self {
        let current = if won { self.current + 1 } else { 0 };
        Self { current, best: self.best.max(current) }
    }
}
