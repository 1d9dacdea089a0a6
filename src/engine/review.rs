//! Hands finished games to the coach.

use std::sync::{Arc, Mutex, PoisonError};

use quick_cache::unsync::Cache;

use super::{Caller, Engine, Result};
use crate::coach::{self, Opening, Review};
use crate::game::{Kind, Outcome, Refusal, Table};
use crate::ids::GameId;
use crate::view::View;
use crate::words::PackId;

/// The best opening for each pack, kind, length and hard mode that has been reviewed lately.
pub type Openings = Arc<Mutex<Cache<(PackId, Kind, usize, bool), Option<Opening>>>>;

pub fn openings() -> Openings {
    Arc::new(Mutex::new(Cache::new(256)))
}

impl Engine {
    /// With no `id`, of whichever ended last: a game in this channel, or the caller's own daily.
    pub async fn review(&self, caller: &Caller, id: Option<GameId>) -> Result<(View, Review)> {
        let place = self.workshop.reserve()?;
        let game = match id {
            Some(id) => self.store.game(id).await?,
            None => self.store.last_finished(caller.server, caller.channel, caller.player).await?,
        };
        let game = game.filter(|game| match (game.table, game.outcome()) {
            (_, None) => false,
            (Table::Channel(channel), _) => channel == caller.channel,
            (Table::Daily { server, player, .. }, outcome) => {
                (server, player) == (caller.server, caller.player) && outcome != Some(Outcome::Expired)
            }
        });
        let game = game.ok_or(Refusal::NothingToReview)?;
        let (pack, openings) = (self.pack(game.server, &game.setup.pack).await?, Arc::clone(&self.openings));
        let job = move || {
            let mut openings = openings.lock().unwrap_or_else(PoisonError::into_inner);
            let key = (game.setup.pack.clone(), game.setup.kind, game.length(), game.setup.hard);
            let mut opening = openings.get(&key).cloned().flatten();
            let review = coach::review(&game, pack.as_deref(), &mut opening);
            openings.insert(key, opening);
            (game.view(), review)
        };
        place.run(job).await
    }
}
