//! Tracks which servers have the bot user. A server that added only the commands is known only from their use.

use std::collections::HashSet;

use parking_lot::Mutex;

use crate::ids::ServerId;

#[derive(Default)]
pub struct Presence(Mutex<Servers>);

#[derive(Default)]
struct Servers {
    joined: HashSet<ServerId>,
    /// The servers without the bot user whose use of the commands has been recorded since the last upkeep.
    used: HashSet<ServerId>,
}

impl Presence {
    pub fn set_joined(&self, server: ServerId, joined: bool) {
        let mut servers = self.0.lock();
        servers.used.remove(&server);
        if joined {
            servers.joined.insert(server);
        } else {
            servers.joined.remove(&server);
        }
    }

    /// Replaces the joined servers for which `ours` is true with `joined`, and keeps the rest.
    pub fn set_all_joined(&self, joined: &HashSet<ServerId>, ours: impl Fn(ServerId) -> bool) {
        let mut servers = self.0.lock();
        servers.joined.retain(|&server| !ours(server));
        servers.joined.extend(joined);
    }

    /// True for the first use since the last upkeep in a server without the bot user. Marks the server as used.
    pub fn record_use_without_bot(&self, server: ServerId) -> bool {
        let mut servers = self.0.lock();
        !servers.joined.contains(&server) && servers.used.insert(server)
    }

    pub fn forget_uses(&self) {
        self.0.lock().used.clear();
    }
}
