use std::future::pending;

use futures_util::future::join_all;
use tokio::sync::oneshot;

use super::*;
use crate::server::{Change, Recap};

const KIND: JobKind = JobKind::Recap;

impl World {
    /// A world in which one recap is due.
    async fn after_midnight() -> Self {
        let world = World::new().await;
        world.engine.plan_recaps(SERVER, Some(ChannelId(70))).await.unwrap();
        world.win_daily(ALICE).await;
        world.wait("12h");
        world
    }

    async fn owed_recap(&self) -> Option<Recap> {
        match self.engine.next_recap(SERVER).await.unwrap() {
            RecapStep::Post(recap) => Some(recap),
            RecapStep::Wait(_) => None,
        }
    }

    async fn is_due(&self) -> bool {
        self.engine.due_jobs(KIND).await.unwrap() == [SERVER]
    }
}

#[tokio::test]
async fn of_two_processes_one_runs_a_job_and_it_is_due_again_when_it_said() {
    let world = World::after_midnight().await;
    let (other, runs) = (world.second_engine().await, AtomicI64::new(0));
    let work = async || {
        runs.fetch_add(1, Ordering::Relaxed);
        Ok(Some(world.engine.now() + SignedDuration::from_hours(1)))
    };
    join_all([&world.engine, &other].map(async |engine| run_job(engine, KIND, SERVER, work()).await.unwrap())).await;
    assert_eq!(runs.into_inner(), 1);
    world.wait("59m 59s");
    assert!(!world.is_due().await);
    world.wait("1s");
    assert!(world.is_due().await);
}

#[tokio::test]
async fn a_job_that_fails_is_run_again_and_one_that_is_finished_is_removed() {
    let world = World::after_midnight().await;
    assert!(run_job(&world.engine, KIND, SERVER, async { Err(Failure::Busy) }).await.is_err());
    assert!(!world.is_due().await);
    world.wait("30s");
    run_job(&world.engine, KIND, SERVER, async { Ok(None) }).await.unwrap();
    assert_eq!(world.database.count("jobs").await, 0);
}

#[tokio::test]
async fn a_change_made_while_a_job_runs_gets_another_run() {
    let world = World::after_midnight().await;
    let work = async {
        world.engine.change_settings(SERVER, Change::default()).await.unwrap();
        assert!(!world.is_due().await);
        Ok(None)
    };
    run_job(&world.engine, KIND, SERVER, work).await.unwrap();
    assert!(world.is_due().await);
}

#[tokio::test]
async fn a_recap_cut_short_by_a_crash_is_sent_again_only_while_its_nonce_lasts() {
    let mut world = World::after_midnight().await;
    for downtime in ["1m", "1m", "1s"] {
        let (recap, (sent, was_sent)) = (world.owed_recap().await.unwrap(), oneshot::channel());
        let post = async {
            sent.send(()).unwrap();
            pending().await
        };
        tokio::select! {
            result = world.engine.post_recap(SERVER, &recap, post) => panic!("{result:?}"),
            _ = was_sent => {}
        }
        world.wait(downtime);
        world.restart().await;
    }
    assert!(world.owed_recap().await.is_none());

    world.win_daily(ALICE).await;
    world.wait("24h");
    assert_eq!(world.owed_recap().await.unwrap().finishes[0].streak, 2);
}

#[tokio::test]
async fn a_recap_that_certainly_failed_stays_owed_unless_an_earlier_attempt_may_have_got_through() {
    let world = World::after_midnight().await;
    let fail = async |failure: fn(anyhow::Error) -> PostFailure| {
        let (recap, post) = (world.owed_recap().await.unwrap(), async { Err(failure(anyhow::anyhow!("on purpose"))) });
        assert!(world.engine.post_recap(SERVER, &recap, post).await.is_err());
    };
    fail(PostFailure::NotPosted).await;
    world.wait("5h");
    fail(PostFailure::Unconfirmed).await;
    fail(PostFailure::NotPosted).await;
    world.wait("5m");
    assert!(world.owed_recap().await.is_none());
}
