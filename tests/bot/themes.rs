//! The themes, in each server's own language.

use serde_json::json;

use crate::clocked::Clocked;
use crate::races::NOON;
use crate::stage::Stage;
use crate::standin::eventually;
use crate::standin::expected::{said, setting, won_in};

#[tokio::test]
async fn a_theme_is_in_the_servers_language_unless_another_is_named() {
    let stage = Stage::new().await;
    let (manager, bob) = (stage.alice.as_admin(), stage.bob.speaking("es-ES"));
    manager.slash("settings set", json!({"language": "es"})).await;
    assert_eq!(bob.suggestions("hangman", "pack", "comi").await, ["food"]);
    assert_eq!(bob.suggestions("hangman", "pack", "food").await, ["food", "english-food"]);

    bob.slash("hiddenword", json!({"pack": "animals", "rules": "counted"}))
        .await
        .public(said!(in "es", "pack-theme", name = "animales"));
    assert_eq!(stage.newest_pack().await, "spanish-animals-built-in");
    bob.guess("which").await.private(said!(in "es", "refuse-not-listed"));
    let ending = bob.guess(&stage.word().await).await;
    assert!(ending.content().contains("\n> ") && !ending.content().contains("wiktionary"));

    for (name, stored) in [("english-animals", "animals"), ("german-food", "german-food-built-in")] {
        let named = said!(in "es", "board-pack", name = format!("`{name}`"));
        bob.slash("hiddenword", json!({"pack": name})).await.public(named.clone());
        let ending = bob.guess(&stage.word().await).await;
        bob.press(&ending, &said!(in "es", "button-play-again").text()).await.public(named);
        assert_eq!(stage.newest_pack().await, stored);
        bob.guess(&stage.word().await).await;
    }
}

#[tokio::test]
async fn a_chosen_theme_follows_a_new_language_and_the_open_game_plays_on() {
    let bot = Clocked::at(NOON).await;
    let (stage, manager) = (&bot.stage, bot.stage.alice.as_admin());
    manager.slash("settings set", json!({"daily": "food"})).await;
    manager.slash("autoplay start", json!({"pack": "music", "every": 5, "game": "counted"})).await;
    let word = stage.word().await;
    stage.bob.slash("daily", json!({})).await;

    manager.slash("settings set", json!({"language": "sv"})).await.private(setting("daily", "`food`"));
    stage.bob.slash("daily", json!({})).await;
    assert_eq!(stage.text("SELECT pack FROM dailies").await, "swedish-food-built-in");
    manager.guess("thuds").await;
    manager.guess(&word).await.public(said!(in "sv", "ending-won", guesses = 2));
    bot.wait("6m").await;
    eventually(async || stage.posts(&said!(in "sv", "pack-theme", name = "musik")).len() == 1).await;

    manager.slash("settings set", json!({"pack": "english-home"})).await.private(setting("pack", "`english-home`"));
    let alone = stage.alice.in_direct_messages();
    alone.slash("hiddenword", json!({"pack": "swedish-home"})).await;
    alone.guess(&stage.word().await).await.public(won_in(1));
}
