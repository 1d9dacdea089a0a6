//! The binary at a terminal.

use std::fs::File;
use std::io::Read;
use std::sync::Arc;

use parking_lot::Mutex;
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};
use tokio::process::Child;

use crate::stage::Stage;

pub const COLUMNS: u16 = 40;

pub struct Terminal {
    pub keyboard: File,
    screen: Arc<Mutex<Vec<u8>>>,
    pub program: Child,
    /// How many prompts have been answered.
    pub answers: usize,
}

impl Terminal {
    pub fn run(stage: &Stage, arguments: &[&str]) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let keyboard = File::from(openpt(flags).unwrap());
        unlockpt(&keyboard).unwrap();
        tcsetwinsize(&keyboard, Winsize { ws_row: 24, ws_col: COLUMNS, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
        let device = || ioctl_tiocgptpeer(&keyboard, flags).unwrap();
        let mut command = stage.command(arguments);
        command.env_remove("DISCORD_TOKEN").env("RUST_LOG", "warn");
        let program = command.stdin(device()).stdout(device()).stderr(device()).spawn().unwrap();
        let (screen, mut output) = (Arc::<Mutex<Vec<u8>>>::default(), keyboard.try_clone().unwrap());
        let (shown, mut buffer) = (Arc::clone(&screen), [0; 1024]);
        std::thread::spawn(move || {
            while let Ok(count @ 1..) = output.read(&mut buffer) {
                shown.lock().extend(&buffer[..count]);
            }
        });
        Self { keyboard, screen, program, answers: 0 }
    }

    pub fn screen(&self) -> String {
        String::from_utf8_lossy(&self.screen.lock()).replace('\r', "")
    }
}
