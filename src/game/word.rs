//! The word game: every guess is a whole word, and each of its letters gets a mark.

use super::setup::USUAL_LENGTH;
use super::{
    Action, Attempt, COUNTED_TRIES, Difficulty, Face, Game, Grid, HardModeRefusal, MOST_GUESSES, MoveRefusal, Origin,
    Row, Rulebook, Selection, Setup, Turn,
};
use crate::scoring::{self, Mark, Rules};
use crate::words::Pack;

const EVIL_TRIES: usize = 10;

pub struct WordGame(pub Rules);

impl Rulebook for WordGame {
    fn set_up(&self, setup: Setup, pack: &Pack) -> Setup {
        match self.0 {
            Rules::Classic => Setup { tries: MOST_GUESSES, ..setup },
            Rules::Counted => {
                let tries = if setup.origin == Origin::Evil { EVIL_TRIES } else { COUNTED_TRIES + setup.boards - 1 };
                Setup { tries, listed_only: pack.dictionary.is_some(), ..setup }
            }
        }
    }

    fn usual_length(&self, _: Difficulty) -> usize {
        USUAL_LENGTH
    }

    fn takes_phrases(&self) -> bool {
        false
    }

    fn selection(&self, _: Difficulty) -> Selection {
        Selection::All
    }

    fn action(&self, game: &Game, _: Attempt<'_>, folded: String, turn: &Turn<'_>) -> Result<Action, MoveRefusal> {
        let guess = game.whole_word(folded)?;
        // A hidden word is always accepted, even if the pack no longer lists it.
        if game.setup.listed_only && !game.hides(&guess) && turn.pack.is_some_and(|pack| !pack.accepts(&guess)) {
            return Err(MoveRefusal::NotListed { guess, language: game.setup.alphabet.language });
        }
        if game.setup.hard {
            let obeys = |row: &Row| Revealed::by(self.0, &row.guess, &row.marks).check(&guess);
            game.rows().iter().try_for_each(obeys).map_err(MoveRefusal::HardMode)?;
        }
        Ok(Action::Word(guess))
    }

    fn repeated(&self, game: &Game, guess: &str) -> Option<MoveRefusal> {
        let index =
            game.moves.iter().filter_map(|played| played.action.guess()).position(|earlier| earlier == guess)?;
        Some(MoveRefusal::Repeated { guess: guess.to_owned(), hints: Grid::hints(&game.grids(), index) })
    }

    fn marks(&self, word: &str, guess: &str) -> Vec<Mark> {
        scoring::marks(self.0, word, guess)
    }

    fn tells_every_copy(&self) -> bool {
        false
    }

    fn tries_used(&self, game: &Game) -> usize {
        game.guesses()
    }

    fn face(&self, _: &Game) -> Face {
        Face::Word(self.0)
    }
}

/// What one hint obliges every later guess to use, in hard mode.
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
