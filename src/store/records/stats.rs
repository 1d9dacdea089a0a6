//! Statistics and the leaderboard. The database does the adding, so a long history sends few rows.

use std::ops::Range;

use jiff::Timestamp;

use crate::ids::{Day, Names, PlayerId, Scope};
use crate::server::{Category, LINES_A_PAGE, Leaderboard, LeaderboardPage, Line, Record, Standing, Streak};
use crate::store::{JobKind, Result, Store, from_columns, mark_in_use, sql, wake_job};

/// Sums and ranks the `points` and `wins` in `$rows` as the table `lines`, for `$select` to read. `$1` is the server, and
/// `$2` a category or empty. The casts avoid PostgreSQL's slower decimal sums of BIGINTs.
macro_rules! standings_of {
    ($rows:literal, $select:expr) => {
        concat!(
            "WITH sums AS (
                 SELECT player, SUM(CAST(points AS INTEGER)) AS points, SUM(CAST(wins AS INTEGER)) AS wins FROM (",
            $rows,
            ") AS counted WHERE $2 = '' OR category = $2 GROUP BY player
             ), shown AS (
                 SELECT * FROM sums WHERE player NOT IN (SELECT player FROM blocks WHERE server = $1)
             ), lines AS (
                 SELECT player, points, wins, RANK() OVER (ORDER BY points DESC) AS place,
                        ROW_NUMBER() OVER (ORDER BY points DESC, wins DESC, player) - 1 AS line,
                        (SELECT COUNT(*) - 1 FROM shown) AS last_line FROM shown
             ) ",
            $select
        )
    };
}

/// Page `$4` of those standings, at `$5` lines a page, and the line of the player `$3`.
macro_rules! page_of {
    ($rows:literal) => {
        standings_of!(
            $rows,
            "SELECT place, player, points, wins, last_line / $5 FROM lines
             WHERE line / $5 = CASE WHEN $4 < last_line / $5 THEN $4 ELSE last_line / $5 END
             OR player = $3 ORDER BY line"
        )
    };
}

/// The statements that unrank a batch of the results in `$scope`, and delete its totals.
macro_rules! reset_of {
    ($scope:literal) => {
        [
            concat!(
                "UPDATE results SET ranked = 0
                 WHERE (game, player) IN (SELECT game, player FROM results WHERE ranked = 1 AND ",
                $scope,
                " LIMIT 500)"
            ),
            concat!("DELETE FROM totals WHERE ", $scope),
        ]
    };
}

from_columns!(Standing { rank, player, points, wins });

impl Store {
    /// The player's record in `category` as of `day`. `None` if they have finished no game in that category.
    pub async fn record(&self, scope: Scope, player: PlayerId, category: Category, day: Day) -> Result<Option<Record>> {
        let totals = "SELECT solved, guesses, COUNT(*), CAST(SUM(won) AS BIGINT), CAST(SUM(points) AS BIGINT)
            FROM results WHERE server = $1 AND player = $2 AND category = $3 GROUP BY solved, guesses";
        let totals: Vec<(bool, usize, usize, usize, usize)> = self.rows(totals, (scope, player, category)).await?;
        if totals.is_empty() {
            return Ok(None);
        }
        let streak = if category == Category::Daily {
            self.daily_streak(scope, player, day).await?.days
        } else {
            let results = "SELECT COALESCE(string_agg(CAST(solved AS TEXT), '' ORDER BY ended), '') FROM results
                WHERE server = $1 AND player = $2 AND category = $3";
            Streak::of_games(
                self.rows::<String>(results, (scope, player, category))
                    .await?
                    .concat()
                    .chars()
                    .map(|solved| solved == '1'),
            )
        };
        let solved = totals.iter().filter(|(solved, ..)| *solved);
        Ok(Some(Record {
            category,
            played: totals.iter().map(|&(_, _, games, ..)| games).sum(),
            wins: totals.iter().map(|&(.., wins, _)| wins).sum(),
            points: totals.iter().map(|&(.., points)| points).sum(),
            solved_by_guesses: solved.map(|&(_, guesses, games, ..)| (guesses, games)).collect(),
            streak,
        }))
    }

    /// By points, with no names. A page past the end gives the last one. With no `span`, it covers all time.
    pub async fn leaderboard(
        &self,
        scope: Scope,
        span: Option<Range<Timestamp>>,
        asker: PlayerId,
        page: LeaderboardPage,
    ) -> Result<Leaderboard> {
        let all_time = page_of!("SELECT player, category, points, wins FROM totals WHERE server = $1");
        let recent = page_of!(
            "SELECT player, category, points, won AS wins FROM results
             WHERE server = $1 AND ended >= $6 AND ended < $7 AND ranked = 1"
        );
        let category = page.category.map_or("", Into::into);
        let lines: Vec<(Standing, usize)> = match span {
            None => self.rows(all_time, (scope, category, asker, page.number, LINES_A_PAGE)).await?,
            Some(Range { start, end }) => {
                self.rows(recent, (scope, category, asker, page.number, LINES_A_PAGE, start, end)).await?
            }
        };
        let (standings, last_pages): (Vec<Standing>, Vec<usize>) = lines.into_iter().unzip();
        let last_page = last_pages.first().copied().unwrap_or(0);
        let page = LeaderboardPage { number: page.number.min(last_page), ..page };
        Ok(Leaderboard { lines: standings.into_iter().map(Line::from).collect(), names: Names::new(), page, last_page })
    }

    /// Everyone in the first three places over the week `span`, best first, but for winners who have left the server.
    pub async fn top_three(&self, scope: Scope, span: Range<Timestamp>) -> Result<Vec<Standing>> {
        let text = standings_of!(
            "SELECT player, category, points, won AS wins FROM results
             WHERE server = $1 AND ended >= $3 AND ended < $4 AND ranked = 1
             AND player NOT IN (SELECT player FROM titles WHERE server = $1 AND week_end = $4 AND has_left = 1)",
            "SELECT place, player, points, wins FROM lines WHERE place <= 3 ORDER BY line"
        );
        self.rows(text, (scope, "", span.start, span.end)).await
    }

    /// Takes the results of one member, or of everyone, off the leaderboard. They still count in statistics. One
    /// member loses their titles too, but a new season takes nobody's.
    pub async fn reset_standings(&self, scope: Scope, only: Option<PlayerId>, now: Timestamp) -> Result<()> {
        // Two texts, because a condition that may or may not name a member cannot use the index by member.
        let [unrank, totals] = match only {
            Some(player) => reset_of!("server = $1 AND player = $2").map(|text| sql(text, (scope, player))),
            None => reset_of!("server = $1").map(|text| sql(text, (scope,))),
        };
        self.write_until_none_left(unrank.clone()).await?;
        // Once more with the totals, so that a game that has ended meanwhile leaves both or neither.
        let titles = sql("DELETE FROM titles WHERE server = $1 AND player = $2", (scope, only));
        let reset = "INSERT INTO resets (server, player, cleared) VALUES ($1, $2, $3)
            ON CONFLICT (server, player) DO UPDATE SET cleared = $3";
        let reset = sql(reset, (scope, only.unwrap_or(PlayerId::NOBODY), now));
        self.write([mark_in_use(scope), unrank, totals, titles, reset, wake_job(JobKind::Champion, scope)]).await
    }
}
