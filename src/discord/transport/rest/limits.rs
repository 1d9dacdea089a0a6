//! Keeps to Discord's rate limits, because Discord bans the IP address of a bot that keeps running into them.
//!
//! twilight's limiter keeps the buckets of channels and servers. It cannot hold back the whole bot after a 429, and it
//! would send all answers one at a time, so those limits are kept here.

use std::collections::HashMap;
use std::str::FromStr;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::Method;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde::Deserialize;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};
use tokio_util::task::TaskTracker;
use tracing::warn;
use twilight_http_ratelimiting as twilight;
use twilight_http_ratelimiting::{Bucket, Endpoint, Permit, RateLimitHeaders, RateLimiter};

use super::{RestError, RestResult};

/// A shorter wait is routine: it is not logged and does not count towards `LIMITED_ANSWERS`.
const LONG_WAIT: Duration = Duration::from_secs(3);
const DEFAULT_WAIT: Duration = Duration::from_secs(1);
const LONGEST_HONOURED_WAIT: Duration = Duration::from_hours(24);
/// When this many first answers have long waits, all are assumed to be limited, so that no more moves are made.
const LIMITED_ANSWERS: usize = 3;
/// The longest wait for an assumed limit. It is short because the assumption may be wrong and stops all play.
const LONGEST_ASSUMED_WAIT: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct RateLimits {
    buckets: RateLimiter,
    holds: Mutex<HashMap<Held, Instant>>,
}

/// What has to wait. Not `Debug`: it may hold an interaction's token.
#[derive(PartialEq, Eq, Hash)]
enum Held {
    Everything,
    /// Discord's global limit, from which answers to interactions are exempt.
    AllButAnswers,
    AllAnswers,
    FirstAnswer(String),
    /// The follow-ups and edits that use this token.
    Webhook(String),
}

/// The body of a 429.
#[derive(Deserialize)]
struct Notice {
    retry_after: f64,
    #[serde(default)]
    global: bool,
}

impl RateLimits {
    /// How long a request has to wait, apart from its bucket.
    pub fn wait_before(&self, path: &str, now: Instant) -> Option<Duration> {
        let holds = Some(self.holds.lock()).filter(|holds| !holds.is_empty())?;
        let own = answer_to(path).map_or(vec![Held::AllButAnswers], |answer| vec![Held::AllAnswers, answer]);
        let until = own.iter().chain([&Held::Everything]).filter_map(|held| holds.get(held)).max()?;
        (*until > now).then(|| *until - now)
    }

    /// Waits until the request may be sent, or fails at once if that would be after `deadline`. Answers need no permit.
    pub async fn permit(&self, method: &Method, path: &str, deadline: Instant) -> RestResult<Option<Permit>> {
        while let Some(wait) = self.wait_before(path, Instant::now()) {
            if Instant::now() + wait >= deadline {
                return Err(RestError::RateLimited(wait));
            }
            sleep(wait).await;
        }
        if answer_to(path).is_some() {
            return Ok(None);
        }
        let has_room =
            move |it: Option<Bucket>| it.is_none_or(|it| it.remaining > 0 || it.reset_at < deadline.into_std());
        // A request that is already late still gets a moment, in which the limiter can say that there is room.
        let deadline = deadline.max(Instant::now() + DEFAULT_WAIT);
        match timeout_at(deadline, self.buckets.acquire_if(endpoint(method, path), has_room)).await {
            Ok(Some(permit)) => Ok(Some(permit)),
            _ => Err(RestError::RateLimited(DEFAULT_WAIT)),
        }
    }

    /// Records what a response says of its limits. For a 429, whose body is `refusal`, returns how long to wait.
    pub fn record(&self, path: &str, permit: Option<Permit>, headers: &HeaderMap, refusal: Option<&[u8]>) -> Duration {
        let (now, notice) = (Instant::now(), refusal.and_then(|body| serde_json::from_slice::<Notice>(body).ok()));
        // The body is preferred to the header for its fractions of a second, which matter in a three-second deadline.
        let (seconds, remaining) = match refusal {
            Some(_) => {
                (notice.as_ref().map(|it| it.retry_after).or_else(|| header(headers, RETRY_AFTER.as_str())), Some(0))
            }
            None => (header(headers, RateLimitHeaders::RESET_AFTER), header(headers, RateLimitHeaders::REMAINING)),
        };
        let wait = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let wait = wait.unwrap_or(DEFAULT_WAIT).min(LONGEST_HONOURED_WAIT);
        // A 429 without Discord's JSON comes from Cloudflare, which limits the whole IP address.
        let (is_global, is_ban) = (notice.as_ref().is_some_and(|it| it.global), refusal.is_some() && notice.is_none());
        match answer_to(path) {
            None if is_global => self.hold(Held::AllButAnswers, wait, now),
            _ if is_global || is_ban => self.hold(Held::Everything, wait, now),
            Some(answer) if remaining == Some(0) => self.hold(answer, wait, now),
            _ => {}
        }
        if let Some(permit) = permit {
            permit.complete(remaining.map(|remaining| RateLimitHeaders {
                bucket: header::<String>(headers, RateLimitHeaders::BUCKET).unwrap_or_default().into(),
                limit: header(headers, RateLimitHeaders::LIMIT).unwrap_or(1),
                remaining,
                reset_at: (now + wait).into(),
            }));
        }
        if refusal.is_some() && wait >= LONG_WAIT {
            let what = if is_global || is_ban { "all requests" } else { "one route" };
            warn!("Discord is limiting this bot; waiting {:.0} s for {what}", wait.as_secs_f64());
        }
        wait
    }

    fn hold(&self, held: Held, wait: Duration, now: Instant) {
        let mut holds = self.holds.lock();
        holds.retain(|_, until| *until > now);
        let is_first_answer = matches!(held, Held::FirstAnswer(_));
        holds.entry(held).and_modify(|until| *until = (now + wait).max(*until)).or_insert(now + wait);
        let limited =
            holds.iter().filter(|&(held, &until)| matches!(held, Held::FirstAnswer(_)) && until >= now + LONG_WAIT);
        if is_first_answer && wait >= LONG_WAIT && limited.count() >= LIMITED_ANSWERS {
            holds.insert(Held::AllAnswers, now + wait.min(LONGEST_ASSUMED_WAIT));
        }
    }
}

fn header<T: FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// `None` unless the path uses an interaction's token.
fn answer_to(path: &str) -> Option<Held> {
    let mut parts = path.split('/').skip(1);
    match (parts.next()?, parts.nth(1).unwrap_or_default()) {
        ("interactions", token) => Some(Held::FirstAnswer(token.to_owned())),
        ("webhooks", token) => Some(Held::Webhook(token.to_owned())),
        _ => None,
    }
}

/// Only the channel's or server's id decides a bucket. The rest are left out, or the limiter would remember each.
fn endpoint(method: &Method, path: &str) -> Endpoint {
    use twilight::Method::{Delete, Get, Patch, Post, Put};
    let method = [Delete, Patch, Post, Put].into_iter().find(|known| known.name() == method).unwrap_or(Get);
    let parts = path.split('?').take(1).flat_map(|path| path.split('/')).enumerate().skip(1);
    let parts = parts.filter(|(at, part)| *at <= 2 || part.parse::<u64>().is_err()).map(|(_, part)| part);
    Endpoint { method, path: Vec::from_iter(parts).join("/") }
}

/// Spaces requests out evenly. twilight counts in windows, and lets twice its number through at the seam.
pub struct Pace {
    between_turns: Duration,
    next_turn: tokio::sync::Mutex<Instant>,
    waiting: TaskTracker,
}

impl Pace {
    pub fn new(between_turns: Duration) -> Self {
        Self { between_turns, next_turn: tokio::sync::Mutex::new(Instant::now()), waiting: TaskTracker::new() }
    }

    /// Turns are given in the order in which they were asked for.
    pub async fn wait_for_turn(&self) {
        let _waiting = self.waiting.token();
        let mut next_turn = self.next_turn.lock().await;
        sleep_until(*next_turn).await;
        *next_turn = Instant::now() + self.between_turns;
    }

    /// About how long a turn that is asked for now would take to come.
    pub fn backlog(&self) -> Duration {
        self.between_turns.saturating_mul(self.waiting.len().try_into().unwrap_or(u32::MAX))
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::timeout;

    use super::*;

    const PATHS: [&str; 5] =
        ["/interactions/1/a/callback", "/webhooks/9/b", "/channels/1/messages", "/channels/2/messages", "/gateway/bot"];
    const ONE_ROUTE: &str = r#"{"retry_after": 600, "global": false}"#;

    async fn refuse(limits: &RateLimits, path: &str, body: &str) -> Duration {
        let permit = limits.permit(&Method::POST, path, Instant::now()).await.unwrap();
        limits.record(path, permit, &HeaderMap::from_iter([(RETRY_AFTER, 700.into())]), Some(body.as_bytes()))
    }

    /// How many seconds pass before each path may be asked for.
    async fn waits(limits: &RateLimits) -> Vec<u64> {
        let (start, never) = (Instant::now(), Instant::now() + 2 * LONGEST_HONOURED_WAIT);
        let wait =
            async |path| limits.permit(&Method::POST, path, never).await.map(|_| start.elapsed().as_secs()).unwrap();
        futures_util::future::join_all(PATHS.map(wait)).await
    }

    #[tokio::test(start_paused = true)]
    async fn a_wait_holds_back_what_it_is_about_until_it_is_over() {
        for (path, body, expected) in [
            (PATHS[0], ONE_ROUTE, [600, 0, 0, 0, 0]),
            ("/webhooks/9/b/messages/@original", ONE_ROUTE, [0, 600, 0, 0, 0]),
            (PATHS[2], ONE_ROUTE, [0, 0, 600, 0, 0]),
            (PATHS[2], r#"{"retry_after": 600, "global": true}"#, [0, 0, 600, 600, 600]),
            (PATHS[0], r#"{"retry_after": 1e18, "global": true}"#, [86_400; 5]),
            (PATHS[2], "error code: 1015", [700; 5]),
        ] {
            let limits = RateLimits::default();
            refuse(&limits, path, body).await;
            assert_eq!((waits(&limits).await, waits(&limits).await), (expected.into(), vec![0; 5]), "{body}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn several_limited_answers_hold_back_all_answers_for_a_minute() {
        let limits = RateLimits::default();
        for (id, expected) in [(3, [0; 5]), (4, [0; 5]), (5, [60, 60, 0, 0, 0])] {
            refuse(&limits, &format!("/interactions/{id}/token{id}/callback"), ONE_ROUTE).await;
            assert_eq!(waits(&limits).await, expected);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn twilight_alone_would_send_answers_one_at_a_time() {
        let (limiter, answer) =
            (RateLimiter::default(), |id| endpoint(&Method::POST, &format!("/interactions/{id}/a/callback")));
        let _unacknowledged = limiter.acquire(answer(1)).await;
        assert!(timeout(LONG_WAIT, limiter.acquire(answer(2))).await.is_err());
    }

    #[tokio::test(start_paused = true)]
    async fn twilight_alone_would_hold_back_only_the_channel_that_met_a_global_limit() {
        let (limiter, reset_at) = (RateLimiter::default(), (Instant::now() + 2 * LONG_WAIT).into());
        let acquire = async |path| timeout(LONG_WAIT, limiter.acquire(endpoint(&Method::POST, path))).await.ok();
        let used_up = RateLimitHeaders { bucket: "posts".into(), limit: 1, remaining: 0, reset_at };
        acquire(PATHS[2]).await.unwrap().complete(Some(used_up));
        assert!(acquire(PATHS[2]).await.is_none() && acquire(PATHS[3]).await.is_some());
    }

    /// How many turns are given in the second that starts just under a second after the first turn.
    async fn turns_in_a_second(turn: impl AsyncFn()) -> usize {
        turn().await;
        sleep(Duration::from_millis(900)).await;
        let (mut turns, end) = (0, Instant::now() + Duration::from_millis(999));
        while timeout(end - Instant::now(), turn()).await.is_ok() {
            turns += 1;
        }
        turns
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_has_more_than_its_share_as_it_would_with_twilight() {
        let (pace, limiter) = (Pace::new(Duration::from_millis(40)), RateLimiter::new(25));
        let endpoint = Endpoint { method: twilight::Method::Get, path: "channels/1".into() };
        assert_eq!(turns_in_a_second(async || pace.wait_for_turn().await).await, 25);
        assert_eq!(turns_in_a_second(async || limiter.acquire(endpoint.clone()).await.complete(None)).await, 49);
    }
}
