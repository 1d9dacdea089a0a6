use anyhow::anyhow;

use super::*;
use crate::ids::MessageId;
use crate::server::{ScheduledKind, ScheduledPost};

const RECAP: ScheduledPost =
    ScheduledPost { scope: SERVER, channel: ChannelId(70), kind: ScheduledKind::Recap, number: 1 };
const GAME: ScheduledPost = ScheduledPost { kind: ScheduledKind::Game, ..RECAP };

impl World {
    async fn fail_to_post(&self, post: ScheduledPost, failure: fn(anyhow::Error) -> PostFailure) {
        let send = async { Err(failure(anyhow!("on purpose"))) };
        assert!(self.engine.jobs.post_once(post, async { Ok(None) }, send).await.is_err());
    }

    /// Whether `post` is sent, as message 5, while the channel's newest message has this id and age.
    async fn sends(&self, post: ScheduledPost, id: i64, age: &str) -> bool {
        let (last, mut is_sent) = (LastMessage { id: MessageId(id), age: age.parse().unwrap() }, false);
        let send = async {
            is_sent = true;
            Ok(Some(MessageId(5)))
        };
        assert!(matches!(self.engine.jobs.post_once(post, async { Ok(Some(last)) }, send).await, Ok(Posted::Done(_))));
        is_sent
    }
}

#[tokio::test]
async fn an_unconfirmed_post_is_sent_again_while_its_nonce_lasts_and_later_if_the_channel_shows_that_it_was_lost() {
    let world = World::new().await;
    let cases = [
        (RECAP, "2m", "1m", true),
        (RECAP, "1h", "61m", true),
        (RECAP, "1h", "1h", false),
        (RECAP, "1h", "30m", false),
        (GAME, "1h", "1h", false),
        (GAME, "3m", "2m 40s", true),
    ];
    for (number, (post, downtime, last_message_age, is_sent)) in (1..).zip(cases) {
        let post = ScheduledPost { number, ..post };
        world.fail_to_post(post, PostFailure::Unconfirmed).await;
        world.wait(downtime);
        assert_eq!(world.sends(post, 9, last_message_age).await, is_sent, "{post:?}");
    }
}

#[tokio::test]
async fn a_confirmed_post_is_not_sent_again_and_is_not_mistaken_for_the_next() {
    let world = World::new().await;
    assert!(world.sends(RECAP, 9, "5h").await && !world.sends(RECAP, 9, "5h").await);
    world.fail_to_post(GAME, PostFailure::Unconfirmed).await;
    world.wait("1h");
    assert!(world.sends(GAME, 5, "1h").await);
}

#[tokio::test]
async fn a_post_that_certainly_failed_stays_owed_unless_an_earlier_attempt_may_have_got_through() {
    let world = World::new().await;
    world.fail_to_post(GAME, PostFailure::NotPosted).await;
    world.fail_to_post(RECAP, PostFailure::Unconfirmed).await;
    world.fail_to_post(RECAP, PostFailure::NotPosted).await;
    world.wait("5m");
    assert!(world.sends(GAME, 9, "5m").await && !world.sends(RECAP, 9, "5m").await);
}
