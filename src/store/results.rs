//! Statistics. The database does the adding, so a long history sends few rows.

use super::sql::{amount, sql};
use super::{Result, Store};
use crate::ids::{Day, PlayerId, ServerId};
use crate::server::{Category, Record, Streak};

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
}
