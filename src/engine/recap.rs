//! Decides when a recap is due and what it holds. The front end posts it.

use super::jobs::{CHECK_AGAIN_AFTER, Step};
use super::posts::Posted;
use super::{Engine, Result};
use crate::ids::{ChannelId, Day, ServerId};
use crate::server::{Finish, Recap, ScheduledKind, ScheduledPost, offset_by};
use crate::store::{Daily, Membership, RecapPlan};

/// The most players that a recap lists. About this many fit in one message.
const MOST_LISTED: usize = 40;

impl Engine {
    pub async fn recap_plan(&self, server: ServerId) -> Result<Option<RecapPlan>> {
        Ok(self.store.recap_plan(server).await?)
    }

    /// Sets the channel for recaps, or turns them off with `None`. Newly enabled recaps start with today's word.
    pub async fn plan_recaps(&self, server: ServerId, channel: Option<ChannelId>) -> Result<()> {
        let today = self.settings(server).await?.calendar.today(self.now());
        Ok(self.store.plan_recaps(server, channel, today.before()).await?)
    }

    /// The recap to post now, or when to check again. Skips days with no guesses.
    pub async fn next_recap(&self, server: ServerId) -> Result<Step<(ScheduledPost, Recap)>> {
        loop {
            let plan = self.store.recap_plan(server).await?.filter(|plan| plan.problem.is_none());
            let Some(plan) = plan else { return Ok(Step::Wait(None)) };
            let (calendar, now) = (self.store.settings(server).await?.calendar, self.now());
            let today = calendar.today(now);
            let next = self.store.first_daily_from(server, Day(plan.done_until.0.saturating_add(1))).await?;
            let is_removed =
                async || self.store.membership(server).await.map(|it| matches!(it, Membership::RemovedAt(_)));
            let daily = match next {
                Some(daily) if daily.day < today && !is_removed().await? => daily,
                _ => return Ok(Step::Wait(Some(calendar.end_of(today)))),
            };
            // The recap shows the word, so it waits until the day's unfinished boards have closed.
            let last_played = self.store.last_played_unfinished(server, daily.day).await?;
            if let Some(closing) =
                last_played.map(|at| calendar.closing_time(daily.day, at)).filter(|&closing| now < closing)
            {
                return Ok(Step::Wait(Some(closing.min(offset_by(now, CHECK_AGAIN_AFTER)))));
            }
            let day = daily.day;
            if let Some(recap) = self.gather_recap(server, daily).await? {
                let post = ScheduledPost { server, channel: plan.channel, kind: ScheduledKind::Recap, number: day.0 };
                return Ok(Step::Post((post, recap)));
            }
            self.store.advance_recaps(server, day).await?;
        }
    }

    pub async fn record_recap(&self, post: ScheduledPost, posted: Posted) -> Result<()> {
        Ok(match posted {
            Posted::Blocked(problem) => self.store.stop_recaps(post.server, post.channel, problem).await?,
            _ => self.store.advance_recaps(post.server, Day(post.number)).await?,
        })
    }

    /// `None` if nobody made a guess that day.
    async fn gather_recap(&self, server: ServerId, daily: Daily) -> Result<Option<Recap>> {
        let Daily { day, date, word } = daily;
        let (everyone, mut finishes) = (self.store.daily_finishes(server, day).await?, Vec::new());
        for &(player, guesses) in everyone.iter().take(MOST_LISTED) {
            let streak =
                if guesses.is_some() { self.store.daily_streak(server, player, day).await?.current } else { 0 };
            finishes.push(Finish { player, guesses, streak });
        }
        let names = self.store.names(server, finishes.iter().map(|finish| finish.player).collect()).await?;
        let recap = Recap { day, date, word, finishes, names, players: everyone.len() };
        Ok((!everyone.is_empty()).then_some(recap))
    }
}
