//! Runs games for every front end. Each move locks its game, is checked by the rules, and is stored before the answer.

mod daily;
mod edits;
mod error;
mod games;
mod jobs;
mod packs;
mod queue;
mod race;
mod records;
mod schedule;
mod servers;
mod slots;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use jiff::Timestamp;
use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::game::{BoardId, Game, GameKey};
use crate::ids::{ChannelId, EventId, PlayerId, Scope};
use crate::server::Settings;
use crate::store::{self, Store};
use crate::words::Pack;
pub use daily::{ErasedBoard, ModeIsFixed, NothingToShare, NowhereToNudge, OwedCard};
use daily::{FinishedStreaks, MOST_FINISHED_STREAKS};
pub use edits::{Edited, wait_to_edit};
pub use error::Error::{Failed, Refused};
pub use error::{ATTEMPTS, Error, Failure, Result};
pub use games::{
    Activity, AmbiguousGuess, MOST_AVOIDED, NothingToCancel, PlayRefusal, ReviewRefusal, Reviewed, StartRefusal,
    choose, choose_several, without,
};
use games::{Cooldowns, Reviews};
use jobs::Jobs;
pub use jobs::{CHECK_AGAIN_AFTER, Claim, LastMessage, NextRun, PostFailure, Posted, Step};
use packs::Packs;
pub use packs::{
    AddPackRefusal, Listed, MOST_PACKS, NotOwnPack, PackFiles, ROOM_IN_A_SERVER, ROOM_IN_ALL_SERVERS, built_in_pack,
};
use queue::FairQueue;
pub use race::{RaceRefusal, RaceStart, RaceStartRefusal};
pub use records::ExportFile;
pub use schedule::{AutoplayRefusal, FirstGame};
use servers::Servers;
pub use servers::{AcceptRefusal, Blocked, MOST_ACCEPTED_WORDS, SettingsRefusal, polite_names};
use slots::{Cached, Slots};

pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// Who is asking, and where.
#[derive(Clone)]
pub struct Caller {
    pub event: EventId,
    pub scope: Scope,
    pub channel: ChannelId,
    pub player: PlayerId,
    /// Whether the player may manage messages in this channel.
    pub moderator: bool,
    /// Loaded once for the whole request.
    pub settings: Arc<Settings>,
    /// The name that the player goes by, if that is not the one that is stored.
    pub new_name: Option<String>,
}

pub struct Engine {
    pub store: Store,
    pub packs: Packs,
    pub servers: Servers,
    pub jobs: Jobs,
    pub cooldowns: Cooldowns,
    games: Slots<GameKey, Cached<Game>>,
    /// The event that last showed each race board.
    visits: Slots<GameKey, Cached<EventId>>,
    reviews: Reviews,
    streaks: FinishedStreaks,
    /// For choosing a word. Each kind of heavy work has its own queue, so that a quick kind never waits for a slow one.
    draws: FairQueue,
    /// For statistics, leaderboards and their resets, exports and erasures.
    reports: FairQueue,
    clock: Clock,
    random: Mutex<StdRng>,
}

impl Caller {
    /// With no power to moderate, and no new name.
    pub fn new(event: EventId, scope: Scope, channel: ChannelId, player: PlayerId, settings: Arc<Settings>) -> Self {
        Self { event, scope, channel, player, moderator: false, settings, new_name: None }
    }

    fn key(&self, board: BoardId) -> GameKey {
        match board {
            BoardId::Channel(_) => GameKey::Channel(self.channel),
            BoardId::Daily(day) => GameKey::Daily { scope: self.scope, day, player: self.player },
            BoardId::Practice(word) => GameKey::Practice { word, player: self.player },
            BoardId::Race(word) => GameKey::Race { word, player: self.player },
        }
    }
}

impl Engine {
    pub fn new(store: Store, hosts_packs: Vec<Arc<Pack>>, clock: Clock, random: StdRng) -> Self {
        Self {
            packs: Packs::new(store.clone(), hosts_packs),
            servers: Servers::new(store.clone(), Arc::clone(&clock)),
            jobs: Jobs::new(store.clone(), Arc::clone(&clock)),
            cooldowns: Cooldowns::new(Arc::clone(&clock)),
            games: Slots::default(),
            visits: Slots::default(),
            reviews: Reviews::new(),
            streaks: FinishedStreaks::new(MOST_FINISHED_STREAKS),
            draws: FairQueue::new(2),
            reports: FairQueue::new(store::LONG_READS.into()),
            random: Mutex::new(random),
            store,
            clock,
        }
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// A new generator, seeded from the engine's, that a task can take to another thread.
    fn fork_random(&self) -> StdRng {
        StdRng::from_rng(&mut *self.random.lock())
    }
}
