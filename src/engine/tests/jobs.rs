use futures_util::future::join_all;

use super::*;

const KIND: JobKind = JobKind::Recap;

impl World {
    /// A world in which one recap is due.
    async fn after_midnight() -> Self {
        let world = World::new().await;
        let today = world.caller(ALICE).settings.calendar.today(world.engine.now());
        world.engine.store.plan_recaps(SERVER, Some(ChannelId(70)), today).await.unwrap();
        world.win_daily(ALICE).await;
        world.wait("12h");
        world
    }

    async fn is_due(&self) -> bool {
        self.engine.jobs.due(KIND, Default::default()).await.unwrap().0.iter().any(|job| job.scope == SERVER)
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
    assert_eq!(world.database.count("jobs WHERE kind <> 'card'").await, 0);
}

#[tokio::test]
async fn a_change_made_while_a_job_runs_gets_another_run() {
    let world = World::after_midnight().await;
    let work = async {
        world.set(Change::default()).await;
        assert!(!world.is_due().await);
        Ok(None)
    };
    run_job(&world.engine, KIND, SERVER, work).await.unwrap();
    assert!(world.is_due().await);
}

#[tokio::test]
async fn a_command_that_needs_a_job_done_waits_for_the_run_that_is_under_way() {
    let world = World::after_midnight().await;
    let (jobs, job) = (&world.engine.jobs, store::Job { kind: KIND, scope: SERVER, channel: ChannelId::NONE });
    let claim = jobs.claim(job).await.unwrap().unwrap();
    let mut waiting = Box::pin(jobs.claim_when_free(job));
    assert!(futures_util::FutureExt::now_or_never(&mut waiting).is_none());
    jobs.run(claim, async { Ok(Some(world.engine.now())) }).await.unwrap();
    assert!(waiting.await.unwrap().is_some());
}

#[tokio::test]
async fn turning_recaps_off_wakes_the_card_job_even_if_that_has_just_run() {
    let world = World::after_midnight().await;
    run_job(&world.engine, JobKind::Card, SERVER, async { Ok(None) }).await.unwrap();
    world.engine.store.plan_recaps(SERVER, None, crate::ids::Day(0)).await.unwrap();
    assert_eq!(world.database.count("jobs WHERE kind = 'card' AND due = 0").await, 1);
}
