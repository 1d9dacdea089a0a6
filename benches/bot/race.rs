//! 500 players race through 20 words, beside the same guesses in channels: `cargo bench --bench bot race`.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use crate::guesses::{GUESSES, Load};
use crate::process::Bot;
use crate::standin::expected::said;
use crate::standin::{Member, Shown};

const PLAYERS: u32 = 500;
const WORDS: usize = 20;
/// Far quicker than anyone plays: together they make 200 guesses a second.
const BETWEEN_GUESSES: Duration = Duration::from_millis(2500);
/// Each word is missed this many times, and then solved.
const MISSES: usize = 3;
/// Channels are measured before and after the race, for this many words each time.
const CHANNEL_WORDS: usize = 3;

pub async fn run() {
    let bot = Bot::in_servers(1).await;
    in_channels("channels, before", &bot).await;

    let host = bot.discord.member(0);
    let scoreboard = host.slash("race", json!({"game": "counted", "words": WORDS, "minutes": 60})).await;
    let words = stored_words(&bot, "SELECT word FROM race_words ORDER BY number").await;
    let (start, cpu) = (Instant::now(), bot.cpu());
    let race = async |number: u32| {
        let (player, mut due) = (bot.discord.member(1 + u64::from(number)), first_turn(start, number));
        sleep_until(due).await;
        let (mut board, mut latencies) = (player.press(&scoreboard, "Play").await, Vec::new());
        for word in &words {
            latencies.extend(solve(&player, &mut board, word, &mut due).await);
        }
        board.private(said!("race-finished"));
        latencies
    };
    report("race", join_all((0..PLAYERS).map(race)).await, bot.cpu() - cpu);

    let asked = Instant::now();
    let file = host.press(&scoreboard, "Results").await.file.unwrap();
    let rows = file.iter().filter(|&&byte| byte == b'\n').count() - 1;
    println!("Results: {rows} rows, {} KiB, in {:.0?}", file.len() / 1024, asked.elapsed());
    let asked = Instant::now();
    host.press(&scoreboard, "End").await;
    bot.discord.until(|state| !state.posts.is_empty()).await;
    println!("the ending was posted {:.1?} after End", asked.elapsed());
    crate::standin::eventually(async || bot.discord.now_showing(&scoreboard).says(said!("race-over"))).await;
    let edits = bot.discord.edit_times(&scoreboard);
    let mut gaps = Vec::from_iter(edits.windows(2).map(|pair| pair[1] - pair[0]));
    gaps.sort();
    let (least, median, most) = (gaps[0], gaps[gaps.len() / 2], gaps[gaps.len() - 1]);
    println!("{} scoreboard edits, {least:.2?} to {most:.2?} apart (median {median:.2?})", edits.len());
    println!("{:.0} MiB at most", bot.memory("VmHWM"));

    in_channels("channels, after", &bot).await;
    assert!(bot.discord.state().violations.is_empty());
}

/// The same players at the same pace, each in a channel of their own. Starting each game is left out of the figures.
async fn in_channels(name: &str, bot: &Bot) {
    let (mut latencies, mut cpu) = (Vec::new(), Duration::ZERO);
    for _ in 0..CHANNEL_WORDS {
        let mut games = Vec::new();
        for number in 1..=u64::from(PLAYERS) {
            let player = bot.discord.member(number).in_channel(number);
            games.push((player.slash("hiddenword", json!({"rules": "counted"})).await, player));
        }
        let words = stored_words(bot, "SELECT word FROM games WHERE ended IS NULL ORDER BY channel").await;
        let (start, cpu_before) = (Instant::now(), bot.cpu());
        let play = async |(number, ((mut board, player), word)): (u32, ((Shown, Member), &String))| {
            solve(&player, &mut board, word, &mut first_turn(start, number)).await
        };
        latencies.extend(join_all((0..).zip(games.into_iter().zip(&words)).map(play)).await);
        cpu += bot.cpu() - cpu_before;
    }
    report(name, latencies, cpu);
}

fn first_turn(start: Instant, player: u32) -> Instant {
    start + BETWEEN_GUESSES * player / PLAYERS
}

/// Plays one word through the board's form. Each answer is timed from when its guess was due.
async fn solve(player: &Member, board: &mut Shown, word: &str, due: &mut Instant) -> Vec<Duration> {
    let mut latencies = Vec::new();
    sleep_until(*due).await;
    for guess in GUESSES.into_iter().take(MISSES).chain([word]) {
        let form = player.press(board, "Guess").await;
        *due += BETWEEN_GUESSES;
        sleep_until(*due).await;
        *board = player.submit(&form, &[guess]).await;
        latencies.push(due.elapsed());
        assert!(board.replaces && board.file.take().is_some(), "{:#}", board.body);
    }
    latencies
}

async fn stored_words(bot: &Bot, query: &'static str) -> Vec<String> {
    sqlx::query_scalar(query).fetch_all(&mut crate::database::connect(&bot.database_url()).await).await.unwrap()
}

fn report(name: &str, latencies: Vec<Vec<Duration>>, cpu: Duration) {
    let mut load = Load { latencies: latencies.concat(), cpu, ..Load::default() };
    let (p50, p99, guesses) = (load.percentile(50), load.percentile(99), load.latencies.len());
    let slowest = load.latencies[guesses - 1];
    println!(
        "{name}: {guesses} guesses, p50 {p50:.1?}, p99 {p99:.1?}, slowest {slowest:.0?}, {:.2?} CPU each",
        load.cpu_per_guess()
    );
}
