//! Reads the gateway's frames, and of each event only what the bot uses.
//!
//! serenity's `Event` would copy every frame through several trees of JSON, and build each server's channels and roles
//! in order to learn its id. Its code for all of Discord's events would also add megabytes to the binary.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::time::Duration;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Result, Value, from_str};
use serenity::all::SystemChannelFlags;
use tracing::error;
use twilight_model::gateway::OpCode;

use super::Interaction;
use super::session::Session;
use crate::ids::{ChannelId, ServerId};
use crate::render::Locale;

pub struct Frame {
    /// An event's number within its session.
    pub sequence: Option<u64>,
    pub content: Content,
}

pub enum Content {
    /// The greeting, with the time between heartbeats.
    Hello(Duration),
    Ready(Session, HashSet<ServerId>),
    Resumed,
    Event(Event),
    HeartbeatAsked,
    ReconnectAsked {
        can_resume: bool,
    },
    /// Of use only as a sign that the connection lives.
    Other,
}

pub enum Event {
    /// A new session, with the servers that its shard is in.
    Ready(HashSet<ServerId>),
    Interaction(Box<Interaction>),
    /// An interaction that lacks a field which the bot reads, or has one in a new form.
    UnreadableInteraction(Value),
    /// The bot has been added to the server. This also comes for each server after `Ready`, and after an outage.
    Available(AvailableServer),
    Left(ServerId),
    /// A channel or a thread.
    ChannelDeleted(ServerId, ChannelId),
}

/// A server that is in an outage has only its id.
#[derive(Deserialize)]
pub struct AvailableServer {
    pub id: ServerId,
    pub joined_at: Option<Timestamp>,
    preferred_locale: Option<String>,
    system_channel_id: Option<ChannelId>,
    system_channel_flags: Option<SystemChannelFlags>,
}

impl AvailableServer {
    /// English tells nothing: Discord gives it for every server that cannot choose, which is most of them.
    pub fn language(&self) -> Option<Locale> {
        Locale::from_tag(self.preferred_locale.as_deref()?).filter(|&locale| locale != Locale::En)
    }

    /// Where newcomers are announced, unless the server has turned that off.
    pub fn welcome_channel(&self) -> Option<ChannelId> {
        let flags = self.system_channel_flags.unwrap_or_default();
        self.system_channel_id.filter(|_| !flags.contains(SystemChannelFlags::SUPPRESS_JOIN_NOTIFICATIONS))
    }
}

#[derive(Deserialize)]
struct Envelope<'a> {
    op: OpCode,
    s: Option<u64>,
    t: Option<&'a str>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: NonZeroU32,
}

#[derive(Deserialize)]
struct Ready {
    guilds: Vec<Server>,
}

#[derive(Deserialize)]
struct Server {
    id: ServerId,
    #[serde(default)]
    unavailable: bool,
}

#[derive(Deserialize)]
struct Channel {
    id: ChannelId,
    guild_id: Option<ServerId>,
}

impl Frame {
    /// An error's text is never logged, as it can quote a token or a word.
    pub fn read(text: &str) -> Self {
        let Ok(Envelope { op, s: sequence, t: name, d: data }) = from_str(text) else {
            return Self { sequence: None, content: Content::Other };
        };
        let name = name.unwrap_or("gateway");
        let content = content(op, name, data.map_or("null", RawValue::get));
        Self {
            sequence,
            content: content.inspect_err(|_| error!("could not parse a {name} event")).unwrap_or(Content::Other),
        }
    }
}

fn content(op: OpCode, name: &str, data: &str) -> Result<Content> {
    Ok(match (op, name) {
        (OpCode::Hello, _) => {
            Content::Hello(Duration::from_millis(from_str::<Hello>(data)?.heartbeat_interval.get().into()))
        }
        (OpCode::Heartbeat, _) => Content::HeartbeatAsked,
        (OpCode::Reconnect, _) => Content::ReconnectAsked { can_resume: true },
        (OpCode::InvalidSession, _) => Content::ReconnectAsked { can_resume: data == "true" },
        (OpCode::Dispatch, "READY") => {
            let servers = from_str::<Ready>(data)?.guilds.into_iter().map(|server| server.id);
            Content::Ready(from_str(data)?, servers.collect())
        }
        (OpCode::Dispatch, "RESUMED") => Content::Resumed,
        (OpCode::Dispatch, _) => event(name, data)?.map_or(Content::Other, Content::Event),
        _ => Content::Other,
    })
}

fn event(name: &str, data: &str) -> Result<Option<Event>> {
    Ok(match name {
        "INTERACTION_CREATE" => match from_str::<Box<Interaction>>(data) {
            Ok(interaction) if interaction.channel_id().is_some() => Some(Event::Interaction(interaction)),
            _ => Some(Event::UnreadableInteraction(from_str(data)?)),
        },
        "GUILD_CREATE" => Some(Event::Available(from_str(data)?)),
        "GUILD_DELETE" => {
            let Server { id, unavailable } = from_str(data)?;
            // `unavailable` means an outage, and not that the bot was removed.
            (!unavailable).then_some(Event::Left(id))
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" => {
            let Channel { id, guild_id } = from_str(data)?;
            guild_id.map(|server| Event::ChannelDeleted(server, id))
        }
        _ => None,
    })
}
