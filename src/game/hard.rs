//! Hard mode: every guess has to use the letters that earlier hints revealed.

use crate::scoring::{Mark, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum HardModeRefusal {
    /// `position` counts from 1.
    MustKeep {
        letter: char,
        position: usize,
    },
    MustUse {
        letter: char,
        times: usize,
    },
}

pub struct Revealed {
    /// Positions, from zero, and the letters that have to stay there.
    pub in_place: Vec<(usize, char)>,
    /// Letters that have to be reused, and how many times.
    pub reused: Vec<(char, usize)>,
}

impl Revealed {
    pub fn by(rules: Rules, guess: &str, marks: &[Mark]) -> Self {
        let mut revealed = Self { in_place: Vec::new(), reused: Vec::new() };
        for (position, (letter, &mark)) in guess.chars().zip(marks).enumerate() {
            if mark == Mark::InPlace {
                revealed.in_place.push((position, letter));
            }
            match revealed.reused.iter_mut().find(|(known, _)| *known == letter) {
                _ if mark == Mark::Absent => {}
                None => revealed.reused.push((letter, 1)),
                // Under classic rules a second `+` says nothing about a second copy.
                Some((_, times)) => *times += usize::from(rules == Rules::Counted),
            }
        }
        revealed
    }

    pub fn check(&self, guess: &str) -> Result<(), HardModeRefusal> {
        self.broken_by(&guess.chars().collect::<Vec<_>>()).map_or(Ok(()), Err)
    }

    /// The first requirement that `guess` breaks. Generic so that the coach can pass its one-byte letter codes.
    pub fn broken_by<L: Copy + Into<char>>(&self, guess: &[L]) -> Option<HardModeRefusal> {
        let moved = |&&(at, letter): &&(usize, char)| guess.get(at).is_none_or(|&its| its.into() != letter);
        if let Some(&(at, letter)) = self.in_place.iter().find(moved) {
            return Some(HardModeRefusal::MustKeep { letter, position: at + 1 });
        }
        let dropped =
            |&&(letter, times): &&(char, usize)| guess.iter().filter(|&&its| its.into() == letter).count() < times;
        self.reused.iter().find(dropped).map(|&(letter, times)| HardModeRefusal::MustUse { letter, times })
    }
}
