//! Brings a database from any earlier schema to this release's.
//!
//! New data also goes in the export and the erasure in `records/privacy.rs`, and in `Store::erase_server`. `Setup`,
//! `Settings`, `Alphabet` and `Layout` are stored as JSON, so a field is never renamed, and a new one needs a default.
//! The database holds codes and dates, never prose.

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, SqlStr};

use super::packs::{insert_parts, with_pack};
use super::{Error, FromColumns, Result, fetch, sql};
use crate::ids::Scope;
use crate::words::Pack;

macro_rules! files {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!($name, ".sql")))),*] };
}

/// Never edit a released migration: add another.
pub const MIGRATIONS: &[(&str, &str)] = files! {
    "0001_games" "0002_servers" "0003_daily" "0004_packs" "0005_evil" "0006_health" "0007_presence" "0008_parts"
    "0009_setters" "0010_values" "0011_jobs" "0012_boards" "0013_limit" "0014_members" "0015_attempts" "0016_days"
    "0017_weeks" "0018_autoplay" "0019_races" "0020_languages" "0021_points" "0022_solved" "0023_managers_races"
    "0024_pack_bytes" "0025_unshown" "0026_split_packs" "0027_together" "0028_practice"
    "0029_boards_and_clues" "0030_accepted_words" "0031_english_themes"
};

/// The schema on which [`split_packs`] runs. The next migration records that it has.
const BEFORE_SPLIT: i64 = 25;

/// On PostgreSQL this holds a session's advisory lock, which a pooler in transaction mode can leave on a shared
/// connection. Processes of an older release have to be stopped first, as they may not read what this one stores.
pub async fn migrate(connection: &mut AnyConnection, only_up_to: Option<i64>) -> Result<()> {
    if only_up_to.is_none_or(|last| last > BEFORE_SPLIT) {
        run_sql(connection, Some(BEFORE_SPLIT)).await?;
        if schema(connection).await? == BEFORE_SPLIT {
            split_packs(connection).await?;
        }
    }
    run_sql(connection, only_up_to).await
}

/// The number of the last migration that the database has had.
pub async fn schema(connection: &mut AnyConnection) -> Result<i64> {
    Ok(sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(connection).await?)
}

async fn run_sql(connection: &mut AnyConnection, only_up_to: Option<i64>) -> Result<()> {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
    migrator.run_direct(only_up_to, connection, false).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => Error::Newer,
        MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => cause.into(),
        other => Error::Failed(other.to_string()),
    })
}

/// Cuts each pack that was stored whole into parts, one pack to a commit.
async fn split_packs(connection: &mut AnyConnection) -> Result<()> {
    let whole = "SELECT server, name, upload, alphabet, answers, dictionary, clues, spellings, '[]' FROM packs
        WHERE layout IS NULL LIMIT 1";
    while let Some((scope, mut pack)) = fetch(sql(whole, ()), connection, <(Scope, Pack)>::read).await?.pop() {
        let (parts, mut transaction) = (pack.split(), connection.begin().await?);
        let update = "UPDATE packs SET entries = $4, alphabet = $5, answers = $6, dictionary = $7, clues = $8,
            layout = $9, spellings = $10 WHERE server = $1 AND name = $2 AND upload = $3";
        for statement in insert_parts(scope, &pack.id, parts).chain([with_pack(update, scope, &pack)?]) {
            statement.execute(&[], &mut transaction).await?;
        }
        transaction.commit().await?;
    }
    Ok(())
}
