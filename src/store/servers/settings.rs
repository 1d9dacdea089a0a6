//! Each server's settings, whether it has the bot, and erasing all of its data.

use std::mem::discriminant;

use jiff::Timestamp;

use crate::ids::{ChannelId, Scope, ServerId};
use crate::server::Settings;
use crate::store::{JobKind, Result, Statement, Store, sql, to_json, wake_job};

/// Whether a server has the bot user, as last reported by Discord.
#[derive(Clone, Copy, PartialEq)]
pub enum BotStatus {
    Present,
    RemovedAt(Timestamp),
    /// The server added the commands without the bot user, and last used them at this instant.
    CommandsUsedAt(Timestamp),
}

impl Store {
    pub async fn settings(&self, scope: Scope) -> Result<Settings> {
        let stored = self.row("SELECT settings FROM servers WHERE id = $1", (scope,)).await?;
        let mut settings: Settings = stored.unwrap_or_default();
        // Direct messages have nobody else to offend, and no manager to turn this off.
        settings.family &= !scope.is_direct();
        Ok(settings)
    }

    pub async fn save_settings(&self, scope: Scope, settings: &Settings) -> Result<()> {
        let save = "INSERT INTO servers (id, settings) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET settings = $2";
        // A new zone moves the recap, a new role has to be given, and a new language changes the card.
        let jobs = [JobKind::Recap, JobKind::Champion, JobKind::Card].into_iter().filter(|_| !scope.is_direct());
        self.write([sql(save, (scope, to_json(settings)?))].into_iter().chain(jobs.map(|kind| wake_job(kind, scope))))
            .await
    }

    /// Stores a server's first settings, and has it greeted in `channel`. Does nothing if the server is known already.
    pub async fn add_new_server(&self, scope: Scope, settings: &Settings, channel: Option<ChannelId>) -> Result<()> {
        let add = "INSERT INTO servers (id, settings) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        let add = sql(add, (scope, to_json(settings)?)).must_change_a_row();
        let greet = "INSERT INTO jobs (kind, server, channel, due) VALUES ($1, $2, $3, 0) ON CONFLICT DO NOTHING";
        let greet = channel.map(|channel| sql(greet, (JobKind::Greeting, scope, channel)).wakes_jobs());
        self.write_unless_conflict(Vec::from_iter([add].into_iter().chain(greet))).await.map(drop)
    }

    /// Every server that has data here, except direct messages, and whether the bot user was last known to be in it.
    pub async fn servers(&self) -> Result<Vec<(ServerId, bool)>> {
        let query = "SELECT id, CAST(CASE WHEN COALESCE(removed, used_without_bot) IS NULL THEN 1 ELSE 0 END AS BIGINT)
            FROM servers WHERE id > 0";
        self.rows(query, ()).await
    }

    /// A server that has no data here counts as present.
    pub async fn bot_status(&self, scope: Scope) -> Result<BotStatus> {
        Ok(match self.row("SELECT removed, used_without_bot FROM servers WHERE id = $1", (scope,)).await? {
            Some((Some(removed), _)) => BotStatus::RemovedAt(removed),
            Some((None, Some(used))) => BotStatus::CommandsUsedAt(used),
            _ => BotStatus::Present,
        })
    }

    pub async fn is_removed(&self, scope: Scope) -> Result<bool> {
        Ok(matches!(self.bot_status(scope).await?, BotStatus::RemovedAt(_)))
    }

    pub async fn set_bot_status(&self, scope: Scope, status: BotStatus) -> Result<()> {
        // Discord announces every server at every start, and nearly none of them needs a write.
        let before = self.bot_status(scope).await?;
        let (removed, used) = match status {
            _ if status == before => return Ok(()),
            BotStatus::Present => (None, None),
            BotStatus::RemovedAt(at) => (Some(at), None),
            BotStatus::CommandsUsedAt(at) => (None, Some(at)),
        };
        // Even a server that never played gets a row, so that it is not greeted if it adds the bot back.
        let mut statements = Vec::from_iter(removed.or(used).map(|_| mark_in_use(scope)));
        statements
            .push(sql("UPDATE servers SET removed = $2, used_without_bot = $3 WHERE id = $1", (scope, removed, used)));
        if discriminant(&status) != discriminant(&before) {
            statements.extend([JobKind::EraseServer, JobKind::Recap].map(|kind| wake_job(kind, scope)));
        }
        self.write(statements).await
    }

    pub async fn erase_server(&self, scope: Scope) -> Result<()> {
        for batch in [
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server = $1 LIMIT 200)",
            "DELETE FROM races WHERE id IN (SELECT id FROM races WHERE server = $1 LIMIT 50)",
            "DELETE FROM totals WHERE server = $1 AND player IN (SELECT player FROM totals WHERE server = $1 LIMIT 500)",
            "DELETE FROM names WHERE server = $1 AND player IN (SELECT player FROM names WHERE server = $1 LIMIT 500)",
            "DELETE FROM packs WHERE server = $1 AND name = (SELECT MIN(name) FROM packs WHERE server = $1)",
        ] {
            self.write_until_none_left(sql(batch, (scope,))).await?;
        }
        self.remove_unused_parts(scope).await?;
        let rest = [
            "DELETE FROM accepted_words WHERE server = $1",
            "DELETE FROM attempts WHERE server = $1",
            "DELETE FROM autoplay WHERE server = $1",
            "DELETE FROM blocks WHERE server = $1",
            "DELETE FROM boards WHERE server = $1",
            "DELETE FROM cards WHERE server = $1",
            "DELETE FROM dailies WHERE server = $1",
            "DELETE FROM language_offers WHERE server = $1",
            "DELETE FROM nudges WHERE server = $1",
            "DELETE FROM recaps WHERE server = $1",
            "DELETE FROM resets WHERE server = $1",
            "DELETE FROM titles WHERE server = $1",
            "DELETE FROM given_roles WHERE server = $1",
            "DELETE FROM jobs WHERE server = $1",
            "DELETE FROM servers WHERE id = $1",
        ];
        let scrub = wake_job(JobKind::Scrub, Scope::NONE);
        self.write(rest.map(|delete| sql(delete, (scope,))).into_iter().chain([scrub])).await
    }
}

/// Creates the server's row if need be, and clears its removal. Commit this with a write that adds data for the server.
pub fn mark_in_use(scope: Scope) -> Statement {
    let mark = "INSERT INTO servers (id) VALUES ($1)
        ON CONFLICT (id) DO UPDATE SET removed = NULL WHERE servers.removed IS NOT NULL";
    sql(mark, (scope,))
}
