//! What a handler returns. Handlers never answer Discord themselves.

use serenity::all::CreateModal;

use crate::discord::ui::{Message, Refusal};
use crate::engine::{self, Failure};

pub type Result<T = Reply> = std::result::Result<T, Error>;

pub enum Reply {
    Public(Message),
    /// A public message that ends a game. It is posted in the channel if it cannot be sent as an answer.
    Ending(Message),
    Private(Message),
    /// Takes the place of the private message whose button was pressed.
    Replace(Message),
    Form(CreateModal),
    Suggestions(Vec<String>),
}

/// Like `engine::Error`, but holds any type of refusal, so that one handler can call several engine operations.
pub enum Error {
    Refused(Box<dyn Refusal>),
    Failed(Failure),
}

impl Reply {
    pub fn private(content: String) -> Self {
        Self::Private(Message::new(content))
    }

    pub fn file_size(&self) -> usize {
        match self {
            Self::Public(message) | Self::Ending(message) | Self::Private(message) | Self::Replace(message) => {
                message.file.as_ref().map_or(0, |file| file.bytes.len())
            }
            Self::Form(_) | Self::Suggestions(_) => 0,
        }
    }
}

impl<R: Refusal + 'static> From<R> for Error {
    fn from(refusal: R) -> Self {
        Self::Refused(Box::new(refusal))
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

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}
