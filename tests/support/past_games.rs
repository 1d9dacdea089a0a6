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

/// Members 1 to `players` finish every daily word that has been drawn. The first 3 take two guesses, the next 20 take
/// three, 700 take four, 777 five and 400 six, and the rest lose.
pub async fn add_dailies(url: &str, players: u64) {
    let fill = format!(
        "INSERT INTO games (id, server, day, starter, started, setup, word, ended, outcome)
         WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {players})
         SELECT day * 10000 + i, server, day, i, day * 86400000000, '', word, day * 86400000000 + i,
                CASE WHEN i > 1900 THEN 'lost' ELSE 'won' END FROM n, dailies;
         INSERT INTO moves (game, number, player, played, action, guess)
         WITH tries (k, first) AS (VALUES (1, 0), (2, 0), (3, 3), (4, 23), (5, 723), (6, 1500))
         SELECT id, k, starter, ended, 'word', 'HEART' FROM games, tries WHERE setup = '' AND starter > first;
         INSERT INTO results (game, player, server, category, ended, day, won, guesses, points)
         SELECT id, starter, server, 'daily', ended, day, CASE WHEN outcome = 'won' THEN 1 ELSE 0 END,
                (SELECT COUNT(*) FROM moves WHERE game = id), 0 FROM games WHERE setup = '';
         INSERT INTO names (server, player, name)
         SELECT DISTINCT server, starter, 'a name of the longest kind, ' || starter FROM games WHERE setup = ''"
    );
    let mut connection = connect(url).await;
    sqlx::raw_sql(AssertSqlSafe(fill)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}
