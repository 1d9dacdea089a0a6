//! Decides what is owed to a server's recap channel, and records what has been posted. The front end posts it.

use jiff::Timestamp;

use super::Engine;
use super::error::Result;
use super::jobs::Step;
use super::posts::Posted;
use crate::ids::{ChannelId, Day, Scope};
use crate::server::{Announcement, Reminder, ScheduledPost, Settings};

/// Reminders stop after this many days running on which nobody played the daily word.
const QUIET_DAYS: i64 = 3;

impl Engine {
    /// Sets the channel for recaps, or turns them off with `None`. Newly enabled recaps start with today's word.
    pub async fn plan_recaps(&self, scope: Scope, channel: Option<ChannelId>) -> Result<()> {
        let today = self.settings(scope).await?.calendar.today(self.now());
        Ok(self.store.plan_recaps(scope, channel, today).await?)
    }

    /// The next post that is ready, or when to check again. A week is decided even if it cannot be announced.
    pub async fn next_announcement(&self, scope: Scope) -> Result<Step<(ScheduledPost, Announcement)>> {
        let (settings, now) = (self.store.settings(scope).await?, self.now());
        let is_removed = self.store.is_removed(scope).await?;
        let plan = self.store.recap_plan(scope).await?.filter(|plan| plan.problem.is_none() && !is_removed);
        let Some(plan) = plan else {
            loop {
                match self.next_week(scope, &settings.calendar, now).await? {
                    Step::Post(podium) => self.record_week(scope, &podium).await?,
                    Step::Wait(next_run) => return Ok(Step::Wait(next_run)),
                }
            }
        };
        let post = |announcement: Announcement| {
            let (kind, number) = announcement.identity();
            Ok(Step::Post((ScheduledPost { scope, channel: plan.channel, kind, number }, announcement)))
        };
        let next_recap = match self.next_recap(scope, &settings.calendar, plan.done_until, now).await? {
            Step::Post(recap) => return post(Announcement::Recap(recap)),
            Step::Wait(next_run) => next_run,
        };
        let next_week = match self.next_week(scope, &settings.calendar, now).await? {
            Step::Post(podium) => return post(Announcement::Week(podium)),
            Step::Wait(next_run) => next_run,
        };
        match self.owed_reminder(scope, &settings, plan.reminded, now).await? {
            Some(reminder) => post(reminder),
            // A recap never waits past the next midnight, which is when the next reminder is due.
            None => Ok(Step::Wait(next_recap.into_iter().chain(next_week).min())),
        }
    }

    pub async fn record_announcement(&self, post: ScheduledPost, what: &Announcement, posted: Posted) -> Result<()> {
        let ScheduledPost { scope, channel, .. } = post;
        match (posted, what) {
            (Posted::Blocked(problem), _) => self.store.stop_recaps(scope, channel, problem).await?,
            (_, Announcement::Recap(recap)) => self.store.advance_recaps(scope, recap.day).await?,
            (_, Announcement::Week(podium)) => self.record_week(scope, podium).await?,
            (_, Announcement::Reminder { day, .. }) => self.store.set_reminded(scope, *day).await?,
        }
        Ok(())
    }

    async fn owed_reminder(
        &self,
        scope: Scope,
        settings: &Settings,
        reminded: Day,
        now: Timestamp,
    ) -> Result<Option<Announcement>> {
        let Some(Reminder { role, chosen_on }) = settings.reminder else { return Ok(None) };
        let (day, date) = (settings.calendar.today(now), settings.calendar.date(now));
        let lately = Day(day.0.saturating_sub(QUIET_DAYS))..day;
        let is_owed = day > reminded.max(chosen_on)
            && (lately.contains(&chosen_on) || self.store.was_played(scope, lately).await?);
        Ok(is_owed.then_some(Announcement::Reminder { day, date, role }))
    }
}
