//! What a solved game pays, and to whom. That is stored when it ends, so a change here alters no earlier game.
//!
//! Every game has the same points to share, however long its word and however many its tries. Most go to whoever first
//! finds a letter or a position, so guessing only the final answer earns little.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::{Game, GameKey, Origin, Outcome};
use crate::ids::PlayerId;
use crate::scoring::Mark;
use crate::words::letters_of;

pub const DISCOVERY_POINTS: usize = 15;
pub const SOLVE_POINTS: usize = 2;
/// A daily is played alone, so it scores speed instead. It pays enough that a member who plays it, and shares
/// their other games with a friend, still finishes above a script that takes all it can from those.
pub const DAILY_POINTS: usize = 30;
pub const SPARE_TRY_POINTS: usize = 5;
/// What ranked games, besides the daily, can pay a member on one day: three whole games' worth. The limit is not on
/// games, because a small share of one would then cost those who play together as much as a whole one.
pub const RANKED_POINTS_A_DAY: usize = 3 * (DISCOVERY_POINTS + SOLVE_POINTS);
/// Each letter of the word has a share for showing that it is in the word, and a share for showing where.
const LETTER_SHARE: usize = 2;
const POSITION_SHARE: usize = 1;

/// What one guess of a solved game is worth.
pub struct Earning {
    pub player: PlayerId,
    pub points: usize,
    /// The guess, if it pays only on condition that it is a real word.
    pub word_to_check: Option<String>,
}

/// What one member got from a finished game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Credit {
    pub player: PlayerId,
    pub points: usize,
    /// What the member's earlier games of the day had paid. `None` if the limit does not apply to this game.
    pub points_before: Option<usize>,
}

impl Game {
    /// The guesses that are worth anything. There are none unless the game has been solved.
    pub fn earnings(&self) -> Vec<Earning> {
        let Some(solver) = self.solver().filter(|_| !self.is_practice()) else { return Vec::new() };
        let for_solver = |points: usize| Earning { player: solver, points, word_to_check: None };
        if self.setup.origin == Origin::Daily {
            return vec![for_solver(DAILY_POINTS + SPARE_TRY_POINTS * self.tries_left())];
        }
        let (word, mut letters, mut positions) = (letters_of(&self.word), HashSet::new(), HashSet::new());
        let all_shares = (LETTER_SHARE + POSITION_SHARE) * self.length().max(1);
        let (mut earnings, mut paid) = (vec![for_solver(SOLVE_POINTS)], 0);
        for row in self.rows() {
            // A Hangman letter is tried at every position.
            for (position, (letter, &mark)) in row.guess.chars().cycle().zip(&row.marks).enumerate() {
                letters.extend((mark != Mark::Absent).then_some(letter));
                positions.extend((mark == Mark::InPlace).then_some(position));
            }
            let found = word.chars().filter(|letter| letters.contains(letter)).count();
            // The running total is rounded, and not each guess's points, so that they add up to the whole.
            let total = DISCOVERY_POINTS * (LETTER_SHARE * found + POSITION_SHARE * positions.len()) / all_shares;
            let word_to_check = Some(row.guess).filter(|guess| guess.chars().count() > 1 && *guess != word);
            let earning = || Earning { player: row.player, points: total - paid, word_to_check };
            earnings.extend((total > paid).then(earning));
            paid = total;
        }
        earnings
    }

    pub fn solver(&self) -> Option<PlayerId> {
        self.moves.last().filter(|_| self.outcome() == Some(Outcome::Won)).map(|last| last.player)
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.key, GameKey::Practice { .. })
    }

    /// Whether what this game pays counts towards [`RANKED_POINTS_A_DAY`].
    pub fn counts_towards_limit(&self) -> bool {
        self.setup.ranked && self.setup.origin != Origin::Daily
    }
}

impl Credit {
    /// Adds up each member's earnings.
    pub fn totals(earnings: &[Earning]) -> Vec<Self> {
        let mut totals: BTreeMap<PlayerId, usize> = BTreeMap::new();
        for earning in earnings.iter().filter(|earning| earning.player != PlayerId::NOBODY) {
            *totals.entry(earning.player).or_default() += earning.points;
        }
        totals.into_iter().map(|(player, points)| Self { player, points, points_before: None }).collect()
    }

    /// The credit of a member whom ranked games have already paid `before` on the same day.
    pub fn within_limit(self, before: usize) -> Self {
        let points = self.points.min(RANKED_POINTS_A_DAY.saturating_sub(before));
        Self { points, points_before: Some(before), ..self }
    }

    /// Whether ranked games can pay the member no more that day.
    pub fn is_at_limit(&self) -> bool {
        self.points_before.is_some_and(|before| before + self.points >= RANKED_POINTS_A_DAY)
    }

    pub(super) fn best_first(mut credits: Vec<Self>) -> Vec<Self> {
        credits.sort_by_key(|credit| (Reverse(credit.points), credit.player));
        credits
    }
}
