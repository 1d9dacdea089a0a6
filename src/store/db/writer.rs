//! One task does all the writing. It commits at once whatever has queued, so writes share a flush only under load.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{AnyConnection, Connection};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, timeout_at};

use super::sql::execute_as_script;
use super::{Connections, Error, Result, Statement, in_time};

/// The most rows that are merged into one statement. Each number of rows is kept as a prepared statement of its own.
const MOST_ROWS: usize = 12;
const QUEUE: usize = 1024;
const BATCH: usize = 128;
const WAIT_FOR_NEXT_COMMIT: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, PartialEq)]
pub enum Urgency {
    Now,
    /// No answer waits for the write, so it joins the next commit if one comes in a moment.
    WithNextCommit,
}

/// Statements that happen together or not at all.
struct Write {
    statements: Vec<Statement>,
    urgency: Urgency,
    done: oneshot::Sender<Result<()>>,
}

/// A statement, and any others with the same text whose rows are merged into it.
type MergedStatement<'a> = (&'a Statement, Vec<&'a Statement>);

#[derive(Clone)]
pub struct Writer {
    queue: mpsc::Sender<Write>,
    pub connection: Arc<Connections>,
    /// Changes after each commit that has changed when a job is due.
    pub job_changes: watch::Receiver<()>,
}

impl Writer {
    pub fn start(connection: Arc<Connections>) -> Self {
        let ((sender, queue), (jobs_changed, job_changes)) = (mpsc::channel(QUEUE), watch::channel(()));
        tokio::spawn(drain(queue, Arc::clone(&connection), jobs_changed));
        Self { queue: sender, connection, job_changes }
    }

    /// Returns once the statements are committed.
    pub async fn write(&self, statements: Vec<Statement>, urgency: Urgency) -> Result<()> {
        let (done, committed) = oneshot::channel();
        self.queue.try_send(Write { statements, urgency, done }).map_err(|_| Error::Busy)?;
        committed.await.map_err(|_| Error::Failed("the writer has stopped".to_owned()))?
    }
}

async fn drain(mut queue: mpsc::Receiver<Write>, connection: Arc<Connections>, jobs_changed: watch::Sender<()>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, BATCH).await > 0 {
        let latest = Instant::now() + WAIT_FOR_NEXT_COMMIT;
        while batch.len() < BATCH
            && batch.iter().all(|write| write.urgency == Urgency::WithNextCommit)
            && let Ok(1..) = timeout_at(latest, queue.recv_many(&mut batch, BATCH)).await
        {}
        let together = commit(&connection, &batch).await;
        // A conflict in one write must not fail the rest of the batch, so each write is then tried alone.
        let separately = batch.len() > 1 && matches!(together, Err(Error::Conflict));
        for write in batch.drain(..) {
            let result =
                if separately { commit(&connection, std::slice::from_ref(&write)).await } else { together.clone() };
            jobs_changed.send_if_modified(|()| matches!(result, Ok(true)));
            // Sending fails only if the request was dropped, and then nobody needs the result.
            let _ = write.done.send(result.map(drop));
        }
    }
}

/// Returns whether a statement that wakes jobs changed a row.
async fn commit(connection: &Connections, writes: &[Write]) -> Result<bool> {
    let (merged, is_sqlite) = (merge(writes), connection.is_sqlite);
    connection.with(async |connection| in_time(execute_all(connection, &merged, is_sqlite)).await).await
}

/// Merges the writes that only give rows, such as moves, so that a batch of them takes few queries. They run first.
/// Other writes follow in order, unmerged.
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

async fn execute_all(connection: &mut AnyConnection, merged: &[MergedStatement<'_>], is_sqlite: bool) -> Result<bool> {
    // A single statement is atomic, so it needs no `BEGIN` or `COMMIT`.
    if let [(only, others)] = merged {
        return Ok(only.execute(others, connection).await? && only.wakes_jobs);
    }
    // Each script is kept prepared, so only those without merged rows, of which there are few, are sent this way.
    if is_sqlite && merged.iter().all(|(it, others)| it.takes_rows() && !it.must_change_a_row && others.is_empty()) {
        return execute_as_script(&Vec::from_iter(merged.iter().map(|&(statement, _)| statement)), connection).await;
    }
    let (mut transaction, mut has_changed_jobs) = (connection.begin().await?, false);
    for (statement, others) in merged {
        has_changed_jobs |= statement.execute(others, &mut transaction).await? && statement.wakes_jobs;
    }
    transaction.commit().await?;
    Ok(has_changed_jobs)
}
