//! The binary as a host or a terminal player meets it.

use std::process::Stdio;

use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::database::Database;
use crate::stage::Stage;
use crate::standin::TOKEN;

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

#[track_caller]
pub fn says((succeeded, output): (bool, String), success: bool, expected: &[&str]) {
    assert!(succeeded == success && expected.iter().all(|text| output.contains(text)), "{succeeded}: {output}");
    assert!(!output.contains('\u{1b}'), "piped output is plain");
}

#[tokio::test]
async fn hint_prints_the_hint_and_nothing_else() {
    assert_eq!(hiddenword("hint harps AAAAA", b"").await, (true, "+A+++\n".into()));
    assert_eq!(hiddenword("hint harps AAAAA --rules counted", b"").await, (true, "*A***\n".into()));
    says(hiddenword("hint harps hat", b"").await, false, &["5 letters"]);
}

#[tokio::test]
async fn all_three_games_play_from_a_pipe() {
    let input = b"aaaaa\r\n\xff\x1b[2J\nheart\n/board\nharps";
    says(hiddenword("play --word harps", input).await, true, &["+A+++", "letters only", "H*++*", "won in 3 guesses"]);
    says(hiddenword("play counted --word harps --tries 1", input).await, true, &["not in the word list", "You lost"]);
    says(hiddenword("play hangman --word hello", b"l\nzz\n/solve hello\n").await, true, &["_ _ L L _", "You won"]);
    says(hiddenword("play hangman --difficulty hard", b"/giveup\n").await, true, &["9 letters", "The word was"]);
    says(hiddenword("play --length 99", b"").await, false, &["from 4 to 11"]);
}

#[tokio::test]
async fn with_no_token_it_explains_how_to_get_one() {
    says(hiddenword("run", b"").await, false, &["discord.com/developers", "DISCORD_TOKEN=", "hiddenword play"]);
}

#[tokio::test]
async fn a_wrong_setting_gets_one_line_that_names_it() {
    let stage = Stage::empty(Database::sqlite()).await;
    for (name, value) in [
        ("DISCORD_TOKEN", "wrong"),
        ("DISCORD_TOKEN", "two words"),
        ("DISCORD_API_URL", "127.0.0.1"),
        ("DATABASE_URL", "mysql://bot:hunter2@localhost/games"),
        ("DATABASE_URL", "sqlite://no/such/folder/games.db"),
        ("RUST_LOG", "a=b=c"),
        ("SHARD_IDS", "0"),
        ("SHARD_COUNT", "0"),
        ("STATUS_ADDR", "9090"),
        ("STATUS_ADDR", &stage.discord.url["http://".len()..]),
    ] {
        let (succeeded, output) = run(stage.command(&[]).env(name, value), b"").await;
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
    stage.alice.slash("hiddenword", serde_json::json!({})).await.public("5 letters");
    assert!(stage.folder.path().join("hiddenword.db").exists());
}
