//! Members' records, and how long a server's data is kept.

use std::collections::HashSet;

use jiff::SignedDuration;

use super::{Caller, Engine, Result};
use crate::calendar::{Period, later};
use crate::ids::{PlayerId, ServerId};
use crate::named::Named;
use crate::stats::{Category, Record, Standing};

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const GRACE: SignedDuration = SignedDuration::from_hours(30 * 24);
/// The same for a server that has the commands alone, from their last use.
const UNUSED: SignedDuration = SignedDuration::from_hours(365 * 24);

impl Engine {
    /// One record for each category that the player has played, or for `only`.
    pub async fn records(&self, caller: &Caller, player: PlayerId, only: Option<Category>) -> Result<Vec<Record>> {
        let (server, _lane) = (caller.server, self.queues.reports.enter(caller).await?);
        let today = self.settings(server).await?.calendar.today(self.now());
        let mut records = Vec::new();
        for category in Category::all().filter(|&category| only.is_none_or(|only| only == category)) {
            records.extend(self.store.record(server, player, category, today).await?);
        }
        Ok(records)
    }

    pub async fn leaderboard(&self, caller: &Caller, period: Period, only: Option<Category>) -> Result<Vec<Standing>> {
        let _lane = self.queues.reports.enter(caller).await?;
        let since = self.settings(caller.server).await?.calendar.start_of(period, self.now());
        Ok(self.store.standings(caller.server, since, only, caller.player).await?)
    }

    /// The bot has joined the server, or has been removed from it.
    pub async fn set_present(&self, server: ServerId, present: bool) -> Result<()> {
        // Every server is announced at every start, so look before writing.
        if !present || self.store.lacks_bot(server).await? {
            self.store.set_removed(server, (!present).then(|| self.now())).await?;
        }
        Ok(())
    }

    /// Catches up on joins and removals that happened while the bot was off, among the servers that are `ours`.
    pub async fn set_all_present(&self, present: &HashSet<ServerId>, ours: impl Fn(ServerId) -> bool) -> Result<()> {
        for (server, was_present) in self.store.servers().await? {
            let is_present = present.contains(&server);
            if ours(server) && is_present != was_present {
                self.set_present(server, is_present).await?;
            }
        }
        Ok(())
    }

    pub async fn set_used_without_bot(&self, server: ServerId) -> Result<()> {
        Ok(self.store.set_used_without_bot(server, self.now()).await?)
    }

    /// Erases what was being kept only for a while.
    pub async fn erase_overdue(&self, ours: impl Fn(ServerId) -> bool) -> Result<()> {
        self.store.forget_erased(self.now()).await?;
        for server in self.store.servers_gone(later(self.now(), -GRACE), later(self.now(), -UNUSED)).await? {
            if ours(server) {
                self.store.erase_server(server).await?;
            }
        }
        Ok(())
    }
}
