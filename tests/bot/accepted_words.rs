//! Guesses that a manager adds to the lists.

use serde_json::json;

use crate::stage::{Stage, nonsense};
use crate::standin::expected::{code, move_number, said};
use crate::standin::{Member, SERVER, Shown};

fn offers_to_accept(refusal: &Shown) -> bool {
    refusal.components().any(|control| control["label"] == "Accept this word")
}

impl Member {
    async fn accept(&self, word: &str) -> Shown {
        self.press(&self.guess(word).await.private(said!("refuse-not-listed")), "Accept this word").await
    }

    async fn accepted_words(&self) -> Shown {
        self.pick(&self.slash("settings show", json!({})).await, "Accepted words").await
    }
}

#[tokio::test]
async fn an_accepted_word_is_a_guess_in_that_server_and_language_until_it_is_removed() {
    let mut stage = Stage::new().await;
    let (manager, bob, counted) = (stage.alice.as_admin(), stage.bob.clone(), json!({"rules": "counted"}));
    bob.slash("hiddenword", counted.clone()).await;
    assert!(!offers_to_accept(&bob.guess("zorbl").await.private(said!("refuse-not-listed"))));
    let refusal = manager.guess("zorbl").await;
    stage.alice.press(&refusal, "Accept this word").await.private(said!("refuse-not-manager"));
    let accepted = manager.accept("Zörbl").await.private(said!("accepted-word", word = "`ZORBL`"));
    manager.press(&accepted, "Play it").await;
    bob.live_board(|board| board.says(move_number(1))).await;

    stage.restart().await;
    bob.slash("daily", json!({"word": "zorbl"})).await.private(move_number(1));
    let (elsewhere, spanish) = (Member { server: Some(SERVER + 1), ..bob.in_channel(1) }, bob.in_channel(2));
    elsewhere.slash("hiddenword", counted.clone()).await;
    elsewhere.guess("zorbl").await.private(said!("refuse-not-listed"));
    let other = stage.discord.member(7).in_channel(2);
    spanish.slash("hiddenword", json!({"rules": "counted", "pack": "spanish"})).await;
    other.guess("zorbl").await.private(said!("refuse-not-listed"));

    let page = manager.accepted_words().await.private(code("ZORBL"));
    manager.pick(&page, "ZORBL").await.private(said!("accepted-title", count = 0));
    other.in_channel(3).slash("hiddenword", counted).await;
    other.in_channel(3).guess("zorbl").await.private(said!("refuse-not-listed"));
    // The game in which it was played goes on.
    manager.guess("tares").await.public(move_number(2));
}

#[tokio::test]
async fn a_slur_is_never_offered_and_an_accepted_word_still_obeys_hard_mode() {
    let stage = Stage::new().await;
    let manager = stage.alice.as_admin();
    stage.bob.challenge(json!({"game": "counted", "hard": true}), "tiger").await;
    assert!(!offers_to_accept(&manager.guess("kikes").await.private(said!("refuse-slur"))));
    manager.guess("tares").await;
    let accepted = manager.accept("zorbl").await;
    manager.press(&accepted, "Play it").await.private(said!("refuse-must-keep"));

    let alone = stage.alice.in_direct_messages();
    alone.slash("hiddenword", json!({"rules": "counted"})).await;
    assert!(!offers_to_accept(&alone.guess("zorbl").await.private(said!("refuse-not-listed"))));
}

#[tokio::test]
async fn a_full_list_is_paged_and_takes_a_new_word_once_another_is_removed() {
    let stage = Stage::new().await;
    let manager = stage.alice.as_admin();
    manager.slash("hiddenword", json!({"rules": "counted"})).await;
    let rows = (0..500).map(|number| format!("({SERVER}, 'fi', '{}')", nonsense(number, 15).to_uppercase()));
    stage.database.execute(&format!("INSERT INTO accepted_words VALUES {}", Vec::from_iter(rows).join(","))).await;
    manager.accept("zorbl").await.private(said!("refuse-too-many-accepted", most = 500));

    let page = manager.press(&manager.accepted_words().await, "Next").await;
    let word = page.content().split('`').nth(1).unwrap().to_owned();
    let page = manager.pick(&page, &word).await.private(said!("accepted-title", count = 499));
    assert!(!page.says(code(&word)) && page.components().any(|control| control["label"] == "Previous"));
    manager.accept("zorbl").await.private(said!("accepted-word"));
}
