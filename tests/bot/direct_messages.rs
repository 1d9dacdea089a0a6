//! What is offered to a member who plays alone.

use serde_json::json;

use crate::clocked::Clocked;
use crate::stage::Stage;
use crate::standin::Place;
use crate::standin::expected::{said, setting, zone};

#[tokio::test]
async fn nothing_that_needs_a_server_is_offered_and_an_old_challenge_button_is_refused() {
    let stage = Stage::new().await;
    let bob = stage.bob.in_direct_messages();
    let help = bob.slash("help", json!({})).await;
    let mut shown =
        vec![bob.press(&help, "Points").await, bob.press(&help, "Commands").await, bob.guess("harps").await];
    shown.push(bob.press(&help, "Settings").await);
    let board = bob.press(&help, "Play HiddenWord").await;
    shown.push(bob.press(&board, "How to play").await);
    let question = bob.press(&board, "Give up").await;
    bob.press(&question, "Yes, give up").await;
    shown.extend([bob.live_board(|board| board.says(said!("ending-word"))).await, board, question, help]);
    for message in shown {
        let text = format!("{} {}", message.content(), message.body["components"]).to_lowercase();
        let words = Vec::from_iter(text.split(|it: char| !it.is_alphabetic()));
        for word in ["server", "channel", "everyone", "challenge", "race", "leaderboard"] {
            assert!(!words.contains(&word), "{word} in {text}");
        }
    }

    let challenge = stage.discord.state().commands.iter().find(|it| it["name"] == "challenge").unwrap().clone();
    assert_eq!(challenge["contexts"], json!([0]));
    let button = json!({"type": 2, "label": "New challenge", "custom_id": "challenge::::easy:"});
    let old =
        stage.discord.add_old_message(bob.channel, Place::Public, json!({"components": [{"components": [button]}]}));
    bob.press(&old, "New challenge").await.private(said!("refuse-challenge-alone"));
}

#[tokio::test]
async fn a_members_daily_turns_at_their_own_midnight_on_the_board_that_they_chose() {
    let mut bot = Clocked::at("2026-03-10T12:00Z").await;
    let (bob, alice) = (bot.stage.bob.in_direct_messages(), bot.stage.alice.in_direct_messages());
    bob.slash("settings set", json!({"timezone": "Tokyo", "board": "text"})).await.private(zone("Asia/Tokyo"));
    let panel = alice.fill(&alice.slash("settings show", json!({})).await, "Time zone", "Lima").await;
    let panel = alice.pick(&alice.pick(&panel, "Boards").await, "text").await;
    panel.private(zone("America/Lima")).private(setting("board", "text"));

    bot.restart_after("3h").await;
    for (member, date) in [(&bob, "11 Mar 2026"), (&alice, "10 Mar 2026")] {
        let board = member.slash("daily", json!({})).await.private(said!("title-daily", date = date));
        assert!(board.file.is_none());
    }
    bot.stage.bob.slash("daily", json!({})).await.private(said!("title-daily", date = "10 Mar 2026"));

    bob.slash("settings set", json!({"board": "picture", "family": true}))
        .await
        .private(said!("refuse-server-setting"));
    let export = String::from_utf8(bob.slash("privacy export", json!({})).await.file.unwrap()).unwrap();
    assert!(export.contains(r#""time_zone_of_direct_messages":"Asia/Tokyo","boards_in_direct_messages":"text""#));
    bob.delete_data().await;
    bob.slash("settings show", json!({})).await.private(zone("UTC")).private(setting("board", "picture"));
}

#[tokio::test]
async fn nobody_is_warned_that_others_will_see_a_guess_or_a_result() {
    let stage = Stage::new().await;
    let bob = stage.bob.in_direct_messages();
    bob.slash("hiddenword", json!({})).await;
    bob.slash("daily", json!({})).await;
    bob.guess("crane").await.private(said!("ask-daily-or-game"));
    assert!(!bob.slash("race", json!({})).await.public(said!("race-title", words = 1)).says(said!("race-notice")));
}
