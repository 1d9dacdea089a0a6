//! Turns a refusal into a private message: the reason, and in some cases a board or buttons to start a game.

use super::message::Message;
use super::{boards, controls};
use crate::engine::{
    AddPackRefusal, ErasedBoard, NotOwnPack, NothingToReview, NothingToShare, PlayRefusal, SettingsRefusal,
    StartRefusal,
};
use crate::render::{Locale, Localize, say};
use crate::server::BoardStyle;

pub trait Refusal: Localize + Send {
    fn message(&self, locale: Locale) -> Message {
        Message::new(self.localize(locale))
    }
}

/// Why a request is refused before it reaches the engine.
pub enum RequestRefusal {
    NotManager,
    /// The command, button or options belong to another release.
    Unknown,
}

impl Localize for RequestRefusal {
    fn localize(&self, locale: Locale) -> String {
        match self {
            Self::NotManager => say!(locale, "refuse-not-manager"),
            Self::Unknown => say!(locale, "refuse-unknown"),
        }
    }
}

// A refusal shows a board as text, because a picture would depend on the server's settings.
impl Refusal for PlayRefusal {
    fn message(&self, locale: Locale) -> Message {
        let sentence = self.localize(locale);
        match self {
            Self::NoGame | Self::Over | Self::Expired(_) => {
                Message::new(sentence).with_controls(controls::start_buttons(locale))
            }
            Self::Ended(view) => boards::after_move(view, BoardStyle::Text, locale).with_first_line(&sentence),
            Self::Replaced { open, .. } => {
                boards::with_rules(open, BoardStyle::Text, locale).with_first_line(&sentence)
            }
            Self::Move(_) => Message::new(sentence),
        }
    }
}

impl Refusal for StartRefusal {
    fn message(&self, locale: Locale) -> Message {
        match self {
            Self::Occupied(view) => {
                boards::with_rules(view, BoardStyle::Text, locale).with_first_line(&self.localize(locale))
            }
            _ => Message::new(self.localize(locale)),
        }
    }
}

impl Refusal for AddPackRefusal {}
impl Refusal for ErasedBoard {}
impl Refusal for NotOwnPack {}
impl Refusal for NothingToReview {}
impl Refusal for NothingToShare {}
impl Refusal for RequestRefusal {}
impl Refusal for SettingsRefusal {}
