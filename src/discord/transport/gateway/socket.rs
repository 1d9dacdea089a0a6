//! One connection to the gateway, from its handshake to its end.
//!
//! It is opened by the HTTP client, so that it uses the same proxy as REST and tries each of a name's addresses.
//! twilight's `Shard` can do neither, and takes no socket from outside.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::future::OptionFuture;
use futures_util::{SinkExt, StreamExt};
use reqwest_websocket::{CloseCode, Message, RequestBuilderExt, WebSocket};
use serde::Serialize;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep_until, timeout};
use twilight_model::gateway::payload::outgoing::Heartbeat;

use super::Event;
use super::frame::{Content, Frame};
use super::session::Login;
use crate::discord::transport::{Metrics, Rest};

const TIME_TO_UPGRADE: Duration = Duration::from_secs(10);
/// How long Discord may take over its greeting, over starting or resuming a session, or over a heartbeat's answer.
const TIME_TO_ANSWER: Duration = Duration::from_secs(15);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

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

/// Dropping it sends no close frame, which keeps the session resumable.
pub struct Socket {
    stream: WebSocket,
    between_heartbeats: Duration,
    /// Whether a session began or was resumed.
    pub was_connected: bool,
}

impl Socket {
    /// Connects, and waits for Discord's greeting.
    pub async fn open(rest: &Rest, url: &str) -> Result<Self, End> {
        let url = format!("{}/?v=10&encoding=json", url.trim_end_matches('/'));
        let upgrade = rest.clients.for_url(&url).get(&url).timeout(TIME_TO_UPGRADE).upgrade();
        let stream = async { upgrade.send().await?.into_websocket().await }.await;
        let mut stream =
            stream.map_err(|error| End::Unreachable(anyhow::Error::new(error).root_cause().to_string()))?;
        let greeting = async {
            loop {
                if let Content::Hello(between_heartbeats) = read(&mut stream).await?.content {
                    return Ok(between_heartbeats);
                }
            }
        };
        let between_heartbeats = timeout(TIME_TO_ANSWER, greeting).await.map_err(|_| End::Silent)??;
        Ok(Self { stream, between_heartbeats, was_connected: false })
    }

    /// Begins or resumes the session, and hands its events to `on_event` for as long as the connection lasts.
    pub async fn receive(&mut self, login: &mut Login<'_>, metrics: &Metrics, on_event: impl Fn(Event)) -> End {
        let Err(end) = self.converse(login, metrics, on_event).await;
        if self.was_connected {
            metrics.shards_connected.dec();
        }
        end
    }

    async fn converse(
        &mut self,
        login: &mut Login<'_>,
        metrics: &Metrics,
        on_event: impl Fn(Event),
    ) -> Result<Infallible, End> {
        self.send(&login.request()).await?;
        // Discord asks that the first come at a random time, so that bots which reconnect together do not beat together.
        let first = Instant::now() + self.between_heartbeats.mul_f64(rand::random());
        let mut heartbeats = interval_at(first, self.between_heartbeats);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut answer_due = Some(Instant::now() + TIME_TO_ANSWER);
        loop {
            let Frame { sequence, content } = tokio::select! {
                biased;
                _ = heartbeats.tick() => {
                    answer_due.get_or_insert(Instant::now() + TIME_TO_ANSWER.min(self.between_heartbeats));
                    self.send(&Heartbeat::new(login.sequence())).await?;
                    continue;
                }
                frame = read(&mut self.stream) => frame?,
                Some(()) = OptionFuture::from(answer_due.map(sleep_until)) => return Err(End::Silent),
            };
            if matches!(content, Content::Ready(..) | Content::Resumed) && !self.was_connected {
                self.was_connected = true;
                metrics.shards_connected.inc();
            }
            answer_due = answer_due.filter(|_| !self.was_connected);
            match content {
                Content::Ready(session, servers) => {
                    login.session = Some(session);
                    metrics.sessions.inc();
                    on_event(Event::Ready(servers));
                }
                Content::Event(event) => on_event(event),
                Content::HeartbeatAsked => self.send(&Heartbeat::new(login.sequence())).await?,
                Content::ReconnectAsked { can_resume } => {
                    login.session.take_if(|_| !can_resume);
                    return Err(End::ReconnectAsked);
                }
                Content::Hello(_) | Content::Resumed | Content::Other => {}
            }
            if let (Some(session), Some(sequence)) = (&mut login.session, sequence) {
                session.sequence = sequence;
            }
        }
    }

    /// Ends the session, so that the bot shows as offline at once.
    pub async fn close(self) {
        let _ = timeout(TIME_TO_CLOSE, self.stream.close(CloseCode::Normal, None)).await;
    }

    async fn send(&mut self, payload: &impl Serialize) -> Result<(), End> {
        let text = serde_json::to_string(payload).map_err(|_| End::Broken)?;
        self.stream.send(Message::Text(text)).await.map_err(|_| End::Broken)
    }
}

/// Frames are never logged, because they hold tokens and words.
async fn read(stream: &mut WebSocket) -> Result<Frame, End> {
    loop {
        match stream.next().await {
            Some(Ok(Message::Text(text))) => return Ok(Frame::read(&text)),
            Some(Ok(Message::Close { code, .. })) => return Err(End::Closed(code.into())),
            Some(Ok(_)) => {}
            Some(Err(_)) | None => return Err(End::Broken),
        }
    }
}
