//! The database is locked, full or read-only, or a member floods the bot.

use futures_util::future::join_all;
use serde_json::json;
use sqlx::Connection;

use crate::command_line::failure;
use crate::database::{Database, connect};
use crate::stage::Stage;
use crate::standin::expected::{code, length, move_number, said};
use crate::standin::{Place, eventually};

pub async fn after_one_guess(stage: Stage) -> Stage {
    stage.alice.challenge(json!({}), "harps").await.public(length(5));
    stage.bob.guess("heart").await.public(move_number(1));
    stage
}

pub async fn apologises(stage: &Stage) {
    stage.bob.guess("hello").await.private(said!("answer-failed"));
    assert!(stage.log().contains("the database failed") && !stage.has_told("HARPS"));
}

pub async fn has_recovered(stage: &Stage) {
    stage.bob.guess("hello").await.public(move_number(2));
}

#[tokio::test]
async fn a_locked_database() {
    let stage = after_one_guess(Stage::empty(Database::sqlite()).await.started().await).await;
    let mut other_program = connect(&stage.database.url).await;
    let lock = other_program.begin_with("BEGIN IMMEDIATE").await.unwrap();
    apologises(&stage).await;
    lock.rollback().await.unwrap();
    has_recovered(&stage).await;
}

/// A limit on the size of the bot's files stands in for a full disk.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let mut stage = Stage::empty(Database::sqlite()).await;
    // Otherwise the limit would end the process, which a full disk does not.
    stage.wrapper = &["/bin/sh", "-c", r#"trap "" XFSZ; exec "$0" "$@""#];
    let stage = after_one_guess(stage.started().await).await;
    let limit = |current| {
        prlimit(stage.bot.as_ref().map(crate::signals::pid), Resource::Fsize, Rlimit { current, maximum: None })
            .unwrap()
    };
    limit(Some(std::fs::metadata(format!("{}-wal", &stage.database.url["sqlite://".len()..])).unwrap().len()));
    apologises(&stage).await;
    limit(None);
    has_recovered(&stage).await;
}

#[tokio::test]
async fn a_read_only_database_is_refused_at_the_start_and_loses_nothing() {
    let mut stage = after_one_guess(Stage::empty(Database::sqlite()).await.started().await).await;
    stage.kill().await;
    let read_only = format!("{}?mode=ro", stage.database.url);
    insta::assert_snapshot!(
        "read_only",
        stage.without_paths(&failure(stage.command(&[]).env("DATABASE_URL", read_only)).await)
    );
    has_recovered(&stage.started().await).await;
}

#[tokio::test]
async fn one_member_flooding_gets_busy_while_others_play() {
    let stage = after_one_guess(Stage::empty(Database::sqlite()).await.started().await).await;
    // The lock makes the flood pile up, however fast the machine.
    let mut other_program = connect(&stage.database.url).await;
    let lock = other_program.begin_with("BEGIN IMMEDIATE").await.unwrap();
    let start = |_| stage.alice.in_channel(1).command("hangman", json!({}));
    let flood: Vec<_> = (0..120).map(start).collect();
    flood.iter().for_each(|command| command.send());
    eventually(async || flood.iter().filter(|command| command.was_answered()).count() >= 120 - 64).await;
    stage.bob.slash("board", json!({})).await.public(code("H _ _ _ _"));
    lock.rollback().await.unwrap();
    has_recovered(&stage).await;
    let answers = join_all(flood.into_iter().map(|command| command.shown())).await;
    let busy = answers.iter().filter(|answer| answer.place == Place::Private && answer.says(said!("answer-busy")));
    assert_eq!(busy.count(), 120 - 64);
}
