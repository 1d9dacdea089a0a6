//! How a server's members did on the daily word: on one day, against each other, and on average.

use std::cmp::Ordering;
use std::collections::HashMap;

use jiff::civil::Date;

use super::{DailyStreak, Period, Streak};
use crate::game::COUNTED_TRIES;
use crate::ids::{Day, Names, PlayerId};
use crate::scoring::Mark;

/// What a lost word counts as in an average.
pub const GUESSES_FOR_A_LOSS: usize = COUNTED_TRIES + 1;

/// How one member did on one day's word.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Finish {
    pub player: PlayerId,
    /// `None` if they did not find it.
    pub guesses: Option<usize>,
    /// Their streak as of that day, or 0 where it is not shown.
    pub streak: usize,
}

/// Leaves out blocked members.
#[derive(Clone, Debug, Default)]
pub struct DayScores {
    /// Best first, and then earliest first.
    pub finishes: Vec<Finish>,
    pub names: Names,
}

/// What anyone may see of a day while it is being played. It holds no letter, so no renderer can leak one.
pub struct Card {
    pub day: Day,
    pub date: Date,
    pub scores: DayScores,
    /// The marks of each guess on the finished boards.
    pub marks: HashMap<PlayerId, Vec<Vec<Mark>>>,
    pub is_right_to_left: bool,
    /// The days running on which someone in the server found the word.
    pub streak: Streak,
}

/// What a member is told when they have finished a day's word.
pub struct DailyEnding {
    pub day: Day,
    pub streak: DailyStreak,
    /// `None` in direct messages.
    pub scores: Option<DayScores>,
    /// Whether they have asked for evening pings. `None` if the server has no channel for those.
    pub wants_nudges: Option<bool>,
}

/// One member's record against another, over the days that both played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rivalry {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Average {
    /// The mean number of guesses, times 100.
    pub hundredths: usize,
    pub games: usize,
}

impl DayScores {
    /// From 1. Members with the same score share a place.
    pub fn place_of(&self, player: PlayerId) -> Option<usize> {
        let own = self.finishes.iter().find(|finish| finish.player == player)?;
        self.finishes.iter().position(|finish| finish.guesses == own.guesses).map(|better| better + 1)
    }
}

impl Card {
    pub fn marks_of(&self, finish: &Finish) -> &[Vec<Mark>] {
        self.marks.get(&finish.player).map_or(&[], Vec::as_slice)
    }
}

impl Rivalry {
    /// From each member's guesses by day. Two losses are a draw. `None` if they have no day in common.
    pub fn between(ours: &[(Day, Option<usize>)], theirs: &[(Day, Option<usize>)]) -> Option<Self> {
        let (theirs, mut rivalry) = (HashMap::<Day, _>::from_iter(theirs.iter().copied()), Self::default());
        let cost = |guesses: &Option<usize>| guesses.unwrap_or(GUESSES_FOR_A_LOSS);
        for (day, guesses) in ours {
            match theirs.get(day).map(|theirs| cost(guesses).cmp(&cost(theirs))) {
                Some(Ordering::Less) => rivalry.won += 1,
                Some(Ordering::Equal) => rivalry.drawn += 1,
                Some(Ordering::Greater) => rivalry.lost += 1,
                None => {}
            }
        }
        Some(rivalry).filter(|rivalry| *rivalry != Self::default())
    }
}

impl Average {
    /// Rounded to the nearest hundredth.
    pub fn of(guesses: usize, games: usize) -> Self {
        Self { hundredths: (100 * guesses + games / 2) / games.max(1), games }
    }

    /// How many dailies it takes to be ranked, so that one lucky day does not top the board.
    pub fn least_games(period: Period) -> usize {
        match period {
            Period::Today => 1,
            Period::Week | Period::LastWeek => 3,
            Period::Month | Period::All => 5,
        }
    }
}
