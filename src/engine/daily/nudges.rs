//! A member's own reminder, called a nudge to tell it from the role that a manager has pinged at midnight.

use jiff::Timestamp;

use crate::engine::{Caller, Engine, Error, Refused, Result, Step};
use crate::ids::{ChannelId, Day, Scope};
use crate::server::{Announcement, Calendar, NUDGED_DAYS};

/// This many mentions fit in a message, with a sentence. Discord pings 100 at most.
const MOST_IN_A_POST: usize = 75;

/// The server has no recap channel, or the bot can no longer post there.
#[derive(Debug, PartialEq)]
pub struct NowhereToNudge;

impl Engine {
    /// Returns the channel in which the caller will be pinged.
    pub async fn start_nudges(&self, caller: &Caller) -> Result<ChannelId, Error<NowhereToNudge>> {
        let plan = self.store.working_recap_plan(caller.scope).await?.ok_or(Refused(NowhereToNudge))?;
        self.store.start_nudges(caller.scope, caller.player, caller.settings.calendar.today(self.now())).await?;
        Ok(plan.channel)
    }

    /// The evening's post, if one is owed for a day after `done_until`, or when to check again today.
    pub async fn next_nudge(
        &self,
        scope: Scope,
        calendar: &Calendar,
        done_until: Day,
        now: Timestamp,
    ) -> Result<Step<Announcement>> {
        let day = calendar.today(now);
        let Some(pinged) = self.store.nudged_on(scope, day).await?.filter(|_| day > done_until) else {
            return Ok(Step::Wait(None));
        };
        if now < calendar.evening_of(day) {
            return Ok(Step::Wait(Some(calendar.evening_of(day))));
        }
        self.store.stop_idle_nudges(scope, Day(day.0.saturating_sub(NUDGED_DAYS))).await?;
        let players = self.store.members_to_nudge(scope, day, MOST_IN_A_POST).await?;
        if players.is_empty() {
            self.store.finish_nudges(scope, day).await?;
            return Ok(Step::Wait(None));
        }
        let earlier = pinged.div_ceil(MOST_IN_A_POST).try_into().unwrap_or(0);
        Ok(Step::Post(Announcement::Nudge { day, earlier, players }))
    }
}
