//! The bot's messages in a channel: its boards, the posts that it makes unasked, and what can stop those.

use strum::{EnumString, IntoStaticStr};

use crate::game::Progress;
use crate::ids::{ChannelId, MessageId, Scope};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PostedBoard {
    pub progress: Progress,
    pub message: MessageId,
    pub lines: BoardLines,
}

/// The guesses that a board's message has a line for, by number from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardLines {
    /// The guess that the message was posted for. With `None`, the game's title comes first instead.
    pub first_guess: Option<usize>,
    /// The latest guess, if the message has been updated since.
    pub later_guess: Option<usize>,
}

impl PostedBoard {
    /// Of two boards that show the same, the one further down the channel is the newer.
    pub fn is_newer_than(&self, other: &Self) -> bool {
        (self.progress, self.message) > (other.progress, other.message)
    }
}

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
    Greeting,
    Card,
    /// The evening's ping of members who asked for one.
    Nudge,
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
