//! The release binary connected to a stand-in, and what Linux says that it uses.

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::standin::{Discord, SERVER, TOKEN};
use crate::support::binary;

/// Where Cargo puts the release binary.
pub const BUILT: &str = env!("CARGO_BIN_EXE_hiddenword");

/// How soon the bot sees what another process has stored.
pub const UPKEEP_EVERY: Duration = Duration::from_secs(30);

pub struct Bot {
    pub discord: Discord,
    pub process: Child,
    pub start_up: Duration,
    pub folder: TempDir,
}

/// Builds afresh, because the copy that comes with a benchmark has the tests' features compiled in.
pub async fn build(target: &[&str]) {
    let mut cargo = Command::new(std::env::var("CARGO").unwrap());
    // ring's build script watches these, and would rebuild everything.
    for (name, _) in
        std::env::vars().filter(|(name, _)| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
    {
        cargo.env_remove(name);
    }
    assert!(cargo.args(["build", "--quiet"]).args(target).status().await.unwrap().success());
}

pub async fn build_unless_download() {
    if binary() == BUILT {
        build(&["--release", "--bin", "hiddenword"]).await;
    }
}

/// Not in the system's temporary folder, which may be in memory, where a commit costs nothing.
pub fn folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

pub fn ticks(count: &str) -> Duration {
    Duration::from_secs(count.parse().unwrap()) / rustix::param::clock_ticks_per_second() as u32
}

/// Returns once it has identified. It gets the limit on open files that most systems give a service.
async fn launch(binary: &Path, discord: &Discord, folder: &TempDir) -> Child {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", r#"ulimit -n 1024; exec "$0""#]).arg(binary);
    command.env_clear().envs([("DISCORD_TOKEN", TOKEN), ("DISCORD_API_URL", &discord.url), ("RUST_LOG", "error")]);
    discord.state().last_identifies.clear();
    let before = discord.state().identifies.len();
    let process = command.current_dir(folder).stdout(Stdio::null()).kill_on_drop(true).spawn().unwrap();
    discord.until(|state| state.identifies.len() > before).await;
    process
}

impl Bot {
    pub async fn start(binary: impl AsRef<Path>) -> Self {
        Self::start_in(folder(), binary).await
    }

    pub async fn start_in(folder: TempDir, binary: impl AsRef<Path>) -> Self {
        let discord = Discord::start().await;
        discord.state().trusting = true;
        let start = Instant::now();
        let process = launch(binary.as_ref(), &discord, &folder).await;
        Self { discord, process, start_up: start.elapsed(), folder }
    }

    /// A newly built bot that is in this many servers.
    pub async fn in_servers(count: u64) -> Self {
        build_unless_download().await;
        let mut bot = Self::start(binary()).await;
        bot.discord.state().servers.extend((1..count).map(|number| SERVER + number));
        bot.restart().await;
        bot
    }

    pub async fn restart(&mut self) {
        self.process.kill().await.unwrap();
        self.process = launch(binary().as_ref(), &self.discord, &self.folder).await;
    }

    pub fn database_url(&self) -> String {
        format!("sqlite://{}/hiddenword.db", self.folder.path().display())
    }

    fn proc(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.process.id().unwrap())).unwrap()
    }

    /// User and system time, over all threads.
    pub fn cpu(&self) -> Duration {
        self.proc("stat").split(' ').skip(13).take(2).map(ticks).sum()
    }

    /// In MiB.
    pub fn memory(&self, field: &str) -> f64 {
        let status = self.proc("status");
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }

    pub fn open_files(&self) -> usize {
        std::fs::read_dir(format!("/proc/{}/fd", self.process.id().unwrap())).unwrap().count()
    }
}
