//! Statistics and leaderboards. The database does the adding, so a long history sends few rows.

use jiff::Timestamp;

use super::sql::{amount, sql};
use super::{Result, Store};
use crate::ids::{Day, PlayerId, ServerId};
use crate::server::{Category, Record, Standing, Streak};

/// Sums and ranks the `points` and `wins` in `$rows`. The casts avoid PostgreSQL's slower decimal sums of BIGINTs.
macro_rules! standings_of {
    ($rows:literal) => {
        concat!(
            "WITH sums AS (
                 SELECT player, SUM(CAST(points AS INTEGER)) AS points, SUM(CAST(wins AS INTEGER)) AS wins FROM (",
            $rows,
            ") AS counted WHERE $2 = '' OR category = $2 GROUP BY player
             ), lines AS (
                 SELECT player, points, wins, RANK() OVER (ORDER BY points DESC) AS place,
                        ROW_NUMBER() OVER (ORDER BY points DESC, wins DESC, player) AS line FROM sums
             )
             SELECT place, player, points, wins FROM lines WHERE line <= 10 OR player = $3 ORDER BY line"
        )
    };
}

impl Store {
    /// The player's record in `category`. `None` if they have finished no game in that category.
    pub async fn record(
        &self,
        server: ServerId,
        player: PlayerId,
        category: Category,
        today: Day,
    ) -> Result<Option<Record>> {
        let totals = sql!(
            "SELECT won, guesses, COUNT(*), CAST(SUM(points) AS BIGINT) FROM results
             WHERE server = $1 AND player = $2 AND category = $3 GROUP BY won, guesses",
            server,
            player,
            category.into_str(),
        );
        let totals: Vec<(i64, i64, i64, i64)> = self.rows(totals).await?;
        if totals.is_empty() {
            return Ok(None);
        }
        let streak = if category == Category::Daily {
            self.daily_streak(server, player, today).await?
        } else {
            let results = sql!(
                "SELECT COALESCE(string_agg(CAST(won AS TEXT), '' ORDER BY ended), '') FROM results
                 WHERE server = $1 AND player = $2 AND category = $3",
                server,
                player,
                category.into_str(),
            );
            Streak::of_games(self.column::<String>(results).await?.concat().chars().map(|won| won == '1'))
        };
        let wins = totals.iter().filter(|(won, ..)| *won == 1);
        Ok(Some(Record {
            category,
            played: totals.iter().map(|&(_, _, games, _)| amount(games)).sum(),
            points: totals.iter().map(|&(.., points)| amount(points)).sum(),
            wins_by_guesses: wins.map(|&(_, guesses, games, _)| (amount(guesses), amount(games))).collect(),
            streak,
        }))
    }

    pub async fn daily_streak(&self, server: ServerId, player: PlayerId, today: Day) -> Result<Streak> {
        let query = sql!(
            "SELECT day, won FROM results WHERE server = $1 AND player = $2 AND category = 'daily' ORDER BY day",
            server,
            player,
        );
        let days: Vec<(Day, bool)> =
            self.rows::<(i64, i64)>(query).await?.into_iter().map(|(day, won)| (Day(day), won == 1)).collect();
        Ok(Streak::of_days(&days, today))
    }

    /// The top ten of the leaderboard, and `caller`'s line if that is lower. With no `since`, it covers all time.
    pub async fn standings(
        &self,
        server: ServerId,
        since: Option<Timestamp>,
        category: Option<Category>,
        caller: PlayerId,
    ) -> Result<Vec<Standing>> {
        let all_time = standings_of!("SELECT player, category, points, wins FROM totals WHERE server = $1");
        let recent = standings_of!(
            "SELECT player, category, points, won AS wins FROM results WHERE server = $1 AND ended >= $4 AND ranked = 1"
        );
        let category = category.map_or("", Into::into);
        let query = match since {
            None => sql!(all_time, server, category, caller),
            Some(since) => sql!(recent, server, category, caller, since),
        };
        let standing = |(rank, player, points, wins): (i64, i64, i64, i64)| Standing {
            rank: amount(rank),
            player: PlayerId(player),
            points: amount(points),
            wins: amount(wins),
        };
        Ok(self.rows(query).await?.into_iter().map(standing).collect())
    }
}
