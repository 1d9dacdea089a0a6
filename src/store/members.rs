//! Members' display names, who is blocked, and which managers have been offered their language.

use super::jobs::{JobKind, schedule, wake_races_of};
use super::servers::mark_in_use;
use super::sql::sql;
use super::{Result, Store};
use crate::game::Game;
use crate::ids::{Names, PlayerId, ServerId};

/// What is stored about a member of one server, apart from their games.
pub struct Member {
    pub name: Option<String>,
    pub is_blocked: bool,
}

impl Store {
    pub async fn member(&self, server: ServerId, player: PlayerId) -> Result<Member> {
        let query = sql!(
            "SELECT (SELECT name FROM names WHERE server = $1 AND player = $2), COUNT(*) FROM blocks
             WHERE server = $1 AND player = $2",
            server,
            player,
        );
        let (name, blocks): (Option<String>, i64) = self.row(query).await?.unwrap_or_default();
        Ok(Member { name, is_blocked: blocks > 0 })
    }

    /// Takes one query for each of `players`, so they have to be few.
    pub async fn names(&self, server: ServerId, players: Vec<PlayerId>) -> Result<Names> {
        let mut names = Names::new();
        for player in players {
            names.extend(self.member(server, player).await?.name.map(|name| (player, name)));
        }
        Ok(names)
    }

    /// The names of the game's starter and players. Its last move need not be stored yet.
    pub async fn names_in(&self, game: &Game) -> Result<Names> {
        let query = sql!(
            "SELECT player, name FROM names
             WHERE server = $1 AND player IN (SELECT player FROM moves WHERE game = $2 UNION SELECT $3 UNION SELECT $4)",
            game.server,
            game.id,
            game.starter,
            game.moves.last().map(|last| last.player),
        );
        Ok(self.rows(query).await?.into_iter().map(|(player, name)| (PlayerId(player), name)).collect())
    }

    pub async fn save_name(&self, server: ServerId, player: PlayerId, name: &str) -> Result<()> {
        let save = sql!(
            "INSERT INTO names (server, player, name) VALUES ($1, $2, $3)
             ON CONFLICT (server, player) DO UPDATE SET name = $3",
            server,
            player,
            name,
        );
        self.writer.write(vec![mark_in_use(server), save]).await
    }

    pub async fn was_offered_language(&self, server: ServerId, player: PlayerId) -> Result<bool> {
        self.has_row(sql!("SELECT server FROM language_offers WHERE server = $1 AND player = $2", server, player)).await
    }

    pub async fn record_language_offer(&self, server: ServerId, player: PlayerId) -> Result<()> {
        let insert = "INSERT INTO language_offers (server, player) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.writer.write(vec![mark_in_use(server), sql!(insert, server, player)]).await
    }

    pub async fn set_blocked(&self, server: ServerId, player: PlayerId, is_blocked: bool) -> Result<()> {
        let change = match is_blocked {
            true => "INSERT INTO blocks (server, player) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM blocks WHERE server = $1 AND player = $2",
        };
        let jobs = [schedule(JobKind::Champion, server), wake_races_of(player)];
        self.writer.write([[mark_in_use(server), sql!(change, server, player)], jobs].concat()).await
    }
}
