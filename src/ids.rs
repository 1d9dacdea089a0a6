//! Typed ids. Those that come from Discord are held as `i64`, because neither database has unsigned integers.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

/// The display names that some members had in one server when they were last seen there.
pub type Names = HashMap<PlayerId, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ServerId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChannelId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoleId(pub i64);

/// A later message has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MessageId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub i64);

/// The id of one interaction. It is stored with its move or game, so an event that arrives twice counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EventId(pub i64);

/// A game's id is the id of the event that started it, so a later game has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub i64);

/// The id of the event that started the race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RaceId(pub i64);

/// A day of one server, numbered by that server's calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub i64);

impl Day {
    pub fn after(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn before(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl ServerId {
    /// The server id of anything that belongs to no server.
    pub const NONE: Self = Self(0);

    /// A member's direct messages count as a private server, whose id is the member's id negated.
    pub fn direct(player: PlayerId) -> Self {
        Self(player.0.saturating_neg())
    }

    pub fn is_direct(self) -> bool {
        self.0 < 0
    }
}

impl ChannelId {
    /// The channel id of anything that belongs to a whole server.
    pub const NONE: Self = Self(0);
}

impl RoleId {
    /// The id of @everyone is that of its server.
    pub fn is_everyone_in(self, server: ServerId) -> bool {
        self.0 == server.0
    }
}

impl PlayerId {
    /// Stands for the bot itself, and for members who have deleted their data.
    pub const NOBODY: Self = Self(0);
}
