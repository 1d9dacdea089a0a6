//! What can go wrong with the database.

/// The codes that mean damage: SQLite's `CORRUPT`, its three extended codes and `NOTADB`, then PostgreSQL's codes for
/// corrupt data and a corrupt index.
const DAMAGE_CODES: [&str; 7] = ["11", "267", "523", "779", "26", "XX001", "XX002"];
/// PostgreSQL undid this write because it and another process's were waiting for each other, or because two writes that
/// were merged into it have the same row.
const CONFLICT_CODES: [&str; 2] = ["40P01", "21000"];

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// Someone else wrote first: another process, or the same event delivered twice.
    #[error("another writer got there first")]
    Conflict,
    #[error("too many writes are waiting")]
    Busy,
    #[error("it was written by a newer release of HiddenWord, and has been left as it is")]
    Newer,
    #[error(
        "it is damaged. Stop the bot, point DATABASE_URL at a new database, \
         and restore your latest backup with `hiddenword restore FILE`"
    )]
    Damaged,
    #[error("{0}")]
    Failed(String),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() || cause.is_foreign_key_violation() => Self::Conflict,
            Some(cause) if cause.code().is_some_and(|code| CONFLICT_CODES.contains(&&*code)) => Self::Conflict,
            Some(cause) if cause.code().is_some_and(|code| DAMAGE_CODES.contains(&&*code)) => Self::Damaged,
            Some(cause) => Self::Failed(cause.message().to_owned()),
            None if matches!(error, sqlx::Error::PoolTimedOut) => {
                Self::Failed("no connection could be made in time".to_owned())
            }
            None => Self::Failed(error.to_string()),
        }
    }
}
