//! A cooldown holds every kind of public post.

use serde_json::json;

use crate::clocked::Clocked;
use crate::stage::{Stage, nonsense};
use crate::standin::Place;
use crate::standin::expected::{said, won_in};

#[tokio::test]
async fn a_member_who_floods_gets_one_post_of_each_kind_in_each_cooldown() {
    let bot = Clocked::at("2026-03-09T12:00Z").await;
    let Stage { alice, bob, .. } = &bot.stage;
    alice.as_admin().slash("settings set", json!({"cooldown": 30})).await;
    bot.stage.set_daily_word("HARPS").await;
    let daily = bob.slash("daily", json!({"word": "harps"})).await.private(won_in(1));
    alice.challenge(json!({"pack": "animals"}), "tiger").await;
    let review = bob.press(&bot.stage.discord.member(3).guess("tiger").await, "Review").await;
    for round in 1..=2 {
        for turn in 0..10 {
            // Others keep a game open, so that only the cooldown is in the way.
            let other = bot.stage.discord.member(10 * round + turn);
            let answers = [
                bob.slash("hiddenword", json!({})).await,
                {
                    other.slash("hiddenword", json!({})).await;
                    bob.guess(&nonsense(turn as usize, 5)).await
                },
                bob.slash("board", json!({})).await,
                bob.as_moderator().slash("giveup", json!({})).await,
                bob.press(&daily, "Share").await,
                bob.slash("stats", json!({})).await,
                bob.slash("leaderboard", json!({})).await,
            ];
            for (at, answer) in answers.into_iter().enumerate() {
                match (turn, at) {
                    (0, _) => assert_eq!(answer.place, Place::Public, "{}", answer.content()),
                    (_, 0 | 1 | 3) => drop(answer.private(said!("refuse-cooldown"))),
                    _ => drop(answer.private(said!("answer-kept-private"))),
                }
            }
            bob.press(&review, "Share score").await.private(said!("answer-kept-private"));
            other.as_moderator().slash("giveup", json!({})).await;
        }
        bot.wait("30s").await;
    }
}
