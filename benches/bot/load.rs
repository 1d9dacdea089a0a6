//! The release binary under load, beside a bare serenity bot: `cargo bench --bench bot -- load`.
//! Add `cost`, `lone`, `rate`, `disk` or `memory` to run only that part.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use hiddenword::unstable::{Kind, Locale, picture, sample};
use serde_json::json;
use tokio::time::sleep;

use crate::database::connect;
use crate::guesses::{CHANNELS_USED, GUESSES, Load};
use crate::process::{BUILT, Bot, build, build_unless_download, ticks};
use crate::standin::Member;
use crate::standin::expected::{any_move, said};
use crate::support::binary;

pub async fn run() {
    build_unless_download().await;
    let parts = Vec::from_iter(std::env::args().skip(2).filter(|argument| !argument.starts_with('-')));
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    if is_wanted("cost") {
        cost().await;
    }
    if is_wanted("lone") {
        lone_guesses().await;
    }
    if is_wanted("rate") {
        highest_rate().await;
    }
    if is_wanted("disk") {
        disk().await;
    }
    if is_wanted("memory") {
        memory().await;
    }
}

async fn cost() {
    build(&["--profile", "bench", "--example", "bare"]).await;
    let (ours, bare) = (Bot::start(binary()).await, Path::new(BUILT).with_file_name("examples/bare"));
    let picture = picture::board(&sample(Kind::Counted, "HARPS", &["THUDS", "POKEY"]).view(), Locale::En).unwrap();
    let folder = crate::process::folder();
    std::fs::write(folder.path().join("board.png"), picture).unwrap();
    let (with_picture, text_alone) = (Bot::start_in(folder, &bare).await, Bot::start(&bare).await);
    let mut bots = vec![
        ("hiddenword", &ours),
        ("bare, with a constant picture", &with_picture),
        ("bare, with text alone", &text_alone),
    ];
    let built;
    if binary() != BUILT {
        build(&["--release", "--bin", "hiddenword"]).await;
        built = Bot::start(BUILT).await;
        bots.push(("hiddenword, as Cargo builds it", &built));
    }
    let commands = ours.discord.state().commands.clone();
    bots.iter().for_each(|(_, bot)| bot.discord.state().commands.clone_from(&commands));

    // In turns, so that the machine's moods fall on all alike. The first round only warms them up.
    let (mut loads, start, stolen_before) =
        (Vec::from_iter(bots.iter().map(|_| Load::default())), Instant::now(), stolen());
    for round in 0..6 {
        for ((_, bot), load) in bots.iter().zip(&mut loads) {
            bot.play(200, load).await;
            if round == 0 {
                *load = Load::default();
            }
        }
    }
    let (our_cpu, our_memory) = (loads[0].cpu_per_guess(), ours.memory("VmHWM"));
    for ((name, bot), load) in bots.iter().zip(&mut loads) {
        let (cpu, memory, start_up) = (load.cpu_per_guess(), bot.memory("VmHWM"), bot.start_up);
        let (p50, p99, picture) = (load.percentile(50), load.percentile(99), load.picture_bytes / load.latencies.len());
        println!(
            "{name}: {} µs CPU a guess (ours is {:.2} times), {memory:.1} MiB at most ({:.2} times), p50 {p50:.1?}, \
             p99 {p99:.1?}, {picture} B a picture, up in {start_up:.0?}",
            cpu.as_micros(),
            our_cpu.div_duration_f64(cpu),
            our_memory / memory,
        );
        assert_eq!(load.busy, 0);
    }
    let share = (stolen() - stolen_before).div_duration_f64(start.elapsed());
    println!("other virtual machines took {:.0}% of a core meanwhile", share * 100.0);
}

/// One guess at a time, each followed by a bare flush of one page to the same disk.
async fn lone_guesses() {
    const PAUSE: Duration = Duration::from_millis(150);
    let ours = Bot::start(binary()).await;
    let mut file = File::create(ours.folder.path().join("flushed")).unwrap();
    let [mut guesses, mut newcomers, mut flushes] = [(); 3].map(|()| Load::default());
    for _ in 0..20 {
        let channel = ours.open_games(1).await;
        for (turn, guess) in GUESSES.into_iter().enumerate() {
            sleep(PAUSE).await;
            let start = Instant::now();
            ours.player(channel, turn).guess(guess).await.public(any_move());
            if matches!(turn, 1 | 2) { &mut newcomers } else { &mut guesses }.latencies.push(start.elapsed());
            sleep(PAUSE).await;
            let start = Instant::now();
            file.write_all(&[0; 4096]).and_then(|()| file.sync_data()).unwrap();
            flushes.latencies.push(start.elapsed());
        }
    }
    for (name, mut load) in [("a lone guess", guesses), ("a member's first", newcomers), ("a bare flush", flushes)] {
        println!("{name}: p50 {:.1?}, p90 {:.1?}", load.percentile(50), load.percentile(90));
    }
}

async fn highest_rate() {
    let ours = Bot::start(binary()).await;
    for rate in (1000..).step_by(500) {
        let mut load = Load::default();
        ours.play(rate, &mut load).await;
        let (p50, p99, cpu) = (load.percentile(50), load.percentile(99), load.cpu_per_guess().as_micros());
        println!("{rate} a second: p50 {p50:.1?}, p99 {p99:.1?}, {} busy, {cpu} µs CPU a guess", load.busy);
        if load.busy > 0 || p99 > Duration::from_millis(100) {
            break;
        }
    }
}

/// The same members play again in the same channels, so that only what a game adds is counted.
async fn disk() {
    let (ours, games) = (Bot::start(binary()).await, 1000);
    let mut sizes = Vec::new();
    for _ in 0..3 {
        CHANNELS_USED.store(0, Ordering::Relaxed);
        ours.play(games, &mut Load::default()).await;
        let size = sqlx::query_scalar("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
        let size: i64 = size.fetch_one(&mut connect(&ours.database_url()).await).await.unwrap();
        sizes.push(size as u64);
    }
    println!("{} B on disk for a game of six guesses by three members", (sizes[2] - sizes[0]) / (2 * games));
}

async fn memory() {
    let ours = Bot::start(binary()).await;
    CHANNELS_USED.store(0, Ordering::Relaxed);
    for games in [10_000, 90_000] {
        let open = ours.open_games(games).await + games;
        println!("{open} open games: {:.1} MiB", ours.memory("VmRSS"));
    }
    for (round, interactions) in (0..9).zip((200_000..).step_by(100_000)) {
        let play = async |player: Member| match GUESSES.get(round) {
            Some(guess) => player.guess(guess).await.public(any_move()),
            None if round == 6 => player.slash("hangman", json!({})).await.public(said!("help-hangman")),
            None => player.guess(["e", "a"][round % 2]).await.public(any_move()),
        };
        stream::iter(0..100_000).map(|channel| play(ours.player(channel, round))).buffer_unordered(64).count().await;
        println!("{interactions} interactions: {:.1} MiB", ours.memory("VmRSS"));
    }
}

/// Time for which the hypervisor kept a core from this machine. The slowest answers follow it closely.
fn stolen() -> Duration {
    ticks(std::fs::read_to_string("/proc/stat").unwrap().split_whitespace().nth(8).unwrap())
}
