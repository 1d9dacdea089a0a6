//! Backing up and restoring. A backup is a SQLite file whichever database it came from, so restoring one into
//! PostgreSQL is also how a host moves there.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{Any, AnyConnection, AssertSqlSafe, Column, Connection, Database, Row};

use super::migrations::{MIGRATIONS, schema};
use super::{
    Error, FULL_FSYNC, Result, Value, bind, connection_url, file_url, is_sqlite, migrate, placeholders, verify_file,
};

/// An `INSERT` is sent once it reaches either of these limits.
const BATCH_ROWS: usize = 200;
const BATCH_BYTES: usize = 1 << 20;

/// Fills the empty `file` from one snapshot of the database. The database is neither created nor migrated.
pub async fn back_up(url: &str, file: &Path) -> Result<()> {
    let mut source = connect(url).await?;
    let version = version(&mut source).await?;
    if is_sqlite(url) {
        sqlx::query("VACUUM INTO $1").bind(file.to_string_lossy().into_owned()).execute(&mut source).await?;
        return Ok(source.close().await?);
    }
    let mut target = connect(&file_url(file, Some("mode=rwc"))).await?;
    migrate(&mut target, Some(version)).await?;
    let tables = tables(&mut target).await?;
    let mut snapshot = source.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    copy(&mut snapshot, &mut target, &tables).await?;
    Ok(target.close().await?)
}

/// Fills an empty database from `file`, wholly or not at all.
pub async fn restore(file: &Path, url: &str) -> Result<()> {
    let mut source = connect(&file_url(file, Some("mode=ro"))).await?;
    verify_file(&mut source).await.map_err(|error| match error {
        Error::Damaged => Error::Failed("that file is damaged, or not a backup; try an earlier one".to_owned()),
        other => other,
    })?;
    let mut source = with_latest_schema(source).await?;
    let tables = tables(&mut source).await?;
    let mut target = connect(&connection_url(url)).await?;
    migrate(&mut target, None).await?;
    for table in &tables {
        let any_row = sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1")));
        if any_row.fetch_optional(&mut target).await?.is_some() {
            let why = "the database already holds games or settings; point DATABASE_URL at a new one";
            return Err(Error::Failed(why.to_owned()));
        }
    }
    let mut snapshot = source.begin().await?;
    copy(&mut snapshot, &mut target, &tables).await?;
    Ok(target.close().await?)
}

/// Whether opening the database would migrate it, and `copy` does not have it as it was before the first migration.
/// A database that cannot be read needs none, since it cannot be migrated either.
pub async fn needs_copy_before_migrating(url: &str, copy: &Path) -> bool {
    let is_old = |schema: i64| usize::try_from(schema).is_ok_and(|schema| schema < MIGRATIONS.len());
    match progress(url).await {
        // Every finished start adds a check. With none since the copy, the last start was cut off between migrations.
        Ok((schema, checks)) if is_old(schema) => !progress(&file_url(copy, Some("mode=ro")))
            .await
            .is_ok_and(|(its_schema, its_checks)| its_schema < schema && its_checks == checks),
        _ => false,
    }
}

/// The schema, and how many health checks the database has had.
async fn progress(url: &str) -> Result<(i64, Option<i64>)> {
    let mut database = connect(url).await?;
    let checks = sqlx::query_scalar("SELECT checks FROM health").fetch_one(&mut database).await.ok();
    let schema = schema(&mut database).await;
    database.close().await?;
    Ok((schema?, checks))
}

/// An older backup is migrated in a temporary copy, because the empty target may already have the latest schema.
async fn with_latest_schema(mut backup: AnyConnection) -> Result<AnyConnection> {
    let version = version(&mut backup).await?;
    if usize::try_from(version) == Ok(MIGRATIONS.len()) {
        return Ok(backup);
    }
    // With no file name, SQLite makes a file of its own and deletes it when the connection closes.
    let (mut temporary, tables) = (connect("sqlite:?mode=rwc").await?, tables(&mut backup).await?);
    migrate(&mut temporary, Some(version)).await?;
    copy(&mut backup, &mut temporary, &tables).await?;
    migrate(&mut temporary, None).await?;
    Ok(temporary)
}

async fn connect(url: &str) -> Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(url).await?;
    if is_sqlite(url) {
        sqlx::raw_sql(FULL_FSYNC).execute(&mut connection).await?;
    }
    Ok(connection)
}

async fn version(database: &mut AnyConnection) -> Result<i64> {
    match schema(database).await {
        Ok(version) if usize::try_from(version).is_ok_and(|version| version <= MIGRATIONS.len()) => Ok(version),
        Ok(_) => Err(Error::Newer),
        Err(Error::Damaged) => Err(Error::Damaged),
        Err(error) => Err(Error::Failed(format!("it is not a HiddenWord database ({error})"))),
    }
}

/// The quoted names of the tables to copy, in order of creation, so that each follows the tables that it refers to.
async fn tables(sqlite: &mut AnyConnection) -> Result<Vec<String>> {
    let query = "SELECT name FROM sqlite_master WHERE type = 'table'
        AND name NOT IN ('_sqlx_migrations', 'health') AND name NOT LIKE 'sqlite%' ORDER BY rowid";
    Ok(sqlx::query_scalar::<_, String>(query).fetch_all(sqlite).await?.iter().map(|name| quoted(name)).collect())
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

async fn copy(source: &mut AnyConnection, target: &mut AnyConnection, tables: &[String]) -> Result<()> {
    let mut transaction = target.begin().await?;
    for table in tables {
        let mut rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *source);
        let (mut columns, mut batch, mut bytes) = (Vec::new(), Vec::new(), 0);
        while let Some(row) = rows.try_next().await? {
            if columns.is_empty() {
                columns = row.columns().iter().map(|column| quoted(column.name())).collect();
            }
            for value in values(&row)? {
                bytes += if let Value::Text(Some(text)) = &value { text.len() } else { 0 };
                batch.push(value);
            }
            if batch.len() >= BATCH_ROWS * columns.len() || bytes >= BATCH_BYTES {
                insert(&mut transaction, table, &columns, std::mem::take(&mut batch)).await?;
                bytes = 0;
            }
        }
        insert(&mut transaction, table, &columns, batch).await?;
    }
    Ok(transaction.commit().await?)
}

fn values(row: &AnyRow) -> Result<Vec<Value>> {
    let value = |column: &<Any as Database>::Column| match column.type_info().kind() {
        AnyTypeInfoKind::Text => Ok(Value::Text(row.try_get(column.ordinal())?)),
        _ => Ok(Value::Integer(row.try_get(column.ordinal())?)),
    };
    row.columns().iter().map(value).collect()
}

async fn insert(target: &mut AnyConnection, table: &str, columns: &[String], values: Vec<Value>) -> Result<()> {
    if values.is_empty() {
        return Ok(());
    }
    let rows = placeholders(values.len() / columns.len(), columns.len());
    let query = sqlx::query(AssertSqlSafe(format!("INSERT INTO {table} ({}) VALUES {rows}", columns.join(","))));
    values.into_iter().fold(query, bind).execute(target).await?;
    Ok(())
}
