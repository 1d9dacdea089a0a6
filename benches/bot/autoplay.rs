//! 10,000 channels fall due in one minute while members guess in others: `cargo bench --bench bot autoplay`.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serde_json::json;
use sqlx::AssertSqlSafe;

use crate::guesses::Load;
use crate::process::{Bot, UPKEEP_EVERY};
use crate::standin::{Fault, GLOBAL_LIMIT, Place, SERVER};

const CHANNELS: usize = 10_000;
const SERVERS: u64 = 2000;
const GUESSES_A_SECOND: u64 = 200;
/// Each round of guesses takes about seven seconds.
const QUIET_ROUNDS: usize = 8;

pub async fn run() {
    let bot = Bot::in_servers(SERVERS).await;
    bot.discord.state().standing_limited_fault =
        Some(|| Fault::Slow(Duration::from_millis(rand::random_range(100..=400))));
    add_channels(&bot).await;
    bot.play(GUESSES_A_SECOND, &mut Load::default()).await;
    quiet_rounds("before", &bot).await;

    let (start, now, mut load) =
        (Instant::now() + UPKEEP_EVERY, (Timestamp::now() + UPKEEP_EVERY).as_microsecond(), Load::default());
    let fall_due = format!(
        "INSERT INTO jobs (kind, server, channel, due)
         SELECT 'autoplay', server, channel, {now} + event * 60000000 / {CHANNELS} FROM autoplay"
    );
    execute(&bot, fall_due).await;
    tokio::time::sleep_until(start.into()).await;
    while bot.discord.state().later_edits.len() < CHANNELS {
        assert!(start.elapsed() < Duration::from_mins(20), "only {} were posted", bot.discord.state().posts.len());
        bot.play(GUESSES_A_SECOND, &mut load).await;
    }
    report("meanwhile", load);
    quiet_rounds("after", &bot).await;

    let state = bot.discord.state();
    let channels: HashSet<u64> = state.posts.iter().map(|(channel, _)| *channel).collect();
    let pictures = state.posts.iter().filter(|(_, post)| post.file.is_some()).count();
    let (all, busiest) = (state.limited_requests[state.limited_requests.len() - 1] - start, state.busiest_second());
    println!(
        "{} games in {} channels, {pictures} with a picture, and {} old boards shrunk, in {all:.0?}; {} requests, \
         at most {busiest} in a second; {:.0} MiB at most",
        state.posts.len(),
        channels.len(),
        state.later_edits.len(),
        state.limited_requests.len(),
        bot.memory("VmHWM"),
    );
    assert!(busiest <= GLOBAL_LIMIT && state.violations.is_empty() && state.posts.len() == channels.len());
}

/// Each has the ending of its last game showing, with buttons that the next game has to take off.
async fn add_channels(bot: &Bot) {
    let row = |number: u64| {
        let (channel, server) = ((1 << 59) + (number << 22), SERVER + number % SERVERS);
        let ending = bot.discord.add_old_message(channel, Place::Public, json!({})).message.unwrap();
        format!(
            "INSERT INTO autoplay (channel, server, event, minutes, game, posted) VALUES ({channel}, {server}, {number}, 60, 1, 0);
             INSERT INTO boards (channel, server, message, game, has_ended, guesses) VALUES ({channel}, {server}, {ending}, 1, 1, 0);"
        )
    };
    execute(bot, format!("BEGIN; {} COMMIT", (0..CHANNELS as u64).map(row).collect::<String>())).await;
}

async fn execute(bot: &Bot, sql: String) {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut crate::database::connect(&bot.database_url()).await).await.unwrap();
}

async fn quiet_rounds(when: &str, bot: &Bot) {
    let mut load = Load::default();
    for _ in 0..QUIET_ROUNDS {
        bot.play(GUESSES_A_SECOND, &mut load).await;
    }
    report(when, load);
}

fn report(when: &str, mut load: Load) {
    let (p50, p99, guesses) = (load.percentile(50), load.percentile(99), load.latencies.len());
    println!("{when}: {guesses} guesses, p50 {p50:.1?}, p99 {p99:.1?}, {} busy", load.busy);
}
