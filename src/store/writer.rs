//! One task does all the writing, and whatever has queued up since the last commit shares the next.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::sql::Statement;
use super::{Error, Result, in_time};

const QUEUE: usize = 1024;
const BATCH: usize = 128;
/// A lone write goes at once. Under load this gathers a few guesses for each flush to disk, which is the dearest
/// part of a guess, for a wait that no player can see.
const BETWEEN_COMMITS: Duration = Duration::from_millis(7);

/// Statements that happen together or not at all.
struct Write {
    statements: Vec<Statement>,
    done: oneshot::Sender<Result<()>>,
}

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Write>);

struct Committer {
    pool: AnyPool,
    held: Option<PoolConnection<Any>>,
    may_hold: bool,
}

impl Writer {
    /// Each trip through the pool pings the connection. That finds a server that has restarted, but is wasted on a
    /// file, so SQLite's writer `may_hold` on to its connection.
    pub fn start(pool: AnyPool, may_hold: bool) -> Self {
        let (sender, queue) = mpsc::channel(QUEUE);
        tokio::spawn(drain(Committer { pool, held: None, may_hold }, queue));
        Self(sender)
    }

    /// Returns once the statements are committed.
    pub async fn write(&self, statements: Vec<Statement>) -> Result<()> {
        let (done, committed) = oneshot::channel();
        self.0.try_send(Write { statements, done }).map_err(|_| Error::Busy)?;
        committed.await.map_err(|_| Error::Failed("the writer has stopped".to_owned()))?
    }
}

async fn drain(mut committer: Committer, mut queue: mpsc::Receiver<Write>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, BATCH).await > 0 {
        let next_commit = Instant::now() + BETWEEN_COMMITS;
        let together = committer.commit(&batch).await;
        // One write's conflict must not fail its neighbours, so then each goes alone.
        let separately = batch.len() > 1 && matches!(together, Err(Error::Conflict));
        for write in batch.drain(..) {
            let result =
                if separately { committer.commit(std::slice::from_ref(&write)).await } else { together.clone() };
            // Nobody is listening if the request was dropped, and that is fine.
            let _ = write.done.send(result);
        }
        if queue.len() < BATCH {
            sleep_until(next_commit).await;
        }
    }
}

impl Committer {
    async fn commit(&mut self, writes: &[Write]) -> Result<()> {
        let statements: Vec<&Statement> = writes.iter().flat_map(|write| &write.statements).collect();
        let mut connection = match self.held.take() {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        let result = in_time(execute_all(&mut connection, &statements)).await;
        if matches!(result, Err(Error::Failed(_))) {
            // It may be stuck, or joined to a server that has turned read-only. The next write gets a new one.
            connection.close_on_drop();
        } else if self.may_hold {
            self.held = Some(connection);
        }
        result
    }
}

async fn execute_all(connection: &mut AnyConnection, statements: &[&Statement]) -> Result<()> {
    // The usual case, one guess, is atomic by itself and saves two round trips.
    if let [only] = statements {
        return execute(connection, only).await;
    }
    let mut transaction = connection.begin().await?;
    for statement in statements {
        execute(&mut transaction, statement).await?;
    }
    Ok(transaction.commit().await?)
}

async fn execute(connection: &mut AnyConnection, statement: &Statement) -> Result<()> {
    let changed = statement.query().execute(connection).await?.rows_affected();
    if statement.must_change_a_row && changed == 0 { Err(Error::Conflict) } else { Ok(()) }
}
