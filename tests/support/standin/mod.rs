//! A stand-in for Discord's gateway and REST API, which refuses what Discord refuses and what twilight's validators do.
//!
//! It keeps each channel's scrollback through every edit, so tests can assert on what is left showing. It can also
//! reset, close and stall the gateway, and delay, lose and limit requests.

pub mod expected;
mod gateway;
mod member;
mod messages;
mod network;
mod rest;
pub mod roles;
pub mod rules;
mod scrollback;

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::any;
use axum::serve::ListenerExt;
use jiff::{SignedDuration, Timestamp};
use parking_lot::{Mutex, MutexGuard};
use serde_json::Value;
use tokio::sync::{Notify, mpsc};

pub use expected::Expected;
pub use gateway::{Drop, Stall};
pub use member::{Member, Pending};
pub use scrollback::Clutter;

pub const TOKEN: &str = "stand-in.bot.token";
pub const APPLICATION: &str = "100000000000000001";
pub const SERVER: u64 = 200_000_000_000_000_001;
pub const CHANNEL: u64 = 300_000_000_000_000_001;
/// Requests a second, apart from those that use an interaction's token.
pub const GLOBAL_LIMIT: usize = 50;
/// Generous, because it only ever runs out when a test is failing.
pub const TIMEOUT: Duration = Duration::from_secs(40);

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    state: Arc<Mutex<State>>,
    network_changed: Arc<Notify>,
}

#[derive(Default)]
pub struct State {
    pub commands: Vec<Value>,
    pub registrations: usize,
    pub identifies: Vec<Value>,
    pub resumes: usize,
    pub refused_resumes: usize,
    pub gateway_attempts: usize,
    /// The sequence number in each.
    pub heartbeats: Vec<Option<u64>>,
    /// When each group of shards last identified. A test clears it to stand for five seconds passing.
    pub last_identifies: HashMap<u64, Instant>,
    pub connections_opened: usize,
    /// The method and path of every REST request, unless `trusting`.
    pub requests: Vec<String>,
    /// For every request that no fault is waiting for.
    pub standing_fault: Option<fn(u64) -> Fault>,
    /// The same, but only for requests under the global limit.
    pub standing_limited_fault: Option<fn() -> Fault>,
    /// While this is set, requests take effect and none is acknowledged.
    pub holds_replies: bool,
    /// How far Discord's clock is ahead of the host's.
    pub clock_offset: SignedDuration,
    /// Requests that broke one of Discord's rules. Any at all fails the test.
    pub violations: Vec<String>,
    /// Callbacks refused because the interaction had been answered already.
    pub second_callbacks: usize,
    /// Every answer and post, unless `trusting`.
    pub transcript: Vec<Shown>,
    /// The body of every edit that was not an interaction's answer, unless `trusting`.
    pub later_edits: Vec<Value>,
    /// Each is used up by the next request whose method and path hold its text.
    pub faults: VecDeque<(&'static str, Fault)>,
    /// Skips the checks and the transcript, which would crowd out the bot in a benchmark.
    pub trusting: bool,
    /// Whether anyone can add the bot to a server.
    pub is_public: bool,
    /// Whether a list of commands is refused if it has any translation.
    pub refuses_translations: bool,
    pub endpoint_url: Option<&'static str>,
    /// Whether the gateway turns away the token that REST accepted.
    pub token_was_reset: bool,
    /// Given out in place of the stand-in's own address.
    pub gateway_url: Option<String>,
    pub gateway_is_down: bool,
    pub resume_url_is_down: bool,
    pub closes_on_resume: bool,
    pub identifies_to_hang_up_on: usize,
    /// Each is used up by the next connection to the gateway.
    pub stalls: VecDeque<Stall>,
    /// In milliseconds.
    pub heartbeat_interval: Option<u64>,
    pub max_concurrency: Option<u64>,
    pub shards: Option<u64>,
    pub identifies_left: Option<u64>,
    pub servers: Vec<u64>,
    pub uploads: HashMap<String, Vec<u8>>,
    pub posts: Vec<(u64, Shown)>,
    /// When each request came that counts towards Discord's global limit.
    pub limited_requests: Vec<Instant>,
    /// How many requests each bucket allows, and in what time. Unless a test sets it, none runs out.
    pub bucket_size: Option<(u32, Duration)>,
    /// When each bucket's window began, and the requests in it.
    buckets: HashMap<String, (Instant, u32)>,
    pub roles: roles::Roles,
    /// When each nonce was used, and the answer to that post.
    pub nonces: HashMap<String, (Timestamp, Value)>,
    /// When the bot was added to each server, unless that was long ago.
    join_times: HashMap<u64, String>,
    deleted_channels: HashSet<u64>,
    /// The members who have pressed **Remind me**, or whom a test has stored as if they had.
    pub asked_for_pings: HashSet<u64>,
    sessions: Vec<gateway::Session>,
    interactions: HashMap<String, Interaction>,
    messages: BTreeMap<u64, scrollback::Message>,
    /// The bot's permissions in each channel, as of the last interaction there.
    bot_permissions: HashMap<u64, u64>,
    last_id: u64,
    /// Peers whose connection is to end with a TCP reset.
    resets: Vec<SocketAddr>,
    is_offline: bool,
}

#[derive(Clone, Copy)]
pub enum Fault {
    /// An HTTP status and Discord's error code.
    Refuse(u16, u32),
    /// A status with a web page for its body, as from a proxy.
    Proxy(u16),
    RateLimit(f64),
    GlobalRateLimit(f64),
    /// Cloudflare's 429, for this many seconds.
    Ban(u64),
    /// The request takes effect after this long, unless the bot has hung up.
    Slow(Duration),
    /// The request takes effect at once, and is acknowledged after this long.
    SlowAfterwards(Duration),
    /// The request is lost.
    Hang,
    /// The request takes effect, and its answer is lost.
    HangAfterwards,
    /// The request takes effect, and a proxy answers that it timed out.
    TimeoutAfterwards,
}

/// An interaction that the bot may still answer.
struct Interaction {
    kind: u64,
    channel: u64,
    /// The message whose button or menu was used.
    on_message: Option<u64>,
    sent: Instant,
    /// By Discord's clock, which a test can move.
    made: Timestamp,
    callback: Option<u64>,
    /// Whether `original` is a deferral's "thinking…", which the first follow-up takes the place of.
    is_loading: bool,
    original: Option<u64>,
    follow_ups: Vec<u64>,
    /// Whether the member has been shown more than a placeholder.
    is_answered: bool,
    /// Whether the bot has been told that this token leads to no message.
    was_looked_up: bool,
    shown: mpsc::UnboundedSender<Shown>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Public,
    Private,
    Form,
    Choices,
}

/// Something that appeared on a member's screen.
#[derive(Clone, Debug)]
pub struct Shown {
    pub place: Place,
    /// Whether it took the place of the message whose button was pressed.
    pub replaces: bool,
    pub body: Value,
    pub file: Option<Vec<u8>>,
    /// Its id, or for a form the id of the message from which it was opened.
    pub message: Option<u64>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let discord = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            state: Arc::default(),
            network_changed: Arc::default(),
        };
        discord.state().servers.push(SERVER);
        let routes = Router::new().route("/", any(gateway::upgrade)).route(gateway::RESUME_PATH, any(gateway::upgrade));
        let routes = routes.fallback(rest::handle).layer(DefaultBodyLimit::max(10 << 20)).with_state(discord.clone());
        let listener = network::Listener::new(listener, discord.clone()).tap_io(|_| ());
        tokio::spawn(axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>()).into_future());
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub fn fail(&self, path: &'static str, faults: &[Fault]) {
        self.state().faults.extend(faults.iter().map(|&fault| (path, fault)));
    }

    /// The value of an attachment option.
    pub fn upload(&self, file: &[u8]) -> Value {
        let uploads = &mut self.state().uploads;
        let path = format!("/attachments/{}/words.txt", uploads.len());
        let url = format!("{}{path}?ex=1", self.url);
        uploads.insert(path, file.to_vec());
        serde_json::json!({"filename": "words.txt", "size": file.len(), "url": url, "proxy_url": url})
    }

    pub async fn until(&self, reached: impl Fn(&State) -> bool) {
        eventually(async || reached(&self.state())).await;
    }
}

impl State {
    fn now(&self) -> Timestamp {
        Timestamp::now() + self.clock_offset
    }

    /// The most requests under the global limit in any one second.
    pub fn busiest_second(&self) -> usize {
        let times = &self.limited_requests;
        let ending_at = |(at, last): (usize, &Instant)| {
            at + 1 - times.partition_point(|earlier| last.duration_since(*earlier) >= Duration::from_secs(1))
        };
        times.iter().enumerate().map(ending_at).max().unwrap_or(0)
    }
}

pub async fn eventually(mut reached: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !reached().await {
        assert!(start.elapsed() < TIMEOUT, "it never happened");
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}

impl Shown {
    pub fn content(&self) -> &str {
        self.body["content"].as_str().unwrap_or_default()
    }

    /// The role that this message asks Discord to notify.
    pub fn ping(&self) -> Option<u64> {
        self.body["allowed_mentions"]["roles"][0].as_str().map(|role| role.parse().unwrap())
    }

    /// The members whom this message notifies: those that it both mentions and allows.
    pub fn pinged_members(&self) -> Vec<u64> {
        let allowed = items(&self.body["allowed_mentions"]["users"]).iter().map(|id| id.as_str().unwrap());
        allowed.filter(|id| self.content().contains(&format!("<@{id}>"))).map(|id| id.parse().unwrap()).collect()
    }

    pub fn says(&self, expected: Expected) -> bool {
        expected.is_in(self.content())
    }

    #[track_caller]
    pub fn public(self, expected: Expected) -> Self {
        self.is(Place::Public, expected)
    }

    #[track_caller]
    pub fn private(self, expected: Expected) -> Self {
        self.is(Place::Private, expected)
    }

    #[track_caller]
    fn is(self, place: Place, expected: Expected) -> Self {
        assert!(
            self.place == place && expected.is_in(self.content()),
            "wanted {place:?} {expected:?}, got {:?} {:#}",
            self.place,
            self.body
        );
        self
    }

    fn is_placeholder(&self) -> bool {
        static DONE: LazyLock<String> = LazyLock::new(|| expected::said!("answer-done").text());
        self.content() == *DONE
    }

    pub fn components(&self) -> impl Iterator<Item = &Value> {
        items(&self.body["components"]).iter().flat_map(|row| items(&row["components"]))
    }
}

/// Permissions as Discord sends them, with one added that is too new to fit in 64 bits.
fn with_new_permission(permissions: u64) -> String {
    (u128::from(permissions) | 1 << 70).to_string()
}

/// A JSON array's items, or none if it is anything else.
pub fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}
