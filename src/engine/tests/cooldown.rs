use futures_util::future::join_all;

use super::*;
use crate::game::Cooldown;

async fn with_cooldown() -> World {
    let world = World::new().await;
    world.set(Change { cooldown: Some(30), ..Change::default() }).await;
    world
}

#[tokio::test]
async fn a_cooldown_holds_one_members_guesses_over_games_and_channels_until_it_ends() {
    let world = with_cooldown().await;
    let held = PlayRefusal::Move(MoveRefusal::Turn(TurnRefusal::Cooldown(Cooldown {
        until: world.engine.now().as_second() + 30,
    })));
    world.start(Options::default()).await;
    refusal(world.guess(ALICE, "typo").await);
    world.guess(ALICE, "aaaaa").await.unwrap();
    world.guess(BOB, "bbbbb").await.unwrap();
    world.guess_daily(ALICE, "aahed").await.unwrap();
    world.give_up().await;
    world.challenge(Kind::Classic, "harps").await;
    world.wait("29s");
    world.engine.trim_caches();
    assert_eq!(refusal(world.guess(ALICE, "ccccc").await), held);
    assert_eq!(refusal(world.engine.board_to_guess_on(&world.caller(ALICE), BoardId::Channel(None)).await), held);
    world.wait("1s");
    world.guess(ALICE, "ccccc").await.unwrap();
    // The clock is put back.
    world.wait("-24h");
    world.guess(ALICE, "ddddd").await.unwrap();
}

#[tokio::test]
async fn of_requests_sent_together_one_passes_and_it_passes_again_if_repeated() {
    let world = with_cooldown().await;
    let callers = Vec::from_iter((0..10).map(|channel| Caller { channel: ChannelId(channel), ..world.caller(ALICE) }));
    let starts = join_all(callers.iter().map(|caller| world.engine.start(caller, Options::default()))).await;
    assert_eq!(starts.iter().filter(|start| start.is_ok()).count(), 1);
    let first = &callers[starts.iter().position(Result::is_ok).unwrap()];
    world.engine.start(first, Options::default()).await.unwrap();
    let challenge = world.engine.check_challenge(&world.caller(ALICE), &Options::default()).await;
    assert!(matches!(refusal(challenge), StartRefusal::Cooldown(_)));
    assert_eq!(world.database.count("games").await, 1);
}
