//! Members' statistics, and the leaderboard.

use strum::VariantArray;

use super::error::Result;
use super::{Caller, Engine};
use crate::ids::{PlayerId, Scope};
use crate::server::{Category, Leaderboard, LeaderboardPage, Record, Titles};

impl Engine {
    /// One record for each category that the player has played, limited to `only` if that is given.
    pub async fn records(&self, caller: &Caller, player: PlayerId, only: Option<Category>) -> Result<Vec<Record>> {
        let (scope, _permit) = (caller.scope, self.queues.reports.enter(caller).await?);
        let today = self.settings(scope).await?.calendar.today(self.now());
        let mut records = Vec::new();
        for category in Category::VARIANTS.iter().copied().filter(|&category| only.is_none_or(|only| only == category))
        {
            records.extend(self.store.record(scope, player, category, today).await?);
        }
        Ok(records)
    }

    pub async fn titles(&self, scope: Scope, player: PlayerId) -> Result<Option<Titles>> {
        Ok(self.store.titles(scope, player).await?)
    }

    pub async fn leaderboard(&self, caller: &Caller, page: LeaderboardPage) -> Result<Leaderboard> {
        let _permit = self.queues.reports.enter(caller).await?;
        let span = self.settings(caller.scope).await?.calendar.span_of(page.period, self.now());
        Ok(self.store.leaderboard(caller.scope, span, caller.player, page).await?)
    }

    /// Clears one member's standing, or with `None` everyone's.
    pub async fn reset_standings(&self, caller: &Caller, only: Option<PlayerId>) -> Result<()> {
        let _permit = self.queues.reports.enter(caller).await?;
        Ok(self.store.reset_standings(caller.scope, only).await?)
    }
}
