//! A guess on two and on four boards, beside one on a single board: `cargo bench --bench bot boards`.

use serde_json::json;

use crate::database::connect;
use crate::guesses::{GUESSES, Load};
use crate::process::{Bot, build_unless_download};
use crate::support::binary;

const GAMES: u64 = 200;
/// Boards, letters, and whether the game is won. Each game takes all its tries.
const KINDS: [(usize, usize, bool); 6] =
    [(1, 5, true), (2, 5, true), (4, 5, true), (4, 5, false), (1, 11, true), (4, 11, true)];
/// Real words that are never answers.
const MORE_MISSES: [&str; 3] = ["cwtch", "vexed", "jambs"];
const LONG_MISSES: [&str; 5] = ["abbreviates", "blacksmiths", "cartwheeled", "downgrading", "equivocated"];

pub async fn run() {
    build_unless_download().await;
    let (bot, mut loads) = (Bot::start(binary()).await, KINDS.map(|_| Load::default()));
    // In turns, so that the machine's moods fall on all alike. The first round only warms the bot up.
    for round in 0..4 {
        for (kind, load) in KINDS.into_iter().zip(&mut loads) {
            play(&bot, kind, load).await;
            if round == 0 {
                *load = Load::default();
            }
        }
    }
    let mut single = loads[0].cpu_per_guess();
    for ((boards, letters, is_won), load) in KINDS.into_iter().zip(&mut loads) {
        let (cpu, picture) = (load.cpu_per_guess(), load.picture_bytes / load.latencies.len());
        single = if boards == 1 { cpu } else { single };
        println!(
            "{boards} of {letters} letters, won {is_won}: {} µs CPU a guess ({:.2} times one board's), p50 {:.1?}, \
             p99 {:.1?}, {picture} B a picture",
            cpu.as_micros(),
            cpu.div_duration_f64(single),
            load.percentile(50),
            load.percentile(99),
        );
        assert_eq!(load.busy, 0);
    }
}

async fn play(bot: &Bot, (boards, letters, is_won): (usize, usize, bool), load: &mut Load) {
    let first = bot.open_games_with(GAMES, &json!({"rules": "counted", "boards": boards, "length": letters})).await;
    let query = sqlx::query_scalar("SELECT word FROM games WHERE ended IS NULL ORDER BY channel");
    let hidden: Vec<String> = query.fetch_all(&mut connect(&bot.database_url()).await).await.unwrap();
    let misses = if letters == 5 { &GUESSES[..5] } else { &LONG_MISSES };
    let games = hidden.iter().map(|words| match is_won {
        true => misses.iter().copied().chain(words.lines()).collect(),
        false => [&GUESSES[..], &MORE_MISSES].concat(),
    });
    bot.play_out(first, &Vec::from_iter(games), load).await;
}
