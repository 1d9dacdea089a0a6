//! The two ways in which an operation does not go through: it is refused, or it fails.

use crate::store;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// The error of an operation that can refuse. `R` is that operation's own type of refusal.
#[derive(Debug)]
pub enum Error<R> {
    Refused(R),
    Failed(Failure),
}

/// An error that the player did not cause. Its text is for the log.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A write was turned down and not made. The same request may work in a moment.
    #[error("the database is too busy")]
    Busy,
    #[error(transparent)]
    Internal(#[from] anyhow::Error),
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Busy => Self::Busy,
            error => Self::Internal(anyhow::Error::new(error).context("the database failed")),
        }
    }
}

impl<R, F: Into<Failure>> From<F> for Error<R> {
    fn from(failure: F) -> Self {
        Self::Failed(failure.into())
    }
}
