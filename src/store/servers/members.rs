//! Members' display names, who is blocked, and which managers have been offered their language.

use super::mark_in_use;
use crate::ids::{Day, Names, PlayerId, Scope};
use crate::store::{JobKind, Result, Statement, Store, from_columns, sql, wake_job, wake_races_of};

/// What is stored about a member of one server, apart from their games.
#[derive(Default)]
pub struct Member {
    pub name: Option<String>,
    pub is_blocked: bool,
    /// False only if they have no unfinished daily or race in the server.
    pub may_have_private_board: bool,
    /// False only if no move of theirs waits to be shown to them.
    pub may_have_unshown: bool,
}

from_columns!(Member { name, is_blocked, may_have_private_board, may_have_unshown });

impl Store {
    pub async fn member(&self, scope: Scope, player: PlayerId, today: Day) -> Result<Member> {
        let query = "SELECT (SELECT name FROM names WHERE server = $1 AND player = $2),
              (SELECT COUNT(*) FROM blocks WHERE server = $1 AND player = $2),
              (SELECT COUNT(*) FROM games WHERE server = $1 AND day IN ($3, $4) AND starter = $2 AND ended IS NULL)
            + (SELECT COUNT(*) FROM races CROSS JOIN games WHERE races.server = $1 AND races.ended IS NULL
               AND race = races.id AND games.starter = $2 AND games.ended IS NULL)
            + (SELECT COUNT(*) FROM games WHERE server = $1 AND starter = $2 AND practised IS NOT NULL AND ended IS NULL),
              (SELECT COUNT(*) FROM unshown WHERE player = $2 AND server = $1)";
        Ok(self.row(query, (scope, player, today.before(), today)).await?.unwrap_or_default())
    }

    /// Takes one query for each of `players`, so they have to be few.
    pub async fn names(&self, scope: Scope, players: Vec<PlayerId>) -> Result<Names> {
        let mut names = Names::new();
        for player in players {
            let query = "SELECT name FROM names WHERE server = $1 AND player = $2";
            names.extend(self.row(query, (scope, player)).await?.map(|name| (player, name)));
        }
        Ok(names)
    }

    pub async fn save_name(&self, scope: Scope, player: PlayerId, name: &str) -> Result<()> {
        // Only a server that has a row is ever erased. Not `mark_in_use`, which would undo a removal made meanwhile.
        let server = sql("INSERT INTO servers (id) VALUES $ROWS ON CONFLICT DO NOTHING", (scope,));
        self.write([server, set_name(scope, player, name)]).await
    }

    pub async fn was_offered_language(&self, scope: Scope, player: PlayerId) -> Result<bool> {
        self.has_row("SELECT server FROM language_offers WHERE server = $1 AND player = $2", (scope, player)).await
    }

    pub async fn record_language_offer(&self, scope: Scope, player: PlayerId) -> Result<()> {
        let insert = "INSERT INTO language_offers (server, player) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.write([mark_in_use(scope), sql(insert, (scope, player))]).await
    }

    pub async fn set_blocked(&self, scope: Scope, player: PlayerId, is_blocked: bool) -> Result<()> {
        let change = match is_blocked {
            true => "INSERT INTO blocks (server, player) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM blocks WHERE server = $1 AND player = $2",
        };
        let jobs = [wake_job(JobKind::Champion, scope), wake_job(JobKind::Card, scope), wake_races_of(player)];
        self.write([mark_in_use(scope), sql(change, (scope, player))].into_iter().chain(jobs)).await
    }
}

/// It can be merged with moves.
pub fn set_name(scope: Scope, player: PlayerId, name: &str) -> Statement {
    let set = "INSERT INTO names (server, player, name) VALUES $ROWS
        ON CONFLICT (server, player) DO UPDATE SET name = excluded.name";
    sql(set, (scope, player, name))
}
