//! Points go to whoever first finds a letter or a position, so guessing only the final answer earns little.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Game, Origin, Outcome};
use crate::ids::PlayerId;
use crate::scoring::Mark;

const NEW_LETTER: u32 = 2;
const NEW_POSITION: u32 = 1;
const SOLVE: u32 = 2;
/// A daily is played alone, so it scores speed instead: these points for the win, and again for each unused try.
const DAILY_TRY: u32 = 3;
/// An unsolved game needs this many guesses to be ranked, or players could collect easy first-guess points and quit.
const SHORTEST_RANKED_LOSS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Credit {
    pub player: PlayerId,
    pub points: u32,
}

impl Game {
    /// What each guess earned, in order. Later moves never change an earlier guess's points.
    pub fn points(&self) -> Vec<Credit> {
        let (mut letters, mut positions) = (HashSet::new(), HashSet::new());
        let (is_daily, mut earned) = (self.setup.origin == Origin::Daily, Vec::new());
        for row in self.rows() {
            let mut points = 0;
            // A Hangman letter is tried at every position.
            let tried = row.guess.chars().cycle().zip(&row.marks);
            for (position, (letter, &mark)) in tried.enumerate() {
                points += NEW_LETTER * u32::from(mark != Mark::Absent && letters.insert(letter));
                points += NEW_POSITION * u32::from(mark == Mark::InPlace && positions.insert(position));
            }
            earned.push(Credit { player: row.player, points: if is_daily { 0 } else { points } });
        }
        if let (Some(last), Some(Outcome::Won)) = (earned.last_mut(), self.outcome()) {
            let tries_spared = u32::try_from(self.tries_left()).unwrap_or(0);
            last.points += if is_daily { DAILY_TRY * (tries_spared + 1) } else { SOLVE };
        }
        earned
    }

    /// Whether a finished game's points count on the leaderboard.
    pub fn is_ranked(&self) -> bool {
        self.setup.ranked && (self.outcome() == Some(Outcome::Won) || self.rows().len() >= SHORTEST_RANKED_LOSS)
    }

    /// Everyone who guessed, with their total, best first.
    pub fn credits(&self) -> Vec<Credit> {
        let mut credits: Vec<Credit> = Vec::new();
        for earned in self.points().into_iter().filter(|earned| earned.player != PlayerId::NOBODY) {
            match credits.iter_mut().find(|credit| credit.player == earned.player) {
                Some(credit) => credit.points += earned.points,
                None => credits.push(earned),
            }
        }
        credits.sort_by_key(|credit| Reverse(credit.points));
        credits
    }
}
