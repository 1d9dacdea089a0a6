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

pub use backup::{back_up, needs_copy_before_migrating, restore};
pub use daily::{Daily, DayIs, ShownCard};
pub(crate) use db::from_columns;
pub use db::{
    Columns, Error, FULL_FSYNC, FromColumns, Result, Statement, Urgency, Value, Values, bind, connection_url, fetch,
    file_url, is_sqlite, placeholders, sql, to_json, unreadable, verify_file,
};
use db::{Connections, Writer, in_time, set_pragmas};
pub use games::{UnshownMove, WordColumns, insert_game};
pub use jobs::{Job, JobKind, SendAttempt, create_job, wake_autoplay, wake_card, wake_job, wake_race, wake_races_of};
pub use migrations::migrate;
pub use packs::PackBytes;
pub use race::{PlayedWord, RaceSecrets, ShownRace, add_next_board};
pub use schedule::{GivenRole, Holders, RecapPlan};
pub use servers::{BotStatus, Member, mark_in_use, set_name};

/// How many slow reads may run at once, and still leave connections for games.
pub const LONG_READS: u8 = 2;

const SQLITE_SIZE: &str = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";

/// A handle to the database. Clones share the same connections.
#[derive(Clone)]
pub struct Store {
    readers: Arc<Connections>,
    writer: Writer,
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
        let writing = Connections::new(url, 1)?;
        writing.with(async |connection| migrate(connection, None).await).await?;
        let readers = Connections::new(url, LONG_READS + if is_sqlite { 2 } else { 4 })?;
        let store = Self { readers, writer: Writer::start(writing) };
        if is_sqlite {
            // Set after migrating, as the pragma writes to the file and a newer release's file must stay untouched.
            store.write_one("PRAGMA journal_mode = WAL", ()).await?;
        }
        Ok(store)
    }

    /// Closes every connection. SQLite deletes its write-ahead log with the last one.
    /// A log that was left would damage any copy of the database that a host later put in its place.
    pub async fn close(&self) {
        // Closing does this too, but first waits for any long read, and the caller may give up before then.
        self.checkpoint().await.ok();
        self.readers.close().await;
        self.writer.connection.close().await;
    }

    /// Moves SQLite's write-ahead log into the main file.
    pub async fn checkpoint(&self) -> Result<()> {
        if self.readers.is_sqlite {
            self.row::<i64>("PRAGMA wal_checkpoint(PASSIVE)", ()).await?;
        }
        Ok(())
    }

    /// Checks a whole SQLite file for damage, which takes seconds if it is large. Does nothing on PostgreSQL.
    pub async fn verify(&self) -> Result<()> {
        if !self.readers.is_sqlite {
            return Ok(());
        }
        self.readers.with(verify_file).await
    }

    /// In bytes.
    pub async fn size(&self) -> Result<i64> {
        let query = if self.readers.is_sqlite { SQLITE_SIZE } else { "SELECT pg_database_size(current_database())" };
        Ok(self.row(query, ()).await?.unwrap_or_default())
    }

    /// Fails if the database has shown damage or does not accept a write.
    pub async fn check(&self) -> Result<()> {
        if self.readers.has_met_damage() || self.writer.connection.has_met_damage() {
            return Err(Error::Damaged);
        }
        let write = "INSERT INTO health (id, checks) VALUES (1, 1) ON CONFLICT (id) DO UPDATE
            SET checks = health.checks + 1";
        self.write_one(write, ()).await
    }

    async fn rows<T: FromColumns>(&self, query: &'static str, values: impl Values) -> Result<Vec<T>> {
        self.rows_by(sql(query, values), T::read).await
    }

    async fn rows_by<T>(&self, query: Statement, read: impl Fn(&mut Columns<'_>) -> Result<T>) -> Result<Vec<T>> {
        let rows = self.readers.with(async |connection| fetch(query, connection, read).await);
        in_time(Box::pin(rows)).await
    }

    /// For a query that gives one row at most.
    async fn row<T: FromColumns>(&self, query: &'static str, values: impl Values) -> Result<Option<T>> {
        Ok(self.rows(query, values).await?.pop())
    }

    async fn has_row(&self, query: &'static str, values: impl Values) -> Result<bool> {
        Ok(!self.rows_by(sql(query, values), |_| Ok(())).await?.is_empty())
    }

    async fn write_one(&self, statement: &'static str, values: impl Values) -> Result<()> {
        self.write([sql(statement, values)]).await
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
    async fn write_if_any_row(&self, statement: &'static str, values: impl Values) -> Result<bool> {
        self.write_unless_conflict([sql(statement, values).must_change_a_row()]).await
    }

    /// Repeats a statement until it changes no row. Each run is a small commit, so guesses are written in between.
    async fn write_until_none_left(&self, statement: Statement) -> Result<()> {
        while self.write_unless_conflict([statement.clone().must_change_a_row()]).await? {}
        Ok(())
    }
}
