//! When a job may next edit a message that it keeps up to date: a race's scoreboard, or the day's card.

use jiff::{SignedDuration, Timestamp};

use crate::server::offset_by;

/// Discord counts refusals towards a ban, so they are kept rare.
const AFTER_REFUSAL: SignedDuration = SignedDuration::from_mins(1);

/// What came of editing a message.
#[derive(Clone, Copy, PartialEq)]
pub enum Edited {
    Done,
    /// The message or its channel has been deleted.
    Gone,
    /// It cannot work until a manager acts.
    Blocked,
    /// Discord refused for a reason that is not known.
    Refused,
    /// It may work in a moment.
    Failed,
}

impl Edited {
    pub fn needs_retry(self) -> bool {
        matches!(self, Self::Refused | Self::Failed)
    }

    /// How long the message is left alone after this.
    pub fn pause(self, usual: SignedDuration) -> SignedDuration {
        if matches!(self, Self::Blocked | Self::Refused) { AFTER_REFUSAL } else { usual }
    }
}

/// `next_edit`, if that is still to come. A longer wait than is ever set is ignored, because it means that the clock
/// was put back.
pub fn wait_to_edit(next_edit: Timestamp, now: Timestamp) -> Option<Timestamp> {
    Some(next_edit).filter(|&next| now < next && next <= offset_by(now, AFTER_REFUSAL))
}
