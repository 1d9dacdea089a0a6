//! Reviews of finished games, which the coach computes and this module caches.

use std::sync::Arc;

use parking_lot::Mutex;
use quick_cache::unsync::Cache;

use super::Error::{self, Refused};
use super::{Caller, Engine, Result};
use crate::coach::{self, Opening, Review};
use crate::game::{Game, GameKey, Kind, Outcome, View};
use crate::ids::GameId;
use crate::words::{List, PackId};

/// A pack, a kind of game, a length, and whether it is hard mode.
type OpeningKey = (PackId, Kind, usize, bool);

#[derive(Debug, PartialEq)]
pub struct NothingToReview;

/// Recent results of the coach's searches.
pub struct ReviewCache {
    /// Kept so that turning a page, or a request from a second member, needs no new search.
    reviews: Mutex<Cache<GameId, Arc<Review>>>,
    openings: Mutex<Cache<OpeningKey, Option<Opening>>>,
}

impl ReviewCache {
    pub fn new() -> Self {
        Self { reviews: Mutex::new(Cache::new(128)), openings: Mutex::new(Cache::new(256)) }
    }

    fn get(&self, id: GameId) -> Option<Arc<Review>> {
        self.reviews.lock().get(&id).cloned()
    }
}

impl Engine {
    /// Reviews the game `id`, or else whichever ended last: a game in this channel or the caller's own daily.
    pub async fn review(
        &self,
        caller: &Caller,
        id: Option<GameId>,
    ) -> Result<(View, Arc<Review>), Error<NothingToReview>> {
        let game = match id {
            Some(id) => self.store.game(id).await?,
            None => self.store.last_finished(caller.server, caller.channel, caller.player).await?,
        };
        let game = game.filter(|game| match (game.key, game.outcome()) {
            (_, None) => false,
            (GameKey::Channel(channel), _) => channel == caller.channel,
            (GameKey::Daily { server, player, .. }, outcome) => {
                (server, player) == (caller.server, caller.player) && outcome != Some(Outcome::Expired)
            }
        });
        let game = game.ok_or(Refused(NothingToReview))?;
        let view = game.view();
        match self.reviews.get(game.id) {
            Some(review) => Ok((view, review)),
            None => Ok((view, self.search(caller, game).await?)),
        }
    }

    async fn search(&self, caller: &Caller, game: Game) -> Result<Arc<Review>> {
        let permit = self.queues.reviews.enter(caller).await?;
        // Another request may have reviewed the same game while this one waited.
        if let Some(review) = self.reviews.get(game.id) {
            return Ok(review);
        }
        let pack = self.pack(game.server, &game.setup.pack).await?;
        let parts = pack.iter().flat_map(|pack| {
            [List::Answers, List::Guesses].map(|list| pack.layout.parts_of_length(list, game.word.chars().count()))
        });
        let parts = self.parts(game.server, &game.setup.pack, parts.flatten().collect()).await?;
        let (id, key) = (game.id, (game.setup.pack.clone(), game.setup.kind, game.length(), game.setup.hard));
        let mut opening = self.reviews.openings.lock().get(&key).cloned().flatten();
        let task = move || {
            let pack = pack.zip(parts).map(|(pack, parts)| pack.with_parts(&parts));
            (Arc::new(coach::review(&game, pack.as_deref(), &mut opening)), opening)
        };
        let (review, opening) = permit.run(task).await?;
        self.reviews.openings.lock().insert(key, opening);
        self.reviews.reviews.lock().insert(id, Arc::clone(&review));
        Ok(review)
    }
}
