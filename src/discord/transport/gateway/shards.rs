//! Which servers this process looks after.

use std::collections::BTreeSet;

use parking_lot::Mutex;

use crate::ids::Scope;

/// The shards that the host chose for this process.
pub struct Sharding {
    /// In order, and each below `count`.
    pub ids: Vec<u32>,
    pub count: u32,
}

pub struct Shards {
    /// The number of shards in all processes together.
    pub count: u32,
    /// The shards that this process runs, in order.
    pub ids: Vec<u32>,
    /// Whether the count is Discord's recommendation.
    pub automatic: bool,
    /// The shards that have stored their list of servers. Only these run jobs, so no server that rejoined is erased.
    ready: Mutex<BTreeSet<u32>>,
}

impl Shards {
    pub fn new(chosen: Option<Sharding>, recommended: u32) -> Self {
        let (automatic, count) = (chosen.is_none(), recommended.max(1));
        let Sharding { ids, count } = chosen.unwrap_or_else(|| Sharding { ids: (0..count).collect(), count });
        Self { count, ids, automatic, ready: Mutex::default() }
    }

    /// By Discord's formula. Direct messages come to shard 0.
    pub fn of(&self, scope: Scope) -> u32 {
        scope.server().and_then(|server| u32::try_from((server.0 >> 22) % i64::from(self.count)).ok()).unwrap_or(0)
    }

    pub fn set_ready(&self, shard: u32) {
        self.ready.lock().insert(shard);
    }

    pub fn is_ready_for(&self, scope: Scope) -> bool {
        self.ready.lock().contains(&self.of(scope))
    }

    /// How many processes like this one it would take to run every shard.
    pub fn processes(&self) -> u32 {
        self.count.div_ceil(u32::try_from(self.ids.len()).unwrap_or(self.count).max(1))
    }
}
