//! The options that players choose, and the set-up that is fixed when their game starts.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{SMALLEST_RANKED_POOL, Selection};
use crate::scoring::Rules;
use crate::words::{Alphabet, Pack, PackId, Pool};

pub const LENGTHS: RangeInclusive<usize> = 4..=11;
pub const TRIES: RangeInclusive<usize> = 1..=20;
/// How many words a game can hide at once.
pub const BOARDS: [usize; 3] = [1, 2, 4];
/// A game with no limit on tries still ends after this many guesses.
pub const MOST_GUESSES: usize = 100;
/// For one word. Each further word adds a try.
pub const COUNTED_TRIES: usize = 6;
pub const USUAL_LENGTH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Kind {
    Classic,
    Counted,
    Hangman,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

/// Where the word came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Drawn,
    /// The member who started the game chose the word.
    Challenge,
    Daily,
    /// At each guess, the bot swaps the word for another that fits every hint.
    Evil,
}

/// What a player asked for. Whatever is `None` takes its default.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    #[serde(rename = "game", alias = "rules")]
    pub kind: Option<Kind>,
    pub length: Option<usize>,
    pub tries: Option<usize>,
    pub hard: bool,
    pub difficulty: Difficulty,
    pub pack: Option<String>,
    pub evil: bool,
    pub boards: Option<usize>,
}

/// Stored as JSON with each game: never rename a field, and give every new one a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub kind: Kind,
    pub origin: Origin,
    /// Guesses in a word game, lives in Hangman.
    pub tries: usize,
    pub hard: bool,
    pub difficulty: Difficulty,
    /// The length that was asked for, if one was.
    pub length: Option<usize>,
    /// Whether a guess has to be a word that the pack lists.
    pub listed_only: bool,
    pub pack: PackId,
    /// Set when the word is not from the pack, whose name would then mislead players and so is not shown.
    #[serde(default)]
    pub hides_pack: bool,
    /// Set when nobody named a pack, so that playing again follows a change of the server's language.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub follows_language: bool,
    pub alphabet: Alphabet,
    /// How many words are hidden.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub boards: usize,
    /// Whether the game can count for the leaderboard.
    #[serde(default)]
    pub ranked: bool,
    /// The date of a daily game, shown in its title.
    pub date: Option<Date>,
    /// Picks the share of the pack that an evil game hides among. With `None`, it hides among all of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evil_seed: Option<u64>,
    /// Whether the bot started the game by itself.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_scheduled: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceTerms>,
}

fn one() -> usize {
    1
}

fn is_one(count: &usize) -> bool {
    *count == 1
}

/// The size and length of the race that a board belongs to. Stored as JSON: never rename a field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceTerms {
    /// With several boards, each of these is a round of that many words.
    pub words: usize,
    pub minutes: usize,
    pub deadline: Timestamp,
}

/// Which of the [`Options`] is out of its range, or needs a single board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionsRefusal {
    Length,
    Tries,
    Boards,
    HardOnBoards,
    EvilOnBoards,
    HangmanOnBoards,
    /// Each word takes a guess of its own.
    TooFewTries {
        boards: usize,
    },
}

impl Options {
    pub fn of(kind: Kind) -> Self {
        Self { kind: Some(kind), ..Self::default() }
    }

    pub fn check(&self) -> Result<(), OptionsRefusal> {
        match (self.length, self.tries, self.boards.unwrap_or(1)) {
            (Some(length), ..) if !LENGTHS.contains(&length) => Err(OptionsRefusal::Length),
            (_, Some(tries), _) if !TRIES.contains(&tries) => Err(OptionsRefusal::Tries),
            (.., 1) => Ok(()),
            (.., boards) if !BOARDS.contains(&boards) => Err(OptionsRefusal::Boards),
            _ if self.kind == Some(Kind::Hangman) => Err(OptionsRefusal::HangmanOnBoards),
            _ if self.hard => Err(OptionsRefusal::HardOnBoards),
            _ if self.evil => Err(OptionsRefusal::EvilOnBoards),
            (_, Some(tries), boards) if tries < boards => Err(OptionsRefusal::TooFewTries { boards }),
            _ => Ok(()),
        }
    }
}

impl Setup {
    pub fn new(options: &Options, origin: Origin, pack: &Pack) -> Self {
        let kind = options.kind.unwrap_or(Kind::Classic);
        let asked = Self {
            kind,
            origin,
            tries: 0,
            hard: options.hard,
            difficulty: options.difficulty,
            length: options.length,
            listed_only: false,
            pack: pack.id.clone(),
            hides_pack: false,
            follows_language: false,
            alphabet: pack.alphabet.clone(),
            boards: options.boards.unwrap_or(1),
            ranked: false,
            date: None,
            evil_seed: None,
            is_scheduled: false,
            race: None,
        };
        let usual = kind.rulebook().set_up(asked, pack);
        Self { tries: options.tries.unwrap_or(usual.tries), ..usual }
    }

    /// A daily is ranked whatever its pack, because each member gets only one a day.
    pub fn daily(date: Date, pack: &Pack) -> Self {
        let options = Options::of(Kind::Counted);
        Self { date: Some(date), ranked: true, ..Self::new(&options, Origin::Daily, pack) }
    }

    /// The options that start another game with the same settings.
    pub fn options(&self) -> Options {
        let tries = Some(self.tries).filter(|tries| TRIES.contains(tries));
        Options {
            kind: Some(self.kind),
            length: self.length,
            tries,
            hard: self.hard,
            difficulty: self.difficulty,
            pack: (!self.hides_pack && !self.follows_language).then(|| self.pack.full_name()),
            evil: self.origin == Origin::Evil,
            boards: Some(self.boards).filter(|&boards| boards > 1),
        }
    }

    pub fn has_limit(&self) -> bool {
        self.tries < MOST_GUESSES
    }

    /// The answers that a game like this draws from.
    pub fn pool(&self, pack: &Pack) -> Pool {
        pack.pool(self.length, self.usual_length(), self.kind.rulebook().takes_phrases())
    }

    /// [`Self::pool`], and then every answer that the game could take, for when the first has too few that are free.
    pub fn pools(&self, pack: &Pack) -> [Pool; 2] {
        [self.pool(pack), self.widest_pool(pack)]
    }

    fn widest_pool(&self, pack: &Pack) -> Pool {
        pack.pool_of(self.length, self.kind.rulebook().takes_phrases())
    }

    /// How many games like this `pack` could give with no word twice. One game's words have the same length.
    pub fn games_in(&self, pack: &Pack) -> usize {
        let lengths = pack.word_lengths().filter(|&length| self.length.is_none_or(|asked| asked == length));
        match self.boards {
            ..=1 => self.widest_pool(pack).size,
            boards => lengths.map(|length| pack.pool_of(Some(length), false).size / boards).sum(),
        }
    }

    pub fn selection(&self) -> Selection {
        self.kind.rulebook().selection(self.difficulty)
    }

    /// Whether a game that draws from `pack` is ranked. Only the words that it could ask for count towards the size.
    pub fn is_ranked_with(&self, pack: &Pack) -> bool {
        self.widest_pool(pack).size >= SMALLEST_RANKED_POOL
    }

    /// The length to draw when none was asked for.
    pub fn usual_length(&self) -> usize {
        self.kind.rulebook().usual_length(self.difficulty)
    }
}

impl Pack {
    /// A large pack's five-letter words. A club's or a class's list is small, and all of its words are meant to come up.
    pub fn daily_pool(&self) -> Pool {
        let usual = self.pool_of(Some(USUAL_LENGTH), false);
        if usual.size >= SMALLEST_RANKED_POOL { usual } else { self.pool_of(None, false) }
    }
}

impl From<Rules> for Kind {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Classic => Self::Classic,
            Rules::Counted => Self::Counted,
        }
    }
}
