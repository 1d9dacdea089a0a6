//! Which servers have the bot, and how long the data of the others is kept.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::Servers;
use super::cache::Presence;
use crate::engine::Result;
use crate::ids::{ChannelId, Scope, ServerId};
use crate::server::{Settings, offset_by};
use crate::store::BotStatus;
use crate::words::Locale;

/// How long a server's data is kept after it removes the bot, in case the removal was a mistake.
const KEPT_AFTER_REMOVAL: SignedDuration = SignedDuration::from_hours(30 * 24);
/// How long data is kept for a server with the commands but no bot user. Discord never says when such a server leaves.
const KEPT_AFTER_LAST_USE: SignedDuration = SignedDuration::from_hours(365 * 24);

impl Servers {
    pub fn has_bot(&self, server: ServerId) -> bool {
        self.presence.lock().joined.contains(&server)
    }

    /// Starts a server that is new to the bot in its `language`, and has it greeted in `channel`.
    pub async fn welcome(&self, scope: Scope, language: Option<Locale>, channel: Option<ChannelId>) -> Result<()> {
        let (_lock, usual) = self.lock_settings(scope).await?;
        Ok(self.store.add_new_server(scope, &Settings { language, ..usual }, channel).await?)
    }

    /// Records that the bot has joined the server, or has been removed from it.
    pub async fn set_joined(&self, server: ServerId, has_joined: bool) -> Result<()> {
        {
            let Presence { joined, used } = &mut *self.presence.lock();
            used.remove(&server);
            let _ = if has_joined { joined.insert(server) } else { joined.remove(&server) };
        }
        let status = if has_joined { BotStatus::Present } else { BotStatus::RemovedAt((self.clock)()) };
        Ok(self.store.set_bot_status(Scope::Server(server), status).await?)
    }

    /// Records the joins and removals that happened while the bot was offline, for the servers that `ours` accepts.
    pub async fn set_all_joined(&self, joined: &HashSet<ServerId>, ours: impl Fn(ServerId) -> bool) -> Result<()> {
        self.presence.lock().joined.retain(|&server| !ours(server));
        self.presence.lock().joined.extend(joined);
        for (server, was_present) in self.store.servers().await? {
            if ours(server) && joined.contains(&server) != was_present {
                self.set_joined(server, !was_present).await?;
            }
        }
        Ok(())
    }

    /// A server that has added only the commands is known only from their use.
    pub async fn record_use(&self, scope: Scope) -> Result<()> {
        let is_news = scope.server().is_some_and(|server| {
            let Presence { joined, used } = &mut *self.presence.lock();
            !joined.contains(&server) && used.insert(server)
        });
        if is_news {
            self.store.set_bot_status(scope, BotStatus::CommandsUsedAt((self.clock)())).await?;
        }
        Ok(())
    }

    /// The job that erases a server's data once the server has been gone for long enough.
    pub async fn erase_if_gone(&self, scope: Scope) -> Result<Option<Timestamp>> {
        let erase_at = match self.store.bot_status(scope).await? {
            BotStatus::Present => return Ok(None),
            BotStatus::RemovedAt(removed) => offset_by(removed, KEPT_AFTER_REMOVAL),
            BotStatus::CommandsUsedAt(used) => offset_by(used, KEPT_AFTER_LAST_USE),
        };
        if (self.clock)() < erase_at {
            return Ok(Some(erase_at));
        }
        self.store.erase_server(scope).await?;
        Ok(None)
    }
}
