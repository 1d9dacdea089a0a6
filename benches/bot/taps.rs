//! How long the release binary takes over each step of a newcomer's first minute, in a new server and at the limits:
//! `cargo bench --bench bot taps`.

use std::time::Instant;

use serde_json::json;
use sqlx::AssertSqlSafe;

use crate::big_files::{latin_word, million_words};
use crate::process::Bot;
use crate::standin::expected::said;
use crate::standin::{CHANNEL, Member, Place, SERVER};

const ROUNDS: u64 = 41;

async fn time(what: &str, step: impl AsyncFn(u64)) {
    let mut times = Vec::new();
    for round in 1..=ROUNDS {
        let start = Instant::now();
        step(round).await;
        times.push(start.elapsed());
    }
    times.sort();
    println!("{what}: median {:.1?}, slowest {:.1?}", times[times.len() / 2], times[times.len() - 1]);
}

pub async fn run() {
    let bot = Bot::in_servers(1).await;
    let (discord, manager) = (&bot.discord, bot.discord.member(1).as_admin());
    // A benchmark's stand-in would not keep the messages that are tapped here.
    discord.state().trusting = false;
    let in_server = |number: u64| Member { server: Some(SERVER + number), ..manager.in_channel(number) };
    let show = async |member: &Member| member.slash("settings show", json!({})).await.private(said!("settings-title"));

    time("/help", async |_| assert_eq!(manager.slash("help", json!({})).await.place, Place::Private)).await;
    time("/settings show", async |_| drop(show(&manager).await)).await;
    let panel = show(&manager).await;
    time("a zone by form", async |round| {
        drop(manager.fill(&panel, "Time zone", ["Lima", "USA"][round as usize % 2]).await)
    })
    .await;
    time("from joining to the greeting", async |round| {
        discord.add_bot(SERVER + round, json!({"system_channel_id": (CHANNEL + round).to_string()}));
        discord.until(|state| state.posts.len() as u64 == round).await;
    })
    .await;
    time("Set up, then Use this channel", async |round| {
        let member = in_server(round);
        let panel = member.press(&member.scrollback()[0], "Set up").await;
        member.press(&panel, "Use this channel").await.private(said!("settings-channel-used"));
    })
    .await;

    let fill = format!(
        "INSERT INTO autoplay (channel, server, event, minutes, stopped)
         WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500)
         SELECT {CHANNEL} + 1000 + i, {SERVER}, 1, 60, 'no_permission' FROM n"
    );
    sqlx::raw_sql(AssertSqlSafe(fill)).execute(&mut crate::database::connect(&bot.database_url()).await).await.unwrap();
    time("/settings show with 500 channels", async |_| drop(show(&manager).await)).await;

    manager.add_pack("large", million_words(0)).await.private(said!("pack-ranked"));
    for (at, (level, pack)) in (1..).zip([("medium", "english"), ("easy", "english"), ("hard", "large")]) {
        time(&format!("starting {level} Hangman on {pack}"), async |round| {
            let player = manager.in_channel(2000 * at + round);
            player.slash("hangman", json!({"difficulty": level, "pack": pack})).await.public(said!("help-hangman"));
        })
        .await;
    }

    let (board, player) = (manager.challenge(json!({}), "extraordinarily").await, discord.member(2));
    for guesses in [0..2, 2..99] {
        for number in guesses.clone() {
            player.fill(&board, "Guess", &(latin_word(number) + "ffffff")).await;
        }
        let open = async |_| assert_eq!(player.press(&board, "Guess").await.place, Place::Form);
        time(&format!("the guess form after {} guesses", guesses.end), open).await;
    }
}
