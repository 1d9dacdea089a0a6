//! Streaks of games and of days, and the freezes that carry a member's daily streak over a missed day.
//!
//! Nothing here is stored. It is all worked out from results, so it is right after any downtime.

use std::ops::Range;

use strum::VariantArray;

use crate::ids::Day;

const DAYS_FOR_A_FREEZE: usize = 7;
const MOST_FREEZES: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DailyStreak {
    /// Counts the days that were won. A day that a freeze covered adds nothing.
    pub days: Streak,
    pub freezes: usize,
    pub news: Option<FreezeNews>,
    /// Days won since the last loss or missed day.
    unbroken: usize,
}

/// What the latest day, or the missed days just before it, did to a member's freezes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FreezeNews {
    Earned,
    /// This many were used, and saved the streak.
    Used(usize),
    /// This many were used, and were not enough.
    RanOut(usize),
}

/// A length of streak that is marked.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Milestone {
    Year,
    Hundred,
    Month,
    Week,
}

impl Streak {
    /// The streak over `results`, which say whether each game was solved, oldest first.
    pub fn of_games(results: impl Iterator<Item = bool>) -> Self {
        results.fold(Self::default(), Self::after)
    }

    /// Like [`DailyStreak::of`], with no freezes.
    pub fn of_days(results: &[(Day, bool)], today: Day) -> Self {
        DailyStreak::of(results, today, Day(i64::MAX)).days
    }

    fn after(self, won: bool) -> Self {
        let current = if won { self.current + 1 } else { 0 };
        Self { current, best: self.best.max(current) }
    }
}

impl DailyStreak {
    /// The streak as of `today`, from whether each day that was played was won, in order of day. A loss ends a streak.
    /// So does a whole missed day, unless a freeze covers it. None covers a day before `freezes_from`.
    pub fn of(results: &[(Day, bool)], today: Day, freezes_from: Day) -> Self {
        let (mut streak, mut next) = (Self::default(), today);
        for &(day, won) in results.iter().filter(|(day, _)| *day <= today) {
            streak = streak.after_missing(next..day, freezes_from).after_playing(won);
            next = day.after();
        }
        if next > today { streak } else { streak.after_missing(next..today, freezes_from) }
    }

    fn after_missing(self, days: Range<Day>, freezes_from: Day) -> Self {
        let missed = usize::try_from(days.end.0.saturating_sub(days.start.0)).unwrap_or(0);
        if missed == 0 || self.days.current == 0 {
            return Self { news: None, ..self };
        }
        let usable = if days.start >= freezes_from { self.freezes } else { 0 };
        match usable.checked_sub(missed) {
            Some(freezes) => Self { freezes, news: Some(FreezeNews::Used(missed)), unbroken: 0, ..self },
            None => {
                let news = (usable > 0).then_some(FreezeNews::RanOut(usable));
                Self { days: self.days.after(false), freezes: 0, news, unbroken: 0 }
            }
        }
    }

    fn after_playing(self, won: bool) -> Self {
        let unbroken = if won { self.unbroken + 1 } else { 0 };
        let has_earned = won && unbroken.is_multiple_of(DAYS_FOR_A_FREEZE) && self.freezes < MOST_FREEZES;
        let news = if has_earned { Some(FreezeNews::Earned) } else { self.news };
        Self { days: self.days.after(won), freezes: self.freezes + usize::from(has_earned), news, unbroken }
    }
}

impl Milestone {
    pub fn at(days: usize) -> Option<Self> {
        match days {
            7 => Some(Self::Week),
            30 => Some(Self::Month),
            100 => Some(Self::Hundred),
            365 => Some(Self::Year),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use FreezeNews::{Earned, RanOut, Used};

    use super::*;

    /// A day to each character, from day 0 to today: `w` won, `x` lost and `.` not played.
    fn streak(days: &str, freezes_from: i64) -> (usize, usize, usize, Option<FreezeNews>) {
        let days = Vec::from_iter((0..).map(Day).zip(days.chars().filter(|&day| day != ' ')));
        let results = Vec::from_iter(days.iter().filter(|(_, it)| *it != '.').map(|&(day, it)| (day, it == 'w')));
        let streak = DailyStreak::of(&results, days.last().unwrap().0, Day(freezes_from));
        (streak.days.current, streak.days.best, streak.freezes, streak.news)
    }

    #[test]
    fn seven_days_running_earn_a_freeze_which_covers_a_missed_day_and_no_loss() {
        for (days, expected) in [
            ("wwwwww", (6, 6, 0, None)),
            ("wwwwww . w", (1, 6, 0, None)),
            ("wwwwwww", (7, 7, 1, Some(Earned))),
            ("wwwwwww .", (7, 7, 1, None)),
            ("wwwwwww ..", (7, 7, 0, Some(Used(1)))),
            ("wwwwwww . w", (8, 8, 0, Some(Used(1)))),
            ("wwwwwww . ww", (9, 9, 0, None)),
            ("wwwwwww . x", (0, 7, 0, Some(Used(1)))),
            ("wwwwwww .. w", (1, 7, 0, Some(RanOut(1)))),
            ("wwwwwww x", (0, 7, 1, None)),
            ("wwwwwww x ... w . w", (2, 7, 0, Some(Used(1)))),
            ("wwwwwww wwwwwww", (14, 14, 2, Some(Earned))),
            ("wwwwwww wwwwwww wwwwwww", (21, 21, 2, None)),
            ("wwwwwww wwwwwww wwwwwww .. w", (22, 22, 0, Some(Used(2)))),
            ("wwwwwww wwwwwww wwwwwww ... w", (1, 21, 0, Some(RanOut(2)))),
            ("wwwwwww www . wwww", (14, 14, 0, None)),
            ("wwwwwww www . wwwwwww", (17, 17, 1, Some(Earned))),
        ] {
            assert_eq!(streak(days, 0), expected, "{days}");
        }
    }

    #[test]
    fn a_streak_that_ended_before_there_were_freezes_stays_ended_and_one_that_was_running_has_them() {
        assert_eq!(streak("wwwwwww . www", 11), (3, 7, 0, None));
        assert_eq!(streak("wwwwwww . w", 7), (8, 8, 0, Some(Used(1))));
    }
}
