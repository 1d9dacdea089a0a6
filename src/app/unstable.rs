//! The internals that this crate's own tests, benchmarks and tools use. They can change in any release.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio_util::sync::CancellationToken;

use super::config::Config;
pub use crate::coach::{Openings, review};
use crate::discord::Service;
pub use crate::engine::{Caller, Clock, Engine};
use crate::game::{Action, Move, Origin, Setup};
pub use crate::game::{Attempt, Game, Kind, Options};
pub use crate::ids::{ChannelId, EventId, GameId, PlayerId, ServerId};
pub use crate::import::import;
pub use crate::render::Locale;
pub use crate::server::{LeaderboardPage, Period};
pub use crate::store::Store;
pub use crate::words::{Language, PackId, english};

pub mod picture {
    pub use crate::render::picture::{board, statistics};
    pub use crate::server::{Category, Record, Streak};
}

/// An English game with `guesses` already played. The guesses are not validated and have to be in capitals.
pub fn sample(kind: Kind, word: &str, guesses: &[&str]) -> Game {
    let setup = Setup::new(&Options { kind: Some(kind), ..Options::default() }, Origin::Drawn, english());
    let mut game = Game::standalone(setup, word.to_owned());
    for guess in guesses {
        let action = guess.parse().map_or_else(|_| Action::Word((*guess).to_owned()), Action::Letter);
        game.apply(Move { event: None, player: game.starter, at: game.started, action, word: None });
    }
    game
}

/// Runs the bot for a test, with `env` as the text of its `.env` file, the given clock and a short upkeep interval.
pub async fn serve(env: &str, clock: Clock) -> anyhow::Result<()> {
    let config = Config::parse(env.as_bytes())?;
    let engine = Engine::new(Store::open(config.database_url()?).await?, Vec::new(), clock, StdRng::seed_from_u64(1));
    let access = config.discord()?.context("no token")?;
    let (sharding, upkeep_every) = (config.sharding()?, Duration::from_millis(5));
    let service = Service { access, sharding, engine: Arc::new(engine), metrics: Arc::default(), upkeep_every };
    service.run(&CancellationToken::new()).await
}
