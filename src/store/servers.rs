//! What is kept for each server.

use jiff::Timestamp;

use super::sql::{Statement, sql, to_json, unreadable};
use super::{Error, Result, Store};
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

    /// Every real server that has data here, and whether the bot has been removed from it.
    pub async fn servers(&self) -> Result<Vec<(ServerId, bool)>> {
        let rows = self.rows::<(i64, Option<i64>)>(sql!("SELECT id, removed FROM servers WHERE id > 0")).await?;
        Ok(rows.into_iter().map(|(id, removed)| (ServerId(id), removed.is_some())).collect())
    }

    pub async fn is_removed(&self, server: ServerId) -> Result<bool> {
        let query = sql!("SELECT id FROM servers WHERE id = $1 AND removed IS NOT NULL", server);
        Ok(self.row::<(i64,)>(query).await?.is_some())
    }

    pub async fn set_removed(&self, server: ServerId, at: Option<Timestamp>) -> Result<()> {
        self.writer.write(vec![sql!("UPDATE servers SET removed = $2 WHERE id = $1", server, at)]).await
    }

    pub async fn removed_before(&self, at: Timestamp) -> Result<Vec<ServerId>> {
        let query = sql!("SELECT id FROM servers WHERE removed <= $1", at);
        Ok(self.column(query).await?.into_iter().map(ServerId).collect())
    }

    pub async fn erase_server(&self, server: ServerId) -> Result<()> {
        // A little at a time, so that other servers' guesses get their turn at the writer.
        loop {
            let some = sql!("DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server = $1 LIMIT 200)", server);
            match self.writer.write(vec![some.or_conflict()]).await {
                Err(Error::Conflict) => break,
                deleted => deleted?,
            }
        }
        let rest = vec![
            sql!("DELETE FROM totals WHERE server = $1", server),
            sql!("DELETE FROM dailies WHERE server = $1", server),
            sql!("DELETE FROM recaps WHERE server = $1", server),
            sql!("DELETE FROM packs WHERE server = $1", server),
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
