//! Keeps each shard connected: when to try again, and whether to resume or to begin a new session.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use futures_util::future::try_join_all;
use serenity::all::BotGateway;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tracing::warn;
use twilight_model::gateway::{CloseCode, ShardId};

use super::identifies::{Identifies, wait_at_start};
use super::session::Login;
use super::socket::{End, Socket};
use super::{Event, Sharding, Shards};
use crate::discord::transport::{Access, Metrics, Rest, WrongToken};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Short, so that play goes on within seconds of the network's return.
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// After a connection that lasted this long, the next attempt is made at once.
const STEADY: Duration = Duration::from_secs(5);
/// A session's resume URL may be gone for good. After this many failures, or this long (two handshakes that time out),
/// attempts alternate between the resume URL and the main URL.
const FAILURES_AT_RESUME_URL: u32 = 5;
const TIME_AT_RESUME_URL: Duration = Duration::from_secs(18);
/// A session is abandoned after Discord closes this many attempts to resume it, as Discord may never say it has ended.
const CLOSES_BEFORE_NEW_SESSION: u32 = 5;

pub struct Gateway {
    pub shards: Arc<Shards>,
    rest: Arc<Rest>,
    metrics: Arc<Metrics>,
    token: String,
    url: String,
    identifies: Identifies,
}

/// Connects as far as Discord's greeting. It begins no session, so it uses none of the day's and disturbs no running bot.
pub async fn reach_gateway(access: &Access) -> Result<()> {
    let rest = Rest::new(access)?;
    let BotGateway { url, .. } = rest.get("/gateway/bot").await.context("Cannot ask where it is")?;
    let advice =
        |end: End| anyhow!("{end}. Allow a WebSocket to {url} in the firewall, or in the proxy at HTTPS_PROXY.");
    Socket::open(&rest, &url).await.map(drop).map_err(advice)
}

impl Gateway {
    /// Asks Discord where to connect and with how many shards, but does not connect yet.
    pub async fn prepare(
        rest: Arc<Rest>,
        metrics: Arc<Metrics>,
        token: &str,
        sharding: Option<Sharding>,
        retry_every: Duration,
    ) -> Result<Self> {
        let BotGateway { url, shards, session_start_limit: limit, .. } = rest.get_at_start("/gateway/bot").await?;
        let shards = Arc::new(Shards::new(sharding, shards));
        let identifies = Identifies::new(&limit, retry_every);
        wait_at_start(&limit, shards.ids.len().try_into()?).await;
        Ok(Self { shards, rest, metrics, token: token.to_owned(), url, identifies })
    }

    /// Passes each event and its shard's number to `on_event`, until `stop` or until Discord rejects the bot for good.
    pub async fn run(&self, stop: &CancellationToken, on_event: impl Fn(u32, Event)) -> Result<()> {
        let shards = &self.shards;
        self.metrics.shards.set(shards.ids.len().try_into()?);
        let run_shard = async |&number: &u32| {
            let mut socket = None;
            let connected = self.stay_connected(ShardId::new(number, shards.count), &mut socket, &on_event);
            let ended = stop.run_until_cancelled(connected).await.transpose();
            if let Some(socket) = socket {
                socket.close().await;
            }
            ended
        };
        try_join_all(shards.ids.iter().map(run_shard)).await.map(drop)
    }

    /// Reconnects one shard for ever. The socket is kept in `current`, so that the caller can close it on a stop.
    async fn stay_connected(
        &self,
        shard: ShardId,
        current: &mut Option<Socket>,
        on_event: impl Fn(u32, Event),
    ) -> Result<Infallible> {
        let mut login = Login { token: &self.token, shard, session: None };
        let (mut failures, mut pause) = (0_u32, Duration::ZERO);
        let (mut has_turn, mut has_identified, mut uses_main_url) = (false, false, false);
        let (mut closes, mut lost_at) = (0_u32, Instant::now());
        loop {
            // A connection that failed before it could identify keeps its turn.
            if login.session.is_none() && !std::mem::replace(&mut has_turn, true) {
                if has_identified {
                    self.identifies.wait_for_renewal(&self.rest).await;
                }
                self.identifies.wait_to_connect(shard.number()).await;
            }
            uses_main_url =
                !uses_main_url && (failures >= FAILURES_AT_RESUME_URL || lost_at.elapsed() >= TIME_AT_RESUME_URL);
            let session = login.session.as_ref().filter(|_| !uses_main_url);
            let opened = Socket::open(&self.rest, session.map_or(&self.url, |it| &it.resume_gateway_url)).await;
            if login.session.is_none() && opened.is_ok() {
                self.identifies.wait_to_identify(shard.number()).await;
                (has_turn, has_identified) = (false, true);
            }
            let (began, on_event) = (Instant::now(), |event| on_event(shard.number(), event));
            let end = match opened {
                Ok(socket) => current.insert(socket).receive(&mut login, &self.metrics, on_event).await,
                Err(end) => end,
            };
            if current.take().is_some_and(|socket| socket.was_connected) {
                (failures, closes, lost_at) = (0, 0, Instant::now());
                pause = if began.elapsed() >= STEADY { Duration::ZERO } else { pause };
            } else {
                failures = failures.saturating_add(1);
                closes = closes.saturating_add(matches!(end, End::Closed(_)).into());
            }
            if let End::Closed(code) = end
                && (self.ends_session(code)? || closes >= CLOSES_BEFORE_NEW_SESSION)
            {
                login.session = None;
            }
            // Failures are logged at doubling intervals, so that a long outage does not fill the log.
            if failures == 0 || failures.is_power_of_two() {
                warn!("shard {} will connect again: {end}", shard.number());
            }
            sleep(pause).await;
            pause = (pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        }
    }

    /// Whether a close code means that the session cannot be resumed. Fails if a new session would not work either.
    fn ends_session(&self, code: u16) -> Result<bool> {
        match CloseCode::try_from(code) {
            Ok(CloseCode::AuthenticationFailed) => bail!(WrongToken),
            Ok(CloseCode::ShardingRequired) if self.shards.automatic => {
                bail!("The bot has outgrown its shards; start it again and it will use more.")
            }
            Ok(CloseCode::ShardingRequired) => bail!("The bot has outgrown its shards; raise SHARD_COUNT."),
            Ok(known) if !known.can_reconnect() => bail!("Discord closed the gateway for good, with code {code}."),
            known => Ok(matches!(known, Ok(CloseCode::InvalidSequence | CloseCode::SessionTimedOut))),
        }
    }
}
