//! One connection to the gateway, from its handshake to its end.
//!
//! twilight-gateway speaks the protocol. Its own reconnecting is not used: it waits for ever on a silent greeting,
//! backs off for minutes, and forgets where to resume after one refusal.

use std::error::Error;
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{FutureExt, StreamExt};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tracing::error;
use twilight_gateway::error::{ReceiveMessageError, ReceiveMessageErrorType};
use twilight_gateway::queue::InMemoryQueue;
use twilight_gateway::{CloseFrame, Config, ConfigBuilder, Intents, Message, Session, Shard, ShardId, ShardState};
use twilight_model::gateway::payload::outgoing::update_presence::UpdatePresencePayload;
use twilight_model::gateway::presence::{Activity, ActivityType, MinimalActivity, Status};

use super::Event;
use super::frame::Frame;
use crate::discord::transport::Metrics;

/// How long Discord may take over its greeting, over starting or resuming a session, or over a heartbeat's answer.
const TIME_TO_ANSWER: Duration = Duration::from_secs(15);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
/// What a WebSocket reports for a close frame that has no code.
const NO_CODE: u16 = 1005;
const BROKEN: u16 = 1006;
const STATUS: &str = "/help";

/// The details needed to resume a session on a new connection.
#[derive(Clone)]
pub struct Resume {
    session: Session,
    pub url: String,
}

#[derive(Debug, thiserror::Error)]
pub enum End {
    #[error("the gateway cannot be reached ({0})")]
    Unreachable(String),
    #[error("the connection broke")]
    Broken,
    #[error("Discord closed the connection with code {0}")]
    Closed(u16),
    #[error("Discord asked for a new connection")]
    ReconnectAsked,
    #[error("Discord went silent")]
    Silent,
}

pub struct SocketConfig(Config);

impl SocketConfig {
    pub fn new(token: &str) -> Self {
        // `Identifies` has made the shard wait already.
        let no_wait = InMemoryQueue::new(0, 0, Duration::ZERO, 0);
        // `GUILDS` is not a privileged intent. It is needed only to learn that the bot joined or left a server.
        let config = ConfigBuilder::new(token.to_owned(), Intents::GUILDS).queue(no_wait);
        // A status cannot be translated, so it is only the command. Discord shows a custom one's `state`.
        let status = MinimalActivity { kind: ActivityType::Custom, name: STATUS.to_owned(), url: None };
        let activities = vec![Activity { state: Some(STATUS.to_owned()), ..status.into() }];
        Self(
            config
                .presence(UpdatePresencePayload { activities, afk: false, since: None, status: Status::Online })
                .build(),
        )
    }

    /// Prepares a socket. `url` is passed to twilight as a proxy, or twilight would pick its own address.
    pub fn socket(&self, shard: ShardId, url: &str, resume: Option<Resume>) -> Result<Socket> {
        let url = url.trim_end_matches('/');
        // twilight panics on an address that does not parse.
        url.parse::<axum::http::Uri>().context("Discord gave a gateway address that is not a URL")?;
        let mut config = ConfigBuilder::from(self.0.clone()).proxy_url(url.to_owned());
        if let Some(resume) = &resume {
            config = config.session(resume.session.clone());
        }
        let resume_url = resume.map(|resume| resume.url);
        Ok(Socket { shard: Shard::with_config(shard, config.build()), resume_url, was_connected: false })
    }
}

pub struct Socket {
    shard: Shard,
    resume_url: Option<String>,
    was_connected: bool,
}

impl Socket {
    /// Connects, and returns the time between heartbeats that Discord asks for.
    pub async fn greeting(&mut self) -> Result<Duration, End> {
        let deadline = Instant::now() + TIME_TO_ANSWER;
        loop {
            if let Some(Frame::Hello(heartbeat)) = self.next(deadline).await? {
                return Ok(heartbeat);
            }
        }
    }

    /// Begins or resumes the session, and hands its events to `on_event` for as long as the connection lasts.
    pub async fn receive(&mut self, heartbeat: Duration, metrics: &Metrics, on_event: impl Fn(u32, Event)) -> End {
        let mut deadline = Instant::now() + TIME_TO_ANSWER;
        let end = loop {
            let frame = match self.next(deadline).await {
                Ok(frame) => frame,
                Err(end) => break end,
            };
            if !self.was_connected && self.shard.state() == ShardState::Active {
                self.was_connected = true;
                self.resume_url = self.shard.resume_url().map(str::to_owned).or(self.resume_url.take());
                metrics.shards_connected.inc();
            }
            if self.was_connected {
                deadline = Instant::now() + heartbeat + TIME_TO_ANSWER;
            }
            if let Some(Frame::Event(event)) = frame {
                if matches!(event, Event::Ready(_)) {
                    metrics.sessions.inc();
                }
                on_event(self.shard.id().number(), event);
            }
        };
        if self.was_connected {
            metrics.shards_connected.dec();
        }
        end
    }

    /// Whether a session began or was resumed.
    pub fn was_connected(&self) -> bool {
        self.was_connected
    }

    /// Drops the connection with no close frame, which keeps the session resumable. `None` if there is none to resume.
    pub fn into_resume(self) -> Option<Resume> {
        Some(Resume { session: self.shard.session()?.clone(), url: self.resume_url? })
    }

    /// Ends the session, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        if self.was_connected {
            self.shard.close(CloseFrame::NORMAL);
            let _ = timeout(TIME_TO_CLOSE, self.shard.next()).await;
        }
    }

    /// The next frame, or `None` for one that is of no use. Frames are never logged, because they hold tokens and words.
    async fn next(&mut self, deadline: Instant) -> Result<Option<Frame>, End> {
        match timeout_at(deadline, self.message()).await.map_err(|_| End::Silent)?.ok_or(End::Broken)? {
            Ok(Message::Close(frame)) => Err(match frame.map_or(NO_CODE, |frame| frame.code) {
                BROKEN => End::Broken,
                code => End::Closed(code),
            }),
            Ok(_) if !self.is_open() => Err(End::ReconnectAsked),
            Ok(Message::Text(frame)) => Ok(Frame::read(&frame)),
            Err(error) if matches!(error.kind(), ReceiveMessageErrorType::Reconnect) => {
                Err(End::Unreachable(error.source().map(ToString::to_string).unwrap_or_default()))
            }
            Err(_) => {
                error!("the gateway sent a frame that cannot be read");
                Ok(None)
            }
        }
    }

    /// The next message, or `None` if the stream ends with no close frame, where twilight would silently reconnect.
    async fn message(&mut self) -> Option<Result<Message, ReceiveMessageError>> {
        // twilight hides a stream that ends as soon as it opens, and reconnects. The growing pause slows that loop.
        let mut pause = Duration::ZERO;
        while !self.is_open() {
            sleep(pause).await;
            pause += Duration::from_millis(2);
            if let Some(message) = self.shard.next().now_or_never() {
                return message;
            }
        }
        poll_fn(|context| match self.shard.poll_next_unpin(context) {
            Poll::Pending if !self.is_open() => Poll::Ready(None),
            polled => polled,
        })
        .await
    }

    fn is_open(&self) -> bool {
        !matches!(self.shard.state(), ShardState::Disconnected { .. })
    }
}
