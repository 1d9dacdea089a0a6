//! Remembers the waits that Discord has asked for. Discord bans the IP address of a bot that keeps ignoring them.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde::Deserialize;
use tokio::time::Instant;
use tracing::warn;

/// A shorter wait is routine: it is not logged and does not count towards `LIMITED_PATHS`.
const LONG_WAIT: Duration = Duration::from_secs(3);
const DEFAULT_WAIT: Duration = Duration::from_secs(1);
const LONGEST_HONOURED_WAIT: Duration = Duration::from_hours(24);
/// When this many paths of one kind have long waits, all paths of that kind are assumed to be limited.
const LIMITED_PATHS: usize = 3;
/// The longest wait for an assumed limit. It is short because the assumption may be wrong and can stop all play.
const LONGEST_ASSUMED_WAIT: Duration = Duration::from_secs(60);
const ANSWER_ROUTES: &str = "answers";

#[derive(Default)]
pub struct RateLimits(Mutex<HashMap<Scope, Instant>>);

/// What a wait applies to. Not `Debug`: a path may hold an interaction's token.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Scope {
    Everything,
    /// Discord's global limit, from which answers to interactions are exempt.
    AllButAnswers,
    /// All paths of one kind, such as `channels`.
    Resource(String),
    Path(String),
}

#[derive(Deserialize)]
struct Notice {
    retry_after: f64,
    #[serde(default)]
    global: bool,
}

impl RateLimits {
    pub fn wait_before(&self, path: &str, now: Instant) -> Option<Duration> {
        let limits = self.0.lock();
        if limits.is_empty() {
            return None;
        }
        let scopes = [Scope::Everything, Scope::Resource(resource(path).into()), Scope::Path(path.into())];
        scopes
            .iter()
            .chain((resource(path) != ANSWER_ROUTES).then_some(&Scope::AllButAnswers))
            .filter_map(|scope| limits.get(scope))
            .max()
            .filter(|&&until| until > now)
            .map(|&until| until - now)
    }

    /// Records a 429 response and returns how long to wait.
    pub fn record(&self, path: &str, headers: &HeaderMap, body: &[u8], now: Instant) -> Duration {
        // The body is preferred to the header for its fractions of a second, which matter in a three-second deadline.
        let notice: Option<Notice> = serde_json::from_slice(body).ok();
        let header = || headers.get(RETRY_AFTER)?.to_str().ok()?.parse().ok();
        let seconds = notice.as_ref().map(|notice| notice.retry_after).or_else(header);
        let wait = seconds
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
            .unwrap_or(DEFAULT_WAIT)
            .min(LONGEST_HONOURED_WAIT);
        let kind = resource(path);
        let (scope, what) = match notice {
            Some(Notice { global: true, .. }) if kind != ANSWER_ROUTES => {
                (Scope::AllButAnswers, "all but answers".to_owned())
            }
            // A 429 without Discord's JSON comes from Cloudflare, which limits the whole IP address.
            None | Some(Notice { global: true, .. }) => (Scope::Everything, "all requests".to_owned()),
            Some(_) => (Scope::Path(path.into()), format!("one route ({kind})")),
        };
        self.hold(scope, &what, wait, now);
        let is_alike = |scope: &Scope| matches!(scope, Scope::Path(path) if resource(path) == kind);
        let limited =
            self.0.lock().iter().filter(|&(scope, &until)| is_alike(scope) && until >= now + LONG_WAIT).count();
        if limited >= LIMITED_PATHS {
            self.hold(Scope::Resource(kind.into()), &format!("all {kind}"), wait.min(LONGEST_ASSUMED_WAIT), now);
        }
        wait
    }

    fn hold(&self, scope: Scope, what: &str, wait: Duration, now: Instant) {
        let mut limits = self.0.lock();
        limits.retain(|_, until| *until > now);
        let until = limits.entry(scope).or_insert(now);
        // Concurrent requests report the same limit, so only a much longer wait is logged again.
        if now + wait >= *until + LONG_WAIT {
            warn!("Discord is limiting this bot; waiting {:.0} s for {what}", wait.as_secs_f64());
        }
        *until = (now + wait).max(*until);
    }
}

fn resource(path: &str) -> &str {
    match path.split('/').nth(1).unwrap_or_default() {
        "interactions" | "webhooks" => ANSWER_ROUTES,
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PATHS: [&str; 5] =
        ["/interactions/1/a/callback", "/webhooks/9/b", "/channels/1/messages", "/channels/2/messages", "/gateway/bot"];
    const ONE_ROUTE: &str = r#"{"retry_after": 600, "global": false}"#;

    fn waits(limits: &RateLimits, now: Instant) -> [u64; 5] {
        PATHS.map(|path| limits.wait_before(path, now).unwrap_or_default().as_secs())
    }

    #[test]
    fn a_wait_holds_back_what_it_is_about_until_it_is_over() {
        let headers = HeaderMap::from_iter([(RETRY_AFTER, 700.into())]);
        for (path, body, expected) in [
            (PATHS[0], ONE_ROUTE, [600, 0, 0, 0, 0]),
            (PATHS[2], ONE_ROUTE, [0, 0, 600, 0, 0]),
            (PATHS[2], r#"{"retry_after": 600, "global": true}"#, [0, 0, 600, 600, 600]),
            (PATHS[0], r#"{"retry_after": 1e18, "global": true}"#, [86_400; 5]),
            (PATHS[2], "error code: 1015", [700; 5]),
        ] {
            let (limits, now) = (RateLimits::default(), Instant::now());
            let wait = limits.record(path, &headers, body.as_bytes(), now);
            assert_eq!((waits(&limits, now), waits(&limits, now + wait)), (expected, [0; 5]), "{body}");
        }
    }

    #[test]
    fn several_limited_paths_hold_back_all_of_their_kind_for_a_minute() {
        for (kind, held) in [("interactions", [60, 60, 0, 0, 0]), ("channels", [0, 0, 60, 60, 0])] {
            let (limits, now) = (RateLimits::default(), Instant::now());
            for (id, expected) in [(3, [0; 5]), (4, [0; 5]), (5, held)] {
                limits.record(&format!("/{kind}/{id}"), &HeaderMap::new(), ONE_ROUTE.as_bytes(), now);
                assert_eq!(waits(&limits, now), expected);
            }
        }
    }
}
