//! The whole bot inside the test's own process, which is how a test passes in its clock.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;
use serde_json::json;
use tokio::runtime::Runtime;
use tracing::Dispatch;

use crate::database::Database;
use crate::stage::Stage;
use crate::standin::{Shown, TOKEN, eventually};

pub struct Clocked {
    pub stage: Stage,
    now: Arc<Mutex<Timestamp>>,
    /// A runtime for each bot, so that dropping it ends every one of the bot's tasks.
    bots: Vec<Runtime>,
}

impl Clocked {
    pub async fn at(now: &str) -> Self {
        Self::on(Stage::empty(Database::new().await).await, now).await
    }

    pub async fn on(stage: Stage, now: &str) -> Self {
        let now = Arc::new(Mutex::new(now.parse().unwrap()));
        let mut clocked = Self { stage, now, bots: Vec::new() };
        clocked.start(&[]).await;
        clocked.finish_jobs().await;
        clocked
    }

    pub async fn start(&mut self, settings: &[(&str, &str)]) {
        let (stage, now) = (&self.stage, Arc::clone(&self.now));
        let ours =
            [("DISCORD_TOKEN", TOKEN), ("DISCORD_API_URL", &stage.discord.url), ("DATABASE_URL", &stage.database.url)];
        let env: String = ours.iter().chain(settings).map(|(name, value)| format!("{name}={value}\n")).collect();
        let clock = move || *now.lock();
        stage.discord.state().last_identifies.clear();
        let before = stage.discord.state().identifies.len();
        let log = tracing_subscriber::fmt()
            .with_env_filter("hiddenword=debug")
            .with_ansi(false)
            .with_writer(stage.log_file())
            .finish();
        let log = Dispatch::new(log);
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        runtime.on_thread_start(move || std::mem::forget(tracing::dispatcher::set_default(&log)));
        let runtime = runtime.worker_threads(1).enable_all().build().unwrap();
        runtime.spawn(async move { hiddenword::unstable::serve(&env, Arc::new(clock)).await.unwrap() });
        self.bots.push(runtime);
        stage.discord.until(|state| state.identifies.len() > before).await;
    }

    /// Waits until every task has been dropped, so that none sees the clock move. Only another thread may wait for that.
    pub fn stop(&mut self) {
        let bots = std::mem::take(&mut self.bots);
        std::thread::spawn(move || drop(bots)).join().unwrap();
    }

    /// Ends the bot with no warning, and starts another once both its clock and Discord's have moved on.
    pub async fn restart_after(&mut self, downtime: &str) {
        self.stop();
        self.move_clock(downtime);
        self.stage.discord.state().clock_offset += downtime.parse::<SignedDuration>().unwrap();
        self.start(&[]).await;
    }

    pub fn move_clock(&self, duration: &str) {
        *self.now.lock() += duration.parse::<SignedDuration>().unwrap();
    }

    /// Lets the jobs that are due be done at the present time, then moves the clock and does the same again.
    pub async fn wait(&self, duration: &str) {
        self.finish_jobs().await;
        self.move_clock(duration);
        self.finish_jobs().await;
    }

    /// A job that has failed is run again only when its claim is over.
    pub async fn outlast_claims(&self) {
        self.move_clock("30s");
        self.finish_jobs().await;
    }

    pub async fn settings(&self) -> Shown {
        self.stage.alice.in_channel(99).as_admin().slash("settings show", json!({})).await
    }

    pub async fn finish_jobs(&self) {
        eventually(async || self.unfinished_jobs().await == 0).await;
    }

    /// How many jobs are due, running, or waiting to be run again after a failure.
    pub async fn unfinished_jobs(&self) -> i64 {
        let now = self.now.lock().as_microsecond();
        self.stage.database.count(&format!("jobs WHERE claimed_until IS NOT NULL OR due <= {now}")).await
    }
}

impl Drop for Clocked {
    fn drop(&mut self) {
        self.stop();
    }
}
