//! The gateway: hello, identify, heartbeats, sharded dispatch and resuming.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::extract::{ConnectInfo, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{APPLICATION, CHANNEL, Discord, TOKEN, rules};

/// Server Members, Presences and Message Content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
pub const RESUME_PATH: &str = "/resume/";

pub struct Session {
    shard: u64,
    shards: u64,
    sequence: u64,
    is_resumable: bool,
    /// The last frames, which a resume replays.
    recent: VecDeque<(u64, String)>,
    socket: UnboundedSender<Order>,
}

/// Ways for a connection to end.
#[derive(Clone, Copy, Debug)]
pub enum Drop {
    /// A TCP reset.
    Reset,
    /// The TCP stream ends, with no close frame.
    End,
    /// Nothing more is read or written, and the connection stays open.
    Silence,
    Close(u16),
    CloseWithoutCode,
    Reconnect,
    InvalidSession,
    InvalidButResumable,
}

/// The steps of a handshake at which Discord can go silent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stall {
    Upgrade,
    Hello,
    Ready,
}

/// For a socket's task.
enum Order {
    Send(Message),
    End,
    Reset,
    Silence,
}

struct Connection {
    discord: Discord,
    socket: UnboundedSender<Order>,
    is_at_resume_url: bool,
    stall: Option<Stall>,
}

impl Session {
    fn owns(&self, server: Option<u64>) -> bool {
        self.is_resumable && (server.unwrap_or(0) >> 22) % self.shards == self.shard
    }

    fn dispatch(&mut self, kind: &str, data: &Value) {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"s":{},"t":"{kind}","d":{data}}}"#, self.sequence);
        let _ = self.socket.send(Order::Send(Message::text(&frame)));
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

    /// Adds the bot to a server whose system channel is [`CHANNEL`]. `fields` replace those of the event.
    pub fn add_bot(&self, server: u64, fields: Value) {
        let mut event = available(server, &self.state().now().to_string());
        event.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        self.state().servers.push(server);
        self.state().join_times.insert(server, event["joined_at"].as_str().unwrap().to_owned());
        self.dispatch(Some(server), "GUILD_CREATE", &event);
    }

    pub fn remove_bot(&self, server: u64) {
        self.state().servers.retain(|&other| other != server);
        self.dispatch(Some(server), "GUILD_DELETE", &json!({"id": server.to_string()}));
    }

    /// The server has an outage, and comes back.
    pub fn interrupt_server(&self, server: u64) {
        self.dispatch(Some(server), "GUILD_DELETE", &json!({"id": server.to_string(), "unavailable": true}));
        let event = self.state().available(server);
        self.dispatch(Some(server), "GUILD_CREATE", &event);
    }

    /// Returns the number of the last event that the last session was sent.
    pub fn ask_for_heartbeat(&self) -> u64 {
        let state = self.state();
        let session = state.sessions.last().unwrap();
        let _ = session.socket.send(text(&json!({"op": 1, "d": null})));
        session.sequence
    }

    pub fn drop_connections(&self, how: Drop) {
        for session in &mut self.state().sessions {
            session.is_resumable &= !matches!(how, Drop::InvalidSession | Drop::Close(4007 | 4009));
            // Whatever is dispatched from now on waits for a resume.
            let socket = std::mem::replace(&mut session.socket, unbounded_channel().0);
            let _ = socket.send(match how {
                Drop::Reset => Order::Reset,
                Drop::End => Order::End,
                Drop::Silence => Order::Silence,
                Drop::Close(code) => close(code),
                Drop::CloseWithoutCode => Order::Send(Message::Close(None)),
                Drop::Reconnect => text(&json!({"op": 7, "d": null})),
                Drop::InvalidSession => text(&json!({"op": 9, "d": false})),
                Drop::InvalidButResumable => text(&json!({"op": 9, "d": true})),
            });
        }
    }
}

impl super::State {
    fn available(&self, server: u64) -> Value {
        available(server, self.join_times.get(&server).map_or("2020-01-01T00:00:00.000000+00:00", String::as_str))
    }
}

fn available(server: u64, joined_at: &str) -> Value {
    json!({
        "id": server.to_string(), "name": "A server", "unavailable": false, "joined_at": joined_at,
        "preferred_locale": "en-US", "system_channel_id": CHANNEL.to_string(), "system_channel_flags": 0,
    })
}

pub async fn upgrade(
    State(discord): State<Discord>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    uri: Uri,
    request: WebSocketUpgrade,
) -> Response {
    let is_at_resume_url = uri.path() == RESUME_PATH;
    let stall = {
        let mut state = discord.state();
        state.gateway_attempts += 1;
        if uri.query() != Some("v=10&encoding=json") {
            state.violations.push(format!("the gateway was asked for {uri}"));
        }
        if state.gateway_is_down || (is_at_resume_url && state.resume_url_is_down) {
            return StatusCode::BAD_GATEWAY.into_response();
        }
        state.stalls.pop_front()
    };
    if stall == Some(Stall::Upgrade) {
        return std::future::pending().await;
    }
    request.on_upgrade(move |socket| serve(discord, socket, peer, is_at_resume_url, stall))
}

async fn serve(
    discord: Discord,
    mut socket: WebSocket,
    peer: SocketAddr,
    is_at_resume_url: bool,
    stall: Option<Stall>,
) {
    let (sender, mut orders) = unbounded_channel();
    let interval = discord.state().heartbeat_interval.unwrap_or(41250);
    if stall != Some(Stall::Hello) {
        let _ = sender.send(text(&json!({"op": 10, "d": {"heartbeat_interval": interval}})));
    }
    let connection = Connection { discord, socket: sender, is_at_resume_url, stall };
    loop {
        tokio::select! {
            Some(order) = orders.recv() => match order {
                Order::Send(frame) => drop(socket.send(frame).await),
                Order::End => return,
                Order::Reset => return connection.discord.reset_on_close(peer),
                Order::Silence => std::future::pending().await,
            },
            frame = socket.recv() => match frame {
                Some(Ok(Message::Text(frame))) => connection.receive(&serde_json::from_str(&frame).unwrap()),
                Some(Ok(Message::Close(Some(CloseFrame { code: 1000 | 1001, .. })))) => connection.end_session(),
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}

impl Connection {
    fn send(&self, order: Order) {
        let _ = self.socket.send(order);
    }

    fn end_session(&self) {
        for session in &mut self.discord.state().sessions {
            session.is_resumable &= !session.socket.same_channel(&self.socket);
        }
    }

    fn receive(&self, frame: &Value) {
        let (mut state, data) = (self.discord.state(), &frame["d"]);
        let knows_token = data["token"].as_str().is_some_and(|token| token.trim_start_matches("Bot ") == TOKEN);
        match frame["op"].as_u64() {
            Some(1) if frame.get("d").is_some_and(|last| last.is_null() || last.is_u64()) => {
                state.heartbeats.push(data.as_u64());
                self.send(text(&json!({"op": 11})));
            }
            Some(2 | 6) if self.stall == Some(Stall::Ready) => {}
            Some(2) if state.identifies_to_hang_up_on > 0 => {
                state.identifies_to_hang_up_on -= 1;
                state.last_identifies.insert(0, Instant::now());
                self.send(Order::End);
            }
            Some(2 | 6) if !knows_token || state.token_was_reset => self.send(close(4004)),
            Some(2) if data["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0 => self.send(close(4014)),
            Some(2) if data["shard"][0].as_u64() >= data["shard"][1].as_u64() => self.send(close(4010)),
            Some(2) if ["os", "browser", "device"].iter().any(|name| !data["properties"][name].is_string()) => {
                self.send(close(4002))
            }
            Some(2) => self.identify(&mut state, data),
            Some(6) if state.closes_on_resume => self.send(close(4003)),
            Some(6) => self.resume(&mut state, data),
            _ => state.violations.push(format!("unexpected gateway frame: {frame}")),
        }
    }

    fn identify(&self, state: &mut super::State, data: &Value) {
        let (shard, shards) = (data["shard"][0].as_u64().unwrap(), data["shard"][1].as_u64().unwrap());
        let last = state.last_identifies.insert(shard % state.max_concurrency.unwrap_or(16), Instant::now());
        if last.is_some_and(|last| last.elapsed() < Duration::from_secs(5)) || self.is_at_resume_url {
            state.violations.push(format!("shard {shard} identified too soon, or at the address for resuming"));
            return self.send(text(&json!({"op": 9, "d": false})));
        }
        let (recent, socket) = (VecDeque::new(), self.socket.clone());
        let mut session = Session { shard, shards, sequence: 0, is_resumable: true, recent, socket };
        state
            .violations
            .extend(data.get("presence").filter(|it| !it.is_null()).and_then(|it| rules::presence(it).err()));
        let servers = Vec::from_iter(state.servers.iter().copied().filter(|&server| session.owns(Some(server))));
        let ready = json!({
            "v": 10,
            "user": {"id": APPLICATION, "username": "wordbot", "bot": true},
            "guilds": servers.iter().map(|id| json!({"id": id.to_string(), "unavailable": true})).collect::<Vec<_>>(),
            "session_id": state.sessions.len().to_string(),
            "resume_gateway_url": self.discord.url.replace("http", "ws") + RESUME_PATH.trim_end_matches('/'),
            "shard": data["shard"],
            "application": {"id": APPLICATION, "flags": 0},
        });
        session.dispatch("READY", &ready);
        for &server in servers.iter().filter(|_| !state.trusting) {
            session.dispatch("GUILD_CREATE", &state.available(server));
        }
        state.sessions.push(session);
        state.identifies.push(data.clone());
    }

    fn resume(&self, state: &mut super::State, data: &Value) {
        let session = &mut state.sessions[data["session_id"].as_str().unwrap().parse::<usize>().unwrap()];
        // Only the session's own address is sure to know it.
        session.is_resumable &= self.is_at_resume_url;
        if !session.is_resumable {
            state.refused_resumes += 1;
            return self.send(text(&json!({"op": 9, "d": false})));
        }
        session.socket = self.socket.clone();
        let missed = session.recent.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64());
        missed.for_each(|(_, frame)| self.send(Order::Send(Message::text(frame))));
        session.dispatch("RESUMED", &json!({}));
        state.resumes += 1;
    }
}

fn text(frame: &Value) -> Order {
    Order::Send(Message::text(frame.to_string()))
}

fn close(code: u16) -> Order {
    Order::Send(Message::Close(Some(CloseFrame { code, reason: "".into() })))
}
