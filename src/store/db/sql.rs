//! A statement with its values, which can wait in a queue and be run again.

use futures_util::TryStreamExt;
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe, Executor};

use super::{Error, Result, Value, Values};

/// Stands for all of a statement's values as one row. Statements with the same text can then be merged into one.
const ROWS: &str = "$ROWS";

#[derive(Clone)]
pub struct Statement {
    /// Always a literal, so that users' text can only ever be a value.
    pub text: &'static str,
    values: Vec<Value>,
    pub must_change_a_row: bool,
    pub wakes_jobs: bool,
}

/// `sql("… $1 … $2", (first, second))`
pub fn sql(text: &'static str, values: impl Values) -> Statement {
    Statement { text, values: values.into_vec(), must_change_a_row: false, wakes_jobs: false }
}

impl Statement {
    /// The whole write fails with a conflict if this statement changes no row.
    pub fn must_change_a_row(self) -> Self {
        Self { must_change_a_row: true, ..self }
    }

    /// If this statement changes a row, whoever waits for the next job looks again.
    pub fn wakes_jobs(self) -> Self {
        Self { wakes_jobs: true, ..self }
    }

    pub fn takes_rows(&self) -> bool {
        self.text.contains(ROWS)
    }

    /// The query for this statement, merged with the rows of `others`, which must have the same text.
    pub fn query(&self, others: &[&Self]) -> Query<'static, Any, AnyArguments> {
        let query = if self.takes_rows() {
            let text = self.text.replace(ROWS, &placeholders(1 + others.len(), self.values.len()));
            sqlx::query(AssertSqlSafe(text))
        } else {
            sqlx::query(self.text)
        };
        self.values.iter().chain(others.iter().flat_map(|other| &other.values)).cloned().fold(query, bind)
    }

    /// Returns whether it changed a row.
    pub async fn execute(&self, others: &[&Self], connection: &mut AnyConnection) -> Result<bool> {
        let has_changed = self.query(others).execute(connection).await?.rows_affected() > 0;
        if self.must_change_a_row && !has_changed { Err(Error::Conflict) } else { Ok(has_changed) }
    }
}

/// `($1,$2),($3,$4)`
pub fn placeholders(rows: usize, columns: usize) -> String {
    let marks: Vec<String> = (1..=rows * columns).map(|number| format!("${number}")).collect();
    marks.chunks(columns.max(1)).map(|row| format!("({})", row.join(","))).collect::<Vec<_>>().join(",")
}

pub fn bind(query: Query<'_, Any, AnyArguments>, value: Value) -> Query<'_, Any, AnyArguments> {
    match value {
        Value::Integer(integer) => query.bind(integer),
        Value::Text(text) => query.bind(text),
    }
}

/// Commits `statements`, which all take rows, with one message to SQLite's thread. Each message wakes two threads, which
/// costs more than a small statement does. Returns whether one that wakes jobs changed a row.
pub async fn execute_as_script(statements: &[&Statement], sqlite: &mut AnyConnection) -> Result<bool> {
    let text = |it: &&Statement| it.text.replace(ROWS, &format!("({}?)", "?,".repeat(it.values.len() - 1))) + ";";
    let script = sqlx::query(AssertSqlSafe(format!("BEGIN;{}COMMIT", String::from_iter(statements.iter().map(text)))));
    let script = statements.iter().flat_map(|it| &it.values).cloned().fold(script, bind);
    let results: sqlx::Result<Vec<_>> = sqlite.execute_many(script).try_collect().await;
    if results.is_err() {
        // This fails only if the error has rolled back already.
        sqlite.execute("ROLLBACK").await.ok();
    }
    Ok(results?.iter().skip(1).zip(statements).any(|(result, it)| it.wakes_jobs && result.rows_affected() > 0))
}
