//! A damaged SQLite file is called that, by every command and by `/healthz`, and a backup mends it.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;

use serde_json::json;
use sqlx::Connection;

use crate::command_line::{backup, failure, restore, run};
use crate::database::{Database, connect};
use crate::hosting::get;
use crate::past_games::add_past_games;
use crate::stage::{Stage, free_address};
use crate::standin::expected::said;
use crate::standin::{SERVER, eventually};

const ADVICE: &str = "it is damaged. Stop the bot, point DATABASE_URL at a new database, \
    and restore your latest backup with `hiddenword restore FILE`";

/// A stopped bot with three open games and a history, all in the main file and in `backup.db`.
async fn backed_up() -> (Stage, PathBuf) {
    let mut stage = Stage::empty(Database::sqlite()).await.started().await;
    stage.open_three_games().await;
    stage.kill().await;
    add_past_games(&stage.database.url, SERVER, stage.alice.id, 5000).await;
    let mut connection = connect(&stage.database.url).await;
    sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    backup(&stage, "backup.db").await;
    let path = stage.database.url.replace("sqlite://", "").into();
    (stage, path)
}

fn zero_second_half(mut file: &File, size: u64) {
    file.seek(SeekFrom::Start(size / 2)).unwrap();
    file.write_all(&vec![0; size as usize / 2]).unwrap();
}

fn damage(path: &PathBuf, how: fn(&File, u64)) {
    how(&File::options().write(true).open(path).unwrap(), fs::metadata(path).unwrap().len());
}

async fn restores_and_plays_on(mut stage: Stage) {
    stage.database = Database::sqlite();
    restore(&stage, "backup.db").await;
    assert!(run(&mut stage.command(&["doctor"]), b"").await.0);
    stage.started().await.win_three_games(0).await;
}

#[tokio::test]
async fn a_file_that_is_zeroed_cut_or_overwritten_is_called_damaged() {
    let ways: [fn(&File, u64); 3] = [
        zero_second_half,
        |file, size| file.set_len(size / 2).unwrap(),
        |mut file, _| file.write_all(&[b'x'; 100]).unwrap(),
    ];
    for how in ways {
        let (stage, path) = backed_up().await;
        damage(&path, how);
        let doctor = stage.without_paths(&failure(&mut stage.command(&["doctor"])).await);
        let finding = format!("FAIL database: Cannot use the database at DATABASE_URL (DATABASE): {ADVICE}.");
        assert_eq!(doctor.lines().nth(1), Some(&*finding));
        let refusal = format!("Cannot back up the database at DATABASE_URL to copy.db: {ADVICE}\n");
        assert_eq!(failure(&mut stage.command(&["backup", "copy.db"])).await, refusal);
        // It stops if it finds out within a second, and otherwise logs it.
        let bot = stage.spawn(&[]);
        eventually(async || stage.log().contains(ADVICE)).await;
        drop(bot);

        fs::copy(&path, stage.folder.path().join("bad.db")).unwrap();
        assert_eq!(
            failure(stage.command(&["restore", "bad.db"]).env("DATABASE_URL", "sqlite://new.db")).await,
            "Cannot restore bad.db into the database at DATABASE_URL: \
             that file is damaged, or not a backup; try an earlier one\n"
        );
        restores_and_plays_on(stage).await;
    }
}

#[tokio::test]
async fn damage_met_while_running_fails_the_health_check() {
    let ((stage, path), address) = (backed_up().await, free_address());
    let mut bot = stage.launch(&[("STATUS_ADDR", &address)]).await;
    eventually(async || get(&address, "/healthz").await.starts_with("200")).await;
    damage(&path, zero_second_half);
    stage.alice.slash("privacy export", json!({})).await.private(said!("answer-failed"));
    assert_eq!(get(&address, "/healthz").await, "503 gateway: ok\ndatabase: damaged; restore a backup\n");
    assert!(stage.log().contains(ADVICE));
    bot.kill().await.unwrap();
    restores_and_plays_on(stage).await;
}
