//! A long history, written straight into the database.

use sqlx::{AssertSqlSafe, Connection};

use super::database::connect;

/// Gives `player` this many finished games of five guesses each. Their ids are as long and as scattered as Discord's.
pub async fn add_past_games(url: &str, server: u64, player: u64, games: u64) {
    let fill = format!(
        "INSERT INTO games (id, server, channel, starter, started, setup, word, pool, ended, outcome)
         WITH RECURSIVE n (i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {games})
         SELECT {player} + i * 10000000000000 + i * i * 7919 % 9999999999971, {server}, {server}, {player},
                1700000000000000 + i * 977000003, '', 'HARPS', 'english/5', 1700000060000000 + i * 977000003, 'won'
         FROM n;
         INSERT INTO moves (game, number, player, played, action, guess)
         SELECT id, k, starter, started + k * 11000000, 'word', 'HEART' FROM games,
                (SELECT 1 AS k UNION SELECT 2 UNION SELECT 3 UNION SELECT 4 UNION SELECT 5) AS ks
         WHERE starter = {player} AND setup = '';
         INSERT INTO results (game, player, server, category, ended, won, solved, guesses, points, ranked)
         SELECT id, starter, server, 'classic', ended, 1, 1, 5, id % 17, 1 FROM games
         WHERE starter = {player} AND setup = '';"
    );
    let mut connection = connect(url).await;
    sqlx::raw_sql(AssertSqlSafe(fill)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}
