//! Reviews of finished games, which the coach computes and this module caches.

use std::sync::Arc;

use parking_lot::Mutex;
use quick_cache::unsync::Cache;

use super::error::Error::{self, Refused};
use super::error::Result;
use super::{Caller, Engine};
use crate::coach::{self, Openings, Review};
use crate::game::{Game, GameKey, Kind, Outcome, View};
use crate::ids::{ChannelId, GameId};
use crate::words::{List, PackId};

/// A pack, a kind of game, a length, and whether it is hard mode.
type OpeningKey = (PackId, Kind, usize, bool);

#[derive(Debug, PartialEq)]
pub enum ReviewRefusal {
    NothingToReview,
    /// The review would list words of a small pack, from which a manager's race in this channel has drawn.
    RaceIsOpen(ChannelId),
}

/// Which finished game to review.
#[derive(Clone, Copy)]
pub enum Reviewed {
    Game(GameId),
    LastInChannel,
    LastDaily,
    /// Whichever ended last, of those two and the caller's boards in the channel's last race.
    Last,
}

/// Recent results of the coach's searches.
pub struct ReviewCache {
    /// Kept so that turning a page, or a request from a second member, needs no new search.
    reviews: Mutex<Cache<GameId, Arc<Review>>>,
    openings: Mutex<Cache<OpeningKey, Openings>>,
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
    /// Reviews a game of the caller's channel, or a private board of their own.
    pub async fn review(&self, caller: &Caller, which: Reviewed) -> Result<(View, Arc<Review>), Error<ReviewRefusal>> {
        let game = self.game_to_review(caller, which).await?.ok_or(Refused(ReviewRefusal::NothingToReview))?;
        if let Some(channel) = self.store.race_to_spoil(game.scope, &game.setup.pack.name, caller.player).await? {
            return Err(Refused(ReviewRefusal::RaceIsOpen(channel)));
        }
        let view = game.view();
        match self.reviews.get(game.id) {
            Some(review) => Ok((view, review)),
            None => Ok((view, self.search(caller, game).await?)),
        }
    }

    pub async fn has_daily_to_review(&self, caller: &Caller) -> Result<bool> {
        Ok(self.game_to_review(caller, Reviewed::LastDaily).await?.is_some())
    }

    async fn game_to_review(&self, caller: &Caller, which: Reviewed) -> Result<Option<Game>> {
        let (scope, channel, player) = (caller.scope, Some(caller.channel), Some(caller.player));
        let game = match which {
            Reviewed::Game(id) => self.store.game(id).await?,
            Reviewed::LastInChannel => self.store.last_finished(scope, channel, None).await?,
            Reviewed::LastDaily => self.store.last_finished(scope, None, player).await?,
            Reviewed::Last => self.store.last_finished(scope, channel, player).await?,
        };
        Ok(game.filter(|game| match (game.key, game.outcome()) {
            (_, None) => false,
            (GameKey::Channel(channel), _) => channel == caller.channel,
            (GameKey::Daily { scope, player, .. }, outcome) => {
                (scope, player) == (caller.scope, caller.player) && outcome != Some(Outcome::Expired)
            }
            (GameKey::Race { player, .. }, _) => (game.scope, player) == (caller.scope, caller.player),
        }))
    }

    async fn search(&self, caller: &Caller, game: Game) -> Result<Arc<Review>> {
        let permit = self.queues.reviews.enter(caller).await?;
        // Another request may have reviewed the same game while this one waited.
        if let Some(review) = self.reviews.get(game.id) {
            return Ok(review);
        }
        let pack = self.pack(game.scope, &game.setup.pack).await?;
        let parts = pack.iter().flat_map(|pack| {
            [List::Answers, List::Guesses, List::Spellings]
                .map(|list| pack.layout.parts_of_length(list, game.word.chars().count()))
        });
        let parts = self.parts(game.scope, &game.setup.pack, parts.flatten().collect()).await?;
        let (id, key) = (game.id, (game.setup.pack.clone(), game.setup.kind, game.length(), game.setup.hard));
        let mut openings = self.reviews.openings.lock().get(&key).cloned().unwrap_or_default();
        let task = move || {
            let pack = pack.zip(parts).map(|(pack, parts)| pack.with_parts(&parts));
            (Arc::new(coach::review(&game, pack.as_deref(), &mut openings)), openings)
        };
        let (review, openings) = permit.run(task).await?;
        self.reviews.openings.lock().insert(key, openings);
        self.reviews.reviews.lock().insert(id, Arc::clone(&review));
        Ok(review)
    }
}
