//! The two ways in which an operation does not go through: it is refused, or it fails.

use crate::game::RANKED_POINTS_A_DAY;
use crate::store;

/// How many times to try a write when others keep writing first. While two processes share a shard, as in a rolling
/// restart, a guess can meet a conflict for each guess sent to its board at the same moment. A win can meet one more
/// for each game that pays one of its players at that moment, and each of those pays at least a point.
pub const ATTEMPTS: usize = 64 + RANKED_POINTS_A_DAY;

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

impl<R> Error<R> {
    pub fn map_refusal<S>(self, wrap: impl FnOnce(R) -> S) -> Error<S> {
        match self {
            Self::Refused(refusal) => Error::Refused(wrap(refusal)),
            Self::Failed(failure) => Error::Failed(failure),
        }
    }
}
