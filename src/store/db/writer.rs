//! One task does all the writing. Writes that queue up during one commit are made together in the next.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::connect::in_time;
use super::error::{DamageFlag, Error, Result};
use super::sql::Statement;

/// The most rows that are merged into one statement. Each number of rows is kept as a prepared statement of its own.
const MOST_ROWS: usize = 12;
const QUEUE: usize = 1024;
const BATCH: usize = 128;
/// After a commit that several writes shared, the next waits this long for others, unless a full batch is ready. The
/// flush to disk is the dearest part of a guess, and the wait is too short to notice. A lone write never waits.
const BETWEEN_SHARED_COMMITS: Duration = Duration::from_millis(20);

/// Statements that happen together or not at all.
struct Write {
    statements: Vec<Statement>,
    done: oneshot::Sender<Result<()>>,
}

/// A statement, and any others with the same text whose rows are merged into it.
type MergedStatement<'a> = (&'a Statement, Vec<&'a Statement>);

#[derive(Clone)]
pub struct Writer {
    queue: mpsc::Sender<Write>,
    pool: AnyPool,
}

struct Committer {
    pool: AnyPool,
    held: Option<PoolConnection<Any>>,
    may_hold: bool,
    damage: DamageFlag,
}

impl Writer {
    /// With `may_hold`, the writer keeps its connection between commits. That skips the pool's ping, which detects a
    /// restarted PostgreSQL server but is wasted on a SQLite file.
    pub fn start(pool: AnyPool, may_hold: bool, damage: DamageFlag) -> Self {
        let (sender, queue) = mpsc::channel(QUEUE);
        let (mut closed, committer) =
            (pool.close_event(), Committer { pool: pool.clone(), held: None, may_hold, damage });
        tokio::spawn(async move { closed.do_until(drain(committer, queue)).await });
        Self { queue: sender, pool }
    }

    /// Any write that is still waiting fails.
    pub async fn close(&self) {
        self.pool.close().await;
    }

    /// Returns once the statements are committed.
    pub async fn write(&self, statements: Vec<Statement>) -> Result<()> {
        let (done, committed) = oneshot::channel();
        self.queue.try_send(Write { statements, done }).map_err(|_| Error::Busy)?;
        committed.await.map_err(|_| Error::Failed("the writer has stopped".to_owned()))?
    }
}

async fn drain(mut committer: Committer, mut queue: mpsc::Receiver<Write>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, BATCH).await > 0 {
        let next_commit = Instant::now() + BETWEEN_SHARED_COMMITS;
        let is_shared = batch.len() > 1;
        let together = committer.commit(&batch).await;
        // A conflict in one write must not fail the rest of the batch, so each write is then tried alone.
        let separately = is_shared && matches!(together, Err(Error::Conflict));
        for write in batch.drain(..) {
            let result =
                if separately { committer.commit(std::slice::from_ref(&write)).await } else { together.clone() };
            // Sending fails only if the request was dropped, and then nobody needs the result.
            let _ = write.done.send(result);
        }
        if is_shared && queue.len() < BATCH {
            sleep_until(next_commit).await;
        }
    }
}

impl Committer {
    async fn commit(&mut self, writes: &[Write]) -> Result<()> {
        let mut connection = match self.held.take() {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        let result = in_time(execute_all(&mut connection, &merge(writes))).await;
        if matches!(result, Err(Error::Failed(_))) {
            // The connection may be stuck, or its server may have become read-only. The next write gets a new one.
            connection.close_on_drop();
        } else if self.may_hold {
            self.held = Some(connection);
        }
        result.inspect_err(|error| self.damage.raise_for(error))
    }
}

/// Merges the writes that only give rows, such as moves, so that a batch of them takes few queries. They run first,
/// which is safe because no two have the same row. Other writes follow in order, unmerged.
fn merge(writes: &[Write]) -> Vec<MergedStatement<'_>> {
    let (mergeable, others): (Vec<&Write>, Vec<&Write>) =
        writes.iter().partition(|write| write.statements.iter().all(Statement::takes_rows));
    let mut by_text: Vec<Vec<&Statement>> = Vec::new();
    for statement in mergeable.into_iter().flat_map(|write| &write.statements) {
        match by_text.iter_mut().find(|same| same.first().is_some_and(|first| first.text == statement.text)) {
            Some(same) => same.push(statement),
            None => by_text.push(vec![statement]),
        }
    }
    let queries = by_text.iter().flat_map(|same| same.chunks(MOST_ROWS)).filter_map(<[_]>::split_first);
    let unmerged = others.into_iter().flat_map(|write| &write.statements).map(|statement| (statement, Vec::new()));
    queries.map(|(&first, rest)| (first, rest.to_vec())).chain(unmerged).collect()
}

async fn execute_all(connection: &mut AnyConnection, merged: &[MergedStatement<'_>]) -> Result<()> {
    // A single statement is atomic, so it needs no `BEGIN` or `COMMIT`. Guesses that end no game are the usual case.
    if let [(only, others)] = merged {
        return only.execute(others, connection).await.map(drop);
    }
    let mut transaction = connection.begin().await?;
    for (statement, others) in merged {
        statement.execute(others, &mut transaction).await?;
    }
    Ok(transaction.commit().await?)
}
