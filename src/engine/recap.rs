//! Decides when a recap is due and what it holds, and guards against posting it twice. The front end posts it.

use jiff::SignedDuration;
use tracing::warn;

use super::jobs::{CHECK_AGAIN_AFTER, NextRun};
use super::{Engine, Result};
use crate::ids::{ChannelId, Day, ServerId};
use crate::server::{Finish, PostProblem, Recap, offset_by};
use crate::store::{Daily, Membership, RecapPlan};

/// The most players that a recap lists. About this many fit in one message.
const MOST_LISTED: usize = 40;
/// How long a post can safely be sent again. Discord says that it drops a repeated nonce for "a few minutes".
pub const NONCE_LASTS: SignedDuration = SignedDuration::from_secs(120);

/// Why posting a recap failed, or may have failed.
pub enum PostFailure {
    /// The recap cannot be posted until a manager fixes the problem.
    Blocked(PostProblem),
    /// The recap was not posted, and a later attempt may work.
    NotPosted(anyhow::Error),
    /// No answer came, so the recap may have been posted.
    Unconfirmed(anyhow::Error),
}

pub enum RecapStep {
    Post(Recap),
    /// There is nothing to post now. Holds when to check again.
    Wait(NextRun),
}

impl Engine {
    pub async fn recap_plan(&self, server: ServerId) -> Result<Option<RecapPlan>> {
        Ok(self.store.recap_plan(server).await?)
    }

    /// Sets the channel for recaps, or turns them off with `None`. Newly enabled recaps start with today's word.
    pub async fn plan_recaps(&self, server: ServerId, channel: Option<ChannelId>) -> Result<()> {
        let today = self.settings(server).await?.calendar.today(self.now());
        Ok(self.store.plan_recaps(server, channel, today.before()).await?)
    }

    /// The recap to post now, or when to check again. Skips days with no guesses, and recaps too old to resend safely.
    pub async fn next_recap(&self, server: ServerId) -> Result<RecapStep> {
        loop {
            let plan = self.store.recap_plan(server).await?.filter(|plan| plan.problem.is_none());
            let Some(plan) = plan else { return Ok(RecapStep::Wait(None)) };
            let (calendar, now) = (self.store.settings(server).await?.calendar, self.now());
            let today = calendar.today(now);
            let next = self.store.first_daily_from(server, Day(plan.done_until.0.saturating_add(1))).await?;
            let is_removed =
                async || self.store.membership(server).await.map(|it| matches!(it, Membership::RemovedAt(_)));
            let daily = match next {
                Some(daily) if daily.day < today && !is_removed().await? => daily,
                _ => return Ok(RecapStep::Wait(Some(calendar.end_of(today)))),
            };
            // The recap shows the word, so it waits until the day's unfinished boards have closed.
            let last_played = self.store.last_played_unfinished(server, daily.day).await?;
            if let Some(closing) =
                last_played.map(|at| calendar.closing_time(daily.day, at)).filter(|&closing| now < closing)
            {
                return Ok(RecapStep::Wait(Some(closing.min(offset_by(now, CHECK_AGAIN_AFTER)))));
            }
            let day = daily.day;
            if plan.attempted.is_some_and(|first| now.duration_since(first).abs() > NONCE_LASTS) {
                warn!(
                    "the recap for server {} may not have been posted, and is too old to send again safely",
                    server.0
                );
            } else if let Some(recap) = self.gather_recap(server, plan.channel, daily).await? {
                return Ok(RecapStep::Post(recap));
            }
            self.store.advance_recaps(server, day).await?;
        }
    }

    /// Records the attempt, awaits `post`, and records the outcome. So after a crash at any point, the database shows
    /// whether the recap may have been posted.
    pub async fn post_recap(
        &self,
        server: ServerId,
        recap: &Recap,
        post: impl Future<Output = Result<(), PostFailure>>,
    ) -> Result<()> {
        let (earlier, now) = (self.store.recap_plan(server).await?.and_then(|plan| plan.attempted), self.now());
        if !self.store.set_recap_attempted(server, recap.day, earlier.or(Some(now))).await? {
            return Ok(());
        }
        match post.await {
            Ok(()) => self.store.advance_recaps(server, recap.day).await?,
            Err(PostFailure::Blocked(problem)) => self.store.stop_recaps(server, recap.channel, problem).await?,
            Err(PostFailure::NotPosted(cause)) => {
                self.store.set_recap_attempted(server, recap.day, earlier).await?;
                return Err(cause.into());
            }
            Err(PostFailure::Unconfirmed(cause)) => return Err(cause.into()),
        }
        Ok(())
    }

    /// `None` if nobody made a guess that day.
    async fn gather_recap(&self, server: ServerId, channel: ChannelId, daily: Daily) -> Result<Option<Recap>> {
        let Daily { day, date, word } = daily;
        let (everyone, mut finishes) = (self.store.daily_finishes(server, day).await?, Vec::new());
        for &(player, guesses) in everyone.iter().take(MOST_LISTED) {
            let streak =
                if guesses.is_some() { self.store.daily_streak(server, player, day).await?.current } else { 0 };
            finishes.push(Finish { player, guesses, streak });
        }
        let names = self.store.names(server, finishes.iter().map(|finish| finish.player).collect()).await?;
        let recap = Recap { channel, day, date, word, finishes, names, players: everyone.len() };
        Ok((!everyone.is_empty()).then_some(recap))
    }
}
