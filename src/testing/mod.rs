//! Helpers and fixtures for unit tests.

#[path = "../../tests/support/database.rs"]
pub mod database;
mod layers;

use std::collections::BTreeMap;
use std::path::PathBuf;

use jiff::Timestamp;
use proc_macro2::TokenStream;
use proptest::test_runner::{Config, RngSeed};

use crate::game::{Attempt, Game, Kind, Turn, WordingRules};
use crate::ids::PlayerId;
use crate::scoring::Mark;
use crate::store::{connection_url, migrate};
use crate::words::english;

pub const ALICE: PlayerId = PlayerId(1);
pub const BOB: PlayerId = PlayerId(2);

/// An empty database, as a release with this schema made it.
pub async fn database_at(schema: i64) -> database::Database {
    let database = database::Database::new().await;
    migrate(&mut database::connect(&connection_url(&database.url)).await, Some(schema)).await.unwrap();
    database
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2015), failure_persistence: None, ..Config::default() }
}

/// A game that Alice started.
pub fn game(kind: Kind, word: &str) -> Game {
    crate::unstable::sample(kind, word, &[])
}

pub fn turn(player: PlayerId) -> Turn<'static> {
    Turn {
        player,
        moderator: false,
        now: Timestamp::UNIX_EPOCH,
        cooldown: None,
        wording: WordingRules::default(),
        pack: Some(english()),
    }
}

/// Reads `typed` as a guess, or as a solve if it starts with `!`.
pub fn attempt(typed: &str) -> Attempt<'_> {
    typed.strip_prefix('!').map_or(Attempt::Guess(typed), Attempt::Solve)
}

#[track_caller]
pub fn played(mut game: Game, guesses: &[&str]) -> Game {
    for guess in guesses {
        let action = game.check(attempt(guess), &turn(ALICE)).unwrap();
        game.apply(turn(ALICE).to_move(None, action));
    }
    game
}

/// Parses a hint as the reference data writes it, such as `GY--G`: `G` is in place and `Y` is elsewhere.
pub fn marks_of(pattern: &str) -> Vec<Mark> {
    let mark = |symbol| match symbol {
        'G' => Mark::InPlace,
        'Y' => Mark::Elsewhere,
        _ => Mark::Absent,
    };
    pattern.chars().map(mark).collect()
}

pub fn reference(name: &str) -> String {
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

/// The crate's code without its tests, by path under `src`.
pub fn source_files() -> BTreeMap<PathBuf, TokenStream> {
    let root = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let (mut waiting, mut files) = (vec![root.clone()], BTreeMap::new());
    while let Some(path) = waiting.pop() {
        if path.file_stem().unwrap().to_string_lossy().starts_with("test") {
            continue;
        } else if path.is_dir() {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("mod tests {").next().unwrap();
            files.insert(path.strip_prefix(&root).unwrap().to_owned(), code.parse().unwrap());
        }
    }
    files
}
