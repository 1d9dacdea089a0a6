//! How quickly the release binary posts 1,000 servers' recaps while Discord takes 100 to 400 ms over each, and how soon
//! a job starts: `cargo bench --bench bot jobs`.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use jiff::Timestamp;
use serde_json::json;
use sqlx::AssertSqlSafe;
use tokio::time::sleep;

use crate::process::{Bot, UPKEEP_EVERY};
use crate::standin::{Fault, Member, SERVER};

const SERVERS: u64 = 1000;

pub async fn run() {
    let mut bot = Bot::in_servers(SERVERS).await;
    let play = async |number: u64| {
        let admin = Member { server: Some(SERVER + number), ..bot.discord.member(number).as_admin() };
        admin.slash("settings set", json!({"recap": (number + 1).to_string()})).await;
        admin.slash("daily", json!({})).await;
        for guess in ["aahed", "abaci", "abbes", "abets", "ables", "abuts"] {
            admin.slash("daily", json!({"word": guess})).await;
        }
    };
    stream::iter(0..SERVERS).map(play).buffer_unordered(32).count().await;
    // Each server's notice, and then its card.
    while (bot.discord.state().posts.len() as u64) < 2 * SERVERS {
        sleep(Duration::from_secs(1)).await;
    }
    bot.discord.state().standing_fault = Some(|_| Fault::Slow(Duration::from_millis(rand::random_range(100..=400))));

    // Long enough for the bot to see the change, which is not its own.
    let delay = UPKEEP_EVERY + Duration::from_secs(2);
    let due = Instant::now() + delay;
    owe_recaps(&bot, Timestamp::now() + delay).await;
    report("falling due", &bot, due).await;

    bot.process.kill().await.unwrap();
    owe_recaps(&bot, Timestamp::now()).await;
    bot.restart().await;
    report("connecting", &bot, Instant::now()).await;
}

/// The binary keeps the real time, so all play is moved back a day instead.
async fn owe_recaps(bot: &Bot, due: Timestamp) {
    let mut connection = crate::database::connect(&bot.database_url()).await;
    let (today, due) = (due.as_second() / 86_400, due.as_microsecond());
    let sql = format!(
        "UPDATE dailies SET day = {today} - 1; UPDATE games SET day = {today} - 1; UPDATE results SET day = {today} - 1;
         UPDATE recaps SET day = {today} - 2; DELETE FROM attempts; DELETE FROM cards;
         UPDATE jobs SET due = {due}, claimed_until = NULL WHERE kind = 'recap'"
    );
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    bot.discord.state().posts.clear();
    bot.discord.state().nonces.clear();
}

async fn report(after: &str, bot: &Bot, start: Instant) {
    let posted = || bot.discord.state().posts.len() as u64;
    bot.discord.until(|state| !state.posts.is_empty()).await;
    let first = start.elapsed();
    while posted() < SERVERS {
        assert!(start.elapsed() < Duration::from_secs(600), "only {} were posted", posted());
        sleep(Duration::from_millis(10)).await;
    }
    let (all, rate) = (start.elapsed(), SERVERS as f64 / start.elapsed().as_secs_f64());
    println!("after {after}: the first recap in {first:.1?}, all {SERVERS} in {all:.1?}, {rate:.1} a second");
}
