//! Decides whether what a player typed is a legal move.

use jiff::Timestamp;

use super::text::check_letters;
use super::{Action, ClueRefusal, Game, Hints, LEFT_AFTER, Move, Origin, TextRefusal, WordingRules, check_wording};
use crate::ids::{EventId, PlayerId};
use crate::words::{
    Language, Pack, is_article, letters_of, tidy, with_ands, without_notes, without_punctuation_around,
};

/// A move as the player typed it.
#[derive(Clone, Copy)]
pub enum Attempt<'a> {
    Guess(&'a str),
    Solve(&'a str),
    /// In Hangman, one letter is a guess and more are a solve. `seen` is how many guesses had been made when the
    /// player began to type, or `None` to play whatever has happened since.
    LetterOrWord {
        typed: &'a str,
        seen: Option<usize>,
    },
    Clue,
    GiveUp,
}

/// Everything outside the game that bears on a move.
pub struct Turn<'a> {
    pub player: PlayerId,
    pub moderator: bool,
    pub now: Timestamp,
    /// Set if the player has made a move of this kind too recently.
    pub cooldown: Option<Cooldown>,
    pub wording: WordingRules,
    /// Enough of the game's pack to look up the guess. `None` skips the look-up, as when the pack has been removed.
    pub pack: Option<&'a Pack>,
}

/// Why the rules refuse a move. Any text here has been folded, so it is safe to show in a reply.
#[derive(Clone, Debug, PartialEq)]
pub enum MoveRefusal {
    /// The game has ended.
    Over,
    /// This player may not move now.
    Turn(TurnRefusal),
    /// Only the starter or a moderator may give up for this many more minutes.
    TooSoonToGiveUp { minutes: u128 },
    /// There is no clue for this player just now.
    Clue(ClueRefusal),
    /// The text cannot be played in any game of this language.
    Text(TextRefusal),
    /// Counted in letters.
    WrongLength { expected: usize, got: usize },
    /// A German guess that would have the right length if pairs such as SS were one letter.
    TooLongWithPairs { expected: usize, got: usize },
    /// Hangman's `/guess` takes no more.
    OneLetter,
    /// Holds the earlier guess's hints, in case the player never saw the reply to that guess.
    Repeated { guess: String, hints: Hints },
    /// The same, with what Hangman shows in place of a hint.
    RepeatedInHangman { guess: String, is_hit: bool, mask: Vec<Option<char>> },
    /// The pack does not accept this guess.
    NotListed { guess: String, language: Language },
    /// The guess ignores a hint.
    HardMode(HardModeRefusal),
}

#[derive(Clone, Debug, PartialEq)]
pub enum HardModeRefusal {
    /// `position` counts from 1.
    MustKeep { letter: char, position: usize },
    /// In any position.
    MustUse { letter: char, times: usize },
}

/// Why a player may not move just now, whatever the move.
#[derive(Clone, Debug, PartialEq)]
pub enum TurnRefusal {
    OwnChallenge,
    Cooldown(Cooldown),
}

/// The member has to wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cooldown {
    /// In seconds since 1970.
    pub until: i64,
}

impl<'a> Attempt<'a> {
    pub fn typed(self) -> Option<&'a str> {
        match self {
            Self::Guess(typed) | Self::Solve(typed) | Self::LetterOrWord { typed, .. } => Some(typed),
            Self::Clue | Self::GiveUp => None,
        }
    }
}

impl Turn<'_> {
    pub fn to_move(&self, event: Option<EventId>, action: Action) -> Move {
        Move { event, player: self.player, at: self.now, action, word: None }
    }

    fn check_cooldown(&self) -> Result<(), TurnRefusal> {
        self.cooldown.map(TurnRefusal::Cooldown).map_or(Ok(()), Err)
    }
}

impl Game {
    pub fn check(&self, attempt: Attempt<'_>, turn: &Turn<'_>) -> Result<Action, MoveRefusal> {
        if self.outcome().is_some() {
            return Err(MoveRefusal::Over);
        }
        if let Attempt::Clue = attempt {
            self.check_player(turn).map_err(MoveRefusal::Turn)?;
            return self.check_clue(turn.player).map_err(MoveRefusal::Clue);
        }
        let Some(typed) = attempt.typed() else {
            return self.check_giving_up(turn);
        };
        let (rulebook, language) = (self.setup.kind.rulebook(), self.setup.alphabet.language);
        let folded = self.folded_guess(typed);
        let letters = letters_of(&folded);
        // Checked before the cooldown, because a player who repeats a guess at once has probably missed the reply.
        let guess = if rulebook.takes_phrases() { &letters } else { &folded };
        rulebook.repeated(self, guess).map_or(Ok(()), Err)?;
        self.check_player(turn).map_err(MoveRefusal::Turn)?;
        if !self.is_spelt_by(&letters) {
            // A guess is shown as its letters alone, so spaces must not hide what they spell.
            for text in [&folded, &letters] {
                check_wording(text, language, turn.wording).map_err(MoveRefusal::Text)?;
            }
        }
        rulebook.action(self, attempt, folded, turn)
    }

    /// A guess of the wrong length is read another way if that has the word's length: DER HUND as HUND, SALT AND
    /// PEPPER as SALT & PEPPER, and STRASSE as STRAßE if that is a word.
    pub fn folded_guess(&self, typed: &str) -> String {
        let language = self.setup.alphabet.language;
        let folded = without_punctuation_around(&self.setup.alphabet.fold(typed)).to_owned();
        let length = |text: &str| letters_of(text).chars().count();
        if length(&folded) == self.length() {
            return folded;
        }
        let bare = self.setup.alphabet.fold(without_notes(&tidy(typed), None));
        let after_article =
            folded.split_once(' ').filter(|(first, _)| is_article(first, None)).map(|it| it.1.to_owned());
        let (wordings, mut readings) = ([bare, without_notes(&folded, None).to_owned()], Vec::new());
        for wording in wordings.into_iter().chain(after_article).chain(with_ands(&folded)) {
            let mut shorter = self.shorter_readings(&wording);
            shorter.retain(|reading| self.is_spelt_by(reading) || language.has_word(reading));
            readings.extend(shorter.into_iter().chain((length(&wording) == self.length()).then_some(wording)));
        }
        readings.into_iter().rev().max_by_key(|reading| self.is_spelt_by(reading)).unwrap_or(folded)
    }

    /// Whether `text` has the letters of a hidden word.
    pub(super) fn is_spelt_by(&self, text: &str) -> bool {
        self.words.iter().any(|hidden| letters_of(&hidden.word) == letters_of(text))
    }

    fn shorter_readings(&self, folded: &str) -> Vec<String> {
        match letters_of(folded).chars().count().saturating_sub(self.length()) {
            0 => Vec::new(),
            extra => self.setup.alphabet.language.shorter_readings(folded, extra),
        }
    }

    /// Whether this player may guess at all just now.
    pub fn check_player(&self, turn: &Turn<'_>) -> Result<(), TurnRefusal> {
        if self.setup.origin == Origin::Challenge && turn.player == self.starter_even_if_erased() {
            return Err(TurnRefusal::OwnChallenge);
        }
        turn.check_cooldown()
    }

    fn check_giving_up(&self, turn: &Turn<'_>) -> Result<Action, MoveRefusal> {
        // The absolute difference is used, so that putting the clock back by a day does not add a day to the wait.
        let wait = LEFT_AFTER - turn.now.duration_since(self.last_played()).abs();
        if turn.player == self.starter || turn.moderator || !wait.is_positive() {
            turn.check_cooldown().map(|()| Action::GiveUp).map_err(MoveRefusal::Turn)
        } else {
            Err(MoveRefusal::TooSoonToGiveUp { minutes: wait.unsigned_abs().as_millis().div_ceil(60_000) })
        }
    }

    pub(super) fn whole_word(&self, guess: String) -> Result<String, MoveRefusal> {
        check_letters(&guess, self.setup.alphabet.language).map_err(MoveRefusal::Text)?;
        let (expected, got) = (self.length(), guess.chars().count());
        if got == expected {
            Ok(guess)
        } else if self.shorter_readings(&guess).is_empty() {
            Err(MoveRefusal::WrongLength { expected, got })
        } else {
            Err(MoveRefusal::TooLongWithPairs { expected, got })
        }
    }
}
