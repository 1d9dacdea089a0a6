//! What is kept for each server.

use jiff::Timestamp;

use super::sql::{Statement, sql, to_json, unreadable};
use super::{Result, Store};
use crate::ids::ServerId;
use crate::settings::Settings;

impl Store {
    pub async fn settings(&self, server: ServerId) -> Result<Settings> {
        match self.row::<(String,)>(sql!("SELECT settings FROM servers WHERE id = $1", server)).await? {
            Some((settings,)) => serde_json::from_str(&settings).map_err(|_| unreadable("setting")),
            None => Ok(Settings::default()),
        }
    }

    pub async fn save_settings(&self, server: ServerId, settings: &Settings) -> Result<()> {
        let save = sql!(
            "INSERT INTO servers (id, settings) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET settings = $2",
            server,
            to_json(settings)?,
        );
        // A new zone moves midnight, so the recap has to look again.
        self.writer.write(vec![save, sql!("UPDATE recaps SET due = 0 WHERE server = $1", server)]).await
    }

    /// Every real server that has data here, and whether the bot user was last known to be in it.
    pub async fn servers(&self) -> Result<Vec<(ServerId, bool)>> {
        let query = sql!("SELECT id, COALESCE(removed, used_without_bot) FROM servers WHERE id > 0");
        let rows = self.rows::<(i64, Option<i64>)>(query).await?;
        Ok(rows.into_iter().map(|(id, absent)| (ServerId(id), absent.is_none())).collect())
    }

    /// Whether the server is on record as having removed the bot user, or as using the commands without it.
    pub async fn lacks_bot(&self, server: ServerId) -> Result<bool> {
        let query =
            sql!("SELECT id FROM servers WHERE id = $1 AND COALESCE(removed, used_without_bot) IS NOT NULL", server);
        Ok(self.row::<(i64,)>(query).await?.is_some())
    }

    /// `None` records that the bot is in the server.
    pub async fn set_removed(&self, server: ServerId, at: Option<Timestamp>) -> Result<()> {
        let update = sql!("UPDATE servers SET removed = $2, used_without_bot = NULL WHERE id = $1", server, at);
        self.writer.write(vec![update]).await
    }

    pub async fn set_used_without_bot(&self, server: ServerId, at: Timestamp) -> Result<()> {
        let upsert = sql!(
            "INSERT INTO servers (id, used_without_bot) VALUES ($1, $2)
             ON CONFLICT (id) DO UPDATE SET removed = NULL, used_without_bot = $2",
            server,
            at,
        );
        self.writer.write(vec![upsert]).await
    }

    /// Servers that removed the bot by `removed`, or that never had it and were last used by `used`.
    pub async fn servers_gone(&self, removed: Timestamp, used: Timestamp) -> Result<Vec<ServerId>> {
        let query = sql!("SELECT id FROM servers WHERE removed <= $1 OR used_without_bot <= $2", removed, used);
        Ok(self.column(query).await?.into_iter().map(ServerId).collect())
    }

    pub async fn erase_server(&self, server: ServerId) -> Result<()> {
        for some in [
            sql!("DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server = $1 LIMIT 200)", server),
            sql!(
                "DELETE FROM totals WHERE server = $1
                 AND player IN (SELECT player FROM totals WHERE server = $1 LIMIT 500)",
                server
            ),
            sql!(
                "DELETE FROM packs WHERE server = $1 AND name = (SELECT MIN(name) FROM packs WHERE server = $1)",
                server
            ),
        ] {
            self.write_until_none_left(some).await?;
        }
        self.remove_unused_parts(server).await?;
        let rest = vec![
            sql!("DELETE FROM dailies WHERE server = $1", server),
            sql!("DELETE FROM recaps WHERE server = $1", server),
            sql!("DELETE FROM servers WHERE id = $1", server),
        ];
        self.writer.write(rest).await
    }
}

/// Goes with whatever first stores something for a server. One that is in use has not removed the bot.
pub(super) fn in_use(server: ServerId) -> Statement {
    sql!(
        "INSERT INTO servers (id) VALUES ($1)
         ON CONFLICT (id) DO UPDATE SET removed = NULL WHERE servers.removed IS NOT NULL",
        server
    )
}
