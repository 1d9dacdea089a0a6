//! Short ways to set a scene in unit tests.

use jiff::{SignedDuration, Timestamp};
use proptest::test_runner::{Config, RngSeed};

use crate::game::{Attempt, Game, Kind, Turn};
use crate::ids::PlayerId;
use crate::scoring::Mark;
use crate::words::english;

pub const ALICE: PlayerId = PlayerId(1);
pub const BOB: PlayerId = PlayerId(2);

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2015), failure_persistence: None, ..Config::default() }
}

/// A game that Alice started.
pub fn game(kind: Kind, word: &str) -> Game {
    crate::unstable::sample(kind, word, &[])
}

pub fn turn(player: PlayerId) -> Turn<'static> {
    Turn { player, moderator: false, now: Timestamp::UNIX_EPOCH, cooldown: SignedDuration::ZERO, pack: Some(english()) }
}

/// A guess, or after `!` a solve.
pub fn attempt(typed: &str) -> Attempt<'_> {
    typed.strip_prefix('!').map_or(Attempt::Guess(typed), Attempt::Solve)
}

#[track_caller]
pub fn played(mut game: Game, guesses: &[&str]) -> Game {
    for guess in guesses {
        let action = game.check(attempt(guess), &turn(ALICE)).unwrap();
        game.apply(turn(ALICE).play(None, action));
    }
    game
}

/// Reads the outside cases' notation, such as `GY--G`.
pub fn marks_of(pattern: &str) -> Vec<Mark> {
    let mark = |symbol| match symbol {
        'G' => Mark::InPlace,
        'Y' => Mark::Elsewhere,
        _ => Mark::Absent,
    };
    pattern.chars().map(mark).collect()
}

fn reference(name: &str) -> String {
    let folder = std::env::var("REFERENCE_DATA").expect("REFERENCE_DATA names the folder of outside cases");
    std::fs::read_to_string(format!("{folder}/cases/{name}")).unwrap()
}

pub fn reference_rows(name: &str) -> Vec<Vec<String>> {
    let rows: Vec<_> = reference(name).lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn reference_words(name: &str) -> Vec<String> {
    reference(name).lines().map(str::to_uppercase).collect()
}
