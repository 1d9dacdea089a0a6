//! What each language costs, beside English: `cargo bench --bench bot languages`.

use std::time::{Duration, Instant};

use hiddenword::unstable::{LANGUAGE_PACKS, Locale};
use serde_json::json;
use strum::VariantArray;

use crate::process::Bot;
use crate::standin::expected::{any_move, said};
use crate::standin::{Member, SERVER, Shown};

pub async fn run() {
    let bot = Bot::in_servers(13).await;
    tokio::time::sleep(Duration::from_secs(3)).await;
    println!("idle: {:.1} MiB", bot.memory("VmRSS"));
    let neighbour = bot.discord.member(1);
    neighbour.slash("hiddenword", json!({})).await;
    neighbour.slash("giveup", json!({})).await;
    println!("after an English game: {:.1} MiB", bot.memory("VmRSS"));

    let players = Vec::from_iter((1..).zip(Locale::VARIANTS).map(|(number, &locale)| {
        let member = bot.discord.member(2).in_channel(number).speaking("ja").as_admin();
        (locale, Member { server: Some(SERVER + number), ..member })
    }));
    println!("language: its first game, a guess that is no answer; MiB since the start");
    for (locale, player) in &players {
        let (pack, start) = (LANGUAGE_PACKS.get(*locale), Instant::now());
        player.slash("hiddenword", json!({"rules": "counted", "pack": locale.pack_name()})).await;
        let (first_game, guesses) = (start.elapsed(), pack.guesses(5));
        let guess = guesses.lines().skip(1000).find(|word| !pack.answers.contains(word)).unwrap();
        let (guessed, shown) = timed(player.guess(guess)).await;
        shown.public(any_move());
        player.slash("giveup", json!({})).await;
        player.slash("settings set", json!({"language": locale.into_str()})).await;
        println!("{}: {first_game:.1?}, {guessed:.1?}; {:.1}", locale.into_str(), bot.memory("VmRSS"));
    }

    println!(
        "language: slowest evil guess; first review of 5 letters, slowest of any length; a neighbour's slowest guess"
    );
    for (locale, player) in &players {
        let mut slowest = Duration::ZERO;
        let (evil, reviews) = tokio::select! {
            times = evil_games_and_reviews(*locale, player) => times,
            () = keep_guessing(&neighbour, &mut slowest) => unreachable!(),
        };
        let (code, worst) = (locale.into_str(), reviews.iter().max().unwrap());
        println!("{code}: {evil:.1?}; {:.0?}, {worst:.0?}; {slowest:.1?}", reviews[1]);
    }
    println!("peak: {:.1} MiB; now {:.1}", bot.memory("VmHWM"), bot.memory("VmRSS"));
}

/// At each length, an evil game of three guesses: one letter repeated, which tells the least, and two answers.
async fn evil_games_and_reviews(locale: Locale, player: &Member) -> (Duration, Vec<Duration>) {
    let (pack, mut evil, mut reviews) = (LANGUAGE_PACKS.get(locale), Duration::ZERO, Vec::new());
    for length in 4..=11 {
        let (words, rare) = (pack.words(length), if pack.alphabet.letters.contains('J') { "J" } else { "Щ" });
        player.slash("hiddenword", json!({"length": length, "evil": true})).await;
        for guess in [&rare.repeat(length), &words[10], &words[100]] {
            evil = evil.max(timed(player.guess(guess)).await.0);
        }
        player.slash("giveup", json!({})).await;
        let (time, review) = timed(player.slash("coach", json!({}))).await;
        review.private(said!(in locale.into_str(), "review-score"));
        reviews.push(time);
    }
    (evil, reviews)
}

async fn keep_guessing(member: &Member, slowest: &mut Duration) {
    loop {
        member.slash("hiddenword", json!({})).await;
        for letter in 'A'..='Z' {
            *slowest = timed(member.guess(&letter.to_string().repeat(5))).await.0.max(*slowest);
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        member.slash("giveup", json!({})).await;
    }
}

async fn timed(request: impl Future<Output = Shown>) -> (Duration, Shown) {
    let start = Instant::now();
    let shown = request.await;
    (start.elapsed(), shown)
}
