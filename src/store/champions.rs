//! To whom the bot has given the champion's role, and who should have it.

use super::sql::{sql, unreadable};
use super::{Result, Store};
use crate::ids::{PlayerId, RoleId, ServerId};
use crate::server::RoleProblem;

/// The titles of the last decided week in the server `$1`, less those of blocked members.
macro_rules! reigning {
    () => {
        "titles WHERE server = $1 AND week_end = (SELECT weeks_until FROM servers WHERE id = $1)
         AND player NOT IN (SELECT player FROM blocks WHERE server = $1)"
    };
}

impl Store {
    /// Up to `most` of the last week's winners who may still lack `role`.
    pub async fn roles_to_give(&self, server: ServerId, role: RoleId, most: usize) -> Result<Vec<PlayerId>> {
        let text =
            concat!("SELECT player FROM ", reigning!(), " AND role IS DISTINCT FROM $2 ORDER BY player LIMIT $3");
        Ok(self.column(sql!(text, server, role, most)).await?.into_iter().map(PlayerId).collect())
    }

    /// Up to `most` of the roles given that are not a winner's `current` one. Those of an earlier setting come last.
    pub async fn roles_to_take(
        &self,
        server: ServerId,
        current: Option<RoleId>,
        most: usize,
    ) -> Result<Vec<(PlayerId, RoleId)>> {
        let text = concat!(
            "SELECT player, role FROM given_roles WHERE server = $1
             AND (role IS DISTINCT FROM $2 OR player NOT IN (SELECT player FROM ",
            reigning!(),
            ")) ORDER BY role IS DISTINCT FROM $2, player LIMIT $3"
        );
        let rows = self.rows::<(i64, i64)>(sql!(text, server, current, most)).await?;
        Ok(rows.into_iter().map(|(player, role)| (PlayerId(player), RoleId(role))).collect())
    }

    pub async fn add_given_role(&self, server: ServerId, player: PlayerId, role: RoleId) -> Result<()> {
        let insert = "INSERT INTO given_roles (server, player, role) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.writer.write(vec![sql!(insert, server, player, role)]).await
    }

    /// If the member comes to deserve the role again, as after an unblock, it is given again.
    pub async fn remove_given_role(&self, server: ServerId, player: PlayerId, role: RoleId) -> Result<()> {
        let changes = [
            "DELETE FROM given_roles WHERE server = $1 AND player = $2 AND role = $3",
            "UPDATE titles SET role = NULL WHERE server = $1 AND player = $2 AND role = $3",
        ];
        self.writer.write(changes.map(|change| sql!(change, server, player, role)).into()).await
    }

    /// Records that there is no more need to give `role` for the member's titles so far.
    pub async fn settle_role(&self, server: ServerId, player: PlayerId, role: RoleId) -> Result<()> {
        let settle = sql!("UPDATE titles SET role = $3 WHERE server = $1 AND player = $2", server, player, role);
        self.writer.write(vec![settle]).await
    }

    pub async fn champion_problem(&self, server: ServerId) -> Result<Option<RoleProblem>> {
        let query = sql!("SELECT champion_problem FROM servers WHERE id = $1 AND champion_problem IS NOT NULL", server);
        self.column::<String>(query)
            .await?
            .pop()
            .map(|name| name.parse())
            .transpose()
            .map_err(|_| unreadable("problem"))
    }

    pub async fn set_champion_problem(&self, server: ServerId, problem: Option<RoleProblem>) -> Result<()> {
        let set = "UPDATE servers SET champion_problem = $2 WHERE id = $1 AND champion_problem IS DISTINCT FROM $2";
        self.writer.write(vec![sql!(set, server, problem.as_ref().map(RoleProblem::into_str))]).await
    }
}
