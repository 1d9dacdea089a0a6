//! Brings a database from any earlier schema to this release's.

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, SqlStr};

use super::db::{Error, FromColumns, Result, fetch, sql};
use super::packs::{insert_parts, with_pack};
use crate::ids::Scope;
use crate::words::Pack;

/// Never edit a released migration: add another.
pub const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("0001_games.sql")),
    ("servers", include_str!("0002_servers.sql")),
    ("daily", include_str!("0003_daily.sql")),
    ("packs", include_str!("0004_packs.sql")),
    ("evil", include_str!("0005_evil.sql")),
    ("health", include_str!("0006_health.sql")),
    ("presence", include_str!("0007_presence.sql")),
    ("parts", include_str!("0008_parts.sql")),
    ("setters", include_str!("0009_setters.sql")),
    ("values", include_str!("0010_values.sql")),
    ("jobs", include_str!("0011_jobs.sql")),
    ("boards", include_str!("0012_boards.sql")),
    ("limit", include_str!("0013_limit.sql")),
    ("members", include_str!("0014_members.sql")),
    ("attempts", include_str!("0015_attempts.sql")),
    ("days", include_str!("0016_days.sql")),
    ("weeks", include_str!("0017_weeks.sql")),
    ("autoplay", include_str!("0018_autoplay.sql")),
    ("races", include_str!("0019_races.sql")),
    ("languages", include_str!("0020_languages.sql")),
    ("points", include_str!("0021_points.sql")),
    ("solved", include_str!("0022_solved.sql")),
    ("managers races", include_str!("0023_managers_races.sql")),
    ("pack bytes", include_str!("0024_pack_bytes.sql")),
    ("unshown", include_str!("0025_unshown.sql")),
    ("split packs", include_str!("0026_split_packs.sql")),
];

/// The schema on which [`split_packs`] runs. The next migration records that it has.
const BEFORE_SPLIT: i64 = 25;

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
