//! Which servers have the bot user. A server can also add the commands alone, and then only its play shows it.

use std::collections::HashSet;

use parking_lot::Mutex;

use crate::ids::ServerId;

#[derive(Default)]
pub struct Presence(Mutex<Servers>);

#[derive(Default)]
struct Servers {
    joined: HashSet<ServerId>,
    /// Those without the bot user whose use has been recorded lately.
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

    /// Replaces all that is known of the servers that are `ours`.
    pub fn set_all_joined(&self, joined: &HashSet<ServerId>, ours: impl Fn(ServerId) -> bool) {
        let mut servers = self.0.lock();
        servers.joined.retain(|&server| !ours(server));
        servers.joined.extend(joined);
    }

    /// Whether a use of the commands in `server` has to be recorded.
    pub fn is_new_use_without_bot(&self, server: ServerId) -> bool {
        let mut servers = self.0.lock();
        !server.is_direct() && !servers.joined.contains(&server) && servers.used.insert(server)
    }

    pub fn forget_uses(&self) {
        self.0.lock().used.clear();
    }
}
