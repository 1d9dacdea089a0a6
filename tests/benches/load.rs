//! The release binary under load, beside a bare serenity bot: `cargo bench --bench load`. Linux only.
//! Add `-- cost` for the comparison alone, without the highest rate and the long run for memory.

// The stand-in is shared with the tests, which use more of it.
#![allow(dead_code, unused_imports)]

mod guesses;
mod process;
#[path = "../bot/standin/mod.rs"]
mod standin;

use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use serde_json::json;

use guesses::{CHANNELS_USED, GUESSES, Load};
use process::{BINARY, Bot, build, ticks};
use standin::Member;
use standin::expected::{any_move, said};

#[tokio::main(flavor = "current_thread")]
async fn main() {
    build(["--example", "bare"]).await;
    build(["--bin", "hiddenword"]).await;
    let binary = Path::new(BINARY);
    let ours = Bot::start(binary).await;
    let bare = Bot::start(&binary.with_file_name("examples/bare")).await;
    bare.discord.state().commands = ours.discord.state().commands.clone();

    // In turns, so that the machine's moods fall on both alike. The first round only warms them up.
    let (mut loads, start, stolen_before) = ([Load::default(), Load::default()], Instant::now(), stolen());
    for round in 0..6 {
        for (bot, load) in [&ours, &bare].into_iter().zip(&mut loads) {
            bot.play(400, load).await;
            if round == 0 {
                *load = Load::default();
            }
        }
    }
    for ((name, bot), load) in [("hiddenword", &ours), ("bare", &bare)].into_iter().zip(&mut loads) {
        let (cpu, memory, start_up) = (load.cpu_per_guess().as_micros(), bot.memory("VmHWM"), bot.start_up);
        let (p50, p99, picture) = (load.percentile(50), load.percentile(99), load.picture_bytes / load.latencies.len());
        println!(
            "{name}: {cpu} µs CPU a guess, {memory:.1} MiB at most, p50 {p50:.1?}, p99 {p99:.1?}, \
             {picture} B a picture, up in {start_up:.0?}"
        );
        assert_eq!(load.busy, 0);
    }
    let [cpu, bare_cpu] = loads.each_ref().map(Load::cpu_per_guess);
    println!(
        "{:.2} times the CPU, {:.2} times the memory",
        cpu.div_duration_f64(bare_cpu),
        ours.memory("VmHWM") / bare.memory("VmHWM")
    );
    let share = (stolen() - stolen_before).div_duration_f64(start.elapsed());
    println!("other virtual machines took {:.0}% of a core meanwhile", share * 100.0);
    if std::env::args().any(|argument| argument == "cost") {
        return;
    }

    for rate in (800..).step_by(400) {
        let mut load = Load::default();
        ours.play(rate, &mut load).await;
        println!("{rate} a second: p99 {:.1?}, {} busy", load.percentile(99), load.busy);
        if load.busy > 0 || load.percentile(99) > Duration::from_millis(100) {
            break;
        }
    }

    let ours = Bot::start(binary).await;
    CHANNELS_USED.store(0, Ordering::Relaxed);
    for games in [10_000, 90_000] {
        let open = ours.open_games(games).await + games;
        println!("{open} open games: {:.1} MiB", ours.memory("VmRSS"));
    }
    for (round, interactions) in (0..9).zip((200_000..).step_by(100_000)) {
        let play = async |player: Member| match GUESSES.get(round) {
            Some(guess) => player.guess(guess).await.public(any_move()),
            None if round == 6 => player.slash("hangman", json!({})).await.public(said!("rule-hangman")),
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
