//! Benchmarks of the whole bot, one at a time: `cargo bench --bench bot NAME`. Linux only.
//! `HIDDENWORD_BINARY` names a download to measure, in place of the binary that Cargo builds.

mod autoplay;
mod big_files;
mod boards;
mod cards;
mod guesses;
mod history;
mod jobs;
mod languages;
mod load;
mod neighbours;
mod process;
mod race;
mod recovery;
// The tests use more of it.
#[allow(dead_code, unused_imports)]
#[path = "../../tests/support/mod.rs"]
mod support;
mod taps;

use support::{database, past_games, standin};

/// For the stand-in, not the bots. With glibc's allocator it takes much more of the cores that they share.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "autoplay" => autoplay::run().await,
        "boards" => boards::run().await,
        "cards" => cards::run().await,
        "history" => history::run().await,
        "jobs" => jobs::run().await,
        "languages" => languages::run().await,
        "load" => load::run().await,
        "neighbours" => neighbours::run().await,
        "race" => race::run().await,
        "recovery" => recovery::run().await,
        "taps" => taps::run().await,
        _ => println!(
            "Name one of autoplay, boards, cards, history, jobs, languages, load, neighbours, race, recovery and taps."
        ),
    }
}
