//! The whole bot inside the test's own process, which is how a test passes in its clock.

use std::sync::{Arc, Mutex};

use jiff::{SignedDuration, Timestamp};
use tokio::runtime::Runtime;

use crate::database::Database;
use crate::stage::Stage;
use crate::standin::{TOKEN, eventually};

pub struct Clocked {
    pub stage: Stage,
    now: Arc<Mutex<(Timestamp, usize)>>,
    /// A runtime for each bot, so that dropping it ends every one of the bot's tasks.
    bots: Vec<Runtime>,
}

impl Clocked {
    pub async fn at(now: &str) -> Self {
        Self::on(Stage::empty(Database::new().await).await, now).await
    }

    pub async fn on(stage: Stage, now: &str) -> Self {
        let now = Arc::new(Mutex::new((now.parse().unwrap(), 0)));
        let mut clocked = Self { stage, now, bots: Vec::new() };
        clocked.start(&[]).await;
        clocked
    }

    pub async fn start(&mut self, settings: &[(&str, &str)]) {
        let (stage, now) = (&self.stage, Arc::clone(&self.now));
        let ours =
            [("DISCORD_TOKEN", TOKEN), ("DISCORD_API_URL", &stage.discord.url), ("DATABASE_URL", &stage.database.url)];
        let env: String = ours.iter().chain(settings).map(|(name, value)| format!("{name}={value}\n")).collect();
        let clock = move || {
            let mut now = now.lock().unwrap();
            now.1 += 1;
            now.0
        };
        stage.discord.state().last_identifies.clear();
        let before = stage.discord.state().identifies.len();
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        runtime.spawn(async move { hiddenword::unstable::serve(&env, Arc::new(clock)).await.unwrap() });
        self.bots.push(runtime);
        stage.discord.until(|state| state.identifies.len() > before).await;
        self.settle().await;
    }

    pub fn stop(&mut self) {
        self.bots.drain(..).for_each(Runtime::shutdown_background);
    }

    pub async fn wait(&self, duration: &str) {
        self.now.lock().unwrap().0 += duration.parse::<SignedDuration>().unwrap();
        self.settle().await;
    }

    /// Lets the bots' upkeep go round several times. Each round reads the clock.
    pub async fn settle(&self) {
        let enough = self.now.lock().unwrap().1 + 20 * self.bots.len();
        eventually(async || self.now.lock().unwrap().1 >= enough).await;
    }
}

impl Drop for Clocked {
    fn drop(&mut self) {
        self.stop();
    }
}
