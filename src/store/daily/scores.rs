//! How members did on the daily word: the scores of a day, streaks, and averages.
//!
//! A board that was guessed on and left is a loss once its day is over. Otherwise anyone could dodge a loss by
//! stopping at the fifth guess. `open_from` is the first day that is not over.

use std::collections::HashMap;
use std::ops::Range;

use jiff::Timestamp;

use crate::ids::{Day, PlayerId, Scope};
use crate::scoring::{Mark, Rules, marks};
use crate::server::{Average, DailyStreak, DayScores, Finish, GUESSES_FOR_A_LOSS, Settings, Streak};
use crate::store::{Result, Store, sql};

/// The daily scores in the server `$1`, for `open_from` in `$2`, as the table `scores`. A loss has no `guesses`.
macro_rules! with_scores {
    ($select:literal) => {
        concat!(
            "WITH scores (player, day, played, guesses) AS (
                 SELECT player, day, ended, CASE WHEN won = 1 THEN guesses END FROM results
                 WHERE server = $1 AND category = 'daily'
                 UNION ALL SELECT starter, day, started, CAST(NULL AS BIGINT) FROM games
                 WHERE server = $1 AND day < $2 AND COALESCE(outcome, 'expired') = 'expired'
                 AND EXISTS (SELECT 1 FROM moves WHERE game = id AND guess IS NOT NULL)
             ) ",
            $select
        )
    };
}

/// Whether a day's word can still be found.
#[derive(Clone, Copy)]
pub enum DayIs {
    Open,
    Over,
}

impl DayIs {
    fn open_from(self, day: Day) -> Day {
        match self {
            Self::Open => day,
            Self::Over => day.after(),
        }
    }
}

impl Store {
    /// With no streaks.
    pub async fn day_scores(&self, scope: Scope, day: Day, state: DayIs) -> Result<DayScores> {
        let query = with_scores!(
            "SELECT player, guesses, (SELECT name FROM names WHERE server = $1 AND player = scores.player) FROM scores
             WHERE day = $3 AND player NOT IN (SELECT player FROM blocks WHERE server = $1)
             ORDER BY guesses NULLS LAST, played, player"
        );
        let mut scores = DayScores::default();
        for (player, guesses, name) in
            self.rows::<(_, _, Option<String>)>(query, (scope, state.open_from(day), day)).await?
        {
            scores.finishes.push(Finish { player, guesses, streak: 0 });
            scores.names.extend(name.map(|name| (player, name)));
        }
        Ok(scores)
    }

    /// The marks of every guess on the day's finished boards, by player.
    pub async fn day_marks(&self, scope: Scope, day: Day) -> Result<HashMap<PlayerId, Vec<Vec<Mark>>>> {
        let query = "SELECT starter, word, string_agg(guess, ' ' ORDER BY number) FROM games JOIN moves ON game = id
            WHERE server = $1 AND day = $2 AND outcome <> 'expired' AND guess IS NOT NULL GROUP BY starter, word";
        let boards = self.rows::<(PlayerId, String, String)>(query, (scope, day)).await?.into_iter();
        let rows = |word: &str, guesses: &str| guesses.split(' ').map(|it| marks(Rules::Counted, word, it)).collect();
        Ok(boards.map(|(player, word, guesses)| (player, rows(&word, &guesses))).collect())
    }

    /// The member's guesses on each day that they played, in order. `None` is a loss.
    pub async fn daily_history(
        &self,
        scope: Scope,
        player: PlayerId,
        open_from: Day,
    ) -> Result<Vec<(Day, Option<usize>)>> {
        let query = with_scores!("SELECT day, guesses FROM scores WHERE player = $3 ORDER BY day");
        self.rows(query, (scope, open_from, player)).await
    }

    pub async fn daily_streak(&self, scope: Scope, player: PlayerId, today: Day) -> Result<DailyStreak> {
        let history = self.daily_history(scope, player, today).await?;
        let results = Vec::from_iter(history.into_iter().map(|(day, guesses)| (day, guesses.is_some())));
        let freezes_from = self.row("SELECT freezes_from FROM servers WHERE id = $1", (scope,)).await?.flatten();
        Ok(DailyStreak::of(&results, today, freezes_from.unwrap_or(today)))
    }

    /// Lets freezes cover days from `now` on, wherever the data is from before there were any.
    pub async fn start_freezes(&self, now: Timestamp) -> Result<()> {
        let query = "SELECT id, settings FROM servers WHERE freezes_from IS NULL";
        let start = |(scope, settings): &(Scope, Settings)| {
            sql("UPDATE servers SET freezes_from = $2 WHERE id = $1", (*scope, settings.calendar.today(now)))
        };
        for servers in self.rows(query, ()).await?.chunks(500) {
            self.write(servers.iter().map(start)).await?;
        }
        Ok(())
    }

    /// The days running on which someone found the word, as of `day`.
    pub async fn server_streak(&self, scope: Scope, day: Day, state: DayIs) -> Result<Streak> {
        let query = "SELECT day, solved FROM dailies WHERE server = $1 AND (solved = 1 OR day < $2) ORDER BY day";
        Ok(Streak::of_days(&self.rows(query, (scope, state.open_from(day))).await?, day))
    }

    /// Those with at least `least` dailies in `span` since their standing was last cleared, in no order.
    pub async fn daily_averages(
        &self,
        scope: Scope,
        span: Range<Timestamp>,
        least: usize,
        open_from: Day,
    ) -> Result<Vec<(PlayerId, Average)>> {
        let query = with_scores!(
            "SELECT scores.player, SUM(CAST(COALESCE(guesses, $5) AS INTEGER)), COUNT(*) FROM scores
             LEFT JOIN resets ON server = $1 AND resets.player = scores.player
             WHERE played >= $3 AND played < $4 AND played > COALESCE(cleared, -1)
             AND played > COALESCE((SELECT cleared FROM resets WHERE server = $1 AND player = $7), -1)
             GROUP BY scores.player
             HAVING COUNT(*) >= $6 AND scores.player NOT IN (SELECT player FROM blocks WHERE server = $1)"
        );
        let sums = self
            .rows(query, (scope, open_from, span.start, span.end, GUESSES_FOR_A_LOSS, least, PlayerId::NOBODY))
            .await?;
        Ok(sums.into_iter().map(|(player, guesses, games)| (player, Average::of(guesses, games))).collect())
    }
}
