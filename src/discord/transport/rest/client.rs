//! Sends requests, with timeouts, bounded retries and a bound on connections.
//!
//! serenity's HTTP client is not used. Its rate limiter leaks a bucket for every interaction and ignores a proxy,
//! and with the limiter off, its errors drop the `Retry-After` header.

use std::convert::identity;
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, anyhow};
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{AUTHORIZATION, DATE, HeaderMap, HeaderValue};
use reqwest::{Method, RequestBuilder, StatusCode};
use serde::de::DeserializeOwned;
use tokio::sync::{OnceCell, Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep, timeout};
use twilight_http_ratelimiting::Permit;

use super::clients::{Access, Clients};
use super::clock::DiscordClock;
use super::limits::RateLimits;
use super::{Pace, Payload, RestError, RestResult};
use crate::ids::PlayerId;

/// Half of the 1,024 open files that a process usually gets. HTTP/1.1 needs a connection for each request.
pub const MOST_CONNECTIONS: usize = 512;
/// A request is given up after this many 429 responses, because Discord counts each towards a ban.
const MOST_RATE_LIMITS: u32 = 4;
/// twilight sends a bucket's requests one at a time. One that takes longer than this lets the next go.
const LONGEST_TURN: Duration = Duration::from_secs(2);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
#[error(
    "Discord does not accept DISCORD_TOKEN; get a new one with Reset Token on the Bot page \
     at https://discord.com/developers/applications."
)]
pub struct WrongToken;

/// The body of Discord's answer.
pub type Answered = RestResult<Vec<u8>>;

#[derive(Clone, Copy)]
pub struct RetryPolicy {
    /// The deadline for retries. One retry is allowed after it if the first attempt may have taken effect.
    pub until: Instant,
    /// Whether the request may be sent again when nobody knows if it took effect.
    pub is_repeatable: bool,
}

impl RetryPolicy {
    pub fn repeatable_for(seconds: u64) -> Self {
        Self { until: Instant::now() + Duration::from_secs(seconds), is_repeatable: true }
    }

    pub fn unrepeatable_for(seconds: u64) -> Self {
        Self { is_repeatable: false, ..Self::repeatable_for(seconds) }
    }
}

pub struct Rest {
    pub clients: Clients,
    /// The API's base URL, with no trailing slash.
    pub origin: String,
    pub clock: DiscordClock,
    pub limits: RateLimits,
    /// The bot's user, once it has been asked for.
    pub(super) own_user: OnceCell<PlayerId>,
    headers: HeaderMap,
    connections: Semaphore,
}

/// A permit for one request at a time, out of [`MOST_CONNECTIONS`].
pub struct Connection<'a> {
    pub(super) rest: &'a Rest,
    /// If set, every attempt waits for its turn.
    pace: Option<&'a Pace>,
    _permit: Option<SemaphorePermit<'a>>,
}

impl Rest {
    pub fn new(access: &Access) -> anyhow::Result<Self> {
        let origin = access.api_url.as_ref().map_or("https://discord.com", |url| url.as_str().trim_end_matches('/'));
        let mut token = HeaderValue::try_from(format!("Bot {}", access.token))?;
        token.set_sensitive(true);
        Ok(Self {
            clients: Clients::new(access)?,
            origin: origin.to_owned(),
            clock: DiscordClock::default(),
            limits: RateLimits::default(),
            own_user: OnceCell::new(),
            headers: HeaderMap::from_iter([(AUTHORIZATION, token)]),
            connections: Semaphore::new(MOST_CONNECTIONS),
        })
    }

    /// Waits until a connection is free.
    pub async fn connection(&self) -> Connection<'_> {
        Connection { rest: self, pace: None, _permit: self.connections.acquire().await.ok() }
    }

    pub async fn paced_connection<'a>(&'a self, pace: &'a Pace) -> Connection<'a> {
        Connection { pace: Some(pace), ..self.connection().await }
    }

    pub fn spare_connection(&self) -> Option<Connection<'_>> {
        Some(Connection { rest: self, pace: None, _permit: Some(self.connections.try_acquire().ok()?) })
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> RestResult<T> {
        self.connection().await.get(path).await
    }

    /// A GET that waits out a rate limit of any length, because exiting would only restart the bot into the same limit.
    pub async fn get_at_start<T: DeserializeOwned>(&self, path: &str) -> anyhow::Result<T> {
        loop {
            match self.get(path).await {
                Err(RestError::RateLimited(wait)) => sleep(wait).await,
                result => return explain_to_host(result),
            }
        }
    }

    async fn send(&self, path: &str, request: RequestBuilder, permit: Option<Permit>) -> Answered {
        let mut sent = pin!(request.headers(self.headers.clone()).send());
        let (mut response, permit) = match timeout(LONGEST_TURN, &mut sent).await {
            Ok(response) => (response?, permit),
            Err(_) => {
                drop(permit);
                (sent.await?, None)
            }
        };
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        // The `Date` header is only needed at start-up. After that, interaction ids give Discord's time more precisely.
        if path == "/gateway/bot"
            && let Some(Ok(now)) = headers.get(DATE).map(|date| DateTimeParser::new().parse_timestamp(date))
        {
            self.clock.advance_to(now);
        }
        let body = response.bytes().await?;
        let is_limited = status == StatusCode::TOO_MANY_REQUESTS;
        let wait = self.limits.record(path, permit, &headers, is_limited.then_some(&body));
        match status.is_success() {
            true => Ok(body.into()),
            false if is_limited => Err(RestError::RateLimited(wait)),
            false => Err(RestError::refused(status, &body)),
        }
    }
}

impl Connection<'_> {
    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> RestResult<T> {
        read_json(&self.call(Method::GET, path, RetryPolicy::repeatable_for(3), identity).await?)
    }

    pub async fn send(&self, method: Method, path: &str, policy: RetryPolicy, payload: &Payload<'_>) -> Answered {
        self.call(method, path, policy, |request| payload.fill(request)).await
    }

    /// Sends a request, and retries temporary failures as `policy` allows. `body` is called for each attempt.
    pub async fn call(
        &self,
        method: Method,
        path: &str,
        policy: RetryPolicy,
        body: impl Fn(RequestBuilder) -> RequestBuilder,
    ) -> Answered {
        let (rest, mut attempts, mut rate_limits, mut pause) = (self.rest, 0, 0, FIRST_PAUSE);
        loop {
            if let Some(pace) = self.pace {
                pace.wait_for_turn().await;
            }
            let permit = rest.limits.permit(&method, path, policy.until).await?;
            let request = rest.clients.api.request(method.clone(), format!("{}/api/v10{path}", rest.origin));
            let error = match rest.send(path, body(request), permit).await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            attempts += u32::from(!matches!(error, RestError::NotSent(_)));
            rate_limits += u32::from(matches!(error, RestError::RateLimited(_)));
            let wait = if let RestError::RateLimited(wait) = error { wait } else { pause };
            let may_repeat = error.is_temporary() && (policy.is_repeatable || !error.may_have_taken_effect());
            // If the first attempt may have arrived, retry once even past the deadline, to find out whether it did.
            let is_in_time = Instant::now() + wait < policy.until || (attempts == 1 && error.may_have_taken_effect());
            if !may_repeat || !is_in_time || rate_limits == MOST_RATE_LIMITS {
                return Err(error);
            }
            sleep(wait).await;
            // The pause grows slowly, so that several attempts fit in an interaction's three seconds.
            pause = (pause * 3 / 2).min(LONGEST_PAUSE);
        }
    }
}

pub fn read_json<T: DeserializeOwned>(answer: &[u8]) -> RestResult<T> {
    serde_json::from_slice(answer).map_err(|_| RestError::NoAnswer("what came is not Discord's JSON".to_owned()))
}

/// Turns a start-up request's error into advice for the host: check the token, or the network and address.
pub fn explain_to_host<T>(result: RestResult<T>) -> anyhow::Result<T> {
    match result {
        Err(RestError::Refused { status: StatusCode::UNAUTHORIZED, .. }) => Err(anyhow!(WrongToken)),
        result => result.context("Cannot reach Discord (check the network, and any HTTPS_PROXY or DISCORD_API_URL)"),
    }
}
