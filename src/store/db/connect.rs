//! Opening connections, and how SQLite is set up.

use std::path::Path;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Executor};

use super::error::{Error, Result};

/// On macOS, an ordinary `fsync` leaves a commit in the drive's own cache. Other systems ignore this.
pub const FULL_FSYNC: &str = "PRAGMA fullfsync = ON";

const PRAGMAS: [&str; 4] = [
    // A commit survives a power cut, not only a crash.
    "PRAGMA synchronous = FULL",
    FULL_FSYNC,
    // A small cache is enough, because the operating system caches the file too.
    "PRAGMA cache_size = -512",
    // What is deleted is overwritten, and not only marked as free.
    "PRAGMA secure_delete = ON",
];

/// How long any one read or write may take, waiting for a connection included.
const TIMEOUT: Duration = Duration::from_secs(8);

pub fn is_sqlite(url: &str) -> bool {
    url.starts_with("sqlite:")
}

pub fn pool(url: &str, connections: u32) -> Result<AnyPool> {
    let options = AnyPoolOptions::new().max_connections(connections).acquire_timeout(TIMEOUT / 2);
    if !is_sqlite(url) {
        return Ok(options.connect_lazy(url)?);
    }
    let options = options.test_before_acquire(false).idle_timeout(None).max_lifetime(None);
    let options = options.after_connect(|connection, _| Box::pin(set_pragmas(connection)));
    Ok(options.connect_lazy(&connection_url(url))?)
}

pub async fn set_pragmas(sqlite: &mut AnyConnection) -> sqlx::Result<()> {
    sqlite.execute(sqlx::raw_sql(AssertSqlSafe(PRAGMAS.join(";")))).await.map(drop)
}

/// The URL of a SQLite file. The whole path is encoded, so that no part of it is read as a host, a port or a query.
pub fn file_url(file: &Path, options: Option<&str>) -> String {
    let path = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    options.into_iter().fold(format!("sqlite:{path}"), |url, options| format!("{url}?{options}"))
}

/// Asks SQLite to create a file that is missing.
pub fn connection_url(url: &str) -> String {
    match url {
        _ if !is_sqlite(url) || url.contains("mode=") => url.to_owned(),
        _ if url.contains('?') => format!("{url}&mode=rwc"),
        _ => format!("{url}?mode=rwc"),
    }
}

pub async fn verify_file(sqlite: &mut AnyConnection) -> Result<()> {
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(sqlite).await?;
    if verdict == "ok" { Ok(()) } else { Err(Error::Damaged) }
}

pub async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(TIMEOUT, work)
        .await
        .unwrap_or_else(|_| Err(Error::Failed("it did not answer in time".to_owned())))
}
