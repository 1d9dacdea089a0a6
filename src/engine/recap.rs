//! When a server is owed a recap, and what goes in it. Posting it is the front end's job.

use jiff::SignedDuration;

use super::{Engine, Result};
use crate::calendar::{Day, later};
use crate::ids::{ChannelId, ServerId};
use crate::stats::{Finish, Recap};
use crate::store::{self, RecapPlan};

/// As many as fit one message.
const MOST_LISTED: usize = 40;
/// A post that was not confirmed is tried again after this, while Discord still remembers its nonce.
const RETRY_AFTER: SignedDuration = SignedDuration::from_secs(60);

impl Engine {
    pub async fn recap_plan(&self, server: ServerId) -> Result<Option<RecapPlan>> {
        Ok(self.store.recap_plan(server).await?)
    }

    /// The first recap is today's. `None` turns them off.
    pub async fn plan_recaps(&self, server: ServerId, channel: Option<ChannelId>) -> Result<()> {
        let today = self.settings(server).await?.calendar.today(self.now());
        Ok(self.store.plan_recaps(server, channel, today.before()).await?)
    }

    pub async fn servers_due_a_recap(&self) -> Result<Vec<ServerId>> {
        Ok(self.store.servers_due_a_recap(self.now()).await?)
    }

    /// The recap to post now, if there is one. Whoever gets it reports back with [`Self::recap_done`].
    pub async fn claim_recap(&self, server: ServerId) -> Result<Option<Recap>> {
        let (calendar, now) = (self.store.settings(server).await?.calendar, self.now());
        let Some(plan) = self.store.recap_plan(server).await?.filter(|plan| plan.due <= now) else { return Ok(None) };
        let today = calendar.today(now);
        let next = self.store.daily_from(server, Day(plan.done_until.0 + 1)).await?;
        let Some(daily) = next.filter(|daily| daily.day < today) else {
            self.store.advance_recaps(server, today.before(), calendar.end_of(today)).await?;
            return Ok(None);
        };
        let last_played = self.store.last_played_unfinished(server, daily.day).await?;
        if last_played.is_some_and(|last_played| now < calendar.closing_time(daily.day, last_played)) {
            return Ok(None);
        }
        let everyone = self.store.daily_finishes(server, daily.day).await?;
        if everyone.is_empty() {
            return self.recap_done(server, daily.day).await.map(|()| None);
        }
        let mut finishes = Vec::new();
        for &(player, guesses) in everyone.iter().take(MOST_LISTED) {
            let streak =
                if guesses.is_some() { self.store.daily_streak(server, player, daily.day).await?.current } else { 0 };
            finishes.push(Finish { player, guesses, streak });
        }
        match self.store.claim_recap(server, &plan, later(now, RETRY_AFTER)).await {
            Err(store::Error::Conflict) => return Ok(None),
            claimed => claimed?,
        }
        let (channel, players) = (plan.channel, everyone.len());
        Ok(Some(Recap { channel, day: daily.day, date: daily.date, word: daily.word, finishes, players }))
    }

    pub async fn recap_done(&self, server: ServerId, day: Day) -> Result<()> {
        Ok(self.store.advance_recaps(server, day, self.now()).await?)
    }

    /// Until a manager sets the channel again.
    pub async fn stop_recaps(&self, server: ServerId, channel: ChannelId, problem: &str) -> Result<()> {
        Ok(self.store.stop_recaps(server, channel, problem).await?)
    }
}
