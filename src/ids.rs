//! Who and where. These are Discord's ids, signed because both databases store them so.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ServerId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChannelId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub i64);

/// One interaction. Remembering it is what makes an event that arrives twice count once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EventId(pub i64);

/// A game is known by the event that started it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

/// A day of one server, numbered by that server's calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub i64);

impl Day {
    pub fn before(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl ServerId {
    /// For what belongs to no server.
    pub const NONE: Self = Self(0);

    /// A member's direct messages are a server of one, so nothing there is shared with anyone.
    pub fn direct(player: PlayerId) -> Self {
        Self(player.0.saturating_neg())
    }

    pub fn is_direct(self) -> bool {
        self.0 < 0
    }
}

impl PlayerId {
    /// Stands for the bot itself, and for members who have deleted their data.
    pub const NOBODY: Self = Self(0);
}
