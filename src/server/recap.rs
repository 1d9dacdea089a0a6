//! The daily recap: yesterday's word and results, posted in a channel that a manager chose.

use jiff::civil::Date;
use strum::{EnumString, IntoStaticStr};

use crate::ids::{ChannelId, Day, Names, PlayerId};

/// A finished day, ready to post.
pub struct Recap {
    pub channel: ChannelId,
    pub day: Day,
    pub date: Date,
    pub word: String,
    /// The best of those who played, best first.
    pub finishes: Vec<Finish>,
    pub names: Names,
    pub players: usize,
}

#[derive(Debug, PartialEq)]
pub struct Finish {
    pub player: PlayerId,
    /// `None` if they did not find the word.
    pub guesses: Option<usize>,
    pub streak: usize,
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
    /// Discord refused for some other reason. Never written now, but an upgraded database may hold it.
    Refused,
}
