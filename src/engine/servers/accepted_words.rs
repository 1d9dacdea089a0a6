//! A manager adds a guess that the lists lack. It is never an answer.

use crate::engine::{Caller, Engine, Error, Refused, Result};
use crate::game::{TextRefusal, check_wording};
use crate::words::{Language, is_word};

/// In all of a server's languages together. A longer list belongs in a pack's `guesses`.
pub const MOST_ACCEPTED_WORDS: usize = 500;

#[derive(Debug, PartialEq)]
pub enum AcceptRefusal {
    Text(TextRefusal),
    TooMany,
}

impl Engine {
    pub async fn accept_word(
        &self,
        caller: &Caller,
        language: Language,
        word: &str,
    ) -> Result<(), Error<AcceptRefusal>> {
        let checked = if is_word(word) { Ok(()) } else { Err(TextRefusal::NotLetters) };
        let checked = checked.and_then(|()| check_wording(word, language, caller.settings.wording()));
        checked.map_err(AcceptRefusal::Text).map_err(Refused)?;
        self.store.accept_word(caller.scope, language, word, MOST_ACCEPTED_WORDS).await?;
        let is_accepted = self.store.is_accepted(caller.scope, language, word).await?;
        if is_accepted { Ok(()) } else { Err(Refused(AcceptRefusal::TooMany)) }
    }
}
