//! Runs games for every front end: it locks a table, asks the rules, and commits before it answers.

mod daily;
mod draw;
mod live;
mod pack_cache;
mod packs;
mod play;
mod privacy;
mod queue;
mod recap;
mod records;
mod review;
mod settings;
mod start;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use jiff::Timestamp;
use parking_lot::Mutex;
use rand::rngs::StdRng;

use crate::game::{Game, Refusal, Table};
use crate::ids::{ChannelId, EventId, PlayerId, ServerId};
use crate::settings::Settings;
use crate::store::{self, Store};
use crate::view::View;
use crate::words::{Pack, built_in};
use live::Live;
use pack_cache::PackCache;
pub use packs::MOST_PACKS;
pub use privacy::ExportFile;
use queue::FairQueue;
use review::ReviewCache;

pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// Who is asking, and where.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub event: EventId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub player: PlayerId,
    /// May manage messages here.
    pub moderator: bool,
}

/// Why a request did not go through.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// A game is open here already: this one.
    #[error("A game is open already.")]
    Occupied(Box<View>),
    /// The game is over, and this is how it ended.
    #[error("That game is over.")]
    Ended(Box<View>),
    /// Our fault or the database's. The cause is for the log, not the player.
    #[error(transparent)]
    Failed(#[from] anyhow::Error),
}

pub type Result<T> = std::result::Result<T, Stop>;

impl From<store::Error> for Stop {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Busy => Refusal::Busy.into(),
            error => Self::Failed(anyhow::Error::new(error).context("the database failed")),
        }
    }
}

pub struct Engine {
    store: Store,
    games: Live<Table, Game>,
    settings: Live<ServerId, Arc<Settings>>,
    /// Built in, or the host's.
    shared_packs: Vec<Arc<Pack>>,
    uploaded_packs: PackCache,
    reviews: ReviewCache,
    queues: Queues,
    clock: Clock,
    random: Mutex<StdRng>,
}

/// One for each kind of heavy work, so that a quick kind never waits for a slow one.
struct Queues {
    /// Choosing a word, for a new game or an evil guess.
    draws: FairQueue,
    reviews: FairQueue,
    /// Statistics, leaderboards, exports and erasures.
    reports: FairQueue,
    /// Every change to a server's packs. One at a time, because an upload takes more memory than anything else.
    uploads: FairQueue,
}

impl Engine {
    pub fn new(store: Store, hosts_packs: Vec<Arc<Pack>>, clock: Clock, random: StdRng) -> Self {
        Self {
            store,
            games: Live::default(),
            settings: Live::default(),
            shared_packs: built_in().iter().cloned().chain(hosts_packs).collect(),
            uploaded_packs: PackCache::new(),
            reviews: ReviewCache::new(),
            queues: Queues {
                draws: FairQueue::new(2),
                reviews: FairQueue::new(3),
                reports: FairQueue::new(store::LONG_READS.into()),
                uploads: FairQueue::new(1),
            },
            clock,
            random: Mutex::new(random),
        }
    }

    /// Frees the memory of whatever nobody is using this instant. It is all in the database.
    pub fn forget_idle(&self) {
        self.games.forget_idle();
        self.settings.forget_idle();
    }

    pub async fn checkpoint(&self) -> Result<()> {
        Ok(self.store.checkpoint().await?)
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }
}
