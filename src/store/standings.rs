//! The leaderboard: reading a page of it, and clearing it.

use std::ops::Range;

use jiff::Timestamp;

use super::jobs::{JobKind, schedule};
use super::sql::{amount, sql};
use super::{Result, Store};
use crate::ids::{PlayerId, ServerId};
use crate::server::{LINES_A_PAGE, Leaderboard, LeaderboardPage, Standing};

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
             WHERE line / $5 = CASE WHEN $4 < last_line / $5 THEN $4 ELSE last_line / $5 END OR player = $3 ORDER BY line"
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

impl Store {
    /// A page past the end gives the last one. With no `span`, the leaderboard covers all time.
    pub async fn leaderboard(
        &self,
        server: ServerId,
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
        let query = match span {
            None => sql!(all_time, server, category, asker, page.number, LINES_A_PAGE),
            Some(span) => sql!(recent, server, category, asker, page.number, LINES_A_PAGE, span.start, span.end),
        };
        let rows: Vec<(i64, i64, i64, i64, i64)> = self.rows(query).await?;
        let standings =
            Vec::from_iter(rows.iter().map(|&(rank, player, points, wins, _)| standing((rank, player, points, wins))));
        let last_page = rows.first().map_or(0, |&(.., last_page)| amount(last_page));
        let names = self.names(server, standings.iter().map(|standing| standing.player).collect()).await?;
        Ok(Leaderboard {
            standings,
            names,
            page: LeaderboardPage { number: page.number.min(last_page), ..page },
            last_page,
        })
    }

    /// Everyone in the first three places over `span`, best first.
    pub async fn top_three(&self, server: ServerId, span: Range<Timestamp>) -> Result<Vec<Standing>> {
        let text = standings_of!(
            "SELECT player, category, points, won AS wins FROM results
             WHERE server = $1 AND ended >= $3 AND ended < $4 AND ranked = 1",
            "SELECT place, player, points, wins FROM lines WHERE place <= 3 ORDER BY line"
        );
        Ok(self.rows(sql!(text, server, "", span.start, span.end)).await?.into_iter().map(standing).collect())
    }

    /// Takes the results of one member, or of everyone, off the leaderboard. They still count in statistics. One
    /// member loses their titles too, but a new season takes nobody's.
    pub async fn reset_standings(&self, server: ServerId, only: Option<PlayerId>) -> Result<()> {
        // Two texts, because a condition that may or may not name a member cannot use the index by member.
        let [unrank, totals] = match only {
            Some(player) => reset_of!("server = $1 AND player = $2").map(|text| sql!(text, server, player)),
            None => reset_of!("server = $1").map(|text| sql!(text, server)),
        };
        self.write_until_none_left(unrank.clone()).await?;
        // Once more with the totals, so that a game that has ended meanwhile leaves both or neither.
        let titles = sql!("DELETE FROM titles WHERE server = $1 AND player = $2", server, only);
        self.writer.write(vec![unrank, totals, titles, schedule(JobKind::Champion, server)]).await
    }
}

fn standing((rank, player, points, wins): (i64, i64, i64, i64)) -> Standing {
    Standing { rank: amount(rank), player: PlayerId(player), points: amount(points), wins: amount(wins) }
}
