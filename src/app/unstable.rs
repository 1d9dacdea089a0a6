//! The internals that this crate's own tests, benchmarks and tools use. They can change in any release.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use jiff::SignedDuration;
use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio_util::sync::CancellationToken;

use super::settings::Config;
pub use crate::coach::{Openings, review};
use crate::discord::Service;
pub use crate::engine::{Caller, Clock, Engine};
use crate::game::{Action, Move, Origin, Placed, Race, RaceTerms, Racer, Scoreboard, Setup};
pub use crate::game::{Attempt, BoardId, Game, Kind, Options};
pub use crate::ids::{ChannelId, EventId, GameId, PlayerId, Scope, ServerId};
use crate::ids::{Day, RaceId};
pub use crate::import::{Choices, import};
pub use crate::render::Locale;
pub use crate::server::zones::place_key;
use crate::server::{Card, DayScores, Finish, Streak};
pub use crate::server::{LeaderboardPage, Period};
pub use crate::store::Store;
pub use crate::words::{
    Blocklist, BuiltIn, Definition, LANGUAGE_PACKS, Language, MOST_LETTERS, PackId, PackedList, commoner_twins,
    english, has_joined_signs,
};

pub mod picture {
    pub use crate::render::picture::{board, card, scoreboard, statistics};
    pub use crate::server::{Category, Record, Streak};
}

/// An English game with `guesses` already played. The guesses are not validated and have to be in capitals.
/// A `+` parts the words of several boards.
pub fn sample(kind: Kind, words: &str, guesses: &[&str]) -> Game {
    let words = Vec::from_iter(words.split('+').map(Into::into));
    let setup = Setup::new(&Options { boards: Some(words.len()), ..Options::of(kind) }, Origin::Drawn, english());
    let mut game = Game::standalone(setup, words);
    for guess in guesses {
        let action = guess.parse().map_or_else(|_| Action::Word((*guess).to_owned()), Action::Letter);
        game.apply(Move { event: None, player: game.starter, at: game.started, action, word: None });
    }
    game
}

/// An open race of `words` words. Each player is a name, how many words they have solved and missed, and their board.
pub fn sample_race(words: usize, players: &[(String, usize, usize, Game)]) -> Scoreboard {
    let Game { scope, starter, started, setup, .. } = sample(Kind::Classic, "", &[]);
    let (terms, channel) = (RaceTerms { words, minutes: 5, deadline: started }, ChannelId::NONE);
    let race = Race { id: RaceId(0), scope, channel, starter, started, terms, setup, is_over: false };
    let players = || (1..).map(PlayerId).zip(players);
    let racers = players().map(|(player, &(_, solved, missed, _))| {
        let time = SignedDuration::from_secs(player.0 * i64::from(solved > 0));
        Racer { player, solved, missed, guesses: solved * 7 / 2, time }
    });
    let mut standings = Placed::rank(racers.collect());
    for line in &mut standings {
        let board = players().find(|(player, _)| *player == line.racer.player).map(|(_, (.., board))| board);
        line.marks = board.map(|board| board.view().marks_only()).unwrap_or_default();
    }
    let names = players().map(|(player, (name, ..))| (player, name.clone())).collect();
    Scoreboard { race, standings, names, words: Vec::new() }
}

/// The card of a day on which each of `players`, a name and their board, has finished.
pub fn sample_card(players: &[(String, Game)]) -> Card {
    let (mut scores, mut marks) = (DayScores::default(), HashMap::new());
    for (player, (name, game)) in (1..).map(PlayerId).zip(players) {
        let view = game.view();
        scores.finishes.push(Finish { player, guesses: view.is_won().then_some(view.rows().len()), streak: 0 });
        scores.names.insert(player, name.clone());
        marks.insert(player, view.marks_only());
    }
    scores.finishes.sort_by_key(|finish| finish.guesses.unwrap_or(usize::MAX));
    let (date, streak) = (Date::constant(2026, 9, 28), Streak::default());
    Card { day: Day(0), date, scores, marks, is_right_to_left: false, streak }
}

/// Runs the bot for a test, with `env` as the text of its `.env` file, the given clock and a short upkeep interval.
pub async fn serve(env: &str, clock: Clock) -> anyhow::Result<()> {
    let config = Config::parse(env.as_bytes())?;
    let engine =
        Engine::new(Store::open(&config.database_url()?.expose()).await?, Vec::new(), clock, StdRng::seed_from_u64(1));
    let access = config.discord()?.context("no token")?;
    let (sharding, upkeep_every) = (config.sharding()?, Duration::from_millis(5));
    let service = Service { access, sharding, engine: Arc::new(engine), metrics: Arc::default(), upkeep_every };
    service.run(&CancellationToken::new()).await
}
