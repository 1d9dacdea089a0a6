//! Opening connections and sharing them, and how SQLite is set up.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::TryStreamExt;
use parking_lot::Mutex;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Executor};
use tokio::sync::Semaphore;

use super::{Columns, Error, Result, Statement};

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

pub struct Connections {
    pool: AnyPool,
    /// One permit for each connection, so that nobody waits in the pool for a connection that is in `held`.
    turns: Semaphore,
    /// SQLite's connections are kept here after use. That skips the pool's ping, which finds a restarted PostgreSQL
    /// server, but on SQLite only wakes a thread and costs as much as a query.
    held: Mutex<Vec<PoolConnection<Any>>>,
    pub is_sqlite: bool,
    /// Stays set once any query has met damage, because later queries may read only undamaged pages and succeed.
    has_met_damage: AtomicBool,
}

impl Connections {
    pub fn new(url: &str, most: u8) -> Result<Arc<Self>> {
        let mut options = AnyPoolOptions::new().max_connections(most.into()).acquire_timeout(TIMEOUT / 2);
        if is_sqlite(url) {
            options = options.test_before_acquire(false).idle_timeout(None).max_lifetime(None);
            options = options.after_connect(|connection, _| Box::pin(set_pragmas(connection)));
        }
        let (pool, turns) = (options.connect_lazy(&connection_url(url))?, Semaphore::new(most.into()));
        let (held, has_met_damage) = Default::default();
        Ok(Arc::new(Self { pool, turns, held, is_sqlite: is_sqlite(url), has_met_damage }))
    }

    /// If `work` is cancelled, its connection goes back through the pool, which tests it.
    pub async fn with<T>(&self, work: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>) -> Result<T> {
        let _turn = self.turns.acquire().await;
        let held = self.held.lock().pop();
        let mut connection = match held {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        let result = work(&mut connection).await;
        match result {
            // The connection may be stuck, or its server may have become read-only. The next user gets a new one.
            Err(Error::Failed(_)) => connection.close_on_drop(),
            Err(Error::Damaged) => self.has_met_damage.store(true, Ordering::Relaxed),
            _ if self.is_sqlite => self.held.lock().push(connection),
            _ => {}
        }
        result
    }

    pub fn has_met_damage(&self) -> bool {
        self.has_met_damage.load(Ordering::Relaxed)
    }

    pub fn options(&self) -> Arc<AnyConnectOptions> {
        self.pool.connect_options()
    }

    /// Waits for the work in progress. Any later work fails.
    pub async fn close(&self) {
        let _every_turn = self.turns.acquire_many(self.pool.options().get_max_connections()).await;
        self.held.lock().clear();
        self.pool.close().await;
    }
}

/// Reads each row of the result with `read`.
pub async fn fetch<T>(
    statement: Statement,
    connection: &mut AnyConnection,
    read: impl Fn(&mut Columns<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    let (mut stream, mut rows) = (statement.query(&[]).fetch(connection), Vec::new());
    while let Some(row) = stream.try_next().await? {
        rows.push(read(&mut Columns::of(&row))?);
        // The stream may always be ready, so yield now and then to let other tasks run during a long result.
        tokio::task::coop::consume_budget().await;
    }
    Ok(rows)
}
