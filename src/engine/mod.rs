//! Runs games for every front end. Each move locks its game, is checked by the rules, and is stored before the answer.

mod announcements;
mod autoplay;
mod boards;
mod cancel;
mod champion;
mod cooldown;
mod daily;
mod daily_word;
mod draw;
mod draw_locks;
mod error;
mod guess_guard;
mod jobs;
mod languages;
mod live;
mod members;
mod membership;
mod pack_cache;
mod packs;
mod play;
mod points;
mod posts;
mod privacy;
mod queue;
mod race_messages;
mod race_standings;
mod race_start;
mod races;
mod recap;
mod records;
mod review;
mod scheduled_games;
mod settings;
mod slots;
mod start;
#[cfg(test)]
mod tests;
mod unshown;
mod week;

use std::sync::Arc;

use jiff::Timestamp;
use parking_lot::Mutex;
use rand::rngs::StdRng;
use tokio::sync::Semaphore;

use crate::game::{Game, GameKey};
use crate::ids::{ChannelId, EventId, PlayerId, Scope};
use crate::server::Settings;
use crate::store::{self, Member, Store};
use crate::words::{Pack, english_packs};
pub use autoplay::{AutoplayRefusal, FirstGame};
pub use cancel::{Cancelled, NothingToCancel};
pub use champion::RoleChanges;
use cooldown::LastPost;
pub use cooldown::PostKind;
pub use daily::{ErasedBoard, ModeIsFixed, NothingToShare};
pub use error::{Error, Failure, Result};
pub use guess_guard::AmbiguousGuess;
pub use jobs::{CHECK_AGAIN_AFTER, NextRun, Step};
pub use members::Blocked;
use pack_cache::PackCache;
pub use packs::{AddPackRefusal, MOST_PACKS, NotOwnPack, ROOM_IN_A_SERVER, ROOM_IN_ALL_SERVERS};
pub use play::PlayRefusal;
pub use posts::{LastMessage, PostFailure, Posted};
pub use privacy::ExportFile;
use queue::FairQueue;
pub use race_messages::{Edited, ShownRace};
pub use race_start::{RaceStart, RaceStartRefusal};
pub use races::RaceRefusal;
use review::ReviewCache;
pub use review::{ReviewRefusal, Reviewed};
pub use settings::{Overview, SettingsRefusal};
use slots::Slots;
pub use start::StartRefusal;

pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// Who is asking, and where.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub event: EventId,
    pub scope: Scope,
    pub channel: ChannelId,
    pub player: PlayerId,
    /// Whether the player may manage messages in this channel.
    pub moderator: bool,
}

pub struct Engine {
    store: Store,
    games: Slots<GameKey, Game>,
    settings: Slots<Scope, Arc<Settings>>,
    members: Slots<(Scope, PlayerId), Member>,
    last_posts: Slots<(Scope, PlayerId, PostKind), LastPost>,
    /// The event that last showed each race board.
    visits: Slots<GameKey, EventId>,
    draw_locks: Slots<Scope, Arc<Semaphore>>,
    /// The packs that every server can play, besides the other languages': English, the themes and the host's.
    shared_packs: Vec<Arc<Pack>>,
    uploaded_packs: PackCache,
    reviews: ReviewCache,
    queues: Queues,
    clock: Clock,
    random: Mutex<StdRng>,
}

/// One queue for each kind of heavy work, so that a quick kind never waits for a slow one.
struct Queues {
    /// Choosing a word, for a new game or an evil guess.
    draws: FairQueue,
    reviews: FairQueue,
    /// Statistics, leaderboards and their resets, exports and erasures.
    reports: FairQueue,
    /// Adding and removing packs. These run one at a time, because an upload takes more memory than anything else.
    uploads: FairQueue,
}

impl Engine {
    pub fn new(store: Store, hosts_packs: Vec<Arc<Pack>>, clock: Clock, random: StdRng) -> Self {
        Self {
            store,
            games: Slots::default(),
            settings: Slots::default(),
            members: Slots::default(),
            last_posts: Slots::default(),
            visits: Slots::default(),
            draw_locks: Slots::default(),
            shared_packs: english_packs().cloned().chain(hosts_packs).collect(),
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

    pub async fn checkpoint(&self) -> Result<()> {
        Ok(self.store.checkpoint().await?)
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }
}
