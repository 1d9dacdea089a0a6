//! Decides who won each week.

use jiff::Timestamp;

use super::Engine;
use super::error::Result;
use super::jobs::Step;
use crate::ids::{PlayerId, Scope};
use crate::server::{Calendar, MOST_NAMED, Podium};

impl Engine {
    /// The first undecided week that is over, or when to check again. Skips weeks in which nobody scored.
    pub(super) async fn next_week(&self, scope: Scope, calendar: &Calendar, now: Timestamp) -> Result<Step<Podium>> {
        let this_week = calendar.week_at(now);
        let Some(mut since) = self.store.weeks_until(scope).await? else {
            return Ok(Step::Wait(self.store.start_weeks(scope, this_week.start).await?.then_some(this_week.end)));
        };
        // Sunday's boards can be played into Monday, and the week's only points may still come from one of them.
        let yesterday = calendar.today(now).before();
        if calendar.end_of(yesterday) <= this_week.start
            && let Some(later) = self.wait_for_boards(scope, calendar, yesterday, now).await?
        {
            return Ok(Step::Wait(Some(later)));
        }
        while let Some(scored) = self.store.first_points(scope, since).await?.filter(|&at| at < this_week.start) {
            let week = calendar.week_at(scored);
            let permit = self.queues.reports.enter_as(scope, PlayerId::NOBODY).await?;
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

    pub(super) async fn record_week(&self, scope: Scope, podium: &Podium) -> Result<()> {
        self.store.add_titles(scope, podium).await?;
        Ok(self.store.advance_weeks(scope, podium.week_end).await?)
    }
}
