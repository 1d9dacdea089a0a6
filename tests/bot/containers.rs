//! What Docker, a game panel or a hosting platform gives the bot in place of a terminal and a `.env` file.

use std::fs;
use std::process::Stdio;

use serde_json::json;
use tokio::io::AsyncWriteExt;

use crate::command_line::{failure, run};
use crate::database::Database;
use crate::hosting::get;
use crate::stage::{Stage, free_address};
use crate::standin::expected::{length, won_in};
use crate::standin::{Drop, TOKEN, eventually};

async fn stage() -> Stage {
    Stage::empty(Database::sqlite()).await
}

#[tokio::test]
async fn quotes_in_the_environment_and_a_folder_called_env_do_no_harm() {
    let stage = stage().await;
    let folder = stage.folder.path();
    [".env", "my lists"].iter().for_each(|name| fs::create_dir(folder.join(name)).unwrap());
    fs::write(folder.join("my lists/club.txt"), "harps").unwrap();
    let (token, url) = (format!("\"{TOKEN}\""), format!("'{}'", stage.discord.url));
    let quoted = [
        ("DISCORD_TOKEN", &*token),
        ("DISCORD_API_URL", &url),
        ("DATABASE_URL", "'sqlite://club.db'"),
        ("WORDS_DIR", "\"my lists\""),
        ("SHARD_COUNT", "'1'"),
        ("STATUS_ADDR", "\"\""),
        ("RUST_LOG", "'warn' # quiet"),
    ];
    let _bot = stage.launch(&quoted).await;
    stage.alice.slash("hiddenword", json!({"pack": "club"})).await;
    stage.bob.guess("harps").await.public(won_in(1));
    assert!(folder.join("club.db").exists() && stage.log().contains("`.env` is a folder"));
}

#[tokio::test]
async fn the_token_can_come_from_a_secrets_file_however_that_was_saved() {
    let stage = stage().await;
    let write = |name: &str, bytes: &[u8]| fs::write(stage.folder.path().join(name), bytes).unwrap();
    let doctor = async |token: &str| run(stage.command(&["doctor"]).env("DISCORD_TOKEN", token), b"").await;
    write(".env", b"DISCORD_TOKEN=stale\nDISCORD_TOKEN_FILE=secret");
    assert!(doctor("").await.1.contains("FAIL token: Cannot read the file that DISCORD_TOKEN_FILE names"));
    write("secret", b"\n");
    assert!(doctor("").await.1.contains("FAIL token: The file that DISCORD_TOKEN_FILE names is empty"));
    assert!(doctor(TOKEN).await.0, "the environment wins");

    let powershell = Vec::from_iter(format!("\u{feff}{TOKEN}\r\n").encode_utf16().flat_map(u16::to_le_bytes));
    for file in [powershell, format!("DISCORD_TOKEN='{TOKEN}'").into(), format!("{TOKEN}\n").into()] {
        write("secret", &file);
        let (is_healthy, report) = doctor("").await;
        assert!(is_healthy && report.contains("DISCORD_TOKEN is ignored"), "{report}");
    }
    let _bot = stage.launch(&[("DISCORD_TOKEN", "")]).await;
    stage.alice.slash("hiddenword", json!({})).await.public(length(5));
}

#[tokio::test]
async fn a_console_that_is_only_a_pipe_is_asked_for_the_token() {
    let stage = stage().await;
    let mut command = stage.command(&[]);
    command.env_remove("DISCORD_TOKEN").stdin(Stdio::piped()).stdout(stage.log_file()).stderr(stage.log_file());
    let mut bot = command.spawn().unwrap();
    for (asked, typed) in [("Paste it here and press Enter.", "wrong"), ("press Enter to stop.", TOKEN)] {
        eventually(async || stage.log().trim_end().ends_with(asked)).await;
        bot.stdin.as_mut().unwrap().write_all(format!("{typed}\r\n").as_bytes()).await.unwrap();
    }
    stage.discord.until(|state| state.identifies.len() == 1).await;
    stage.alice.slash("hiddenword", json!({})).await.public(length(5));
    assert_eq!(fs::read_to_string(stage.folder.path().join(".env")).unwrap(), format!("DISCORD_TOKEN={TOKEN}\n"));
}

#[tokio::test]
async fn a_platforms_port_is_opened_only_when_the_host_asks() {
    let (stage, address) = (stage().await, free_address());
    let settings = [("PORT", address.split_once(':').unwrap().1), ("STATUS_ADDR", "127.0.0.1:$PORT")];
    for is_asked in [false, true] {
        let settings = &settings[..=usize::from(is_asked)];
        let report = run(stage.command(&["doctor"]).envs(settings.iter().copied()), b"").await.1;
        assert_eq!(report.contains("STATUS_ADDR=0.0.0.0:$PORT"), !is_asked);
        let mut bot = stage.launch(settings).await;
        assert_eq!(get(&address, "/healthz").await.contains("database: ok"), is_asked);
        bot.kill().await.unwrap();
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_health_check_follows_the_bot_through_an_outage_and_a_crash_with_no_port() {
    let (stage, socket) = (stage().await, [("HEALTH_SOCKET", "health.sock")]);
    let becomes = async |is_well: bool, text: &str| {
        eventually(async || run(stage.command(&["health"]).envs(socket), b"").await == (is_well, text.to_owned())).await
    };
    assert!(failure(&mut stage.command(&["health"])).await.contains("HEALTH_SOCKET"));
    for _ in 0..2 {
        becomes(false, "The bot is not running, or does not answer.\n").await;
        let mut bot = stage.launch(&socket).await;
        becomes(true, "gateway: ok\ndatabase: ok\n").await;
        stage.discord.state().gateway_is_down = true;
        stage.discord.drop_connections(Drop::Reset);
        becomes(false, "gateway: down\ndatabase: ok\n").await;
        bot.kill().await.unwrap();
        stage.discord.state().gateway_is_down = false;
    }
}
