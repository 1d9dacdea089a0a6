//! A stand-in, a database, and the built binary connected to both.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};

use sqlx::AssertSqlSafe;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::database::{Database, connect};
use crate::standin::{Discord, Expected, GLOBAL_LIMIT, Member, Shown, TIMEOUT, TOKEN, eventually, rules};

pub struct Stage {
    pub discord: Discord,
    pub database: Database,
    /// The bot's working folder, which also holds its log.
    pub folder: TempDir,
    pub bot: Option<Child>,
    pub alice: Member,
    pub bob: Member,
    /// A program and its arguments, to start the binary through.
    pub wrapper: &'static [&'static str],
}

impl Stage {
    pub async fn new() -> Self {
        Self::empty(Database::new().await).await.started().await
    }

    /// With no bot running yet.
    pub async fn empty(database: Database) -> Self {
        rules::prepare();
        let discord = Discord::start().await;
        let (alice, bob) = (discord.member(1), discord.member(2));
        Self { discord, database, folder: TempDir::new().unwrap(), bot: None, alice, bob, wrapper: &[] }
    }

    pub async fn started(mut self) -> Self {
        self.bot = Some(self.launch(&[]).await);
        self
    }

    /// The binary, with an environment that can reach nothing but the stand-in.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let binary = crate::support::binary();
        let line = [self.wrapper, &[&binary], arguments].concat();
        let mut command = Command::new(line[0]);
        command.args(&line[1..]).current_dir(&self.folder).stdin(Stdio::null()).kill_on_drop(true).env_clear();
        command.env("DISCORD_API_URL", &self.discord.url).env("DISCORD_TOKEN", TOKEN);
        command.env("DATABASE_URL", &self.database.url).env("RUST_LOG", "trace");
        command
    }

    pub fn spawn(&self, settings: &[(&str, &str)]) -> Child {
        self.discord.state().last_identifies.clear();
        let log = self.log_file();
        self.command(&[]).envs(settings.iter().copied()).stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap()
    }

    /// Starts a bot and waits until it has identified.
    pub async fn launch(&self, settings: &[(&str, &str)]) -> Child {
        let before = self.discord.state().identifies.len();
        let mut bot = self.spawn(settings);
        tokio::select! {
            () = self.discord.until(|state| state.identifies.len() > before) => bot,
            status = bot.wait() => panic!("the bot stopped: {status:?}"),
        }
    }

    /// `kill -9`
    pub async fn kill(&mut self) {
        self.bot.take().unwrap().kill().await.unwrap();
    }

    pub async fn restart(&mut self) {
        self.kill().await;
        self.bot = Some(self.launch(&[]).await);
    }

    /// Waits until the database has `board` as its channel's live one, which is just after the answer.
    pub async fn until_recorded(&self, board: &Shown) {
        let rows = format!("boards WHERE message = {}", board.message.unwrap());
        eventually(async || self.database.count(&rows).await == 1).await;
    }

    /// Waits until the database has this name, which is just after its member's answer.
    pub async fn until_named(&self, name: &str) {
        eventually(async || self.database.count(&format!("names WHERE name = '{name}'")).await == 1).await;
    }

    pub fn log_file(&self) -> File {
        File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// SQLite's file, and then any that are beside it.
    pub fn database_files(&self) -> Vec<PathBuf> {
        let folder = Path::new(&self.database.url["sqlite://".len()..]).parent().unwrap();
        let mut files = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
        files.sort();
        files
    }

    /// Whether the bytes of any of those hold `text`. `cat` reads them, because a process that closes a database's
    /// file loses its locks on it.
    #[cfg(unix)]
    pub fn has_on_disk(&self, text: &str) -> bool {
        let bytes = std::process::Command::new("cat").args(self.database_files()).output().unwrap().stdout;
        String::from_utf8_lossy(&bytes).contains(text)
    }

    /// `output` with fixed words in place of the database and the working folder, which differ in every run.
    pub fn without_paths(&self, output: &str) -> String {
        let url = &self.database.url;
        let postgres = url.rsplit_once('@').map_or(url.clone(), |(_, place)| format!("postgres://{place}"));
        let folder = self.folder.path().canonicalize().unwrap();
        let database = url.strip_prefix("sqlite://").unwrap_or(&postgres);
        output.replace(database, "DATABASE").replace(folder.to_str().unwrap(), "FOLDER")
    }

    /// The word of the newest game, which only the database knows.
    pub async fn word(&self) -> String {
        self.text("SELECT word FROM games ORDER BY id DESC LIMIT 1").await
    }

    /// For boards that are opened after this.
    pub async fn set_daily_word(&self, word: &str) {
        self.discord.member(99).slash("daily", serde_json::json!({})).await;
        let update = sqlx::query("UPDATE dailies SET word = $1").bind(word);
        update.execute(&mut connect(&self.database.url).await).await.unwrap();
    }

    pub async fn text(&self, query: &str) -> String {
        sqlx::query_scalar(AssertSqlSafe(query.to_owned()))
            .fetch_one(&mut connect(&self.database.url).await)
            .await
            .unwrap()
    }

    /// What the bot has posted unasked that says `expected`, oldest first.
    pub fn posts(&self, expected: &Expected) -> Vec<Shown> {
        let state = self.discord.state();
        state.posts.iter().map(|(_, post)| post).filter(|post| expected.is_in(post.content())).cloned().collect()
    }

    /// Whether `word` is anywhere in the log, or in anything sent to Discord.
    pub fn has_told(&self, word: &str) -> bool {
        let state = self.discord.state();
        let bodies = state.transcript.iter().map(|shown| &shown.body).chain(&state.later_edits);
        let sent: String = bodies.map(ToString::to_string).collect();
        (sent + &self.log()).to_uppercase().contains(word)
    }
}

/// Whatever a test is about, the bot broke none of Discord's rules and logged no token.
impl Drop for Stage {
    fn drop(&mut self) {
        let log = self.log();
        if std::thread::panicking() {
            return eprintln!("The bot's log:\n{log}");
        }
        assert_eq!(self.discord.state().violations, [""; 0]);
        assert!(self.discord.state().busiest_second() <= GLOBAL_LIMIT);
        assert!(![TOKEN, "interaction-token", "panicked"].iter().any(|text| log.contains(text)), "{log}");
    }
}

pub async fn exit_of(bot: &mut Child) -> ExitStatus {
    tokio::time::timeout(TIMEOUT, bot.wait()).await.unwrap().unwrap()
}

pub fn free_address() -> String {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string()
}

/// A different string of `length` letters for each `number`, none of them a word.
pub fn nonsense(number: usize, length: usize) -> String {
    let digit = |place: usize| char::from(b"BCDHJLMQVX"[number / 10_usize.pow(place.min(9) as u32) % 10]);
    (0..length).map(digit).collect()
}
