//! What a server's managers can choose.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::calendar::Calendar;
use crate::scoring::Rules;

pub const COOLDOWNS: RangeInclusive<usize> = 0..=3600;

/// Stored as JSON: never rename a field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub rules: Rules,
    /// The name of the default pack. `None` means English.
    pub pack: Option<String>,
    pub board: BoardStyle,
    /// Seconds between one member's public posts of one kind.
    pub cooldown: usize,
    /// Whether obscene words are refused, and not only slurs.
    pub family: bool,
    pub calendar: Calendar,
}

/// New values. `None` leaves a setting as it is.
#[derive(Clone, Default)]
pub struct Change {
    pub rules: Option<Rules>,
    pub pack: Option<Option<String>>,
    pub board: Option<BoardStyle>,
    pub cooldown: Option<usize>,
    pub family: Option<bool>,
    /// The time zone, as it was typed.
    pub zone: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum BoardStyle {
    #[default]
    Picture,
    Text,
}
