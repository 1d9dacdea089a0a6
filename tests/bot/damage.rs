//! A damaged SQLite file is called that, by every command and by `/healthz`, and a backup mends it.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

use serde_json::json;
use sqlx::Connection;

use crate::command_line::{run, says};
use crate::database::{Database, connect};
use crate::hosting::get;
use crate::past_games::add_past_games;
use crate::stage::{Stage, free_address};
use crate::standin::{SERVER, eventually};

const ADVICE: [&str; 2] = ["is damaged", "hiddenword restore"];

/// A stopped bot with three open games and a history, all in the main file and in `backup.db`.
async fn backed_up() -> (Stage, PathBuf) {
    let mut stage = Stage::empty(Database::sqlite()).await.started().await;
    stage.open_three_games().await;
    stage.kill().await;
    add_past_games(&stage.database.url, SERVER, stage.alice.id, 5000).await;
    let mut connection = connect(&stage.database.url).await;
    sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    says(run(&mut stage.command(&["backup", "backup.db"]), b"").await, true, &["Wrote"]);
    let path = stage.database.url.replace("sqlite://", "").into();
    (stage, path)
}

fn zero_second_half(file: &File, size: u64) {
    file.write_all_at(&vec![0; size as usize / 2], size / 2).unwrap();
}

fn damage(path: &PathBuf, how: fn(&File, u64)) {
    how(&File::options().write(true).open(path).unwrap(), fs::metadata(path).unwrap().len());
}

async fn restores_and_plays_on(mut stage: Stage) {
    stage.database = Database::sqlite();
    says(run(&mut stage.command(&["restore", "backup.db"]), b"").await, true, &["Restored"]);
    says(run(&mut stage.command(&["doctor"]), b"").await, true, &["ok   database"]);
    stage.started().await.win_three_games(0).await;
}

#[tokio::test]
async fn a_file_that_is_zeroed_cut_or_overwritten_is_called_damaged() {
    let ways: [fn(&File, u64); 3] = [
        zero_second_half,
        |file, size| file.set_len(size / 2).unwrap(),
        |file, _| file.write_all_at(&[b'x'; 100], 0).unwrap(),
    ];
    for how in ways {
        let (stage, path) = backed_up().await;
        damage(&path, how);
        for arguments in [&["doctor"][..], &["backup", "copy.db"]] {
            let (succeeded, output) = run(&mut stage.command(arguments), b"").await;
            assert!(!output.contains("folder exists"), "{output}");
            says((succeeded, output), false, &ADVICE);
        }
        // It stops if it finds out within a second, and otherwise logs it.
        let bot = stage.spawn(&[]);
        eventually(async || ADVICE.iter().all(|text| stage.log().contains(text))).await;
        drop(bot);

        fs::copy(&path, stage.folder.path().join("bad.db")).unwrap();
        let mut restore = stage.command(&["restore", "bad.db"]);
        says(run(restore.env("DATABASE_URL", "sqlite://new.db"), b"").await, false, &["try an earlier one"]);
        restores_and_plays_on(stage).await;
    }
}

#[tokio::test]
async fn damage_met_while_running_fails_the_health_check() {
    let ((stage, path), address) = (backed_up().await, free_address());
    let mut bot = stage.launch(&[("STATUS_ADDR", &address)]).await;
    eventually(async || get(&address, "/healthz").await.starts_with("200")).await;
    damage(&path, zero_second_half);
    stage.alice.slash("privacy export", json!({})).await.private("went wrong");
    assert_eq!(get(&address, "/healthz").await, "503 gateway: ok\ndatabase: damaged; restore a backup\n");
    assert!(ADVICE.iter().all(|text| stage.log().contains(text)));
    bot.kill().await.unwrap();
    restores_and_plays_on(stage).await;
}
