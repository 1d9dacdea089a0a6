//! The connections that reads share.

use std::sync::Arc;

use futures_util::TryStreamExt;
use parking_lot::Mutex;
use sqlx::any::AnyConnectOptions;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool};
use tokio::sync::Semaphore;

use super::error::Result;
use super::sql::Statement;
use super::values::Columns;

pub struct Readers {
    pool: AnyPool,
    /// One permit for each connection, so that no read waits in the pool for a connection that is in `held`.
    turns: Semaphore,
    held: Mutex<Vec<PoolConnection<Any>>>,
    may_hold: bool,
}

impl Readers {
    /// With `may_hold`, a connection is kept after a read and is the first to be used again. That skips the pool's ping,
    /// which on SQLite wakes a thread and costs as much as the read.
    pub fn new(pool: AnyPool, may_hold: bool) -> Self {
        let turns = Semaphore::new(pool.options().get_max_connections().try_into().unwrap_or(1));
        Self { pool, turns, held: Mutex::default(), may_hold }
    }

    /// If `read` fails or is cancelled, its connection goes back through the pool, which tests it.
    pub async fn with<T>(&self, read: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>) -> Result<T> {
        let _turn = self.turns.acquire().await;
        let held = self.held.lock().pop();
        let mut connection = match held {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        let value = read(&mut connection).await?;
        if self.may_hold {
            self.held.lock().push(connection);
        }
        Ok(value)
    }

    pub fn options(&self) -> Arc<AnyConnectOptions> {
        self.pool.connect_options()
    }

    /// Waits for the reads in progress. Any later one fails.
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
