//! Says which of a race's messages are owed and when, and records what became of them. The front end does the sending.

use jiff::{SignedDuration, Timestamp};

use crate::engine::Engine;
use crate::engine::error::Result;
use crate::engine::jobs::NextRun;
use crate::game::Race;
use crate::ids::{ChannelId, MessageId, RaceId};
use crate::server::offset_by;
use crate::store::RaceMessages;

const BETWEEN_EDITS: SignedDuration = SignedDuration::from_secs(2);
/// Discord allows fewer edits to a message that is over an hour old: about three in six seconds for a whole channel.
const OLD_AFTER: SignedDuration = SignedDuration::from_mins(59);
const BETWEEN_OLD_EDITS: SignedDuration = SignedDuration::from_secs(6);
/// Discord counts refusals towards a ban, so they are kept rare.
const AFTER_REFUSAL: SignedDuration = SignedDuration::from_mins(1);
/// A post or an edit that keeps failing is no longer tried this long after the race's deadline.
const RETRIED_FOR: SignedDuration = SignedDuration::from_hours(24);

/// What came of editing a scoreboard.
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

pub struct ShownRace {
    pub race: Race,
    pub messages: RaceMessages,
}

impl ShownRace {
    pub fn owes_ending(&self) -> bool {
        self.race.is_over && self.messages.is_announced.is_none()
    }

    pub fn is_too_late_to_retry(&self, now: Timestamp) -> bool {
        now > offset_by(self.race.terms.deadline, RETRIED_FOR)
    }

    pub fn live_scoreboard(&self) -> Option<MessageId> {
        self.messages.scoreboards.last().copied()
    }

    /// One of the scoreboards that the live one has taken over from.
    pub fn replaced_scoreboard(&self) -> Option<MessageId> {
        self.messages.scoreboards.iter().rev().nth(1).copied()
    }

    /// When the scoreboard may next be edited, unless that is `now`. A longer wait than is ever set is ignored, because
    /// it means that the clock was put back.
    pub fn wait_to_edit(&self, now: Timestamp) -> Option<Timestamp> {
        Some(self.messages.next_edit).filter(|&next| now < next && next <= offset_by(now, AFTER_REFUSAL))
    }
}

impl Engine {
    /// The channel's races that have something to show, oldest first. One that is past its deadline is ended here.
    pub async fn races_to_show(&self, channel: ChannelId) -> Result<Vec<ShownRace>> {
        let mut races = Vec::new();
        for (id, messages) in self.store.races_to_show(channel).await? {
            if let Some(race) = self.store.race(id).await? {
                races.push(ShownRace { race: self.close_if_due(race).await?, messages });
            }
        }
        Ok(races)
    }

    /// Records a scoreboard that has just been posted. It is brought up to date, since play may have gone on.
    pub async fn record_new_scoreboard(&self, race: RaceId, message: MessageId) -> Result<()> {
        Ok(self.store.add_scoreboard(race, message, offset_by(self.now(), BETWEEN_EDITS)).await?)
    }

    /// Records that `message` shows the race, unless that is known.
    pub async fn record_scoreboard(&self, race: RaceId, message: MessageId) -> Result<()> {
        if !self.store.scoreboards(race).await?.contains(&message) && self.store.race(race).await?.is_some() {
            self.record_new_scoreboard(race, message).await?;
        }
        Ok(())
    }

    /// Records the edits to the live scoreboard and to a replaced one, and returns when more are owed.
    pub async fn record_edits(&self, shown: &ShownRace, live: Edited, replaced: Option<Edited>) -> Result<NextRun> {
        let (now, race) = (self.now(), &shown.race);
        let needs_retry =
            |edited: Edited| matches!(edited, Edited::Refused | Edited::Failed) && !shown.is_too_late_to_retry(now);
        let retired = shown.replaced_scoreboard().filter(|_| replaced.is_some_and(|edited| !needs_retry(edited)));
        let has_more_replaced = shown.messages.scoreboards.len() > 1 + usize::from(retired.is_some());
        // Unless it is gone, the live one is forgotten last, because the next newest then takes its place.
        let is_final = race.is_over && !shown.owes_ending() && !needs_retry(live) && !has_more_replaced;
        let finished = shown.live_scoreboard().filter(|_| is_final || live == Edited::Gone);
        let pause = match live {
            Edited::Blocked | Edited::Refused => AFTER_REFUSAL,
            _ if replaced == Some(Edited::Refused) => AFTER_REFUSAL,
            _ if now.duration_since(race.started) > OLD_AFTER => BETWEEN_OLD_EDITS,
            _ => BETWEEN_EDITS,
        };
        let next_edit = offset_by(now, pause);
        self.store.record_edits(race.id, &Vec::from_iter(retired.into_iter().chain(finished)), next_edit).await?;
        Ok((needs_retry(live) || has_more_replaced).then_some(next_edit))
    }
}
