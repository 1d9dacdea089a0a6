//! Typed ids. Those that come from Discord are held as `i64`, because neither database has unsigned integers.

use std::collections::HashMap;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;

/// The display names that some members had in one server when they were last seen there.
pub type Names = HashMap<PlayerId, String>;

/// What settings, packs, daily words and records belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    Server(ServerId),
    /// One member's direct messages with the bot.
    Direct(PlayerId),
}

macro_rules! ids {
    ($($(#[$doc:meta])* pub $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(#[serde(deserialize_with = "number_or_snowflake")] pub i64);

        impl From<i64> for $name {
            fn from(number: i64) -> Self {
                Self(number)
            }
        }
    )*};
}

ids! {
    pub ServerId;
    pub ChannelId;
    pub RoleId;
    /// A later message has a greater id.
    pub MessageId;
    pub PlayerId;
    /// The id of one interaction. It is stored with its move or game, so an event that arrives twice counts once.
    pub EventId;
    /// A game's id is the id of the event that started it, so a later game has a greater id.
    pub GameId;
    /// The id of the event that started the race.
    pub RaceId;
    /// A day of one server, numbered by that server's calendar.
    pub Day;
}

/// Discord sends an id as a string. What the bot stores is a number.
fn number_or_snowflake<'de, D: Deserializer<'de>>(from: D) -> Result<i64, D::Error> {
    match Value::deserialize(from)? {
        Value::String(text) => text.parse().map(u64::cast_signed).map_err(de::Error::custom),
        number => number.as_i64().ok_or_else(|| de::Error::custom("an id is a number")),
    }
}

impl Day {
    pub fn after(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn before(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl Scope {
    /// For a job that belongs to the whole bot.
    pub const NONE: Self = Self::Server(ServerId(0));

    pub fn server(self) -> Option<ServerId> {
        match self {
            Self::Server(server) => Some(server),
            Self::Direct(_) => None,
        }
    }

    pub fn is_direct(self) -> bool {
        self.server().is_none()
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Server(server) => server.0.fmt(f),
            Self::Direct(_) => f.write_str("direct messages"),
        }
    }
}

impl ChannelId {
    /// The channel id of anything that belongs to a whole server.
    pub const NONE: Self = Self(0);
}

impl RoleId {
    /// The id of @everyone is that of its server.
    pub fn is_everyone_in(self, scope: Scope) -> bool {
        scope == Scope::Server(ServerId(self.0))
    }
}

impl PlayerId {
    /// Stands for the bot itself, and for members who have deleted their data.
    pub const NOBODY: Self = Self(0);
}
