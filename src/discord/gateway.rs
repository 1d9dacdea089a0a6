//! Keeps each shard connected: when to try again, and whether to resume or to begin a new session.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tracing::warn;
use twilight_gateway::ShardId;

use super::Bot;
use super::identifies::Identifies;
use super::rest::WRONG_TOKEN;
use super::socket::{End, Resume, Socket, SocketConfig};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Short, so that play goes on within seconds of the network's return.
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// After a connection that lasted this long, the next attempt is made at once.
const STEADY: Duration = Duration::from_secs(5);
/// A session's own address may be gone for good. After this many failures, or this long, which two silent handshakes
/// take, every other attempt goes to the main one.
const FAILURES_AT_RESUME_URL: u32 = 5;
const TIME_AT_RESUME_URL: Duration = Duration::from_secs(18);
/// Discord may keep closing on a session without saying that it has ended.
const CLOSES_BEFORE_NEW_SESSION: u32 = 5;

pub struct Gateway {
    pub bot: Arc<Bot>,
    pub config: SocketConfig,
    pub url: String,
    pub identifies: Identifies,
}

impl Gateway {
    /// Runs until `stop`, or until Discord turns the bot away for good.
    pub async fn run(&self, stop: &CancellationToken) -> Result<()> {
        let shards = &self.bot.shards;
        self.bot.metrics.shards.set(shards.ids.len().try_into()?);
        let run_shard = async |&number: &u32| {
            let mut socket = None;
            let ended = stop.run_until_cancelled(self.stay_connected(ShardId::new(number, shards.count), &mut socket));
            let ended = ended.await.transpose();
            if let Some(socket) = socket {
                socket.close().await;
            }
            ended
        };
        try_join_all(shards.ids.iter().map(run_shard)).await.map(drop)
    }

    /// The open socket is kept in `current`, so that a stop can still close it.
    async fn stay_connected(&self, shard: ShardId, current: &mut Option<Socket>) -> Result<Infallible> {
        let (mut resume, mut failures, mut pause): (Option<Resume>, u32, _) = (None, 0, Duration::ZERO);
        let (mut has_identified, mut uses_main_url, mut closes, mut lost_at) = (false, false, 0_u32, Instant::now());
        loop {
            let turn = match resume {
                Some(_) => None,
                None => Some(self.identifies.turn(&self.bot.rest, shard.number(), has_identified).await),
            };
            uses_main_url =
                !uses_main_url && (failures >= FAILURES_AT_RESUME_URL || lost_at.elapsed() >= TIME_AT_RESUME_URL);
            let url = resume.as_ref().filter(|_| !uses_main_url).map_or(&self.url, |resume| &resume.url);
            let socket = current.insert(self.config.socket(shard, url, resume.clone())?);
            let greeted = socket.greeting().await;
            if let Some(turn) = turn {
                has_identified = greeted.is_ok();
                turn.finish(has_identified);
            }
            let began = Instant::now();
            let end = match greeted {
                Ok(heartbeat) => socket.receive(&self.bot, heartbeat).await,
                Err(end) => end,
            };
            if socket.was_connected() {
                (failures, closes, lost_at) = (0, 0, Instant::now());
                pause = if began.elapsed() >= STEADY { Duration::ZERO } else { pause };
            } else {
                failures = failures.saturating_add(1);
                closes = closes.saturating_add(matches!(end, End::Closed(_)).into());
            }
            resume = current.take().and_then(Socket::into_resume);
            match end {
                End::Closed(4004) => bail!(WRONG_TOKEN),
                End::Closed(4011) if self.bot.shards.automatic => {
                    bail!("The bot has outgrown its shards; start it again and it will use more.")
                }
                End::Closed(4011) => bail!("The bot has outgrown its shards; raise SHARD_COUNT."),
                End::Closed(code @ 4010..=4014) => bail!("Discord closed the gateway for good, with code {code}."),
                End::Closed(4007 | 4009) => resume = None,
                End::Closed(_) if closes >= CLOSES_BEFORE_NEW_SESSION => resume = None,
                _ => {}
            }
            // Ever more seldom, so that a night without network does not fill the log.
            if failures == 0 || failures.is_power_of_two() {
                warn!("shard {} will connect again: {end}", shard.number());
            }
            sleep(pause).await;
            pause = (pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        }
    }
}
