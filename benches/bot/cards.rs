//! The day's cards, while Discord takes 100 to 400 ms over each post and edit: `cargo bench --bench bot cards`.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use serde_json::json;
use sqlx::AssertSqlSafe;
use tokio::time::{sleep, sleep_until};

use crate::database::connect;
use crate::guesses::{GUESSES, Load};
use crate::past_games::add_dailies;
use crate::process::Bot;
use crate::standin::expected::said;
use crate::standin::{Fault, GLOBAL_LIMIT, Member, SERVER};

/// Each member misses this many times, and then finds the word.
const MISSES: usize = 3;

pub async fn run() {
    for has_cards in [false, true] {
        lone_server(has_cards).await;
    }
    // In turns, so that the disk's moods fall on both alike.
    for has_cards in [false, true, false, true] {
        let bot = set_up(1000, has_cards).await;
        println!("1,000 servers of 4 players, {}", if has_cards { "with cards" } else { "without" });
        let finishes = play(&bot, 1000, 4, Duration::from_millis(5)).await;
        if has_cards {
            report_cards(&bot, &finishes).await;
        }
    }
}

/// 500 members with a year of dailies behind them finish in a little over two minutes.
async fn lone_server(has_cards: bool) {
    let bot = set_up(1, has_cards).await;
    let setup: String =
        sqlx::query_scalar("SELECT setup FROM games").fetch_one(&mut connect(&bot.database_url()).await).await.unwrap();
    let year = "DELETE FROM games; INSERT INTO dailies (server, day, date, word)
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 365)
        SELECT server, day - i, date, word FROM n, dailies;
        DELETE FROM dailies WHERE day = (SELECT MAX(day) FROM dailies)";
    execute(&bot, year).await;
    add_dailies(&bot.database_url(), 500).await;
    let first = member(&bot, 0, 0);
    let renumber = format!(
        "UPDATE results SET player = player + {0};
         UPDATE games SET starter = starter + {0}, setup = '{setup}';
         UPDATE recaps SET day = (SELECT MAX(day) FROM dailies); PRAGMA wal_checkpoint(TRUNCATE)",
        first.id - 1
    );
    execute(&bot, &renumber).await;
    first.slash("daily", json!({})).await;
    println!("one server of 500 players, {}", if has_cards { "with a card" } else { "without" });
    let finishes = play(&bot, 1, 500, Duration::from_millis(70)).await;
    if !has_cards {
        return;
    }
    report_cards(&bot, &finishes).await;
    for (command, options) in [
        ("daily", json!({})),
        ("stats", json!({"player": (first.id + 1).to_string()})),
        ("leaderboard", json!({"period": "today"})),
        ("leaderboard", json!({"by": "average", "period": "last-week"})),
        ("leaderboard", json!({"by": "average"})),
    ] {
        let mut load = Load::default();
        for _ in 0..21 {
            let start = Instant::now();
            first.slash(command, options.clone()).await;
            load.latencies.push(start.elapsed());
        }
        println!("  /{command} {options}: p50 {:.1?}", load.percentile(50));
    }
}

fn member(bot: &Bot, server: u64, number: u64) -> Member {
    Member { server: Some(SERVER + server), ..bot.discord.member(1 + server * 1000 + number).in_channel(server) }
}

async fn execute(bot: &Bot, sql: &str) {
    sqlx::raw_sql(AssertSqlSafe(sql.to_owned())).execute(&mut connect(&bot.database_url()).await).await.unwrap();
}

async fn set_up(servers: u64, has_cards: bool) -> Bot {
    let bot = Bot::in_servers(servers).await;
    let set_up = async |server: u64| {
        let admin = member(&bot, server, 0).as_admin();
        let settings = if has_cards { json!({"recap": admin.channel.to_string()}) } else { json!({"cooldown": 0}) };
        admin.slash("settings set", settings).await;
        admin.slash("daily", json!({})).await;
    };
    stream::iter(0..servers).for_each_concurrent(32, set_up).await;
    while sqlx::query("SELECT 1 FROM jobs WHERE due = 0")
        .fetch_optional(&mut connect(&bot.database_url()).await)
        .await
        .unwrap()
        .is_some()
    {
        sleep(Duration::from_secs(1)).await;
    }
    bot.discord.state().posts.clear();
    bot.discord.state().limited_requests.clear();
    bot.discord.state().standing_limited_fault =
        Some(|| Fault::Slow(Duration::from_millis(rand::random_range(100..=400))));
    bot
}

/// The servers take turns, and a guess is due `every` so often whatever the answers take. Returns, for each server,
/// when each of its players was shown their ending.
async fn play(bot: &Bot, servers: u64, players: u64, every: Duration) -> Vec<Vec<Instant>> {
    let today = "SELECT word FROM dailies WHERE day = (SELECT MAX(day) FROM dailies) ORDER BY server";
    let words: Vec<String> =
        sqlx::query_scalar(today).fetch_all(&mut connect(&bot.database_url()).await).await.unwrap();
    let (start, cpu, mut games) = (tokio::time::Instant::now(), bot.cpu(), Vec::new());
    for turn in 0..servers * players {
        let first_guess = start + every * (turn * (MISSES as u64 + 1)) as u32;
        sleep_until(first_guess).await;
        let (server, word) = (turn % servers, words[(turn % servers) as usize].clone());
        let player = member(bot, server, turn / servers);
        games.push(tokio::spawn(async move {
            let mut latencies = Vec::new();
            // The gap is no multiple of that between players, so that no two guesses are due together.
            for (number, guess) in (0..).zip(GUESSES.into_iter().take(MISSES).chain([&*word])) {
                let due = first_guess + every * 41 * number;
                sleep_until(due).await;
                let board = player.slash("daily", json!({"word": guess})).await;
                latencies.push(due.elapsed());
                assert_eq!(board.says(said!("daily-next")), guess == word, "{:#}", board.body);
            }
            (server, Instant::now(), latencies)
        }));
    }
    let (mut finishes, mut all, mut last) = (vec![Vec::new(); servers as usize], Load::default(), Load::default());
    for game in games {
        let (server, finished, latencies) = game.await.unwrap();
        finishes[server as usize].push(finished);
        last.latencies.push(latencies[MISSES]);
        all.latencies.extend(latencies);
    }
    all.cpu = bot.cpu() - cpu;
    let (p50, p99, ending) = (all.percentile(50), all.percentile(99), last.percentile(50));
    println!("  guesses: p50 {p50:.2?}, p99 {p99:.1?}, endings p50 {ending:.2?}, {:.2?} CPU each", all.cpu_per_guess());
    println!("  {:.0} MiB at most", bot.memory("VmHWM"));
    finishes
}

async fn report_cards(bot: &Bot, finishes: &[Vec<Instant>]) {
    let (mut behind, mut most_in_six_seconds) = (Load::default(), 0);
    for (server, finishes) in (0..).zip(finishes) {
        let channel = member(bot, server, 0).channel;
        let versions = loop {
            let card = bot.discord.state().posts.iter().find(|(at, _)| *at == channel).map(|(_, card)| card.clone());
            let versions = card.map(|card| bot.discord.versions(&card)).unwrap_or_default();
            let players = |title: &str| title.split(' ').nth_back(1).unwrap().parse::<usize>().unwrap();
            let versions = Vec::from_iter(versions.iter().map(|(at, title)| (*at, players(title))));
            if versions.last().is_some_and(|&(_, players)| players == finishes.len()) {
                break versions;
            }
            assert!(finishes[0].elapsed() < Duration::from_secs(600), "a card never caught up");
            sleep(Duration::from_millis(100)).await;
        };
        for (earlier, finished) in finishes.iter().enumerate() {
            let (shown, _) = versions.iter().find(|&&(_, players)| players > earlier).unwrap();
            behind.latencies.push(shown.saturating_duration_since(*finished));
        }
        let within = |from: Instant| {
            versions.iter().filter(|(at, _)| (from..from + Duration::from_secs(6)).contains(at)).count()
        };
        most_in_six_seconds = versions.iter().map(|&(at, _)| within(at)).fold(most_in_six_seconds, usize::max);
    }
    let (median, state) = (behind.percentile(50), bot.discord.state());
    println!("  a finish reached its card in p50 {median:.1?}, at most {:.1?}", behind.latencies.last().unwrap());
    let (posts, requests, busiest) = (state.posts.len(), state.limited_requests.len(), state.busiest_second());
    println!(
        "  {posts} posts in {requests} requests: at most {busiest} in a second, and {most_in_six_seconds} to a card in six"
    );
    assert!(
        state.violations.is_empty() && posts == finishes.len() && busiest <= GLOBAL_LIMIT && most_in_six_seconds <= 3
    );
}
