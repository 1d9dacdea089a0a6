//! What the binary of a release stored, posted and registered still works. Never rewrite the files in `tests/released`.
//!
//! `schema-6` is from commit 4a21418: one server's database after a clean stop, the last message of each open game,
//! and the commands as they were registered.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::clocked::Clocked;
use crate::command_line::{restore, run};
use crate::database::Database;
use crate::stage::Stage;
use crate::standin::expected::{clue, code, move_number, said, tries, values, won_in, word_was};
use crate::standin::{CHANNEL, Place, items};

/// Twenty minutes after the database was written.
const SOON_AFTER: &str = "2026-12-26T17:00Z";

fn path(file: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/released/schema-6", file].iter().collect()
}

fn read(file: &str) -> Value {
    serde_json::from_slice(&std::fs::read(path(file)).unwrap()).unwrap()
}

#[tokio::test]
async fn a_released_database_file_opens_whole_and_plays_on() {
    let stage = Stage::empty(Database::sqlite()).await;
    std::fs::copy(path("games.db"), stage.database.url.replace("sqlite://", "")).unwrap();
    plays_on(stage).await;
}

/// A backup is a SQLite file too.
#[tokio::test]
async fn a_released_backup_restores_whole_and_plays_on() {
    let stage = Stage::empty(Database::new().await).await;
    std::fs::copy(path("games.db"), stage.folder.path().join("backup.db")).unwrap();
    restore(&stage, "backup.db").await;
    plays_on(stage).await;
}

#[tokio::test]
async fn a_released_backup_restores_into_a_database_that_doctor_has_created() {
    let stage = Stage::empty(Database::new().await).await;
    assert!(run(&mut stage.command(&["doctor"]), b"").await.0);
    std::fs::copy(path("games.db"), stage.folder.path().join("backup.db")).unwrap();
    restore(&stage, "backup.db").await;
    plays_on(stage).await;
}

async fn plays_on(stage: Stage) {
    let bot = Clocked::on(stage, SOON_AFTER).await;
    let Stage { alice, bob, database, discord, .. } = &bot.stage;
    for (table, rows) in [("games", 9), ("moves", 10), ("results", 3), ("totals", 3), ("packs", 1), ("dailies", 1)] {
        assert_eq!(database.count(table).await, rows, "{table}");
    }
    let settings = alice.as_admin().slash("settings show", json!({})).await;
    let recap = format!("<#{CHANNEL}>");
    settings.private(said!("settings", rules = "counted", cooldown = 5, zone = "`America/Lima`", recap = recap));
    let totals = |points: u8, wins: u8| {
        values(&[said!("points", count = points).text(), said!("wins", count = wins).text()].join(" · "))
    };
    alice.slash("leaderboard", json!({"period": "all"})).await.public(totals(31, 2)).public(totals(4, 1));
    let points = said!("points", count = 18).text();
    let daily = said!("stats-figures", game = "Daily", played = 1, rate = 100, streak = 1, best = 1, points = points);
    bob.slash("stats", json!({})).await.public(daily);

    alice.as_admin().slash("settings set", json!({"clear": "cooldown"})).await;

    // Each game is finished from the buttons that the release posted under it.
    let boards = read("boards.json");
    let posted = |at: usize, place| discord.add_old_message(CHANNEL + 1 + at as u64, place, boards[at].clone());
    alice.in_channel(6).press(&posted(5, Place::Public), "Solve").await.private(said!("refuse-own-challenge"));
    bob.in_channel(4).slash("board", json!({})).await.public(said!("note-evil")).public(tries(9));
    let evil = bob.in_channel(4).fill(&posted(3, Place::Public), "Guess", "stare").await;
    evil.public(move_number(2)).public(code("*****"));
    for (at, button, word, also) in [
        (0, "Guess", "cowboy", word_was("COWBOY")),
        (1, "Guess", "chord", word_was("CHORD")),
        (2, "Solve", "inhabit", word_was("INHABIT")),
        (4, "Guess", "cañón", clue("a deep valley")),
        (5, "Solve", "ice cream", clue("a cold treat")),
    ] {
        let answer = bob.in_channel(at as u64 + 1).fill(&posted(at, Place::Public), button, word).await;
        answer.public(won_in(2)).public(also);
    }
    alice
        .fill(&posted(6, Place::Private), "Guess", "snipe")
        .await
        .private(won_in(2))
        .private(said!("title-daily", date = "26 Dec 2026"));
    // New points are added to the old.
    alice
        .slash("leaderboard", json!({"period": "all", "game": "daily"}))
        .await
        .public(totals(50, 1))
        .public(totals(18, 1));
    alice.slash("hiddenword", json!({"pack": "ours", "length": 4})).await.public(clue("a small child"));
    alice.guess("niño").await.public(won_in(1));

    bot.wait("12h").await;
    let (_, recap) = discord.state().posts.pop().unwrap();
    recap.public(said!("recap-title", date = "26 Dec 2026", word = "`SNIPE`", players = 2));
}

#[tokio::test]
async fn every_released_command_option_and_choice_is_still_registered() {
    let stage = Stage::new().await;
    let commands = stage.discord.state().commands.clone();
    assert_all_kept(items(&read("commands.json")), &commands);
}

/// More may be offered, and more accepted, but nothing less.
fn assert_all_kept(released: &[Value], now: &[Value]) {
    let was_released = |new: &Value| released.iter().any(|old| old["name"] == new["name"]);
    assert!(now.iter().all(|new| new["required"] != true || was_released(new)), "a new option is required");
    for old in released {
        let name = &old["name"];
        let new = now.iter().find(|new| new["name"] == *name).unwrap_or_else(|| panic!("{name} is gone"));
        assert_eq!(
            [&new["type"], &new["default_member_permissions"]],
            [&old["type"], &old["default_member_permissions"]]
        );
        assert!(new["required"] != true || old["required"] == true, "{name} has become required");
        for list in ["contexts", "integration_types", "channel_types"] {
            assert!(items(&old[list]).iter().all(|item| items(&new[list]).contains(item)), "{name}: {list}");
        }
        let offers = |old: &Value| items(&new["choices"]).iter().any(|new| new["value"] == old["value"]);
        assert!(items(&old["choices"]).iter().all(offers), "{name} has lost a choice");
        assert!(new["min_value"].as_f64() <= old["min_value"].as_f64(), "{name}");
        assert!(["max_value", "max_length"].iter().all(|most| new[most].as_f64() >= old[most].as_f64()), "{name}");
        assert_all_kept(items(&old["options"]), items(&new["options"]));
    }
}
