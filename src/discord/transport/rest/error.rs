//! The ways in which a request to Discord fails, and whether each can be retried.

use std::time::Duration;

use reqwest::StatusCode;
use serde_json::Value;
use tokio::time::error::Elapsed;

use crate::engine::{self, Failure, Refused};
use crate::server::{PostProblem, RoleProblem};

pub const UNKNOWN_MEMBER: i64 = 10007;
pub const UNKNOWN_MESSAGE: i64 = 10008;
pub const UNKNOWN_ROLE: i64 = 10011;
pub const TOO_MANY_OLD_EDITS: i64 = 30046;
pub const ALREADY_ACKNOWLEDGED: i64 = 40060;
pub const MISSING_PERMISSIONS: i64 = 50013;
pub const BLOCKED_BY_AUTOMOD: i64 = 200_000;

pub type RestResult<T> = Result<T, RestError>;

/// Never holds the URL, which may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    /// `code` is Discord's JSON error code, or 0 if there is none, as in a response from a proxy.
    #[error("Discord answered {status}: {reason} (code {code})")]
    Refused { status: StatusCode, code: i64, reason: String },
    #[error("Discord asks for a wait of {:.1} s", .0.as_secs_f64())]
    RateLimited(Duration),
    #[error("no connection: {0}")]
    NotSent(String),
    #[error("no answer: {0}")]
    NoAnswer(String),
}

impl RestError {
    pub fn refused(status: StatusCode, body: &[u8]) -> Self {
        let body: Value = serde_json::from_slice(body).unwrap_or_default();
        let mut reason = body.get("message").and_then(Value::as_str).unwrap_or("no reason given").to_owned();
        if let Some(errors) = body.get("errors") {
            name_faulty_fields("", errors, &mut reason);
        }
        Self::Refused { status, code: body.get("code").and_then(Value::as_i64).unwrap_or(0), reason }
    }

    pub fn code(&self) -> Option<i64> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }

    /// The cause of a failed post, if a manager can fix it. HTTP statuses are ignored, as they may come from a proxy.
    pub fn post_problem(&self) -> Option<PostProblem> {
        match self.code()? {
            10003 | 10004 => Some(PostProblem::ChannelGone),
            50001 | MISSING_PERMISSIONS => Some(PostProblem::NoPermission),
            50083 | 160_005 => Some(PostProblem::ThreadClosed),
            40058 | 50008 => Some(PostProblem::WrongChannelKind),
            BLOCKED_BY_AUTOMOD => Some(PostProblem::Automod),
            _ => None,
        }
    }

    /// The same for a request about roles, as a refusal.
    pub fn about_role(self) -> engine::Error<RoleProblem> {
        Refused(match self.code() {
            Some(UNKNOWN_ROLE) => RoleProblem::Gone,
            Some(50028) => RoleProblem::Automatic,
            Some(10004 | 50001) => RoleProblem::NoPermission,
            Some(MISSING_PERMISSIONS) => RoleProblem::Refused,
            Some(30005) => RoleProblem::TooMany,
            Some(60003) => RoleProblem::TwoFactor,
            _ => return self.into(),
        })
    }

    /// Whether a different body could succeed: this one was malformed, too large, or needed a permission.
    pub fn is_about_content(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if matches!(status.as_u16(), 400 | 403 | 413))
    }

    pub fn is_bad_request(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::BAD_REQUEST, .. })
    }

    /// Whether Discord no longer takes the interaction's token.
    pub fn is_dead_token(&self) -> bool {
        matches!(self.code(), Some(10015 | 50027))
    }

    /// Whether the same request could succeed later.
    pub fn is_temporary(&self) -> bool {
        !matches!(self, Self::Refused { status, .. } if !status.is_server_error())
    }

    /// Whether Discord may have acted on the request. 504 and 524 mean only that a proxy stopped waiting for Discord.
    pub fn may_have_taken_effect(&self) -> bool {
        match self {
            Self::Refused { status, .. } => matches!(status.as_u16(), 504 | 524),
            Self::NoAnswer(_) => true,
            Self::RateLimited(_) | Self::NotSent(_) => false,
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let kind = if error.is_connect() { Self::NotSent } else { Self::NoAnswer };
        kind(anyhow::Error::new(error.without_url()).root_cause().to_string())
    }
}

impl From<RestError> for Failure {
    fn from(error: RestError) -> Self {
        Self::Internal(error.into())
    }
}

impl From<Elapsed> for RestError {
    fn from(_: Elapsed) -> Self {
        Self::NoAnswer("none came in time".to_owned())
    }
}

/// Appends each faulty field's path and error code to `reason`. Messages are omitted, as they may quote what was sent.
fn name_faulty_fields(path: &str, errors: &Value, reason: &mut String) {
    for (field, inner) in errors.as_object().into_iter().flatten() {
        match inner.get(0).and_then(|first| first.get("code")?.as_str()) {
            Some(code) => reason.push_str(&format!("; {path}: {code}")),
            None => name_faulty_fields(&format!("{path}.{field}"), inner, reason),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_faulty_field_and_quotes_nothing_that_was_sent() {
        let body = br#"{"code": 50035, "message": "Invalid Form Body",
            "errors": {"data": {"content": {"_errors": [{"code": "TOO_LONG", "message": "HARPS"}]}}}}"#;
        assert_eq!(
            RestError::refused(StatusCode::BAD_REQUEST, body).to_string(),
            "Discord answered 400 Bad Request: Invalid Form Body; .data.content: TOO_LONG (code 50035)"
        );
    }
}
