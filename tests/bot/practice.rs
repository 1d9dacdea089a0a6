//! Going over the words that were missed in a race.

use serde_json::json;

use crate::clocked::Clocked;
use crate::races::{NOON, start};
use crate::stage::Stage;
use crate::standin::expected::{clue, said, values, won_in, word_was};
use crate::standin::{Shown, eventually};

const PACK: &str = "der Hund\tdog\ndie Maus\tmouse\ndas Haus\thouse";

fn spelt(word: &str) -> String {
    PACK.to_uppercase().lines().filter_map(|line| line.split('\t').next()).find(|it| it.ends_with(word)).unwrap().into()
}

/// Bob solves only the second of three words, and Alice all of them. Returns the words, and the race's ending.
async fn race(stage: &Stage) -> (Vec<String>, Shown) {
    stage.add_pack("class", PACK).await;
    let scoreboard = start(stage, json!({"words": 3, "pack": "class"})).await;
    let words = stage.race_words().await;
    let last = stage.alice.race(&scoreboard, &[&words[0], &words[1], &words[2]]).await;
    assert!(!stage.alice.press(&last, "Review").await.says(said!("race-practise-later")));
    let question = stage.bob.press(&stage.bob.race(&scoreboard, &[]).await, "Give up").await;
    let second = stage.bob.press(&question, "Yes, give up").await;
    stage.bob.fill(&second, "Guess", &words[1]).await;
    stage.alice.press(&scoreboard, "End").await;
    eventually(async || !stage.posts(&said!("race-words")).is_empty()).await;
    (words, stage.posts(&said!("race-words")).remove(0))
}

#[tokio::test]
async fn a_member_practises_only_their_missed_words_privately_and_for_nothing() {
    let mut stage = Stage::new().await;
    let ((words, ending), bob) = (race(&stage).await, stage.bob.clone());
    let missed = format!("`{}` (1/2), `{}` (1/2)", spelt(&words[0]), spelt(&words[2]));
    stage.alice.press(&ending, "Results").await.private(said!("race-most-missed", words = missed));
    assert!(stage.alice.press(&ending, "Review").await.components().all(|button| button["label"] != "Practise"));
    let (results, stats) = (stage.database.count("results").await, bob.slash("stats", json!({})).await);

    let review = bob.press(&ending, "Review").await;
    let board = bob.press(&review, "Practise").await.private(said!("title-practice"));
    let its_clue =
        PACK.lines().find(|line| line.to_uppercase().contains(&words[0])).unwrap().split('\t').nth(1).unwrap();
    let board = bob.fill(&board.private(clue(its_clue)), "Guess", "wand").await.private(values("WAND"));
    stage.restart().await;
    bob.press(&review, "Practise").await.private(values("WAND"));
    let next = bob.guess(&words[0]).await.private(won_in(2)).private(word_was(&spelt(&words[0])));
    bob.press(&board, "Guess").await.private(said!("board-out-of-date"));
    let last = bob.fill(&next, "Guess", &spelt(&words[2])).await.private(said!("practice-finished"));
    assert_eq!(stage.database.count("results").await, results);
    assert_eq!(bob.slash("stats", json!({})).await.content(), stats.content());

    bob.press(&last, "Review").await.private(said!("review-title"));
    let again = bob.press(&last, "Practise").await.private(clue(its_clue));
    assert!(!again.says(values("WAND")));
    let export = bob.slash("privacy export", json!({})).await.file.unwrap();
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&export).unwrap()["practice_boards"]["rows"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
    bob.delete_data().await;
    assert_eq!(stage.database.count("games WHERE practised IS NOT NULL").await, 0);
    bob.press(&review, "Practise").await.private(said!("refuse-nothing-to-practise"));
}

#[tokio::test]
async fn a_guess_beside_the_channels_game_is_asked_about_until_the_practice_is_left_for_an_hour() {
    let bot = Clocked::at(NOON).await;
    let stage = &bot.stage;
    let (words, ending) = race(stage).await;
    let review = stage.bob.press(&ending, "Review").await;
    stage.alice.challenge(json!({}), "sand").await;
    stage.bob.press(&review, "Practise").await;
    let question = stage.bob.guess("wand").await.private(said!("ask-which-board"));
    let board = stage.bob.press(&question, "On my practice board").await.private(said!("title-practice"));
    bot.move_clock("61m");
    stage.bob.guess("hand").await.public(values("HAND"));
    let fresh = stage.bob.press(&board, "Guess").await.private(said!("board-out-of-date"));
    stage.bob.fill(&fresh, "Guess", &words[0]).await.private(won_in(1));
}
