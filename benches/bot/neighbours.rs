//! What one member's or one server's heaviest use costs everyone else: `cargo bench --bench bot neighbours`.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::AssertSqlSafe;
use tokio::time::sleep;

use crate::big_files::{hardest, latin_word, million_words};
use crate::process::{Bot, build_unless_download};
use crate::standin::expected::{any_move, length, said};
use crate::standin::{Member, SERVER};
use crate::support::binary;

/// The server that the floods come from, and one that only plays.
const BUSY: u64 = 1;
const QUIET: u64 = 0;

pub async fn run() {
    build_unless_download().await;
    let bot = Bot::start(binary()).await;
    println!("Each line: the slowest guess, then the slowest review, in another server and in the same one.");
    bot.watch("nothing", sleep(Duration::from_secs(3))).await;
    reviews(&bot).await;
    reports(&bot).await;
    large_packs(&bot).await;
    uploads(&bot).await;
}

async fn reviews(bot: &Bot) {
    for (name, letters, boards) in [("11-letter", 11, 1), ("four-board", 5, 4)] {
        let players = [(); 7].map(|()| bot.member(BUSY, 1));
        for player in &players {
            player.slash("hiddenword", json!({"length": letters, "boards": boards})).await.public(length(letters));
            for letter in ["q", "x", "j"] {
                player.guess(&letter.repeat(letters)).await.public(any_move());
            }
            player.give_up().await;
        }
        let reviews =
            players.iter().map(async |player| player.slash("coach", json!({})).await.private(said!("review-title")));
        bot.watch(&format!("7 reviews of different {name} games"), join_all(reviews)).await;
    }
}

async fn reports(bot: &Bot) {
    let player = bot.member(BUSY, 1);
    let totals = format!(
        "INSERT INTO totals (server, category, player, points, wins)
         WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
         SELECT {}, 'classic', i, i * 7919 % 5000, i % 40 FROM n",
        SERVER + BUSY
    );
    sqlx::raw_sql(AssertSqlSafe(totals))
        .execute(&mut crate::database::connect(&bot.database_url()).await)
        .await
        .unwrap();
    let members: Vec<Member> = (0..10).map(|number| bot.member(BUSY, 100 + number)).collect();
    let leaderboard = async |member: &Member| {
        member.slash("leaderboard", json!({"period": "all"})).await.public(said!("points", count = 4999))
    };
    bot.watch("10 leaderboards of 100,000 players", join_all(members.iter().map(leaderboard))).await;

    let veteran = bot.member(BUSY, 2);
    for (member, games) in [(&player, 5000), (&veteran, 25_000)] {
        crate::past_games::add_past_games(&bot.database_url(), SERVER + BUSY, member.id, games).await;
    }
    let export = async |member: &Member| member.slash("privacy export", json!({})).await.file.unwrap().len();
    bot.watch("20 exports of 5,000 games", join_all([&player; 20].map(export))).await;
    let bytes = bot.watch("an export of 25,000 games", export(&veteran)).await;
    println!("  which is {:.1} MB", bytes as f64 / 1e6);
    let question = veteran.slash("privacy delete", json!({})).await;
    bot.watch("deleting 25,000 games", veteran.press(&question, "Yes, delete my data"))
        .await
        .private(said!("privacy-deleted"));
}

async fn large_packs(bot: &Bot) {
    let (answers, guesses) = (bot.discord.upload(&million_words(0)), bot.discord.upload(&million_words(1_000_000)));
    let add = async |server: u64| {
        let options = json!({"name": "large", "file": answers, "guesses": guesses});
        bot.member(server, server).as_admin().slash("packs add", options).await.private(said!(
            "pack-added",
            entries = 1_000_000,
            clues = 0
        ))
    };
    for server in BUSY..BUSY + 8 {
        match server {
            BUSY => bot.watch("an upload of a million words and a million guesses", add(server)).await,
            _ => add(server).await,
        };
    }
    let manager = bot.member(BUSY, 1).as_admin();
    let page = bot.watch("a page of that pack", manager.slash("packs show", json!({"name": "large"}))).await;
    let file = bot.watch("its download", manager.press(&page, "Download")).await.file.unwrap();
    println!("  which is {:.1} MB", file.len() as f64 / 1e6);
    bot.watch("uploading that again", manager.add_pack("large", file))
        .await
        .private(said!("pack-guesses", count = 1_000_000));
    let start = async |player: Member, options: &Value| {
        player.slash("hiddenword", options.clone()).await.public(length(9));
        player
    };
    let (counted, evil) = (json!({"pack": "large", "rules": "counted"}), json!({"pack": "large", "evil": true}));
    let starts = join_all((0..60).map(|_| start(bot.member(BUSY, 1), &counted)));
    let player = bot.watch("60 starts on that pack", starts).await.remove(0);
    let refused = [&counted; 60]
        .map(async |same| player.slash("hiddenword", same.clone()).await.private(said!("refuse-occupied")));
    bot.watch("60 refused starts", join_all(refused)).await;

    let players = join_all((0..30).map(|_| start(bot.member(BUSY, 1), &evil))).await;
    let guesses = players.iter().map(async |player| player.guess(&latin_word(7)).await.public(any_move()));
    bot.watch("30 evil guesses on it", join_all(guesses)).await;

    let slowest = Cell::new(Duration::ZERO);
    let play = async |server: u64| {
        for game in 0..20 {
            let player = start(bot.member(server, server), &counted).await;
            for turn in 0..5 {
                let (word, asked) = (latin_word((server * 100 + game * 5 + turn) * 1999), Instant::now());
                player.guess(&word).await.public(any_move());
                slowest.set(slowest.get().max(asked.elapsed()));
            }
        }
    };
    bot.watch("eight servers playing such packs", join_all((BUSY..BUSY + 8).map(play))).await;
    println!("  whose own slowest guess took {:.0?}", slowest.get());

    let hangman = bot.member(BUSY, 1);
    hangman.slash("hangman", json!({"pack": "large"})).await.public(said!("help-hangman"));
    for letter in ["k", "w", "e"] {
        hangman.guess(letter).await.public(any_move());
    }
    for (name, player) in [("a word game", &players[0]), ("Hangman", &hangman)] {
        player.give_up().await;
        bot.watch(&format!("a review of {name} on one"), player.slash("coach", json!({})))
            .await
            .private(said!("review-title"));
    }
    println!("peak memory through all of that: {:.0} MiB", bot.memory("VmHWM"));
}

/// Each in a bot of its own, and then all in the bot whose caches are full.
async fn uploads(used: &Bot) {
    let upload = async |bot: &Bot, language: &str, file: &[u8]| {
        let file = bot.discord.upload(file);
        let options = json!({"name": "hard", "file": file, "guesses": file, "language": language});
        bot.member(BUSY, 1).as_admin().slash("packs add", options).await
    };
    let files = hardest();
    for (name, language, file) in &files {
        let (bot, start) = (Bot::start(binary()).await, Instant::now());
        let answer: String = upload(&bot, language, file).await.content().chars().take(40).collect();
        println!("{name}: {:.0} MiB at most, {:.1?} ({answer}…)", bot.memory("VmHWM"), start.elapsed());
    }
    // Starts the peak afresh.
    std::fs::write(format!("/proc/{}/clear_refs", used.process.id().unwrap()), "5").unwrap();
    let before = used.memory("VmRSS");
    for (_, language, file) in &files {
        upload(used, language, file).await;
    }
    println!("all of them in the bot used above: from {before:.0} MiB to {:.0} at most", used.memory("VmHWM"));
}

impl Bot {
    /// In a channel that nobody has used.
    fn member(&self, server: u64, number: u64) -> Member {
        static CHANNELS: AtomicU64 = AtomicU64::new(0);
        let member = self.discord.member(number).in_channel(CHANNELS.fetch_add(1, Ordering::Relaxed));
        Member { server: Some(SERVER + server), ..member }
    }

    /// Runs `flood` while others guess every 20 ms, and review a game every half second.
    async fn watch<T>(&self, name: &str, flood: impl Future<Output = T>) -> T {
        let (is_over, start) = (Cell::new(false), Instant::now());
        let guesser = async |server: u64| {
            let mut slowest = Duration::ZERO;
            while !is_over.get() {
                let player = self.member(server, 10 + server);
                player.slash("hiddenword", json!({"rules": "counted"})).await.public(length(5));
                for word in ["tares", "loins", "thuds", "gambs", "pokey", "waifs"] {
                    let asked = Instant::now();
                    player.guess(word).await.public(any_move());
                    slowest = slowest.max(asked.elapsed());
                    sleep(Duration::from_millis(20)).await;
                }
            }
            slowest
        };
        let reviewer = async |server: u64| {
            let mut slowest = Duration::ZERO;
            while !is_over.get() {
                let player = self.member(server, 20 + server);
                player.slash("hiddenword", json!({"rules": "counted", "tries": 1})).await.public(length(5));
                player.guess("tares").await.public(any_move());
                let asked = Instant::now();
                player.slash("coach", json!({})).await.private(said!("review-title"));
                slowest = slowest.max(asked.elapsed());
                sleep(Duration::from_millis(500)).await;
            }
            slowest
        };
        let flood = async {
            let result = flood.await;
            is_over.set(true);
            (result, start.elapsed())
        };
        let (guesses, reviews, (result, took)) =
            tokio::join!(join_all([QUIET, BUSY].map(guesser)), join_all([QUIET, BUSY].map(reviewer)), flood);
        println!("{name} ({took:.1?}): guesses {guesses:.0?}, reviews {reviews:.2?}");
        result
    }
}

impl Member {
    async fn give_up(&self) {
        self.slash("giveup", json!({})).await.public(said!("ending-given-up"));
    }
}
