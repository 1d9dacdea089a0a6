//! What a million stored games cost: `cargo bench --bench bot history`. `TEST_POSTGRES_URL` runs it on PostgreSQL.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant};

use hiddenword::unstable::*;
use jiff::Timestamp;

use crate::database::Database;

/// Every tenth game is in server 1, which has 2,000 members; member 1 plays in a tenth of its games.
/// A game has four moves and two players, and they are spread over the year up to `$NOW`.
const FILL: &str = "
    INSERT INTO games (id, server, channel, starter, started, setup, word, pool, ended, outcome)
    WITH RECURSIVE n (i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
    SELECT i, CASE WHEN i % 10 = 0 THEN 1 ELSE 2 + i % 997 END, 10 + i % 5000,
           CASE WHEN i % 100 = 0 THEN 1 ELSE 2 + i * 7919 % 999 END,
           $NOW - (1000000 - i) * 31000000, '$SETUP', 'HARPS', 'english/5',
           $NOW - (1000000 - i) * 31000000, 'won' FROM n;
    INSERT INTO moves (game, number, event, player, played, action, guess)
    SELECT id, k, 1000000 + id * 4 + k, CASE WHEN k < 3 THEN starter ELSE 1001 + id * 31 % 1001 END,
           ended, 'word', 'HEART'
    FROM games, (SELECT 1 AS k UNION ALL SELECT 2 UNION ALL SELECT 3 UNION ALL SELECT 4) AS ks ORDER BY id, k;
    INSERT INTO results (game, player, server, category, ended, won, solved, guesses, points, ranked)
    SELECT id, player, server, CASE id % 3 WHEN 0 THEN 'classic' WHEN 1 THEN 'counted' ELSE 'hangman' END, ended,
           CASE WHEN id % 7 = 0 THEN 0 ELSE 1 END, CASE WHEN id % 7 = 0 THEN 0 ELSE 1 END, 2 + id % 9, id % 17, 1
    FROM games JOIN moves ON game = id WHERE number IN (1, 4);
    INSERT INTO totals (server, category, player, points, wins)
    SELECT server, category, player, SUM(points), SUM(won) FROM results GROUP BY server, category, player;";

pub async fn run() {
    let (empty, full) = (Database::new().await, Database::new().await);
    let (new, old) = (engine(&empty).await, engine(&full).await);
    let setup = serde_json::to_string(&sample(Kind::Classic, "HARPS", &[]).setup).unwrap();
    let fill = FILL.replace("$NOW", &Timestamp::now().as_microsecond().to_string()).replace("$SETUP", &setup);
    full.execute(&fill).await;
    // What each database soon does by itself.
    let settle = if full.url.starts_with("postgres") { "VACUUM ANALYZE" } else { "PRAGMA wal_checkpoint(TRUNCATE)" };
    full.execute(settle).await;
    println!("{} games, {} in the server", full.count("games").await, full.count("games WHERE server = 1").await);

    let stats = async || {
        picture::statistics(&old.records(&caller(1, 1), PlayerId(1), None).await.unwrap(), Locale::En).unwrap()
    };
    report("/stats of the busiest member, with its picture", repeat(stats).await);
    for period in [Period::Week, Period::Month, Period::All] {
        let page = LeaderboardPage { period, ..LeaderboardPage::default() };
        let leaderboard = async || assert!(old.leaderboard(&caller(1, 1), page).await.unwrap().lines.len() >= 10);
        report(&format!("/leaderboard, {period:?}"), repeat(leaderboard).await);
    }

    // In turns, so that the disk's moods fall on both alike.
    let mut guesses = [Vec::new(), Vec::new()];
    for channel in 10..160 {
        for (engine, times) in [&new, &old].into_iter().zip(&mut guesses) {
            engine.start(&caller(channel, 1), Options::default()).await.unwrap();
            for guess in ["zzzzz", "yyyyy", "xxxxx", "wwwww"] {
                let start = Instant::now();
                engine.play(&caller(channel, channel), BoardId::Channel(None), Attempt::Guess(guess)).await.unwrap();
                times.push(start.elapsed());
            }
        }
    }
    for (name, times) in ["a guess, empty database", "a guess, a million games"].into_iter().zip(guesses) {
        report(name, times);
    }
}

async fn engine(database: &Database) -> Engine {
    Engine::new(Store::open(&database.url).await.unwrap(), Vec::new(), Arc::new(Timestamp::now), rand::make_rng())
}

fn caller(channel: i64, player: i64) -> Caller {
    static EVENTS: AtomicI64 = AtomicI64::new(10_000_000);
    let event = EventId(EVENTS.fetch_add(1, Ordering::Relaxed));
    Caller::new(event, Scope::Server(ServerId(1)), ChannelId(channel), PlayerId(player), Arc::default())
}

async fn repeat<T>(work: impl AsyncFn() -> T) -> Vec<Duration> {
    let mut times = Vec::new();
    for _ in 0..40 {
        let start = Instant::now();
        work().await;
        times.push(start.elapsed());
    }
    times
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    println!("{name}: median {:.2?}, slowest {:.2?}", times[times.len() / 2], times[times.len() - 1]);
}
