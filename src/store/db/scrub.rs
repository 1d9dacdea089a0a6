//! Sees that nothing erased can still be read in SQLite's file or its log. On PostgreSQL that is the host's job.

use sqlx::{AnyConnection, Connection};
use tracing::info;

use super::{Result, set_pragmas};
use crate::store::{SQLITE_SIZE, Store};

/// A file of up to this many bytes is rewritten in about a tenth of a second, for which guesses have to wait.
const QUICK_TO_REWRITE: i64 = 16 << 20;

impl Store {
    /// Takes what has been deleted out of the file and its log. Returns false if a long read is in the way.
    ///
    /// `secure_delete` has zeroed each row where it stood. But a row that SQLite once moved to another page can leave a
    /// copy behind, which only a rewrite removes. A large file is marked for [`Self::rewrite_if_marked`].
    pub async fn scrub(&self) -> Result<bool> {
        let Some(mut sqlite) = self.own_connection().await? else { return Ok(true) };
        // First, because a log that cannot be emptied would grow by the whole file at each attempt.
        let mut is_done = empty_log(&mut sqlite).await?;
        if is_done {
            sqlx::raw_sql("PRAGMA user_version = 0").execute(&mut sqlite).await?;
            is_done = size(&mut sqlite).await? > QUICK_TO_REWRITE || rewrite(&mut sqlite).await?;
        }
        sqlite.close().await?;
        Ok(is_done)
    }

    /// Call this before play begins, because it holds up every write. A `user_version` of 0 is the mark, so a file from
    /// a release that did not scrub has it too.
    pub async fn rewrite_if_marked(&self) -> Result<()> {
        let Some(mut sqlite) = self.own_connection().await? else { return Ok(()) };
        if sqlx::query_scalar::<_, i64>("PRAGMA user_version").fetch_one(&mut sqlite).await? == 0 {
            if size(&mut sqlite).await? > QUICK_TO_REWRITE {
                info!("rewriting the database, to remove the last traces of erased data");
            }
            rewrite(&mut sqlite).await?;
        }
        Ok(sqlite.close().await?)
    }

    /// A connection outside the pools, whose settings can be changed. `None` on PostgreSQL.
    async fn own_connection(&self) -> Result<Option<AnyConnection>> {
        if !self.readers.is_sqlite {
            return Ok(None);
        }
        let mut sqlite = AnyConnection::connect_with(&self.readers.options()).await?;
        set_pragmas(&mut sqlite).await?;
        Ok(Some(sqlite))
    }
}

/// In bytes.
async fn size(sqlite: &mut AnyConnection) -> Result<i64> {
    Ok(sqlx::query_scalar(SQLITE_SIZE).fetch_one(sqlite).await?)
}

/// Returns whether the log could be emptied afterwards.
async fn rewrite(sqlite: &mut AnyConnection) -> Result<bool> {
    sqlx::raw_sql("VACUUM; PRAGMA user_version = 1").execute(&mut *sqlite).await?;
    empty_log(sqlite).await
}

/// Returns whether it could. No guess is committed while this waits for readers, so it does not wait long.
async fn empty_log(sqlite: &mut AnyConnection) -> Result<bool> {
    sqlx::raw_sql("PRAGMA busy_timeout = 50").execute(&mut *sqlite).await?;
    let was_busy: i64 = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *sqlite).await?;
    sqlx::raw_sql("PRAGMA busy_timeout = 5000").execute(sqlite).await?;
    Ok(was_busy == 0)
}
