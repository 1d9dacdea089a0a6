//! Setting up, watching and backing up.

use futures_util::future::join_all;
use insta::assert_snapshot;
use serde_json::json;
use sqlx::Connection;

use crate::command_line::{backup, failure, restore, run};
use crate::database::{Database, connect};
use crate::stage::{Stage, free_address, nonsense};
use crate::standin::expected::{clue, said, setting, won_in, zone};
use crate::standin::roles::BOTS_ROLE;
use crate::standin::{Drop, SERVER, eventually};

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
    let stage = Stage::empty(Database::sqlite()).await;
    let (is_healthy, good) = run(&mut stage.command(&["doctor"]), b"").await;
    assert!(is_healthy);
    let wrong_token = failure(stage.command(&["doctor"]).env("DISCORD_TOKEN", "wrong")).await;

    stage.discord.state().servers.extend(SERVER + 1..SERVER + 250);
    stage.discord.change_role(BOTS_ROLE, |role| role.permissions = 0);
    assert!(run(&mut stage.command(&["doctor"]), b"").await.0);
    stage.discord.state().endpoint_url = Some("https://example.test/old");
    stage.discord.state().is_public = true;
    stage.discord.state().gateway_is_down = true;
    std::fs::write(stage.folder.path().join("pairs.csv"), "dog,perro\ncat,gato").unwrap();
    let file = "# Mine\nDATABSE_URL=postgres://bot:hunter2@db/games\nsecret.token==\nRUST_LOG=info";
    std::fs::write(stage.folder.path().join(".env"), file).unwrap();
    std::fs::write(stage.folder.path().join(".env.txt"), "").unwrap();
    let bad = [
        ("DATABASE_URL", "sqlite://no/folder/games.db"),
        ("WORDS_DIR", "."),
        ("SHARD_IDS", "1"),
        ("SHARD_CONT", "2"),
        ("PORT", "8080"),
    ];
    let all_wrong = failure(stage.command(&["doctor"]).envs(bad)).await;
    let reports =
        [good, wrong_token, all_wrong].join("---\n").replace(&stage.discord.url["http://".len()..], "DISCORD");
    let without_sizes = |line| if str::starts_with(line, "ok   space: ") { "ok   space: SIZES" } else { line };
    assert_snapshot!("doctor", stage.without_paths(&Vec::from_iter(reports.lines().map(without_sizes)).join("\n")));
    assert!(stage.discord.state().identifies.is_empty());
}

#[tokio::test]
async fn doctor_gives_the_databases_size_and_a_sqlite_files_free_space() {
    let stage = Stage::empty(Database::new().await).await;
    let report = run(&mut stage.command(&["doctor"]), b"").await.1;
    let expected = match stage.database.url.strip_prefix("sqlite://") {
        Some(file) => format!("takes {:.2} kB, and ", std::fs::metadata(file).unwrap().len() as f64 / 1000.0),
        None => " MB; its server knows how much is free".to_owned(),
    };
    assert!(report.contains(&expected), "{report}");
}

#[tokio::test]
async fn a_start_says_whether_anyone_can_add_the_bot() {
    let mut stage = Stage::new().await;
    assert!(!stage.log().contains("Public Bot"));
    stage.discord.state().is_public = true;
    stage.restart().await;
    assert!(stage.log().contains("Anyone can add this bot") && stage.log().contains("Public Bot"));
}

#[cfg(unix)]
#[tokio::test]
async fn the_database_is_the_file_that_was_typed() {
    let stage = Stage::empty(Database::sqlite()).await;
    let doctor =
        async |url: &str| stage.without_paths(&run(stage.command(&["doctor"]).env("DATABASE_URL", url), b"").await.1);
    let folder = stage.folder.path();
    std::fs::create_dir_all(folder.join("my games")).unwrap();
    assert!(doctor("sqlite://my games/#1.db").await.contains("ok   database: FOLDER/my games/#1.db did not exist"));

    std::fs::create_dir_all(folder.join("C/data")).unwrap();
    std::fs::rename(folder.join("my games/#1.db"), folder.join("C/data/bot.db")).unwrap();
    assert!(doctor("sqlite://C:/data/bot.db").await.contains("FAIL database: DATABASE_URL names a Windows drive"));
    assert!(doctor("sqlite://C/data/bot.db").await.contains("ok   database: FOLDER/C/data/bot.db opens"));
}

#[tokio::test]
async fn health_follows_the_gateway_and_the_database_and_metrics_count() {
    let (stage, address) = (Stage::empty(Database::sqlite()).await, free_address());
    let _bot = stage.launch(&[("STATUS_ADDR", &address)]).await;
    let health = async |expected: &str| eventually(async || get(&address, "/healthz").await == expected).await;
    health("200 gateway: ok\ndatabase: ok\n").await;
    assert!(run(stage.command(&["health"]).env("STATUS_ADDR", &address), b"").await.0);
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
    admin.slash("daily", json!({"word": stage.word().await})).await.private(won_in(1));
    admin.challenge(json!({}), "harps").await;

    for (round, next) in [Database::new().await, Database::sqlite()].into_iter().enumerate() {
        let file = format!("backup {round}?.db");
        stage.bob.guess(&nonsense(round + 90, 5)).await;
        let play = join_all(
            (0..30)
                .map(|number| stage.bob.command("guess", json!({"word": nonsense(round * 30 + number, 5)})).answer()),
        );
        tokio::join!(backup(&stage, &file), play);
        let taken = format!("{file} exists already. Choose another name, so that no backup is lost.\n");
        assert_eq!(failure(&mut stage.command(&["backup", &file])).await, taken);
        let not_empty = format!(
            "Cannot restore {file} into the database at DATABASE_URL: \
             the database already holds games or settings; point DATABASE_URL at a new one\n"
        );
        assert_eq!(failure(&mut stage.command(&["restore", &file])).await, not_empty);

        stage.kill().await;
        let _old = std::mem::replace(&mut stage.database, next);
        restore(&stage, &file).await;
        stage = stage.started().await;
        stage.bob.guess(&nonsense(round + 90, 5)).await.private(said!("refuse-repeated"));
        let settings = admin.slash("settings show", json!({})).await.private(zone("Asia/Tokyo"));
        settings.private(setting("recap", "<#5>")).private(setting("cooldown", "off"));
        admin.slash("stats", json!({})).await.public(said!("stats-figures", streak = 1));
        admin.in_channel(1).slash("hangman", json!({"pack": "ours"})).await;
        admin
            .in_channel(1)
            .slash("solve", json!({"word": "cañon"}))
            .await
            .public(won_in(1))
            .public(clue("a deep valley"));
    }
}

#[tokio::test]
async fn a_backup_of_nothing_and_a_restore_of_something_else_are_refused() {
    let stage = Stage::empty(Database::sqlite()).await;
    let nothing = failure(&mut stage.command(&["backup", "copy.db"])).await;
    assert_eq!(std::fs::read_dir(&stage.folder).unwrap().count(), 0);
    std::fs::write(stage.folder.path().join("notes.txt"), "not a database, but long enough to look at").unwrap();
    assert_snapshot!("no_database", nothing + &failure(&mut stage.command(&["restore", "notes.txt"])).await);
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
    assert_snapshot!("newer_database", stage.without_paths(&failure(&mut stage.command(&[])).await));
    assert!(bytes() == before && stage.database.count("health").await == 0);
}
