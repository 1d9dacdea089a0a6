//! What the binary of a release stored, posted and registered still works. Never rewrite the files in `tests/released`.
//!
//! `schema-6` is from commit 4a21418, and `schema-20` from 4a2864f. Each has a database after a clean stop, the last
//! message of each open game, and the commands as they were registered.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::clocked::Clocked;
use crate::command_line::{restore, run};
use crate::database::Database;
use crate::stage::Stage;
use crate::standin::expected::{clue, code, move_number, said, setting, tries, values, won_in, word_was, zone};
use crate::standin::{CHANNEL, Member, Place, SERVER, items};

fn path(file: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/released", file].iter().collect()
}

fn read(file: &str) -> Value {
    serde_json::from_slice(&std::fs::read(path(file)).unwrap()).unwrap()
}

#[derive(Clone, Copy)]
pub enum Release {
    Schema6,
    Schema20,
}

const RELEASES: [Release; 2] = [Release::Schema6, Release::Schema20];

impl Release {
    pub fn copy_database(self, to: impl AsRef<Path>) {
        let file = match self {
            Self::Schema6 => "schema-6/games.db",
            Self::Schema20 => "schema-20/games.db",
        };
        std::fs::copy(path(file), to).unwrap();
    }

    /// From some twenty minutes after the database was written.
    pub async fn plays_on(self, stage: Stage) {
        stage.discord.state().servers.push(SERVER + 1);
        match self {
            Self::Schema6 => schema_6_plays_on(Clocked::on(stage, "2026-12-26T17:00Z").await).await,
            Self::Schema20 => schema_20_plays_on(Clocked::on(stage, "2027-01-02T07:00Z").await).await,
        }
    }
}

#[tokio::test]
async fn a_released_database_file_opens_whole_and_plays_on() {
    for release in RELEASES {
        let stage = Stage::empty(Database::sqlite()).await;
        release.copy_database(stage.database.url.replace("sqlite://", ""));
        release.plays_on(stage).await;
    }
}

/// A backup is a SQLite file too.
#[tokio::test]
async fn a_released_backup_restores_whole_and_plays_on_even_in_a_database_that_doctor_has_created() {
    for (release, has_run_doctor) in RELEASES.into_iter().flat_map(|release| [(release, false), (release, true)]) {
        let stage = Stage::empty(Database::new().await).await;
        assert!(!has_run_doctor || run(&mut stage.command(&["doctor"]), b"").await.0);
        release.copy_database(stage.folder.path().join("backup.db"));
        restore(&stage, "backup.db").await;
        release.plays_on(stage).await;
    }
}

#[cfg(unix)]
#[tokio::test]
async fn what_a_member_deleted_under_an_earlier_release_is_gone_after_the_first_start() {
    let (stage, deleted) = (Stage::empty(Database::sqlite()).await, ["Zephyrine Quill", "QZJXVKWY"]);
    Release::Schema20.copy_database(stage.database.url.replace("sqlite://", ""));
    assert!(deleted.iter().all(|text| stage.has_on_disk(text)));
    let stage = stage.started().await;
    assert!(stage.has_on_disk("FILMY") && !deleted.iter().any(|text| stage.has_on_disk(text)));
}

async fn schema_20_plays_on(bot: Clocked) {
    let Stage { alice, bob, database, discord, .. } = &bot.stage;
    for (table, rows) in [("results", 7), ("totals", 3), ("packs WHERE bytes > 100", 1), ("race_words", 5)] {
        assert_eq!(database.count(table).await, rows, "{table}");
    }
    let settings = bot.settings().await.private(setting("family", "off")).private(setting("cooldown", "off"));
    assert_eq!(settings.private(said!("settings-races")).content().matches(" a game every ").count(), 1);
    let elsewhere = Member { server: Some(SERVER + 1), ..bob.in_channel(6) };
    elsewhere.guess("twats").await.private(said!("refuse-obscene"));
    discord.member(4).slash("daily", json!({})).await.private(said!("refuse-blocked"));
    // Bob helped with three games, and Alice solved them.
    let helped = said!("stats-figures", game = "Hangman", played = 3, rate = 100, wins = "0 wins", streak = 3);
    bob.slash("stats", json!({})).await.public(helped);

    let boards = read("schema-20/boards.json");
    let posted = |at: usize, channel: u64, place| discord.add_old_message(CHANNEL + channel, place, boards[at].clone());
    // Alice had 42 of the day's points, and Bob 9.
    let won = alice.in_channel(2).fill(&posted(1, 2, Place::Public), "Solve", "mecer").await.public(won_in(2));
    won.public(values("`member1` +9")).public(said!("ending-limit", players = "`member1`", count = 1));
    let won = bob.in_channel(1).fill(&posted(0, 1, Place::Public), "Guess", "filmy").await;
    won.public(won_in(2)).public(values("`member2` +17"));
    alice.in_channel(4).fill(&posted(4, 4, Place::Private), "Guess", "whorl").await.private(won_in(2));
    elsewhere.fill(&posted(6, 6, Place::Public), "Guess", "harps").await.public(won_in(1));
    bob.in_channel(5).press(&posted(5, 5, Place::Public), "How to play").await.private(said!("help-goal"));

    // Bob's race has every word of the pack, and no longer holds it back.
    alice.slash("hangman", json!({"pack": "class"})).await.public(said!("board-pack"));
    alice.as_admin().reupload("class").await;
    let racer = bob.in_channel(3);
    racer
        .fill(&posted(3, 3, Place::Private), "Guess", "delta")
        .await
        .private(won_in(2))
        .private(clue("a place to stay"));
    racer.press(&posted(2, 3, Place::Public), "End").await.private(said!("race-ended"));
    bot.wait("2s").await;
    assert_eq!(bot.stage.posts(&said!("race-won")).len(), 1);

    bot.wait("17h").await;
    assert_eq!(bot.stage.posts(&said!("recap-title", word = "`WHORL`", players = 2)).len(), 1);
}

async fn schema_6_plays_on(bot: Clocked) {
    let Stage { alice, bob, database, discord, .. } = &bot.stage;
    for (table, rows) in [("games", 9), ("moves", 10), ("results", 3), ("totals", 3), ("packs", 1), ("dailies", 1)] {
        assert_eq!(database.count(table).await, rows, "{table}");
    }
    let settings = alice.as_admin().slash("settings show", json!({})).await;
    let recap = format!("<#{CHANNEL}>");
    let settings = settings.private(setting("rules", &said!("choice-counted").text())).private(zone("America/Lima"));
    settings.private(setting("cooldown", &said!("seconds", count = 5).text())).private(setting("recap", &recap));
    let totals = |points: u8, wins: u8| {
        values(&[said!("points", count = points).text(), said!("wins", count = wins).text()].join(" · "))
    };
    alice.slash("leaderboard", json!({"period": "all"})).await.public(totals(31, 2)).public(totals(4, 1));
    let points = said!("points", count = 18).text();
    let daily = said!("stats-figures", game = "Daily", played = 1, rate = 100, streak = 1, best = 1, points = points);
    bob.slash("stats", json!({})).await.public(daily);

    alice.as_admin().slash("settings set", json!({"clear": "cooldown"})).await;

    // Each game is finished from the buttons that the release posted under it.
    let boards = read("schema-6/boards.json");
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
    alice.as_admin().reupload("ours").await;

    bot.wait("12h").await;
    let (_, recap) = discord.state().posts.pop().unwrap();
    recap.public(said!("recap-title", date = "26 Dec 2026", word = "`SNIPE`", players = 2));
}

#[tokio::test]
async fn every_released_command_option_and_choice_is_still_registered() {
    let stage = Stage::new().await;
    let mut commands = stage.discord.state().commands.clone();
    // The one exception, which the changelog has: nobody could play a challenge in direct messages.
    let challenge = commands.iter_mut().find(|command| command["name"] == "challenge").unwrap();
    challenge["contexts"].as_array_mut().unwrap().push(json!(1));
    for release in ["schema-6", "schema-20"] {
        assert_all_kept(items(&read(&format!("{release}/commands.json"))), &commands);
    }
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
