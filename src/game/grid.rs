//! One hidden word of a game, with the guesses and clues that have been played on it.

use std::collections::BTreeMap;

use super::{Action, Game, Kind, LENGTHS, Setup};
use crate::ids::PlayerId;
use crate::scoring::{self, Mark};
use crate::words::{Definition, Language, PackWord, is_letter, is_word, letters_of};

/// It holds its word only once anyone may see that, so no renderer can leak it.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// The game's guesses, up to the one that solved this word.
    pub rows: Vec<Row>,
    /// The word as far as it has been found; `None` is a letter that is still hidden.
    pub mask: Vec<Option<char>>,
    /// The best mark that each tried letter has had.
    pub letters: BTreeMap<char, Mark>,
    /// The one that came with the word, from its pack or its setter.
    pub clue: Option<String>,
    pub asked: Vec<AskedClue>,
    pub solver: Option<PlayerId>,
    /// Once the word is solved, or the game is over.
    pub solution: Option<Solution>,
}

/// One guess with what it showed. In Hangman, a wrong word shows nothing and has no marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub player: PlayerId,
    pub guess: String,
    /// One for each letter of the hidden word.
    pub marks: Vec<Mark>,
}

/// One guess's hint on each grid, with `None` where the word had been solved before.
pub type Hints = Vec<Option<String>>;

#[derive(Clone, Debug, PartialEq)]
pub struct AskedClue {
    pub player: PlayerId,
    /// How many guesses had been made.
    pub after: usize,
    pub told: Told,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Told {
    Meaning(String),
    /// The row's guess is the letter, and its marks are in place where the clue shows it. `position` counts from 0.
    Letter {
        position: usize,
        row: Row,
    },
}

/// A hidden word, as it is shown once it is hidden no more.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub folded: String,
    /// In capitals, with its accents and any article or note.
    pub spelt: String,
    /// The same without the article or note.
    pub bare: String,
    pub definition: Option<String>,
    /// The address of its page in Wiktionary, if it has no definition here and is likely to have one. It is unchecked.
    pub page: Option<String>,
}

impl Row {
    pub fn is_miss(&self) -> bool {
        !self.marks.contains(&Mark::InPlace)
    }

    pub fn hint(&self) -> String {
        scoring::hint(&self.guess, &self.marks)
    }

    /// Each position's letter and mark. A lone letter is tried at every position.
    pub fn marked_letters(&self) -> impl Iterator<Item = (char, Mark)> {
        self.guess.chars().cycle().zip(self.marks.iter().copied())
    }
}

impl Kind {
    /// Whether `row`, which is a guess or a clue's letter, would have the same marks if `entry` were the hidden word.
    pub fn fits(self, entry: &str, row: &Row) -> bool {
        let letters = letters_of(entry);
        match row.guess.parse::<char>() {
            Ok(told) if !self.rulebook().tells_every_copy() => {
                letters.chars().zip(&row.marks).all(|(letter, &mark)| letter == told || mark != Mark::InPlace)
            }
            _ => self.marks(&letters, &row.guess) == row.marks,
        }
    }
}

impl Grid {
    /// The hints of the guess with this `index`, from 0.
    pub fn hints(grids: &[Self], index: usize) -> Hints {
        grids.iter().map(|grid| grid.rows.get(index).map(Row::hint)).collect()
    }

    /// The letters that clues have told, each with the number of guesses before it.
    pub fn told_letters(&self) -> impl Iterator<Item = (usize, &Row)> + Clone {
        self.asked.iter().filter_map(|clue| match &clue.told {
            Told::Letter { row, .. } => Some((clue.after, row)),
            Told::Meaning(_) => None,
        })
    }

    /// The letter that a clue told just before the guess with this `index`.
    pub fn told_before(&self, index: usize) -> Option<&Row> {
        self.told_letters().find(|&(after, _)| after == index).map(|(_, row)| row)
    }

    /// The first `guesses` guesses, and the letters that clues told before the last of them.
    pub fn known_after(&self, guesses: usize) -> impl Iterator<Item = &Row> + Clone {
        let told = self.told_letters().filter(move |&(after, _)| after < guesses).map(|(_, row)| row);
        self.rows.iter().take(guesses).chain(told)
    }

    /// The mask as it stood just after the first `guesses` guesses.
    pub fn mask_after(&self, guesses: usize) -> Vec<Option<char>> {
        let known = self.known_after(guesses);
        let mut found = (0..).map(|at| known.clone().any(|row| row.marks.get(at) == Some(&Mark::InPlace)));
        let shown =
            |&at: &Option<char>| if !at.is_none_or(is_letter) || found.next() == Some(true) { at } else { None };
        self.mask.iter().map(shown).collect()
    }
}

impl Game {
    pub fn grids(&self) -> Vec<Grid> {
        let is_over = self.outcome().is_some();
        self.words.iter().enumerate().map(|(index, hidden)| self.grid(index, hidden, is_over)).collect()
    }

    /// The guesses as they were marked on the first word.
    pub fn rows(&self) -> Vec<Row> {
        self.grids().into_iter().next().map(|grid| grid.rows).unwrap_or_default()
    }

    fn grid(&self, index: usize, hidden: &PackWord, is_over: bool) -> Grid {
        let (letters, solved_at) = (letters_of(&hidden.word), self.solving_move(&hidden.word));
        let (mut rows, mut asked) = (Vec::new(), Vec::new());
        for played in self.moves.iter().take(solved_at.map_or(usize::MAX, |at| at + 1)) {
            let player = played.player;
            if let Some(guess) = played.action.guess() {
                rows.push(Row { player, marks: self.setup.kind.marks(&letters, &guess), guess });
            } else if let Action::Clue { grid, position } = played.action
                && grid == index
            {
                let told = self.told(hidden, position, player);
                asked.extend(told.map(|told| AskedClue { player, after: rows.len(), told }));
            }
        }
        let mut grid = Grid {
            rows,
            mask: hidden.word.chars().map(Some).collect(),
            letters: BTreeMap::new(),
            clue: hidden.clue.clone(),
            asked,
            solver: solved_at.and_then(|at| self.moves.get(at)).map(|played| played.player),
            solution: (is_over || solved_at.is_some()).then(|| self.setup.solution(hidden)),
        };
        let mut best = BTreeMap::new();
        for (letter, mark) in grid.known_after(usize::MAX).flat_map(Row::marked_letters) {
            best.entry(letter).and_modify(|best: &mut Mark| *best = mark.max(*best)).or_insert(mark);
        }
        (grid.mask, grid.letters) = (grid.mask_after(usize::MAX), best);
        grid
    }
}

impl Solution {
    /// The word with one character for each tile, and with its accents unless a letter such as Œ took two tiles.
    pub fn tiles(&self) -> &str {
        if self.bare.chars().count() == self.folded.chars().count() { &self.bare } else { &self.folded }
    }
}

impl Setup {
    pub fn solution(&self, hidden: &PackWord) -> Solution {
        let (language, word) = (self.alphabet.language, &hidden.word);
        let (hidden, definition) = self.defined(hidden);
        let written = hidden.spelling.as_ref().map(|spelling| language.spelling_of_tiles(spelling, word));
        let written = written.map_or_else(|| language.lower_case(word), str::to_owned);
        let could_be_real = || match language {
            Language::Other => false,
            // These have no dictionary here, and no dictionary has words of other lengths.
            Language::Fi | Language::El => true,
            _ => !LENGTHS.contains(&word.chars().count()) || language.has_word(word),
        };
        let page = (definition.is_none() && is_word(word) && could_be_real())
            .then(|| format!("https://{}.wiktionary.org/wiki/{written}", language.into_str()));
        Solution { folded: word.clone(), spelt: hidden.spelt(language), bare: hidden.bare(language), definition, page }
    }

    /// `hidden` as it is spelt, and its meaning unless that belongs to another word with the same tiles.
    pub(super) fn defined(&self, hidden: &PackWord) -> (PackWord, Option<String>) {
        let (language, mut hidden) = (self.alphabet.language, hidden.clone());
        let Some(Definition { spelling, meaning }) = language.define(&hidden.word) else { return (hidden, None) };
        let listed = language.capitals(&spelling);
        // An apostrophe that was left out makes no other word, as an accent may.
        if listed.replace('\'', "") == hidden.word {
            hidden.spelling.get_or_insert(spelling);
        }
        let meaning = (hidden.bare(language) == listed).then_some(meaning);
        (hidden, meaning)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn a_word_is_linked_only_if_it_has_no_definition_and_may_have_a_page() {
        for (language, word, spelling, spelt, page) in [
            (Language::Pt, "CORACOES", Some("corações"), "CORAÇÕES", Some("https://pt.wiktionary.org/wiki/corações")),
            (Language::De, "STRAßEN", Some("Straßen"), "STRAßEN", Some("https://de.wiktionary.org/wiki/Straßen")),
            (Language::Tr, "KIZLAR", None, "KIZLAR", Some("https://tr.wiktionary.org/wiki/kızlar")),
            (Language::Pt, "CORACAO", Some("coração"), "CORAÇÃO", None),
            // Only SÁBANA, a sheet, has a definition. This is a savanna.
            (Language::Es, "SABANA", None, "SABANA", Some("https://es.wiktionary.org/wiki/sabana")),
            (Language::Uk, "МЯСО", None, "М'ЯСО", None),
            (Language::Es, "SOL", None, "SOL", Some("https://es.wiktionary.org/wiki/sol")),
            (Language::En, "GEESE", None, "GEESE", Some("https://en.wiktionary.org/wiki/geese")),
            (Language::En, "TIGER", None, "TIGER", None),
            (Language::Es, "ZORBLAX", None, "ZORBLAX", None),
            (Language::Fr, "A) EVIL.COM", None, "A) EVIL.COM", None),
        ] {
            let setup = Setup { alphabet: language.into(), ..game(Kind::Hangman, word).setup };
            let solution = setup.solution(&PackWord { spelling: spelling.map(str::to_owned), ..word.into() });
            assert_eq!((solution.spelt.as_str(), solution.page.as_deref()), (spelt, page));
        }
    }
}
