//! The binary as a host or a terminal player meets it.

use std::process::Stdio;

use insta::assert_snapshot;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::database::Database;
use crate::stage::Stage;
use crate::standin::TOKEN;
use crate::standin::expected::{length, said};

/// Whether it succeeded, and all that it printed.
pub async fn run(command: &mut Command, input: &[u8]) -> (bool, String) {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input).await;
    let output = child.wait_with_output().await.unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

pub async fn hiddenword(arguments: &str, input: &[u8]) -> (bool, String) {
    let stage = Stage::empty(Database::sqlite()).await;
    run(stage.command(&arguments.split(' ').collect::<Vec<_>>()).env_remove("DISCORD_TOKEN"), input).await
}

pub async fn backup(stage: &Stage, file: &str) {
    let wrote = format!("Wrote {file}. `hiddenword restore` reads it into an empty database.\n");
    assert_eq!(run(&mut stage.command(&["backup", file]), b"").await, (true, wrote));
}

pub async fn restore(stage: &Stage, file: &str) {
    let restored = format!("Restored {file}. Start the bot to go on playing.\n");
    assert_eq!(run(&mut stage.command(&["restore", file]), b"").await, (true, restored));
}

/// All that a command printed, which has to have failed.
pub async fn failure(command: &mut Command) -> String {
    let (succeeded, output) = run(command, b"").await;
    assert!(!succeeded, "{output}");
    output
}

#[tokio::test]
async fn hint_prints_the_hint_and_nothing_else() {
    assert_eq!(hiddenword("hint harps AAAAA", b"").await, (true, "+A+++\n".into()));
    assert_eq!(hiddenword("hint harps AAAAA --rules counted", b"").await, (true, "*A***\n".into()));
}

#[tokio::test]
async fn a_file_of_answers_that_is_missing_is_named() {
    let cause = std::fs::File::open("missing.txt").unwrap_err().to_string();
    let refusal = said!("terminal-file-refused", path = "missing.txt", cause = cause).text() + "\n";
    assert_eq!(hiddenword("coach --all --answers missing.txt", b"").await, (false, refusal));
}

#[tokio::test]
async fn with_no_token_it_explains_how_to_get_one() {
    let stage = Stage::empty(Database::sqlite()).await;
    assert_snapshot!(failure(stage.command(&["run"]).env_remove("DISCORD_TOKEN")).await);
}

#[tokio::test]
async fn a_wrong_setting_gets_one_line_that_names_it() {
    let stage = Stage::empty(Database::sqlite()).await;
    for (name, value) in [
        ("DISCORD_TOKEN", "wrong"),
        ("DISCORD_TOKEN", "two words"),
        ("DISCORD_TOKEN_FILE", "hunter2"),
        ("HTTPS_PROXY", "http://me:hunter2@"),
        ("DISCORD_API_URL", "127.0.0.1"),
        ("DATABASE_URL", "mysql://bot:hunter2@localhost/games"),
        ("DATABASE_URL", "sqlite://no/such/folder/games.db"),
        ("DATABASE_URL", "postgres://bot:hunter2"),
        ("RUST_LOG", "a=b=c"),
        ("SHARD_IDS", "0"),
        ("SHARD_COUNT", "0"),
        ("STATUS_ADDR", "9090"),
        ("STATUS_ADDR", &stage.discord.url["http://".len()..]),
    ] {
        let mut command = stage.command(&[]);
        if name == "DISCORD_TOKEN_FILE" {
            command.env_remove("DISCORD_TOKEN");
        }
        let (succeeded, output) = run(command.env(name, value), b"").await;
        assert!(
            !succeeded && output.lines().count() == 1 && output.contains(name) && !output.contains("hunter2"),
            "{output}"
        );
    }
}

#[tokio::test]
async fn a_token_in_a_file_is_all_that_a_host_needs() {
    let stage = Stage::empty(Database::sqlite()).await;
    std::fs::write(stage.folder.path().join(".env"), format!("\u{feff}DISCORD_TOKEN = Bot {TOKEN}\r\n")).unwrap();
    let _bot = stage.launch(&[("DISCORD_TOKEN", ""), ("DATABASE_URL", "")]).await;
    stage.alice.slash("hiddenword", serde_json::json!({})).await.public(length(5));
    assert!(stage.folder.path().join("hiddenword.db").exists());
}

#[tokio::test]
async fn output_that_nobody_reads_any_more_is_no_failure() {
    let stage = Stage::empty(Database::sqlite()).await;
    for arguments in [&["doctor"][..], &["backup", "copy.db"]] {
        let (_, closed) = std::io::pipe().unwrap();
        assert!(stage.command(arguments).stdout(closed).status().await.unwrap().success());
    }
}
