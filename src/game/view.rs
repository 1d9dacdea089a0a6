//! What a player may see of a game. An open game's view does not hold the word, so no renderer can leak it.

use std::collections::BTreeMap;

use super::{BoardId, Credit, Game, GameKey, LENGTHS, Origin, Outcome, Row, Setup, revealed_by};
use crate::ids::{GameId, Names, PlayerId, Scope};
use crate::scoring::{Mark, Rules};
use crate::words::{Language, is_letter, is_right_to_left, is_word};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub id: GameId,
    pub scope: Scope,
    pub key: GameKey,
    pub starter: PlayerId,
    pub setup: Setup,
    pub face: Face,
    pub rows: Vec<Row>,
    /// The word as far as it has been found; `None` is a letter that is still hidden.
    pub mask: Vec<Option<char>>,
    pub is_right_to_left: bool,
    /// The alphabet in order, with the best mark that each letter has had; `None` is untried.
    pub letters: Vec<(char, Option<Mark>)>,
    pub tries_left: usize,
    pub ending: Option<Ending>,
    /// The ending of an abandoned game that this one has just replaced.
    pub expired: Option<Box<Ending>>,
}

/// Which game a view is of, with what only that game shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Word(Rules),
    Hangman { figure_parts: usize },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub outcome: Outcome,
    /// Who made the last move.
    pub by: PlayerId,
    /// Folded.
    pub word: String,
    pub solution: Solution,
    /// Who chose the word, if the game was a challenge.
    pub setter: Option<PlayerId>,
    /// Best first.
    pub credits: Vec<Credit>,
    pub names: Names,
}

/// How far play in a channel has got. Later play compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    pub game: GameId,
    pub has_ended: bool,
    pub guesses: usize,
}

impl Game {
    /// `None` while the game is open.
    pub fn ending(&self) -> Option<Ending> {
        Some(Ending {
            outcome: self.outcome()?,
            by: self.moves.last()?.player,
            word: self.word.clone(),
            setter: (self.setup.origin == Origin::Challenge).then(|| self.starter_even_if_erased()),
            solution: self.solution(),
            credits: Credit::best_first(self.credits.clone()),
            names: self.names.clone(),
        })
    }

    pub fn view(&self) -> View {
        let rows = self.rows();
        let mut known: BTreeMap<char, Mark> = BTreeMap::new();
        for (letter, &mark) in rows.iter().flat_map(|row| row.guess.chars().cycle().zip(&row.marks)) {
            known.entry(letter).and_modify(|best| *best = mark.max(*best)).or_insert(mark);
        }
        View {
            id: self.id,
            scope: self.scope,
            key: self.key,
            starter: self.starter,
            setup: self.setup.clone(),
            face: self.face(),
            mask: self.mask(&rows),
            is_right_to_left: is_right_to_left(&self.word),
            letters: self.setup.alphabet.letters.chars().map(|letter| (letter, known.get(&letter).copied())).collect(),
            tries_left: self.tries_left(),
            ending: self.ending(),
            expired: None,
            rows,
        }
    }
}

impl Ending {
    /// The word with one character for each tile, and with its accents unless a letter such as Œ took two tiles.
    pub fn tiles(&self) -> &str {
        let bare = &self.solution.bare;
        if bare.chars().count() == self.word.chars().count() { bare } else { &self.word }
    }
}

impl View {
    pub fn board_id(&self) -> BoardId {
        match self.key {
            GameKey::Channel(_) => BoardId::Channel(Some(self.id)),
            GameKey::Daily { day, .. } => BoardId::Daily(day),
            GameKey::Race { word, .. } => BoardId::Race(word),
            GameKey::Practice { word, .. } => BoardId::Practice(word),
        }
    }

    pub fn progress(&self) -> Progress {
        Progress { game: self.id, has_ended: self.ending.is_some(), guesses: self.rows.len() }
    }

    /// The mask as it stood after the first `guesses` guesses.
    pub fn mask_after(&self, guesses: usize) -> Vec<Option<char>> {
        revealed_by(self.rows.get(..guesses).unwrap_or(&self.rows), self.mask.iter().copied())
    }

    /// The number of the last move, if that was a guess.
    pub fn last_guess(&self) -> Option<usize> {
        let guessed = self.ending.as_ref().is_none_or(|ending| matches!(ending.outcome, Outcome::Won | Outcome::Lost));
        Some(self.rows.len()).filter(|&number| guessed && number > 0)
    }

    pub fn is_won(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.outcome == Outcome::Won)
    }

    /// How many letters the word has.
    pub fn length(&self) -> usize {
        self.mask.iter().filter(|shown| shown.is_none_or(is_letter)).count()
    }

    pub fn letters_marked(&self, mark: Option<Mark>) -> impl Iterator<Item = char> {
        self.letters.iter().filter(move |(_, known)| *known == mark).map(|(letter, _)| *letter)
    }
}

/// The hidden word, as it is shown once its game is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// In capitals, with its accents and any article or note.
    pub spelt: String,
    /// The same without the article or note.
    pub bare: String,
    pub definition: Option<&'static str>,
    /// The address of its page in Wiktionary, if it has no definition here and is likely to have a page.
    pub page: Option<String>,
}

impl Setup {
    /// `spelling` is how the folded `word` is written, if that differs.
    pub fn solution(&self, word: &str, spelling: Option<&str>) -> Solution {
        let (language, definition) = (self.alphabet.language, self.definition(word));
        let bare = spelling.map(|spelling| language.spelling_of_tiles(spelling, word));
        let written = bare.map_or_else(|| language.lower_case(word), str::to_owned);
        let could_be_real = || match language {
            Language::Other => false,
            // These have no dictionary here, and no dictionary has words of other lengths.
            Language::Fi | Language::El => true,
            _ => !LENGTHS.contains(&word.chars().count()) || language.has_word(word),
        };
        let page = (definition.is_none() && is_word(word) && could_be_real())
            .then(|| format!("https://{}.wiktionary.org/wiki/{written}", language.into_str()));
        let [spelt, bare] = [spelling, bare].map(|it| language.capitals(it.unwrap_or(word)));
        Solution { spelt, bare, definition, page }
    }
}

impl Game {
    pub fn solution(&self) -> Solution {
        self.setup.solution(&self.word, self.spelling.as_deref())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Kind;
    use crate::testing::game;

    #[test]
    fn a_word_is_linked_only_if_it_has_no_definition_and_may_have_a_page() {
        for (language, word, spelling, spelt, page) in [
            (Language::Pt, "CORACAO", Some("coração"), "CORAÇÃO", Some("https://pt.wiktionary.org/wiki/coração")),
            (Language::De, "STRAßE", Some("Straße"), "STRAßE", Some("https://de.wiktionary.org/wiki/Straße")),
            (Language::Tr, "ILIK", None, "ILIK", Some("https://tr.wiktionary.org/wiki/ılık")),
            (Language::Es, "SOL", None, "SOL", Some("https://es.wiktionary.org/wiki/sol")),
            (Language::En, "GEESE", None, "GEESE", Some("https://en.wiktionary.org/wiki/geese")),
            (Language::En, "TIGER", None, "TIGER", None),
            (Language::Es, "ZORBLAX", None, "ZORBLAX", None),
            (Language::Fr, "A) EVIL.COM", None, "A) EVIL.COM", None),
        ] {
            let setup = Setup { alphabet: language.into(), ..game(Kind::Hangman, word).setup };
            let solution = setup.solution(word, spelling);
            assert_eq!((solution.spelt.as_str(), solution.page.as_deref()), (spelt, page));
        }
    }
}
