//! The clues that a stuck channel can ask for: a word's meaning, and then its letters one at a time.

use super::{Action, Game, GameKey, Grid, Origin, Row, Told};
use crate::ids::PlayerId;
use crate::scoring::Mark;
use crate::words::{PackWord, is_letter, letters_of, without_answer, without_relatives};

pub const GUESSES_BEFORE_CLUE: usize = 3;
/// In a game that others are part of, so that one member cannot give the word away.
pub const CLUES_EACH: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClueRefusal {
    NotInThisGame,
    /// A passer-by has nothing at stake, and could only spoil the game.
    NotPlaying,
    NoneLeft,
    /// Holds how many more guesses there have to be.
    TooSoon(usize),
    HadTheirShare,
}

impl Game {
    /// Whether the board has the button. It goes by nothing hidden, so that it is no clue in itself.
    pub(super) fn offers_clue(&self, grids: &[Grid]) -> bool {
        let may_have_one =
            |grid: &Grid| grid.asked.is_empty() || grid.mask.iter().filter(|at| at.is_none()).count() > 1;
        self.takes_clues()
            && self.guesses() >= GUESSES_BEFORE_CLUE
            && grids.iter().any(|grid| grid.solution.is_none() && may_have_one(grid))
    }

    /// A private board is played against others, and an evil game has no fixed word.
    fn takes_clues(&self) -> bool {
        matches!(self.key, GameKey::Channel(_)) && self.setup.origin != Origin::Evil
    }

    /// The next clue, which is about the open grid that has had the fewest.
    pub(super) fn check_clue(&self, player: PlayerId) -> Result<Action, ClueRefusal> {
        let (grids, guesses) = (self.grids(), self.guesses());
        let asked = || grids.iter().flat_map(|grid| &grid.asked);
        let due = asked().map(|clue| clue.after + 1).max().unwrap_or(GUESSES_BEFORE_CLUE);
        let has_guessed = self.moves.iter().any(|played| played.player == player && played.action.guess().is_some());
        let is_alone = self.scope.is_direct()
            || (self.starter == player && self.moves.iter().all(|played| played.player == player));
        let open = (0..).zip(&grids).zip(&self.words).filter(|((_, grid), _)| grid.solver.is_none());
        let clues =
            open.filter_map(|((index, grid), hidden)| Some((grid.asked.len(), self.next_clue(index, grid, hidden)?)));
        match clues.min_by_key(|&(had, _)| had) {
            _ if !self.takes_clues() => Err(ClueRefusal::NotInThisGame),
            _ if guesses < due => Err(ClueRefusal::TooSoon(due - guesses)),
            _ if !has_guessed => Err(ClueRefusal::NotPlaying),
            _ if !is_alone && self.clues_asked_by(player) >= CLUES_EACH => Err(ClueRefusal::HadTheirShare),
            fewest => fewest.map(|(_, clue)| clue).ok_or(ClueRefusal::NoneLeft),
        }
    }

    pub(super) fn clues_asked_by(&self, player: PlayerId) -> usize {
        self.moves.iter().filter(|it| it.player == player && matches!(it.action, Action::Clue { .. })).count()
    }

    fn next_clue(&self, index: usize, grid: &Grid, hidden: &PackWord) -> Option<Action> {
        if grid.asked.is_empty() && self.blanked_meaning(hidden).is_some() {
            return Some(Action::Clue { grid: index, position: None });
        }
        let letters = hidden.word.chars().zip(&grid.mask).filter(|&(letter, _)| is_letter(letter));
        let unplaced =
            Vec::from_iter(letters.enumerate().filter_map(|(at, (it, shown))| shown.is_none().then_some((at, it))));
        let is_unfound = |letter: char| grid.letters.get(&letter) < Some(&Mark::Elsewhere);
        // The last letter to be placed is left to the players, and so is the last to be found at all.
        let is_last = |letter: char| {
            unplaced.len() == 1
                || (is_unfound(letter) && unplaced.iter().all(|&(_, it)| it == letter || !is_unfound(it)))
        };
        let &(position, _) = unplaced.iter().find(|&&(_, letter)| !is_last(letter))?;
        Some(Action::Clue { grid: index, position: Some(position) })
    }

    /// What a clue about `hidden` says. `None` if the word has lost its meaning since that was asked for.
    pub(super) fn told(&self, hidden: &PackWord, position: Option<usize>, player: PlayerId) -> Option<Told> {
        let Some(position) = position else { return self.blanked_meaning(hidden).map(Told::Meaning) };
        let (letters, every_copy) = (letters_of(&hidden.word), self.setup.kind.rulebook().tells_every_copy());
        let told = letters.chars().nth(position)?;
        let mark = |(at, letter): (usize, char)| {
            if at == position || (every_copy && letter == told) { Mark::InPlace } else { Mark::Absent }
        };
        let row = Row { player, guess: told.to_string(), marks: letters.chars().enumerate().map(mark).collect() };
        Some(Told::Letter { position, row })
    }

    /// Without the word's relatives, or any of the game's words. `None` if that leaves too little to go by.
    fn blanked_meaning(&self, hidden: &PackWord) -> Option<String> {
        let language = self.setup.alphabet.language;
        let meaning = without_relatives(&self.setup.defined(hidden).1?, &hidden.word, language);
        let meaning = self.words.iter().fold(meaning, |text, hidden| without_answer(&text, &hidden.word, language));
        let long_words = meaning.split(' ').filter(|word| word.chars().count() > 3).count();
        (!meaning.contains('…') || long_words > 1).then_some(meaning)
    }
}
