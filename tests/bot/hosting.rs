//! Setting up, stopping, watching and backing up.

use futures_util::future::join_all;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use sqlx::Connection;
use tokio::process::Child;

use crate::command_line::{run, says};
use crate::database::{Database, connect};
use crate::stage::{Stage, exit_of, free_address, nonsense};
use crate::standin::{Drop, Fault, eventually};

pub fn pid(bot: &Child) -> Pid {
    Pid::from_raw(bot.id().unwrap().try_into().unwrap()).unwrap()
}

/// The status and the body, or nothing while the bot is not listening.
pub async fn get(address: &str, path: &str) -> String {
    let response =
        reqwest::Client::builder().no_proxy().build().unwrap().get(format!("http://{address}{path}")).send().await;
    match response {
        Ok(response) => format!("{} {}", response.status().as_u16(), response.text().await.unwrap()),
        Err(_) => String::new(),
    }
}

#[tokio::test]
async fn doctor_passes_a_good_set_up_and_names_every_fault_of_a_bad_one() {
    let stage = Stage::empty(Database::new().await).await;
    says(
        run(&mut stage.command(&["doctor"]), b"").await,
        true,
        &["ok   token", "ok   database", "permissions=274877959168"],
    );
    says(
        run(stage.command(&["doctor"]).env("DISCORD_TOKEN", "wrong"), b"").await,
        false,
        &["FAIL token", "Reset Token"],
    );

    stage.discord.state().endpoint_url = Some("https://example.test/old");
    std::fs::write(stage.folder.path().join("pairs.csv"), "dog,perro\ncat,gato").unwrap();
    let bad = [("DATABASE_URL", "sqlite://no/folder/games.db"), ("WORDS_DIR", "."), ("SHARD_IDS", "1")];
    let advice = ["Clear it under General Information", "folder exists", "`pairs`", "word,clue", "SHARD_COUNT"];
    says(run(stage.command(&["doctor"]).envs(bad), b"").await, false, &advice);
    assert!(stage.discord.state().identifies.is_empty());
}

#[tokio::test]
async fn after_a_clean_stop_the_database_file_alone_holds_every_move() {
    let mut stage = Stage::empty(Database::sqlite()).await.started().await;
    stage.alice.challenge(json!({}), "harps").await.public("5 letters");
    stage.bob.guess("heart").await.public("**#1**");
    let mut bot = stage.bot.take().unwrap();
    kill_process(pid(&bot), Signal::TERM).unwrap();
    assert!(exit_of(&mut bot).await.success());

    let copy = Database::sqlite();
    let [from, to] = [&stage.database, &copy].map(|database| database.url.replace("sqlite://", ""));
    std::fs::copy(from, to).unwrap();
    assert_eq!(copy.count("moves").await, 1);
}

#[tokio::test]
async fn a_signal_lets_the_answers_in_flight_finish() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut stage = Stage::new().await;
        stage.alice.challenge(json!({}), "harps").await;
        stage.discord.fail("/callback", &[Fault::RateLimit(1.5)]);
        let guess = stage.bob.command("guess", json!({"word": "heart"}));
        guess.send();
        stage.discord.until(|state| state.faults.is_empty()).await;
        let bot = stage.bot.as_mut().unwrap();
        kill_process(pid(bot), signal).unwrap();
        assert!(exit_of(bot).await.success() && guess.was_answered());
    }
}

#[tokio::test]
async fn a_signal_is_obeyed_while_the_database_is_being_opened() {
    let stage = Stage::empty(Database::sqlite()).await;
    let silent_database = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("postgres://bot@{}/games", silent_database.local_addr().unwrap());
    let mut bot = stage.spawn(&[("DATABASE_URL", &url)]);
    let _connection = silent_database.accept().await.unwrap();
    kill_process(pid(&bot), Signal::TERM).unwrap();
    assert!(exit_of(&mut bot).await.success());
}

#[tokio::test]
async fn a_second_signal_stops_at_once() {
    let mut stage = Stage::new().await;
    stage.discord.fail("/callback", &[Fault::Hang, Fault::Hang]);
    stage.bob.command("help", json!({})).send();
    stage.discord.until(|state| state.faults.len() < 2).await;
    let mut bot = stage.bot.take().unwrap();
    kill_process(pid(&bot), Signal::TERM).unwrap();
    eventually(async || stage.log().contains("stopping")).await;
    kill_process(pid(&bot), Signal::INT).unwrap();
    assert!(!exit_of(&mut bot).await.success() && !stage.log().contains("stopped, with"));
}

#[tokio::test]
async fn health_follows_the_gateway_and_the_database_and_metrics_count() {
    let (stage, address) = (Stage::empty(Database::sqlite()).await, free_address());
    let _bot = stage.launch(&[("STATUS_ADDR", &address)]).await;
    let health = async |expected: &str| eventually(async || get(&address, "/healthz").await == expected).await;
    health("200 gateway: ok\ndatabase: ok\n").await;
    stage.alice.slash("help", json!({})).await;
    stage.alice.guess("harps").await;
    let metrics = get(&address, "/metrics").await;
    for line in
        ["interactions_total{outcome=\"done\"} 1", "interactions_total{outcome=\"refused\"} 1", "shards_connected 1"]
    {
        assert!(metrics.contains(&format!("\nhiddenword_{line}\n")), "{metrics}");
    }

    let mut other_program = connect(&stage.database.url).await;
    let lock = other_program.begin_with("BEGIN IMMEDIATE").await.unwrap();
    health("503 gateway: ok\ndatabase: down\n").await;
    lock.rollback().await.unwrap();
    stage.discord.state().gateway_is_down = true;
    stage.discord.drop_connections(Drop::Reset);
    health("503 gateway: down\ndatabase: ok\n").await;
    stage.discord.state().gateway_is_down = false;
    health("200 gateway: ok\ndatabase: ok\n").await;
}

/// From SQLite into the tests' database and back, so on PostgreSQL this is also the move there.
#[tokio::test]
async fn a_backup_made_during_play_restores_everything() {
    let mut stage = Stage::empty(Database::sqlite()).await.started().await;
    let admin = stage.alice.as_admin();
    admin
        .slash("packs add", json!({"name": "ours", "file": stage.discord.upload("cañón,a deep valley".as_bytes())}))
        .await;
    admin.slash("settings set", json!({"timezone": "Asia/Tokyo", "recap": "5"})).await;
    admin.slash("daily", json!({})).await;
    admin.slash("daily", json!({"word": stage.word().await})).await.private("solved");
    admin.challenge(json!({}), "harps").await;

    for (round, next) in [Database::new().await, Database::sqlite()].into_iter().enumerate() {
        let file = format!("backup {round}?.db");
        stage.bob.guess(&nonsense(round + 90, 5)).await;
        let play = join_all(
            (0..30)
                .map(|number| stage.bob.command("guess", json!({"word": nonsense(round * 30 + number, 5)})).answer()),
        );
        let mut backup = stage.command(&["backup", &file]);
        says(tokio::join!(run(&mut backup, b""), play).0, true, &["Wrote"]);
        says(run(&mut backup, b"").await, false, &["exists already"]);
        says(run(&mut stage.command(&["restore", &file]), b"").await, false, &["already holds games"]);

        stage.kill().await;
        let _old = std::mem::replace(&mut stage.database, next);
        says(run(&mut stage.command(&["restore", &file]), b"").await, true, &["Restored"]);
        stage = stage.started().await;
        stage.bob.guess(&nonsense(round + 90, 5)).await.private("tried already");
        admin.slash("settings show", json!({})).await.private("Asia/Tokyo").private("<#5>");
        admin.slash("stats", json!({})).await.public("streak 1");
        admin.in_channel(1).slash("hangman", json!({"pack": "ours"})).await;
        admin.in_channel(1).slash("solve", json!({"word": "cañon"})).await.public("solved").public("a deep valley");
    }
}

#[tokio::test]
async fn a_backup_of_nothing_and_a_restore_of_something_else_are_refused() {
    let stage = Stage::empty(Database::sqlite()).await;
    says(run(&mut stage.command(&["backup", "copy.db"]), b"").await, false, &["Cannot back up"]);
    assert_eq!(std::fs::read_dir(&stage.folder).unwrap().count(), 0);
    std::fs::write(stage.folder.path().join("notes.txt"), "not a database, but long enough to look at").unwrap();
    says(run(&mut stage.command(&["restore", "notes.txt"]), b"").await, false, &["not a"]);
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let mut stage = Stage::new().await;
    stage.kill().await;
    let mut newer = connect(&stage.database.url).await;
    let future = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                  SELECT 999, 'future', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1;
                  DELETE FROM health";
    sqlx::raw_sql(future).execute(&mut newer).await.unwrap();
    newer.close().await.unwrap();
    let bytes = || stage.database.url.strip_prefix("sqlite://").map(|path| std::fs::read(path).unwrap());
    let before = bytes();
    says(run(&mut stage.command(&[]), b"").await, false, &["newer release"]);
    assert!(bytes() == before && stage.database.count("health").await == 0);
}
