//! Chooses the thread on which a move's board is drawn.

use std::panic::resume_unwind;
use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::admission::Admission;
use crate::discord::ui::Message;
use crate::game::View;

/// With more interactions than this in progress, the async thread is near its limit. With fewer, waking another
/// thread would only add to the cost.
const BUSY: usize = 32;
const SPARE_THREADS: usize = 2;

pub struct Drawing {
    admission: Arc<Admission>,
    spare_threads: Arc<Semaphore>,
}

impl Drawing {
    pub fn new(admission: Arc<Admission>) -> Self {
        Self { admission, spare_threads: Arc::new(Semaphore::new(SPARE_THREADS)) }
    }

    /// Runs `draw` on a spare thread if the bot is busy and one is free, and otherwise at once. Gives `view` back.
    pub async fn run(&self, view: View, draw: impl FnOnce(&View) -> Message + Send + 'static) -> (Message, View) {
        let is_busy = self.admission.in_progress() > BUSY;
        let Some(Ok(permit)) = is_busy.then(|| Arc::clone(&self.spare_threads).try_acquire_owned()) else {
            return (draw(&view), view);
        };
        let drawn = spawn_blocking(move || {
            let _permit = permit;
            (draw(&view), view)
        });
        drawn.await.unwrap_or_else(|panic| resume_unwind(Box::new(panic)))
    }
}

#[cfg(test)]
mod tests {
    use std::panic::AssertUnwindSafe;
    use std::thread::current;

    use futures_util::FutureExt;

    use super::*;
    use crate::game::Kind;
    use crate::ids::{PlayerId, Scope, ServerId};
    use crate::testing::game;

    #[tokio::test]
    async fn only_a_busy_bot_draws_on_another_thread_and_a_panic_there_frees_it() {
        let admission = Arc::new(Admission::new());
        let (drawing, view) = (Drawing::new(Arc::clone(&admission)), || game(Kind::Classic, "HARPS").view());
        let thread = |_: &View| Message::new(format!("{:?}", current().id()));
        let draws_here = async || drawing.run(view(), thread).await.0.content == thread(&view()).content;
        assert!(draws_here().await);

        let admitted = Vec::from_iter((0..=BUSY).map(|_| admission.admit(Scope::Server(ServerId(1)), PlayerId(1))));
        for _ in 0..=SPARE_THREADS {
            assert!(AssertUnwindSafe(drawing.run(view(), |_| panic!("on purpose"))).catch_unwind().await.is_err());
        }
        assert!(!draws_here().await);

        drop(admitted);
        assert!(draws_here().await);
    }
}
