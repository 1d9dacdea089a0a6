//! The word lists that managers are in the middle of adding, kept for the questions and corrections that follow.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use quick_cache::sync::Cache;

use super::transport::Attachment;
use crate::engine::Caller;
use crate::ids::{EventId, Scope};
use crate::import::{Choice, Choices};
use crate::words::PackId;

const LAPSES_AFTER: SignedDuration = SignedDuration::from_hours(1);
/// Of all servers together. One takes a few kilobytes.
const MOST_KEPT: usize = 512;

/// It never changes. Each step makes another, under the event of that step.
#[derive(Clone)]
pub struct Upload {
    /// The pack that it would replace, or has made.
    pub pack: PackId,
    /// `None` until the form has been filled in.
    pub list: Option<Source>,
    pub guesses: Option<Source>,
    pub choices: Choices,
    /// What the uploader has been asked to choose from.
    pub question: Vec<Choice>,
}

#[derive(Clone)]
pub enum Source {
    /// Fetched again at each step, so that no file stays in memory.
    File(Attachment),
    Text(Arc<str>),
    /// The guesses that the pack has now, if any.
    Kept,
}

impl Upload {
    pub fn pasted(&self) -> Option<&str> {
        if let Some(Source::Text(text)) = &self.list { Some(text) } else { None }
    }
}

pub struct Uploads(Cache<(Scope, EventId), (Timestamp, Arc<Upload>)>);

impl Default for Uploads {
    fn default() -> Self {
        Self(Cache::new(MOST_KEPT))
    }
}

impl Uploads {
    pub fn keep(&self, caller: &Caller, upload: Upload, now: Timestamp) {
        self.0.insert((caller.scope, caller.event), (now, Arc::new(upload)));
    }

    pub fn get(&self, scope: Scope, event: EventId, now: Timestamp) -> Option<Upload> {
        let (kept, upload) = self.0.get(&(scope, event))?;
        (now.duration_since(kept) < LAPSES_AFTER).then(|| Upload::clone(&upload))
    }
}
