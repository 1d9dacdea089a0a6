//! Decides each week's winners, and what is owed to a server's recap channel. The front end posts it.

use jiff::Timestamp;

use crate::engine::{Engine, Posted, Result, Step};
use crate::ids::{Day, Names, PlayerId, Scope};
use crate::server::{Announcement, Calendar, MOST_NAMED, Podium, Reminder, ScheduledPost, Settings};
use crate::store::Holders;

/// Reminders stop after this many days running on which nobody played the daily word.
const QUIET_DAYS: i64 = 3;

impl Engine {
    /// The next post that is ready, or when to check again. A week is decided even if it cannot be announced.
    pub async fn next_announcement(&self, scope: Scope) -> Result<Step<(ScheduledPost, Announcement)>> {
        let (settings, now) = (self.store.settings(scope).await?, self.now());
        let Some(plan) = self.store.working_recap_plan(scope).await? else {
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
        if let Some(reminder) = self.owed_reminder(scope, &settings, plan.reminded, now).await? {
            return post(reminder);
        }
        match self.next_nudge(scope, &settings.calendar, plan.nudged, now).await? {
            Step::Post(nudge) => post(nudge),
            // A recap never waits past the next midnight, which is when the next reminder is due.
            Step::Wait(next_nudge) => Ok(Step::Wait([next_recap, next_week, next_nudge].into_iter().flatten().min())),
        }
    }

    pub async fn record_announcement(&self, post: ScheduledPost, what: &Announcement, posted: Posted) -> Result<()> {
        let ScheduledPost { scope, channel, .. } = post;
        match (posted, what) {
            // AutoMod may refuse many mentions in a channel where every other post works, so this stops nothing else.
            (Posted::Blocked(_), Announcement::Nudge { day, .. }) => self.store.finish_nudges(scope, *day).await?,
            (_, Announcement::Nudge { day, players, .. }) => self.store.set_pinged(scope, *day, players).await?,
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

    /// The first undecided week that is over, or when to check again. Skips weeks in which nobody scored.
    async fn next_week(&self, scope: Scope, calendar: &Calendar, now: Timestamp) -> Result<Step<Podium>> {
        let this_week = calendar.week_at(now);
        let Some(mut since) = self.store.weeks_until(scope).await? else {
            return Ok(Step::Wait(self.store.start_weeks(scope, this_week.start).await?.then_some(this_week.end)));
        };
        // Sunday's boards can be played into Monday, and the week's only points may still come from one of them.
        let yesterday = calendar.today(now).before();
        if calendar.end_of(yesterday) <= this_week.start
            && let Some(later) = self.wait_for_day(scope, calendar, yesterday, now).await?
        {
            return Ok(Step::Wait(Some(later)));
        }
        while let Some(scored) = self.store.first_points(scope, since).await?.filter(|&at| at < this_week.start) {
            let week = calendar.week_at(scored);
            let permit = self.reports.enter(scope, PlayerId::NOBODY).await?;
            let standings = self.store.top_three(scope, week.start.max(since)..week.end).await?;
            drop(permit);
            if standings.is_empty() {
                self.store.advance_weeks(scope, week.end).await?;
                since = week.end;
                continue;
            }
            let named = standings.iter().take(MOST_NAMED).map(|standing| standing.player).collect();
            let (monday, names) = (calendar.first_date_of(&week), self.store.names(scope, named).await?);
            return Ok(Step::Post(Podium { monday, week_end: week.end, standings, names }));
        }
        Ok(Step::Wait(Some(this_week.end)))
    }

    /// If the last week's winners have all left the server, puts the next best in line for the champion's role.
    /// Returns whether it did.
    pub async fn name_heirs(&self, scope: Scope, calendar: &Calendar) -> Result<bool> {
        let Some((monday, week_end)) = self.store.week_whose_winners_left(scope).await? else { return Ok(false) };
        let _permit = self.reports.enter(scope, PlayerId::NOBODY).await?;
        let standings = self.store.top_three(scope, calendar.week_before(week_end).start..week_end).await?;
        let podium = Podium { monday, week_end, standings, names: Names::new() };
        self.store.add_titles(scope, &podium, Holders::Heirs).await?;
        Ok(!podium.standings.is_empty())
    }

    async fn record_week(&self, scope: Scope, podium: &Podium) -> Result<()> {
        self.store.add_titles(scope, podium, Holders::Winners).await?;
        Ok(self.store.advance_weeks(scope, podium.week_end).await?)
    }
}
