//! The first run, at a terminal.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;

use rustix::termios::{LocalModes, tcgetattr};
use serde_json::json;

use crate::database::Database;
use crate::pty::Terminal;
use crate::stage::{Stage, exit_of};
use crate::standin::expected::{length, said};
use crate::standin::{Fault, TOKEN, eventually};

impl Terminal {
    async fn paste(&mut self, text: &str) {
        self.answers += 1;
        let is_hidden = || !tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ECHO);
        eventually(async || self.screen().matches("not be shown): ").count() == self.answers && is_hidden()).await;
        writeln!(self.keyboard, "{text}").unwrap();
    }
}

#[tokio::test]
async fn the_first_run_asks_until_discord_accepts_a_token_and_then_saves_it_and_plays() {
    let stage = Stage::empty(Database::sqlite()).await;
    let file = stage.folder.path().join(".env");
    fs::write(&file, "# Mine\r\nDISCORD_TOKEN=\r\nSHARD_COUNT=1\r\n").unwrap();
    stage.discord.state().faults.extend([("oauth2", Fault::Refuse(401, 0)), ("oauth2", Fault::Proxy(403))]);
    let mut terminal = Terminal::run(&stage, &[]);
    for pasted in ["100000000000000001", "wrong", TOKEN, &format!(" DISCORD_TOKEN=Bot {TOKEN} ")] {
        terminal.paste(pasted).await;
    }
    stage.discord.until(|state| state.identifies.len() == 1).await;
    stage.alice.slash("hiddenword", json!({})).await.public(length(5));
    let manager = stage.invite(1, json!({})).await.as_admin();
    let panel = manager.press(&manager.greeting().await, "Set up").await;
    manager.press(&panel, "Use this channel").await.private(said!("settings-channel-used"));
    eventually(async || manager.scrollback().iter().any(|post| post.says(length(5)))).await;
    insta::assert_snapshot!("first_run", stage.without_paths(&terminal.screen()));
    assert_eq!(fs::read_to_string(&file).unwrap(), format!("# Mine\nDISCORD_TOKEN={TOKEN}\nSHARD_COUNT=1\n"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn setup_keeps_the_old_token_until_it_has_a_good_one() {
    let stage = Stage::empty(Database::sqlite()).await;
    let file = stage.folder.path().join(".env");
    let old = "a.token.that.is.longer.than.the.new.one";
    fs::write(&file, format!("DISCORD_TOKEN={old}\n")).unwrap();
    for (last, kept) in [("", old), (TOKEN, TOKEN)] {
        let mut terminal = Terminal::run(&stage, &["setup"]);
        terminal.paste("wrong").await;
        terminal.paste(last).await;
        assert_eq!(exit_of(&mut terminal.program).await.success(), last == TOKEN);
        assert_eq!(fs::read_to_string(&file).unwrap(), format!("DISCORD_TOKEN={kept}\n"));
    }
    assert!(stage.discord.state().identifies.is_empty());
}

#[tokio::test]
async fn a_run_at_a_terminal_asks_again_after_the_token_was_reset() {
    let stage = Stage::empty(Database::sqlite()).await;
    let file = stage.folder.path().join(".env");
    fs::write(&file, "DISCORD_TOKEN=reset\n").unwrap();
    let mut terminal = Terminal::run(&stage, &[]);
    terminal.paste(TOKEN).await;
    stage.discord.until(|state| state.identifies.len() == 1).await;
    stage.alice.slash("hiddenword", json!({})).await.public(length(5));
    assert!(terminal.screen().starts_with("Discord no longer accepts the saved token."));
    assert_eq!(fs::read_to_string(&file).unwrap(), format!("DISCORD_TOKEN={TOKEN}\n"));
}
