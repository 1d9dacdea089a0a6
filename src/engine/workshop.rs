//! Heavy work, one job at a time and off the async threads, so that it never holds up a guess.

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};

use super::Result;
use crate::game::Refusal;

/// Jobs that may be running or waiting. Any more are told that the bot is busy.
const PLACES: usize = 8;

pub struct Workshop {
    places: Arc<Semaphore>,
    bench: Arc<Mutex<()>>,
}

/// A place in the queue. Take it before gathering a job's input, and that memory is bounded too.
pub struct Place {
    permit: OwnedSemaphorePermit,
    bench: Arc<Mutex<()>>,
}

impl Default for Workshop {
    fn default() -> Self {
        Self { places: Arc::new(Semaphore::new(PLACES)), bench: Arc::default() }
    }
}

impl Workshop {
    pub fn reserve(&self) -> Result<Place> {
        let permit = Arc::clone(&self.places).try_acquire_owned().map_err(|_| Refusal::Busy)?;
        Ok(Place { permit, bench: Arc::clone(&self.bench) })
    }
}

impl Place {
    pub async fn run<T: Send + 'static>(self, job: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        // Both go with the job, which runs on even if whoever asked for it has gone.
        let held = (self.bench.lock_owned().await, self.permit);
        let done = tokio::task::spawn_blocking(move || {
            let _held = held;
            job()
        });
        Ok(done.await.map_err(anyhow::Error::new)?)
    }
}
