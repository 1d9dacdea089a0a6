//! Reviews and evil games.

use futures_util::future::join_all;
use hiddenword::scoring::{Rules, hint, marks};
use serde_json::json;

use crate::stage::{Stage, nonsense};
use crate::standin::expected::{code, said, tries, values, won_in, word_was};

#[tokio::test]
async fn a_review_is_private_and_only_of_a_finished_game() {
    let stage = Stage::new().await;
    let (alice, bob) = (&stage.alice, &stage.bob);
    alice
        .as_admin()
        .slash("packs add", json!({"name": "ours", "file": stage.discord.upload(b"tiger,horse,otter,viper")}))
        .await;
    alice.challenge(json!({"game": "counted", "pack": "ours"}), "tiger").await;
    let open = bob.guess("horse").await;
    bob.slash("coach", json!({})).await.private(said!("refuse-nothing-to-review"));
    let mut forged = bob.click(&open, "Guess");
    forged.event["data"]["custom_id"] =
        json!(forged.event["data"]["custom_id"].as_str().unwrap().replace("guess", "review"));
    forged.answer().await.private(said!("refuse-nothing-to-review"));

    let end = bob.guess("tiger").await;
    let review = alice.press(&end, "Review").await.private(values(&format!("**#1 HORSE** `**+*+` {}", bob.name())));
    let review = review
        .private(said!("review-narrowed-to-few", before = 4, after = 2))
        .private(said!("review-advice", word = said!("review-defined", word = "OTTER").text()))
        .private(said!("review-unlucky"))
        .private(said!("review-best-move"))
        .private(said!("review-coach-guesses", moves = "{$earlier} → TIGER"));
    assert_eq!(bob.slash("coach", json!({})).await.content(), review.content());
    let shared = bob.press(&review, "Share score").await.public(said!("review-shared-won", guesses = 2));
    assert_eq!(shared.content().lines().next(), review.content().lines().next());
    assert!(
        shared.says(said!("review-score")) && !["TIGER", "HORSE"].iter().any(|word| shared.content().contains(word))
    );
    bob.in_channel(1).slash("coach", json!({})).await.private(said!("refuse-nothing-to-review"));
}

#[tokio::test]
async fn a_daily_is_reviewed_only_for_the_member_who_finished_it() {
    let stage = Stage::new().await;
    // An unoptimised build would take a minute to grade a listed word.
    stage.set_daily_word("ZORPS").await;
    let end = stage.alice.slash("daily", json!({"word": "zorps"})).await.private(won_in(1));
    stage.bob.press(&end, "Review").await.private(said!("refuse-nothing-to-review"));
    stage.bob.slash("coach", json!({})).await.private(said!("refuse-nothing-to-review"));
    stage.alice.slash("coach", json!({})).await.private(said!("title-daily")).private(values("**#1 ZORPS**"));

    stage.bob.challenge(json!({}), "zorp").await;
    let end = stage.alice.guess("zorp").await;
    let later = stage.alice.slash("coach", json!({})).await.private(values("**#1 ZORP**"));
    stage.alice.press(&later, "Review my daily").await.private(values("**#1 ZORPS**"));
    stage.alice.slash("coach", json!({"game": "daily"})).await.private(values("**#1 ZORPS**"));
    assert_eq!(stage.bob.press(&end, "Review").await.components().count(), 0);
    stage.bob.slash("coach", json!({"game": "daily"})).await.private(said!("refuse-nothing-to-review"));
}

#[tokio::test]
async fn a_long_review_has_pages_and_an_unlisted_word_is_not_graded() {
    let stage = Stage::new().await;
    stage.alice.challenge(json!({}), "zorp").await;
    for number in 0..40 {
        stage.bob.guess(&nonsense(number, 4)).await;
    }
    let mut page = stage
        .bob
        .press(&stage.bob.guess("zorp").await, "Review")
        .await
        .private(values(&format!("**#1 {}**", nonsense(0, 4))));
    while page.components().any(|button| button["label"] == "Later guesses") {
        page = stage.bob.press(&page, "Later guesses").await;
        assert!(page.replaces && !page.says(said!("review-score")) && !page.says(said!("review-advice")));
    }
    page.private(values("**#41 ZORP**")).private(said!("review-unlisted"));
}

#[tokio::test]
async fn a_flood_of_reviews_is_answered_while_play_goes_on() {
    let stage = Stage::new().await;
    stage.alice.challenge(json!({"pack": "animals"}), "chimpanzee").await;
    stage.bob.guess("chimpanzee").await;
    stage.alice.challenge(json!({}), "harps").await;
    let reviews: Vec<_> = (10..50).map(|number| stage.discord.member(number).command("coach", json!({}))).collect();
    reviews.iter().for_each(|review| review.send());
    stage.bob.guess("heart").await.public(code("H*++*"));
    let answers = join_all(reviews.into_iter().map(|review| review.shown())).await;
    assert!(answers.iter().all(|answer| answer.says(said!("review-score"))));
}

#[tokio::test]
async fn an_evil_game_dodges_survives_a_restart_and_a_new_list_and_ends_on_a_word_that_fits() {
    let mut stage = Stage::new().await;
    let upload = async |stage: &Stage, words: &[u8]| {
        stage.alice.as_admin().slash("packs add", json!({"name": "ours", "file": stage.discord.upload(words)})).await
    };
    upload(&stage, b"batch,catch,hatch,latch,match").await;
    stage
        .bob
        .slash("hiddenword", json!({"evil": true, "pack": "ours", "rules": "counted"}))
        .await
        .public(said!("note-evil"))
        .public(tries(10));
    let mut hints = Vec::new();
    for guess in ["BATCH", "CATCH", "HATCH"] {
        hints.push((guess, stage.bob.guess(guess).await.public(code("*ATCH"))));
        stage.restart().await;
    }
    upload(&stage, b"other").await;
    hints.push(("MELON", stage.bob.guess("melon").await));
    let end = stage.bob.slash("giveup", json!({})).await;
    let word = ["LATCH", "MATCH"].into_iter().find(|word| end.says(word_was(word))).unwrap();
    for (guess, answer) in hints {
        answer.public(code(&hint(guess, &marks(Rules::Counted, word, guess))));
    }

    stage.bob.slash("hangman", json!({"evil": true})).await.public(said!("note-evil"));
    stage.bob.guess("e").await.public(said!("move-miss"));
    let end = stage.bob.slash("giveup", json!({})).await;
    let review = stage.bob.press(&end, "Review").await.private(said!("review-narrowed"));
    assert!(review.says(said!("review-best-letter")) || review.says(said!("review-better-letter")));
    stage.bob.press(&end, "Medium").await.public(said!("note-evil"));
    stage.bob.slash("leaderboard", json!({})).await.public(said!("leaderboard-not-ranked"));
}
