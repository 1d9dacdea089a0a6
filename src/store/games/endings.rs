//! What is written when a game ends: its outcome, each player's result, and the points.

use jiff::Timestamp;

use crate::game::{Credit, Game, GameKey, Outcome};
use crate::ids::{Day, GameId, PlayerId, Scope};
use crate::server::Category;
use crate::store::Store;
use crate::store::db::{Result, Statement, from_columns, sql};
use crate::store::race::add_next_board;

from_columns!(Credit { player, points, points_before });

impl Store {
    /// What ranked games have paid the member on `day`, not counting the daily.
    pub async fn ranked_points(&self, scope: Scope, player: PlayerId, day: Day) -> Result<usize> {
        let query = sql(
            "SELECT COALESCE(MAX(points_before + points), 0) FROM results
             WHERE server = $1 AND day = $2 AND player = $3 AND ranked = 1 AND points_before IS NOT NULL",
            (scope, day, player),
        );
        Ok(self.row(query).await?.unwrap_or(0))
    }

    pub async fn credits(&self, game: GameId) -> Result<Vec<Credit>> {
        let query = sql(
            "SELECT player, points, points_before FROM results
             WHERE game = $1 AND (points > 0 OR points_before IS NOT NULL)",
            (game,),
        );
        self.rows(query).await
    }
}

/// The writer merges these with other games' statements, so every game has to give its own in the same order.
pub fn end_game(game: &Game, outcome: Outcome, day: Day, counts_at: Timestamp) -> Vec<Statement> {
    let name = match outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::GivenUp => "given_up",
        Outcome::Expired => "expired",
    };
    let mut statements = vec![sql(
        "WITH ending (game, ended, outcome, word, spelling) AS (VALUES $ROWS)
         UPDATE games SET ended = ending.ended, outcome = ending.outcome, word = ending.word, spelling = ending.spelling
         FROM ending WHERE id = ending.game",
        (game.id, game.last_played(), name, game.word.clone(), game.spelling.clone()),
    )];
    if outcome == Outcome::Expired {
        return statements;
    }
    statements.extend(add_next_board(game));
    if matches!(game.key, GameKey::Daily { .. }) && outcome == Outcome::Won {
        let solved = "WITH won (server, day) AS (VALUES $ROWS) UPDATE dailies SET solved = 1
                      FROM won WHERE dailies.server = won.server AND dailies.day = won.day AND solved = 0";
        statements.push(sql(solved, (game.scope, day)));
    }
    // Results are built from the stored moves, so they leave out anyone erased since the game was loaded.
    statements.push(sql(
        "WITH ending (game, server, category, ended, guesses, day, solver, nobody, solved) AS (VALUES $ROWS)
         INSERT INTO results (game, server, category, ended, guesses, day, player, won, solved, points)
         SELECT DISTINCT game, server, category, ended, guesses, day, player,
                CASE WHEN player = solver THEN 1 ELSE 0 END, solved, 0
         FROM ending JOIN moves USING (game) WHERE guess IS NOT NULL AND player <> nobody",
        (
            game.id,
            game.scope,
            Category::of(&game.setup),
            counts_at,
            game.rows().len(),
            day,
            game.solver(),
            PlayerId::NOBODY,
            outcome == Outcome::Won,
        ),
    ));
    statements.extend(game.credits.iter().map(|credit| {
        sql(
            "WITH credit (game, player, points, ranked, earlier) AS (VALUES $ROWS)
             UPDATE results SET points = credit.points, ranked = credit.ranked, points_before = credit.earlier
             FROM credit WHERE results.game = credit.game AND results.player = credit.player",
            (game.id, credit.player, credit.points, game.setup.ranked && credit.points > 0, credit.points_before),
        )
    }));
    if game.setup.ranked && !game.credits.is_empty() {
        statements.push(sql(
            "INSERT INTO totals (server, category, player, points, wins)
             SELECT server, category, player, SUM(points), SUM(won) FROM results
             WHERE game IN (VALUES $ROWS) AND ranked > 0 GROUP BY server, category, player
             ON CONFLICT (server, player, category) DO UPDATE
             SET points = totals.points + excluded.points, wins = totals.wins + excluded.wins",
            (game.id,),
        ));
    }
    statements
}
