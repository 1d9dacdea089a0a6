//! How soon the release binary plays again after each fault, and what a slow Discord costs:
//! `cargo bench --bench bot recovery`.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde_json::json;
use tokio::time::{sleep, sleep_until};

use crate::process::{Bot, build_unless_download};
use crate::standin::expected::{any_move, length, said, won_in};
use crate::standin::{CHANNEL, Drop, Fault, Member, Pending, Place, SERVER, Shown, Stall};
use crate::support::binary;

pub async fn run() {
    build_unless_download().await;
    // The stand-in has the other end of every connection.
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: Some(maximum.unwrap_or(8192).min(8192)), maximum }).unwrap();

    let closes = [1000, 1001, 4000, 4003, 4007, 4008, 4009].map(Drop::Close);
    let others = [Drop::Reset, Drop::End, Drop::CloseWithoutCode, Drop::Reconnect, Drop::InvalidSession];
    let drops = others.into_iter().chain(closes).map(|how| (how, Vec::new()));
    let stalls = [Stall::Upgrade, Stall::Hello, Stall::Ready].map(|stall| [1, 2].map(|times| vec![stall; times]));
    let stalls = stalls.into_iter().flatten().map(|stalls| (Drop::Reset, stalls));
    for line in join_all(drops.chain(stalls).map(|(how, stalls)| recover(how, stalls))).await {
        println!("{line}");
    }
    slow_replies("replies that take 2 to 10 s", |id| Fault::SlowAfterwards(two_to_ten_seconds(id))).await;
    slow_replies("requests that take 2 to 10 s to arrive", |id| Fault::Slow(two_to_ten_seconds(id))).await;
    slow_replies("requests that are lost", |_| Fault::Hang).await;
    slow_replies("requests that get a 503", |_| Fault::Proxy(503)).await;
}

fn two_to_ten_seconds(id: u64) -> Duration {
    Duration::from_millis(2000 + id * 7919 % 8000)
}

/// The gateway refuses connections for half a second after the drop. The time runs until all three games are won.
async fn recover(how: Drop, stalls: Vec<Stall>) -> String {
    let bot = Bot::start(binary()).await;
    let [setter, solver] = [1, 2].map(|number| bot.discord.member(number));
    for (channel, game) in (0..).zip(["classic", "counted", "hangman"]) {
        setter.in_channel(channel).challenge(json!({"game": game}), "harps").await.public(length(5));
    }
    let (start, cpu) = (Instant::now(), bot.cpu());
    bot.discord.state().gateway_is_down = true;
    bot.discord.drop_connections(how);
    sleep(Duration::from_millis(500)).await;
    bot.discord.state().stalls.extend(&stalls);
    bot.discord.state().gateway_is_down = false;
    bot.discord.until(|state| state.resumes + state.identifies.len() > 1).await;
    for channel in 0..3 {
        solver.in_channel(channel).slash("solve", json!({"word": "harps"})).await.public(won_in(1));
    }
    let session = if bot.discord.state().resumes > 0 { "resumed" } else { "a new session" };
    format!("{how:?}, stalls {stalls:?}: {:.1?}, {session}, {:?} of CPU", start.elapsed(), bot.cpu() - cpu)
}

/// 200 guesses a second over 200 channels for 13 s, of which the middle 10 are slow.
async fn slow_replies(name: &str, fault: fn(u64) -> Fault) {
    let bot = Bot::start(binary()).await;
    let player = |channel: u64| Member {
        server: Some(SERVER + channel / 4),
        ..bot.discord.member(channel + 1).in_channel(channel)
    };
    let start = async |channel| player(channel).slash("hiddenword", json!({})).await.public(length(5));
    stream::iter(0..200).map(start).buffer_unordered(32).count().await;

    let (start, mut guesses, mut files) = (tokio::time::Instant::now(), Vec::new(), 0);
    let recovery = start + Duration::from_millis(2200 * 5);
    for number in 0..2600 {
        sleep_until(start + Duration::from_millis(number * 5)).await;
        bot.discord.state().standing_fault = (200..2200).contains(&number).then_some(fault);
        let word = format!("qqqq{}", char::from(b'a' + (number / 200) as u8));
        guesses.push(player(number % 200).command("guess", json!({"word": word})));
        guesses.last().unwrap().send();
        if number % 50 == 0 {
            files = files.max(bot.open_files());
        }
    }
    let (mut posts, mut last_post) = (0, Duration::ZERO);
    while recovery.elapsed() < Duration::from_secs(30) {
        let posted = bot.discord.state().posts.len();
        if std::mem::replace(&mut posts, posted) < posted {
            last_post = recovery.elapsed();
        }
        sleep(Duration::from_millis(20)).await;
    }

    let answers: Vec<_> = guesses.iter_mut().map(Pending::all_shown).collect();
    let answered =
        (0..).zip(&answers).flat_map(|(number, all)| all.iter().map(move |one| (CHANNEL + number % 200, one.clone())));
    let mut times_shown: HashMap<(u64, String), usize> = HashMap::new();
    let is_public_move = |(_, shown): &(u64, Shown)| shown.place == Place::Public && shown.says(any_move());
    for (channel, shown) in answered.chain(bot.discord.state().posts.clone()).filter(is_public_move) {
        let line = shown.content().lines().next().unwrap().to_owned();
        *times_shown.entry((channel, line)).or_default() += 1;
    }
    let moves = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM moves");
    let moves = moves.fetch_one(&mut crate::database::connect(&bot.database_url()).await).await.unwrap();
    println!(
        "{name}: {moves} moves committed, {} never shown, {} shown twice; {posts} posted unasked, the last \
         {last_post:.1?} after recovery; {} told busy; {files} files open and {} limited requests a second at most",
        moves - times_shown.len() as i64,
        times_shown.values().filter(|&&times| times > 1).count(),
        answers.iter().filter(|all| all.iter().any(|one| one.says(said!("answer-busy")))).count(),
        bot.discord.state().busiest_second(),
    );
}
