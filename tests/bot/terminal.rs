//! `hiddenword play` at a keyboard, and from a pipe.

use std::io::Write;

use rustix::termios::{LocalModes, tcgetattr};

use crate::command_line::hiddenword;
use crate::database::Database;
use crate::pty::{COLUMNS, Terminal};
use crate::stage::{Stage, exit_of};
use crate::standin::expected::{said, values};
use crate::standin::{Expected, eventually};

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";
const BACKSPACE: &str = "\x7f";
/// A line editor asks the terminal to mark pastes each time that it starts to read a line.
const READING: &str = "\x1b[?2004h";

impl Terminal {
    async fn press(&mut self, keys: &str) {
        self.answers += 1;
        let is_raw = || !tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ICANON);
        eventually(async || self.screen().matches(READING).count() == self.answers && is_raw()).await;
        write!(self.keyboard, "{keys}").unwrap();
    }

    fn text(&self) -> String {
        anstream::adapter::strip_str(&self.screen()).to_string()
    }

    /// Waits for `expected`, wherever its lines were wrapped.
    async fn shows(&self, expected: Expected) {
        let expected = values(&expected.text().replace('\n', " "));
        eventually(async || expected.is_in(&self.text().replace('\n', " "))).await;
    }
}

#[tokio::test]
async fn a_player_gets_help_edits_earlier_lines_plays_again_and_leaves() {
    let stage = Stage::empty(Database::sqlite()).await;
    let mut terminal = Terminal::run(&stage, &["play", "--word", "harps"]);
    terminal.press("/help\r").await;
    terminal.shows(said!("terminal-help")).await;
    terminal.press("harms\r").await;
    terminal.press(&format!("{UP}{LEFT}{BACKSPACE}p\r")).await;
    terminal.shows(said!("terminal-won", guesses = 2)).await;
    terminal.shows(said!("terminal-again")).await;
    terminal.press("\r").await;
    terminal.press("/giveup\r").await;
    terminal.press("play\r").await;
    terminal.press("quit\r").await;
    assert!(exit_of(&mut terminal.program).await.success());
    let text = terminal.text();
    assert_eq!(text.matches("HiddenWord · classic").count(), 3, "{text}");
    assert!(text.lines().all(|line| line.chars().count() <= COLUMNS.into()), "{text}");
}

#[tokio::test]
async fn no_control_c_and_control_d_each_leave_the_terminal_as_it_was() {
    let stage = Stage::empty(Database::sqlite()).await;
    for keys in [&["harps\r", "n\r"][..], &["\x03"], &["\x04"]] {
        let mut terminal = Terminal::run(&stage, &["play", "--word", "harps"]);
        for keys in keys {
            terminal.press(keys).await;
        }
        assert!(exit_of(&mut terminal.program).await.success());
        assert!(tcgetattr(&terminal.keyboard).unwrap().local_modes.contains(LocalModes::ECHO | LocalModes::ICANON));
    }
}

#[tokio::test]
async fn quit_is_a_guess_in_a_game_of_four_letters() {
    let stage = Stage::empty(Database::sqlite()).await;
    let mut terminal = Terminal::run(&stage, &["play", "--word", "quit"]);
    for keys in ["help\r", "quit\r", "quit\r"] {
        terminal.press(keys).await;
    }
    terminal.shows(said!("terminal-won", guesses = 2)).await;
    assert!(exit_of(&mut terminal.program).await.success());
}

#[tokio::test]
async fn a_pipe_plays_one_game_unwrapped_and_its_every_word_is_a_guess() {
    let (succeeded, output) = hiddenword("play --word harps", b"quit\nheart\nharps\n\nharps\n").await;
    assert!(succeeded && output.contains("1 HEART H*++*") && said!("rule-classic").is_in(&output), "{output}");
    assert!(said!("terminal-won", guesses = 2).is_in(output.lines().last().unwrap()), "{output}");
}
