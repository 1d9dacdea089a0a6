//! How members stand on the daily word: at the end of a board, against a rival, and on its two leaderboards.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::engine::{Caller, Engine, Result};
use crate::ids::{Day, PlayerId, Scope};
use crate::server::{Average, DailyEnding, Finish, Period, Rivalry, Score};
use crate::store::DayIs;

/// Streaks as of a day that their member has finished, which never change. A card needs everyone's at each edit.
pub type FinishedStreaks = quick_cache::sync::Cache<(Scope, Day, PlayerId), usize>;
pub const MOST_FINISHED_STREAKS: usize = 20_000;

impl Engine {
    pub async fn daily_ending(&self, caller: &Caller, day: Day) -> Result<DailyEnding> {
        let Caller { scope, player, .. } = *caller;
        let streak = self.store.daily_streak(scope, player, day).await?;
        if scope.is_direct() {
            return Ok(DailyEnding { day, streak, scores: None, wants_nudges: None });
        }
        let scores = Some(self.store.day_scores(scope, day, DayIs::Open).await?);
        let wants_nudges = match self.store.working_recap_plan(scope).await? {
            Some(_) => Some(self.store.wants_nudges(scope, player).await?),
            None => None,
        };
        Ok(DailyEnding { day, streak, scores, wants_nudges })
    }

    /// The caller's record against `rival`.
    pub async fn rivalry(&self, caller: &Caller, rival: PlayerId) -> Result<Option<Rivalry>> {
        let (scope, open_from) = (caller.scope, caller.settings.calendar.first_open_day(self.now()));
        let ours = self.store.daily_history(scope, caller.player, open_from).await?;
        Ok(Rivalry::between(&ours, &self.store.daily_history(scope, rival, open_from).await?))
    }

    /// Those who have finished today's word, best first.
    pub async fn todays_scores(&self, caller: &Caller) -> Result<Vec<(PlayerId, Score)>> {
        let today = caller.settings.calendar.today(self.now());
        let finishes = self.store.day_scores(caller.scope, today, DayIs::Open).await?.finishes;
        Ok(finishes.into_iter().map(|finish| (finish.player, Score::Guesses(finish.guesses))).collect())
    }

    /// Those who have played enough dailies in `period`, best first.
    pub async fn averages(&self, caller: &Caller, period: Period) -> Result<Vec<(PlayerId, Score)>> {
        let (calendar, now) = (&caller.settings.calendar, self.now());
        let span = calendar.span_of(period, now).unwrap_or(Timestamp::MIN..Timestamp::MAX);
        let mut averages = self
            .store
            .daily_averages(caller.scope, span, Average::least_games(period), calendar.first_open_day(now))
            .await?;
        averages.sort_by_key(|&(player, average)| (average.hundredths, Reverse(average.games), player));
        Ok(averages.into_iter().map(|(player, average)| (player, Score::Average(average))).collect())
    }

    pub(super) async fn add_streaks(&self, scope: Scope, day: Day, finishes: &mut [Finish]) -> Result<()> {
        for finish in finishes.iter_mut().filter(|finish| finish.guesses.is_some()) {
            let read = async { self.store.daily_streak(scope, finish.player, day).await.map(|it| it.days.current) };
            finish.streak = self.streaks.get_or_insert_async(&(scope, day, finish.player), read).await?;
        }
        Ok(())
    }
}
