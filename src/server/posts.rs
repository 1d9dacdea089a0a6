//! The posts that the bot makes unasked, and what can stop them.

use strum::{EnumString, IntoStaticStr};

use crate::ids::{ChannelId, Scope};

/// Identifies one post, which is to appear once however many times it is sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScheduledPost {
    pub scope: Scope,
    pub channel: ChannelId,
    pub kind: ScheduledKind,
    /// Tells a server's posts of one kind apart.
    pub number: i64,
}

/// Stored by name, so never rename a variant.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum ScheduledKind {
    Recap,
    Week,
    Reminder,
    Game,
    RaceEnding,
    /// A move whose answer was lost.
    Move,
}

/// Why the bot cannot post in a channel until a manager acts. Stored by name, so never rename a variant.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum PostProblem {
    ChannelGone,
    NoPermission,
    ThreadClosed,
    WrongChannelKind,
    Automod,
    /// Discord refused for some other reason.
    Refused,
}
