//! The database, SQLite or PostgreSQL by URL. Each query is written once, for both.

mod backup;
mod daily;
mod db;
mod games;
mod jobs;
mod migrations;
mod packs;
mod race;
mod records;
mod schedule;
mod servers;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use sqlx::{AnyConnection, Connection};

pub use backup::{back_up, restore};
pub use daily::Daily;
use db::{
    Columns, DamageFlag, FromColumns, Readers, Result, Statement, Urgency, Writer, fetch, in_time, is_sqlite, pool,
    set_pragmas, sql, verify_file,
};
pub use db::{Error, connection_url, file_url};
pub use games::UnshownMove;
pub use jobs::{Job, JobKind};
pub use migrations::migrate;
pub use packs::PackBytes;
pub use race::{PlayedWord, RaceDraw, RaceMessages, RaceSecrets};
pub use records::Export;
pub use schedule::{RecapPlan, SendAttempt};
pub use servers::{BotStatus, Member};

/// How many slow reads may run at once, and still leave connections for games.
pub const LONG_READS: u8 = 2;

/// A handle to the database. Clones share the same connections.
#[derive(Clone)]
pub struct Store {
    readers: Arc<Readers>,
    writer: Writer,
    is_sqlite: bool,
    damage: DamageFlag,
}

impl Store {
    /// The URL of an in-memory database, named and shared so that every connection sees the same data.
    pub const IN_MEMORY: &str = "sqlite:file:hiddenword?mode=memory&cache=shared";

    /// Opens the database, creating and migrating it as needed.
    pub async fn open(url: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let is_sqlite = is_sqlite(url);
        if is_sqlite {
            // Connect once without a pool, because a pool reports a failed connection as a timeout and hides the cause.
            let mut trial = AnyConnection::connect(&connection_url(url)).await?;
            set_pragmas(&mut trial).await?;
            trial.close().await?;
        }
        let writing = pool(url, 1)?;
        migrate(&mut *writing.acquire().await?, None).await?;
        if is_sqlite {
            // Set after migrating, as the pragma writes to the file and a newer release's file must stay untouched.
            sqlx::query("PRAGMA journal_mode = WAL").execute(&writing).await?;
        }
        let readers = pool(url, u32::from(LONG_READS) + if is_sqlite { 2 } else { 4 })?;
        let damage = DamageFlag::default();
        Ok(Self {
            readers: Arc::new(Readers::new(readers, is_sqlite)),
            writer: Writer::start(writing, is_sqlite, damage.clone()),
            is_sqlite,
            damage,
        })
    }

    /// Closes every connection. SQLite deletes its write-ahead log with the last one.
    /// A log that was left would damage any copy of the database that a host later put in its place.
    pub async fn close(&self) {
        // Closing does this too, but first waits for any long read, and the caller may give up before then.
        self.checkpoint().await.ok();
        self.readers.close().await;
        self.writer.close().await;
    }

    /// Moves SQLite's write-ahead log into the main file.
    pub async fn checkpoint(&self) -> Result<()> {
        if self.is_sqlite {
            self.row::<i64>(sql("PRAGMA wal_checkpoint(PASSIVE)", ())).await?;
        }
        Ok(())
    }

    /// Checks a whole SQLite file for damage, which takes seconds if it is large. Does nothing on PostgreSQL.
    pub async fn verify(&self) -> Result<()> {
        if !self.is_sqlite {
            return Ok(());
        }
        self.readers.with(verify_file).await.inspect_err(|error| self.damage.raise_for(error))
    }

    /// Fails if the database has shown damage or does not accept a write.
    pub async fn check(&self) -> Result<()> {
        if self.damage.is_raised() {
            return Err(Error::Damaged);
        }
        let write = sql(
            "INSERT INTO health (id, checks) VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET checks = health.checks + 1",
            (),
        );
        self.write([write]).await
    }

    async fn rows<T: FromColumns>(&self, query: Statement) -> Result<Vec<T>> {
        self.rows_by(query, T::read).await
    }

    async fn rows_by<T>(&self, query: Statement, read: impl Fn(&mut Columns<'_>) -> Result<T>) -> Result<Vec<T>> {
        let rows = self.readers.with(async |connection| fetch(query, connection, read).await);
        in_time(Box::pin(rows)).await.inspect_err(|error| self.damage.raise_for(error))
    }

    /// For a query that gives one row at most.
    async fn row<T: FromColumns>(&self, query: Statement) -> Result<Option<T>> {
        Ok(self.rows(query).await?.pop())
    }

    async fn has_row(&self, query: Statement) -> Result<bool> {
        Ok(!self.rows_by(query, |_| Ok(())).await?.is_empty())
    }

    /// Returns once the statements are committed, all of them or none.
    fn write(&self, statements: impl IntoIterator<Item = Statement>) -> impl Future<Output = Result<()>> {
        self.writer.write(Vec::from_iter(statements), Urgency::Now)
    }

    /// Returns whether the statements were committed.
    async fn write_unless_conflict(&self, statements: impl Into<Vec<Statement>>) -> Result<bool> {
        match self.write(statements.into()).await {
            Err(Error::Conflict) => Ok(false),
            written => written.map(|()| true),
        }
    }

    /// Returns whether the statement changed a row.
    async fn write_if_any_row(&self, statement: Statement) -> Result<bool> {
        self.write_unless_conflict([statement.must_change_a_row()]).await
    }

    /// Repeats a statement until it changes no row. Each run is a small commit, so guesses are written in between.
    async fn write_until_none_left(&self, statement: Statement) -> Result<()> {
        while self.write_if_any_row(statement.clone()).await? {}
        Ok(())
    }
}
