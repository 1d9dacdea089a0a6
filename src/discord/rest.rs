//! Discord's REST API, with timeouts and bounded retries.
//!
//! serenity's own client is not used for this. Its limiter leaks a bucket for every interaction and ignores a proxy,
//! and with the limiter off, its errors drop the `Retry-After` header.

use std::time::Duration;

use anyhow::{Context, anyhow};
use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::{Client, Method, RequestBuilder, StatusCode, redirect};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep};

use crate::config::Access;

const ATTEMPTS: u32 = 4;
const TIMEOUT: Duration = Duration::from_secs(10);

/// How long a call may go on trying.
#[derive(Clone, Copy)]
pub struct Patience {
    pub first_attempt: Duration,
    /// No attempt begins after this.
    pub until: Instant,
}

impl Default for Patience {
    fn default() -> Self {
        Self { first_attempt: TIMEOUT / 2, until: Instant::now() + 2 * TIMEOUT }
    }
}

/// Never holds the URL, which may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord answered {status}: {reason} (code {code})")]
    Refused { status: StatusCode, code: i64, reason: String },
    #[error("no answer: {0}")]
    Unreachable(String),
}

impl Failure {
    pub fn code(&self) -> Option<i64> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            Self::Unreachable(_) => None,
        }
    }

    /// Whether a different body could succeed: this one was malformed, too large, or needed a permission.
    pub fn is_about_content(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if matches!(status.as_u16(), 400 | 403 | 413))
    }

    /// Whether the same request could succeed later.
    pub fn is_passing(&self) -> bool {
        match self {
            Self::Refused { status, .. } => status.is_server_error() || *status == StatusCode::TOO_MANY_REQUESTS,
            Self::Unreachable(_) => true,
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::Unreachable(anyhow::Error::new(error.without_url()).root_cause().to_string())
    }
}

pub struct Rest {
    pub client: Client,
    /// With no slash at the end.
    pub origin: String,
    headers: HeaderMap,
}

impl Rest {
    pub fn new(access: &Access) -> anyhow::Result<Self> {
        let client = Client::builder().user_agent(serenity::constants::USER_AGENT).redirect(redirect::Policy::none());
        let (client, origin) = match &access.api_url {
            Some(url) => (client.no_proxy(), url.as_str().trim_end_matches('/')),
            None => (client, "https://discord.com"),
        };
        let mut token = HeaderValue::try_from(format!("Bot {}", access.token))?;
        token.set_sensitive(true);
        let headers = HeaderMap::from_iter([(AUTHORIZATION, token)]);
        Ok(Self { client: client.timeout(TIMEOUT).build()?, origin: origin.to_owned(), headers })
    }

    /// Sends a request, and again after a rate limit, a server error or silence. `body` is called for each attempt.
    pub async fn call(
        &self,
        method: Method,
        path: &str,
        patience: Patience,
        body: impl Fn(RequestBuilder) -> RequestBuilder,
    ) -> Result<Vec<u8>, Failure> {
        let mut attempt = 1;
        loop {
            let request = self.client.request(method.clone(), format!("{}/api/v10{path}", self.origin));
            let timeout = if attempt == 1 { patience.first_attempt } else { TIMEOUT };
            let request = body(request.headers(self.headers.clone()).timeout(timeout));
            let (failure, retry_after) = match send(request).await {
                Ok(answer) => return Ok(answer),
                Err(failed) => failed,
            };
            let pause = retry_after.unwrap_or(Duration::from_millis(50 << attempt));
            if !failure.is_passing() || attempt == ATTEMPTS || pause >= patience.until.duration_since(Instant::now()) {
                return Err(failure);
            }
            sleep(pause).await;
            attempt += 1;
        }
    }

    /// Its errors are for the host, because these are the calls at which a wrong token or address shows.
    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> anyhow::Result<T> {
        let trouble = "Cannot reach Discord (check the network, and DISCORD_API_URL if it is set)";
        match self.call(Method::GET, path, Patience::default(), |request| request).await {
            Ok(answer) => serde_json::from_slice(&answer).context(trouble),
            Err(Failure::Refused { status: StatusCode::UNAUTHORIZED, .. }) => Err(anyhow!(WRONG_TOKEN)),
            Err(failure) => Err(failure).context(trouble),
        }
    }
}

pub const WRONG_TOKEN: &str = "Discord does not accept DISCORD_TOKEN; get a new one with Reset Token on the Bot page \
    at https://discord.com/developers/applications.";

/// A failure comes with how long Discord asked us to wait, if it did.
async fn send(request: RequestBuilder) -> Result<Vec<u8>, (Failure, Option<Duration>)> {
    let response = request.send().await.map_err(|error| (error.into(), None))?;
    let status = response.status();
    let header = response.headers().get(RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.parse().ok());
    let body = response.bytes().await.map_err(|error| (error.into(), None))?;
    if status.is_success() {
        return Ok(body.into());
    }
    let body: Value = serde_json::from_slice(&body).unwrap_or_default();
    let code = body.get("code").and_then(Value::as_i64).unwrap_or(0);
    let mut reason = body.get("message").and_then(Value::as_str).unwrap_or("no reason given").to_owned();
    if let Some(errors) = body.get("errors") {
        name_faulty_fields("", errors, &mut reason);
    }
    // The body has fractions of a second, which matter inside a three-second deadline.
    let exact = body.get("retry_after").and_then(Value::as_f64);
    let retry_after = exact.or(header).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    Err((Failure::Refused { status, code, reason }, retry_after))
}

/// Only paths and codes, because the messages beside them may quote what was sent.
fn name_faulty_fields(path: &str, errors: &Value, reason: &mut String) {
    for (field, inner) in errors.as_object().into_iter().flatten() {
        match inner.get(0).and_then(|first| first.get("code")?.as_str()) {
            Some(code) => reason.push_str(&format!("; {path}: {code}")),
            None => name_faulty_fields(&format!("{path}.{field}"), inner, reason),
        }
    }
}
