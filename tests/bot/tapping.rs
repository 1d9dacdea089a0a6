//! Games by buttons and forms alone, their pictures, and the settings that shape them.

use serde_json::json;

use crate::stage::Stage;
use crate::standin::{Fault, Member, items};

#[tokio::test]
async fn a_newcomer_plays_a_word_game_and_starts_the_next_across_a_restart() {
    let mut stage = Stage::new().await;
    let (alice, bob) = (stage.alice.clone(), stage.bob.clone());
    let offer = alice.guess("hello").await.private("No game");
    let opening = alice.press(&offer, "Play HiddenWord").await.public("5 letters");
    let word = stage.word().await;
    bob.press(&opening, "How to play").await.private("circle");
    let shuffled = format!("{}Q", &word[1..]);
    let first = bob.fill(&opening, "Guess", &shuffled).await.public("**#1**");
    assert!(first.file.as_ref().unwrap().starts_with(b"\x89PNG") && !first.content().contains("```"));
    assert!(first.body["attachments"][0]["description"].as_str().unwrap().contains(&shuffled));

    let open_form = bob.press(&first, "Guess").await;
    stage.restart().await;
    let last =
        alice.fill(&opening, "Guess", &word).await.public("solved it in 2").public(&format!("{} +", bob.mention()));
    let next = bob.press(&last, "Play again").await.public("classic · 5 letters");

    bob.press(&first, "Guess").await.private("That game is over");
    bob.press(&first, "Give up").await.private("That game is over");
    bob.submit(&open_form, &["crane"]).await.private("That game is over");
    alice.fill(&next, "Guess", "zzzzz").await.public("**#1**");
}

#[tokio::test]
async fn hangman_needs_no_typing() {
    let mut stage = Stage::new().await;
    let help = stage.alice.slash("help", json!({})).await;
    let opening = stage.alice.press(&help, "Play Hangman").await.public("6 lives");
    let mut letters: Vec<char> = stage.word().await.chars().collect();
    letters.sort();
    letters.dedup();
    let mut board = opening.clone();
    for (tried, letter) in letters.iter().enumerate() {
        assert_eq!(board.components().map(|menu| items(&menu["options"]).len()).sum::<usize>(), 26 - tried);
        if tried == 1 {
            stage.restart().await;
            stage.bob.pick(&opening, letters[0]).await.private("tried already");
        }
        board = stage.bob.pick(&board, *letter).await.public("a hit");
    }
    let next = stage.bob.press(&board.public("solved it"), "Hard").await.public("9 letters");
    stage.bob.pick(&opening, 'Q').await.private("That game is over");
    stage.bob.fill(&next, "Solve", &stage.word().await).await.public("solved it in 1 guess");
}

#[tokio::test]
async fn giving_up_asks_first() {
    let stage = Stage::new().await;
    let board = stage.alice.challenge(json!({}), "harps").await;
    stage.alice.press(&board, "Guess").await.private("You chose this word");
    stage.bob.press(&board, "Give up").await.private("Only whoever started");
    let question = stage.alice.press(&board, "Give up").await.private("for everyone");
    stage.bob.guess("heart").await.public("`H*++*`");
    let end = stage.alice.press(&question, "Yes, give up").await.public("The word was `HARPS`");
    assert!(!end.content().contains(&format!("{} +", stage.alice.mention())));
    stage.bob.fill(&end, "New challenge", "crane").await.public("A challenge from");
    stage.alice.press(&question, "Yes, give up").await.private("That game is over");
}

#[tokio::test]
async fn the_board_is_text_wherever_a_picture_cannot_go() {
    let stage = Stage::new().await;
    let is_text = |board: crate::standin::Shown| board.file.is_none() && board.content().contains("1 HEART H*++*");
    stage.alice.challenge(json!({}), "harps").await;
    assert!(is_text(Member { bot_permissions: 3072, ..stage.bob.clone() }.guess("heart").await));
    stage.discord.fail("/callback", &[Fault::Refuse(413, 40005)]);
    assert!(is_text(stage.bob.slash("board", json!({})).await));
    stage.alice.as_admin().slash("settings set", json!({"board": "text"})).await.private("board: text");
    assert!(is_text(stage.bob.slash("board", json!({})).await));
    stage.alice.as_admin().slash("settings set", json!({"clear": "board"})).await.private("board: picture");
    assert!(!is_text(stage.bob.slash("board", json!({})).await));
}

#[tokio::test]
async fn a_guess_that_automod_blocks_is_answered_without_members_text() {
    let stage = Stage::new().await;
    stage.alice.challenge(json!({}), "harps").await;
    stage.discord.fail("/callback", &[Fault::Refuse(400, 200_000)]);
    let answer = stage.bob.guess("heart").await.public("AutoMod");
    assert!(!answer.body.to_string().contains("HEART") && answer.components().count() == 3);
}

#[tokio::test]
async fn settings_are_for_managers_belong_to_one_server_and_last() {
    let mut stage = Stage::new().await;
    let command = stage.discord.state().commands.iter().find(|command| command["name"] == "settings").cloned();
    assert_eq!(command.unwrap()["default_member_permissions"], "32");
    stage.bob.slash("settings set", json!({"cooldown": 5})).await.private("Manage Server");
    stage.alice.as_admin().slash("settings set", json!({"rules": "counted", "cooldown": 3600})).await;
    stage.restart().await;

    stage.bob.slash("hiddenword", json!({})).await.public("counted");
    stage.bob.in_direct_messages().slash("hiddenword", json!({})).await.public("classic");
    stage.bob.guess("aahed").await.public("**#1**");
    stage.bob.guess("abaci").await.private("You can guess again <t:");
    stage.alice.guess("abaci").await.public("**#2**");
}
