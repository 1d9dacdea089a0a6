//! The copy that is kept of a SQLite file before it is migrated.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::command_line::{failure, run};
use crate::database::{Database, connect};
use crate::released::Release;
use crate::stage::Stage;
use crate::standin::eventually;

/// With the database's file, and where its copy goes.
async fn released() -> (Stage, PathBuf, PathBuf) {
    let stage = Stage::empty(Database::sqlite()).await;
    let file = PathBuf::from(&stage.database.url["sqlite://".len()..]);
    Release::Schema20.copy_database(&file);
    let copy = file.with_extension("db.before-upgrade");
    (stage, file, copy)
}

async fn schema(file: &Path) -> i64 {
    let mut database = connect(&format!("sqlite://{}", file.display())).await;
    let schema = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(&mut database).await;
    sqlx::Connection::close(database).await.unwrap();
    schema.unwrap()
}

#[tokio::test]
async fn whatever_migrates_a_file_first_keeps_a_private_copy_that_can_be_put_back() {
    for command in [&["doctor"][..], &["restore", "backup.db"]] {
        let (stage, file, copy) = released().await;
        Release::Schema6.copy_database(stage.folder.path().join("backup.db"));
        run(&mut stage.command(command), b"").await;
        assert!(run(&mut stage.command(&["doctor"]), b"").await.1.contains("before-upgrade is kept for 7 days"));
        assert!(schema(&file).await > 20 && schema(&copy).await == 20);
        assert_eq!(stage.database_files(), [&*file, &copy]);
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o777, 0o600);
        fs::rename(&copy, &file).unwrap();
        Release::Schema20.plays_on(stage).await;
    }
}

#[tokio::test]
async fn an_upgrade_that_is_cut_off_keeps_its_first_copy_and_a_later_upgrade_replaces_it() {
    let (stage, file, copy) = released().await;
    stage.database.execute("CREATE TABLE accepted_words (in_the_way TEXT)").await;
    for _ in 0..2 {
        failure(&mut stage.command(&[])).await;
        assert_eq!([schema(&copy).await, schema(&file).await], [20, 29]);
    }
    // As if a release with schema 29 had run since.
    stage.database.execute("UPDATE health SET checks = checks + 1; DROP TABLE accepted_words").await;
    let _stage = stage.started().await;
    assert_eq!(schema(&copy).await, 29);
}

#[tokio::test]
async fn a_file_that_cannot_be_copied_is_not_migrated_until_it_can() {
    let (stage, file, copy) = released().await;
    fs::create_dir(&copy).unwrap();
    assert!(failure(&mut stage.command(&[])).await.contains("not upgraded, because it cannot first be copied"));
    assert_eq!((schema(&file).await, stage.database_files().len()), (20, 2));
    fs::remove_dir(&copy).unwrap();
    let _stage = stage.started().await;
    assert_eq!(schema(&copy).await, 20);
}

#[tokio::test]
async fn the_copy_is_deleted_after_seven_days() {
    let (stage, _, copy) = released().await;
    let mut stage = stage.started().await;
    for (hours, is_kept) in [(7 * 24 - 1, true), (7 * 24, false)] {
        let made = SystemTime::now() - Duration::from_hours(hours) + Duration::from_secs(2);
        File::options().write(true).open(&copy).unwrap().set_modified(made).unwrap();
        stage.restart().await;
        eventually(async || copy.exists() == is_kept).await;
    }
}
