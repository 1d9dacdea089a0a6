//! What a handler returns. Handlers never answer Discord themselves.

use serenity::all::AutocompleteChoice;

use crate::discord::live::BoardReply;
use crate::discord::ui::{Form, Message, Refusal};
use crate::engine::{self, Failure};
use crate::ids::RaceId;
use crate::render::Locale;
use crate::store;

pub type Result<T = Reply> = std::result::Result<T, Error>;

pub enum Reply {
    Public(Message),
    /// The board of the channel's game.
    Board(Box<BoardReply>),
    /// A public message that becomes the race's live scoreboard.
    Scoreboard(RaceId, Message),
    Private(Message),
    /// Takes the place of the private message whose button was pressed.
    Replace(Message),
    Form(Form),
    Suggestions(Vec<AutocompleteChoice>),
}

/// Like `engine::Error`, but holds any type of refusal, so that one handler can call several engine operations.
pub enum Error {
    /// Makes the private message, in the member's language.
    Refused(Box<dyn FnOnce(Locale) -> Message + Send>),
    Failed(Failure),
}

impl Reply {
    pub fn private(content: String) -> Self {
        Self::Private(Message::new(content))
    }

    pub fn message(&self) -> Option<&Message> {
        match self {
            Self::Public(message) | Self::Scoreboard(_, message) | Self::Private(message) | Self::Replace(message) => {
                Some(message)
            }
            Self::Board(reply) => Some(&reply.message),
            Self::Form(_) | Self::Suggestions(_) => None,
        }
    }

    pub fn file_size(&self) -> usize {
        self.message().and_then(|message| message.file.as_ref()).map_or(0, |file| file.upload.bytes.len())
    }
}

impl Error {
    pub fn refused(message: impl FnOnce(Locale) -> Message + Send + 'static) -> Self {
        Self::Refused(Box::new(message))
    }
}

impl<R: Refusal + 'static> From<R> for Error {
    fn from(refusal: R) -> Self {
        Self::refused(move |locale| refusal.message(locale))
    }
}

impl<R: Refusal + 'static> From<engine::Error<R>> for Error {
    fn from(error: engine::Error<R>) -> Self {
        match error {
            engine::Error::Refused(refusal) => refusal.into(),
            engine::Error::Failed(failure) => failure.into(),
        }
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}
