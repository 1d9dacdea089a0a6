//! Games by buttons and forms alone, their pictures, and the settings that shape them.

use serde_json::json;

use crate::stage::Stage;
use crate::standin::expected::{code, length, lives, move_number, said, setting, values, won_in, word_was};
use crate::standin::{Fault, Member, items};

#[tokio::test]
async fn a_newcomer_plays_a_word_game_and_starts_the_next_across_a_restart() {
    let mut stage = Stage::new().await;
    let (alice, bob) = (stage.alice.clone(), stage.bob.clone());
    let offer = alice.guess("hello").await.private(said!("refuse-no-game"));
    let opening = alice.press(&offer, "Play HiddenWord").await.public(length(5));
    let word = stage.word().await;
    bob.press(&opening, "How to play").await.private(said!("rule-classic"));
    let shuffled = format!("{}Q", &word[1..]);
    let first = bob.fill(&opening, "Guess", &shuffled).await.public(move_number(1));
    assert!(first.file.as_ref().unwrap().starts_with(b"\x89PNG") && !first.content().contains("```"));
    assert!(first.body["attachments"][0]["description"].as_str().unwrap().contains(&shuffled));

    let open_form = bob.press(&first, "Guess").await;
    stage.restart().await;
    let last = alice
        .fill(&opening, "Guess", &word)
        .await
        .public(won_in(2))
        .public(values(&format!("{} +{{$points}}", alice.name())));
    let next = bob.press(&last, "Play again").await.public(said!("help-classic")).public(length(5));

    bob.press(&first, "Guess").await.private(said!("refuse-replaced"));
    bob.press(&first, "Give up").await.private(said!("refuse-replaced"));
    bob.submit(&open_form, &["crane"]).await.private(said!("refuse-replaced"));
    alice.fill(&next, "Guess", "zzzzz").await.public(move_number(1));
}

#[tokio::test]
async fn hangman_needs_no_typing() {
    let mut stage = Stage::new().await;
    let help = stage.alice.slash("help", json!({})).await;
    let opening = stage.alice.press(&help, "Play Hangman").await.public(lives(6));
    let mut letters: Vec<char> = stage.word().await.chars().collect();
    letters.sort();
    letters.dedup();
    let mut board = opening.clone();
    for (tried, letter) in letters.iter().enumerate() {
        assert_eq!(board.components().map(|menu| items(&menu["options"]).len()).sum::<usize>(), 26 - tried);
        if tried == 1 {
            stage.restart().await;
            stage.bob.pick(&opening, letters[0]).await.private(said!("refuse-repeated-hit"));
        }
        board = stage.bob.pick(&board, *letter).await.public(said!("move-hit"));
    }
    let next = stage.bob.press(&board.public(won_in(letters.len())), "Hard").await.public(length(9));
    stage.bob.pick(&opening, 'Q').await.private(said!("refuse-replaced"));
    stage.bob.fill(&next, "Solve", &stage.word().await).await.public(won_in(1));
}

#[tokio::test]
async fn giving_up_asks_first() {
    let stage = Stage::new().await;
    let board = stage.alice.challenge(json!({}), "harps").await;
    stage.alice.press(&board, "Guess").await.private(said!("refuse-own-challenge"));
    stage.bob.press(&board, "Give up").await.private(said!("refuse-too-soon-to-give-up"));
    let question = stage.alice.press(&board, "Give up").await.private(said!("ask-give-up"));
    stage.bob.guess("heart").await.public(code("H*++*"));
    stage.alice.press(&question, "Yes, give up").await;
    let end = stage.bob.live_board(|board| board.says(word_was("HARPS"))).await;
    assert!(end.says(said!("ending-given-up", player = stage.alice.mention())));
    assert!(!end.says(said!("ending-points-unranked")));
}

#[tokio::test]
async fn the_board_is_text_wherever_a_picture_cannot_go() {
    let stage = Stage::new().await;
    let is_text = |board: crate::standin::Shown| board.file.is_none() && board.says(values("1 HEART H*++*"));
    stage.alice.challenge(json!({}), "harps").await;
    // An answer needs no Attach Files.
    assert!(Member { bot_permissions: 3072, ..stage.bob.clone() }.guess("heart").await.file.is_some());
    stage.discord.fail("/callback", &[Fault::Refuse(413, 40005)]);
    assert!(is_text(stage.bob.slash("board", json!({})).await));
    stage.alice.as_admin().slash("settings set", json!({"board": "text"})).await.private(setting("board", "text"));
    assert!(is_text(stage.bob.slash("board", json!({})).await));
    stage.alice.as_admin().slash("settings set", json!({"clear": "board"})).await.private(setting("board", "picture"));
    assert!(!is_text(stage.bob.slash("board", json!({})).await));
}

#[tokio::test]
async fn a_guess_that_automod_blocks_is_answered_without_members_text() {
    let stage = Stage::new().await;
    stage.alice.challenge(json!({}), "harps").await;
    stage.discord.fail("/callback", &[Fault::Refuse(400, 200_000)]);
    let answer = stage.bob.guess("heart").await.public(said!("answer-blocked"));
    assert!(!answer.body.to_string().contains("HEART") && answer.components().count() == 3);
}

#[tokio::test]
async fn settings_are_for_managers_belong_to_one_server_and_last() {
    let mut stage = Stage::new().await;
    let command = stage.discord.state().commands.iter().find(|command| command["name"] == "settings").cloned();
    assert_eq!(command.unwrap()["default_member_permissions"], "32");
    stage.bob.slash("settings set", json!({"cooldown": 5})).await.private(said!("refuse-not-manager"));
    stage.alice.as_admin().slash("settings set", json!({"rules": "counted", "cooldown": 3600})).await;
    stage.restart().await;

    stage.bob.slash("hiddenword", json!({})).await.public(said!("help-counted"));
    stage.bob.in_direct_messages().slash("hiddenword", json!({})).await.public(said!("help-classic"));
    stage.bob.guess("aahed").await.public(move_number(1));
    stage.bob.guess("abaci").await.private(said!("refuse-cooldown"));
    stage.alice.guess("abaci").await.public(move_number(2));
}
