//! Guesses as phones and other keyboards type them, and games in other scripts.

use serde_json::json;

use crate::packs::add;
use crate::stage::Stage;
use crate::standin::expected::{code, length, said, won_in, word_was};
use crate::standin::items;

fn from_the_right(tiles: &str) -> String {
    format!("\u{200E}\u{200F}{tiles}\u{200F}\u{200E}")
}

#[tokio::test]
async fn a_phones_stop_or_quotes_are_not_part_of_a_guess_or_a_challenge() {
    let stage = Stage::new().await;
    for typed in ["Otter.", "“Otter”", "«otter» !", "¿Otter?", "'otter'…", "(otter)", "otter。"] {
        stage.alice.challenge(json!({}), typed).await.public(length(5));
        stage.bob.guess("ot*e*").await.private(said!("refuse-not-letters"));
        stage.bob.guess(typed).await.public(won_in(1));
    }
    stage.alice.challenge(json!({"game": "hangman"}), "Otter.").await.public(code("_ _ _ _ _"));
    stage.bob.guess("T.").await.public(code("_ T T _ _"));
    stage.bob.guess("?").await.private(said!("refuse-not-letters"));
}

#[tokio::test]
async fn any_form_of_a_word_wins_it_in_a_pack_and_in_a_challenge() {
    let stage = Stage::new().await;
    for (word, typed, shown) in [
        ("שולחן", "שולחנ", "שולחן"),
        ("שלומות", "שָׁלוֹמוֹת", "שלומות"),
        ("کتاب", "كتاب", "کتاب"),
        ("м'яко", "мʼяко", "М'ЯКО"),
    ] {
        add(&stage, "ours", word, json!({})).await;
        stage.bob.slash("hiddenword", json!({"pack": "ours"})).await;
        stage.bob.guess(typed).await.public(won_in(1)).public(word_was(shown));
        stage.alice.challenge(json!({}), word).await;
        stage.bob.guess(typed).await.public(won_in(1)).public(word_was(shown));
    }
}

#[tokio::test]
async fn a_challenge_in_an_english_server_is_played_in_the_words_own_letters() {
    let mut stage = Stage::new().await;
    stage.alice.challenge(json!({}), "किताब").await.private(said!("refuse-challenge-alphabet"));
    for (word, guess, hint) in
        [("żółty", "zolty", "***TY"), ("їжаки", "іжаки", "*ЖАКИ"), ("smørre", "smorre", "SM*RRE")]
    {
        stage.alice.challenge(json!({}), word).await;
        assert!(stage.bob.guess(guess).await.public(code(hint)).file.is_some());
        stage.bob.guess(word).await.public(won_in(2));
    }
    let board = stage.alice.challenge(json!({"game": "hangman"}), "שולחן").await;
    assert_eq!(board.components().map(|menu| items(&menu["options"]).len()).sum::<usize>(), 22);
    stage.restart().await;
    stage.bob.guess("ן").await.public(code(&from_the_right("_ _ _ _ נ")));
    stage.bob.guess("נ").await.private(code(&from_the_right("_ _ _ _ נ")));
}

#[tokio::test]
async fn a_right_to_left_hint_is_held_in_order_wherever_it_is_shown() {
    let stage = Stage::new().await;
    stage.alice.challenge(json!({}), "שולחן").await;
    let hint = || code(&from_the_right("*ולח+"));
    stage.bob.guess("בולחש").await.public(hint());
    stage.bob.guess("בולחש").await.private(hint());
}
