//! Who is to gain or lose the champion's role. The front end moves it.

use super::Engine;
use super::error::Result;
use crate::ids::{PlayerId, RoleId, Scope};
use crate::server::RoleProblem;

/// Few enough to fit in one run of a job. Any number of members can tie for a week.
const CHANGES_IN_A_RUN: usize = 4;

/// Some of the changes that are owed.
pub struct RoleChanges {
    /// `None` if nobody is owed the role.
    pub give: Option<(RoleId, Vec<PlayerId>)>,
    pub take: Vec<(PlayerId, RoleId)>,
}

impl Engine {
    pub async fn role_changes(&self, scope: Scope) -> Result<RoleChanges> {
        let role = self.store.settings(scope).await?.champion;
        let winners = match role {
            Some(role) => self.store.roles_to_give(scope, role, CHANGES_IN_A_RUN).await?,
            None => Vec::new(),
        };
        let take = self.store.roles_to_take(scope, role, CHANGES_IN_A_RUN).await?;
        Ok(RoleChanges { give: role.zip((!winners.is_empty()).then_some(winners)), take })
    }

    /// Call this before giving the role, so that it is taken back even if the bot dies in between.
    pub async fn record_giving_role(&self, scope: Scope, player: PlayerId, role: RoleId) -> Result<()> {
        Ok(self.store.add_given_role(scope, player, role).await?)
    }

    /// Records that the winner has the role, from the bot or not, or has left the server.
    pub async fn record_role_settled(&self, scope: Scope, player: PlayerId, role: RoleId) -> Result<()> {
        Ok(self.store.settle_role(scope, player, role).await?)
    }

    pub async fn record_role_not_held(&self, scope: Scope, player: PlayerId, role: RoleId) -> Result<()> {
        Ok(self.store.remove_given_role(scope, player, role).await?)
    }

    pub async fn set_champion_problem(&self, scope: Scope, problem: Option<RoleProblem>) -> Result<()> {
        Ok(self.store.set_champion_problem(scope, problem).await?)
    }
}
