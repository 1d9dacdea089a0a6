//! The gateway: hello, identify, heartbeats, sharded dispatch and resuming.

use std::collections::VecDeque;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{APPLICATION, Discord, TOKEN};

/// Server Members, Presences and Message Content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub struct Session {
    shard: u64,
    shards: u64,
    sequence: u64,
    /// The last frames, which a resume replays.
    recent: VecDeque<(u64, String)>,
    /// `None` tells the socket's task to vanish without a word.
    socket: UnboundedSender<Option<Message>>,
}

/// Ways for a connection to end.
#[derive(Clone, Copy)]
pub enum Drop {
    Reset,
    Close(u16),
    Reconnect,
    InvalidSession,
}

impl Session {
    fn owns(&self, server: Option<u64>) -> bool {
        (server.unwrap_or(0) >> 22) % self.shards == self.shard
    }

    fn dispatch(&mut self, kind: &str, data: &Value) {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"s":{},"t":"{kind}","d":{data}}}"#, self.sequence);
        let _ = self.socket.send(Some(Message::text(&frame)));
        self.recent.push_back((self.sequence, frame));
        if self.recent.len() > 64 {
            self.recent.pop_front();
        }
    }
}

impl Discord {
    /// Sends an event to every session on the server's shard.
    pub fn dispatch(&self, server: Option<u64>, kind: &str, data: &Value) {
        self.state()
            .sessions
            .iter_mut()
            .filter(|session| session.owns(server))
            .for_each(|session| session.dispatch(kind, data));
    }

    pub fn drop_connections(&self, how: Drop) {
        for session in &self.state().sessions {
            let _ = session.socket.send(match how {
                Drop::Reset => None,
                Drop::Close(code) => Some(close(code)),
                Drop::Reconnect => Some(text(&json!({"op": 7, "d": null}))),
                Drop::InvalidSession => Some(text(&json!({"op": 9, "d": false}))),
            });
        }
    }
}

pub async fn upgrade(
    axum::extract::State(discord): axum::extract::State<Discord>,
    request: WebSocketUpgrade,
) -> Response {
    if discord.state().gateway_is_down {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    request.on_upgrade(|socket| serve(discord, socket))
}

async fn serve(discord: Discord, mut socket: WebSocket) {
    let (sender, mut outgoing) = unbounded_channel();
    let _ = sender.send(Some(text(&json!({"op": 10, "d": {"heartbeat_interval": 41250}}))));
    loop {
        tokio::select! {
            frame = outgoing.recv() => {
                let Some(Some(frame)) = frame else { return };
                if socket.send(frame).await.is_err() {
                    return;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Message::Text(frame))) => receive(&discord, &serde_json::from_str(&frame).unwrap(), &sender),
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}

fn receive(discord: &Discord, frame: &Value, socket: &UnboundedSender<Option<Message>>) {
    let (mut state, data) = (discord.state(), &frame["d"]);
    let send = |message| drop(socket.send(Some(message)));
    let knows_token = data["token"].as_str().is_some_and(|token| token.trim_start_matches("Bot ") == TOKEN);
    match frame["op"].as_u64() {
        Some(1) => send(text(&json!({"op": 11}))),
        Some(2 | 6) if !knows_token || state.token_was_reset => send(close(4004)),
        Some(2) if data["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0 => send(close(4014)),
        Some(2) if data["shard"][0].as_u64() >= data["shard"][1].as_u64() => send(close(4010)),
        Some(2) => {
            let (shard, shards) = (data["shard"][0].as_u64().unwrap(), data["shard"][1].as_u64().unwrap());
            let mut session = Session { shard, shards, sequence: 0, recent: VecDeque::new(), socket: socket.clone() };
            let servers = state.servers.iter().filter(|&&server| session.owns(Some(server)));
            let ready = json!({
                "v": 10,
                "user": {"id": APPLICATION, "username": "wordbot", "bot": true},
                "guilds": servers.map(|id| json!({"id": id.to_string(), "unavailable": true})).collect::<Vec<_>>(),
                "session_id": state.sessions.len().to_string(),
                "resume_gateway_url": discord.url.replace("http", "ws"),
                "shard": data["shard"],
                "application": {"id": APPLICATION, "flags": 0},
            });
            session.dispatch("READY", &ready);
            state.sessions.push(session);
            state.identifies.push(data.clone());
        }
        Some(6) => {
            state.resumes += 1;
            let session = &mut state.sessions[data["session_id"].as_str().unwrap().parse::<usize>().unwrap()];
            session.socket = socket.clone();
            let missed = session.recent.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64());
            missed.for_each(|(_, frame)| send(Message::text(frame)));
            session.dispatch("RESUMED", &json!({}));
        }
        _ => state.violations.push(format!("unexpected gateway frame: {frame}")),
    }
}

fn text(frame: &Value) -> Message {
    Message::text(frame.to_string())
}

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "".into() }))
}
