//! What a newcomer can find by tapping, and what the daily tells them at its end.

use serde_json::json;

use crate::clocked::Clocked;
use crate::stage::{Stage, nonsense};
use crate::standin::expected::{any_move, code, length, said, tries, values, won_in};
use crate::standin::{Place, Shown, expected, items};

#[tokio::test]
async fn every_choice_in_the_menu_starts_what_it_names_from_the_last_ones_ending() {
    let stage = Stage::new().await;
    let (admin, bob) = (stage.alice.as_admin(), &stage.bob);
    let mut menu = bob.slash("help", json!({})).await;
    let offered = menu.components().map(|menu| items(&menu["options"]).len()).sum::<usize>();
    let mut games = vec![
        ("Any letters".to_owned(), said!("help-classic")),
        ("Six tries".into(), tries(6)),
        ("Six tries, hard mode".into(), said!("note-hard")),
        ("A longer word".into(), length(7)),
        ("Two words at once".into(), tries(7)),
        ("Four words at once".into(), tries(9)),
        ("Hangman".into(), said!("help-hangman")),
        ("Evil word".into(), said!("note-evil")),
        ("Evil Hangman".into(), said!("lives-left", count = 16)),
        ("Challenge the channel".into(), said!("help-classic")),
        ("Challenge at Hangman".into(), said!("help-hangman")),
    ];
    for theme in ["animals", "food", "home", "music", "nature", "science", "sports", "travel"] {
        games.push((format!("Theme: {theme}"), said!("pack-theme", name = theme)));
    }
    assert_eq!(offered, games.len() + 3);
    for (label, expected) in games {
        let answer = bob.pick(&menu, label).await;
        if answer.place == Place::Form { bob.submit(&answer, &["harps"]).await } else { answer }.public(expected);
        menu = admin.slash("giveup", json!({})).await;
    }
    bob.pick(&menu, "Race").await.public(said!("race-title", words = 1));
    // A private answer frees the menu, so the same choice can be made twice.
    for _ in 0..2 {
        assert!(!bob.pick(&menu, "Daily word").await.private(said!("title-daily")).says(any_move()));
    }
    for number in 0..25 {
        let file = stage.discord.upload(b"break a leg");
        admin.slash("packs add", json!({"name": format!("ours-{number}"), "file": file})).await;
    }
    let mut packs = bob.pick(&menu, "All word lists").await;
    assert_eq!(packs.components().map(|menu| items(&menu["options"]).len()).collect::<Vec<_>>(), [25, 20, 25, 20]);
    bob.pick(&packs, "ours-7").await.private(said!("refuse-only-phrases"));
    packs.body["components"].as_array_mut().unwrap().drain(..2);
    bob.pick(&packs, "ours-7").await.public(code("_ _ _ _ _   _   _ _ _"));
}

#[tokio::test]
async fn the_first_boards_explain_the_signs_with_the_shapes_that_they_show_and_how_to_play_has_the_rest() {
    let stage = Stage::new().await;
    let board = stage.alice.challenge(json!({}), "harps").await.public(said!("legend-shapes"));
    stage.bob.fill(&board, "Guess", "heart").await.public(said!("legend-shapes"));
    stage.bob.press(&board, "How to play").await.private(said!("rule-classic")).private(said!("rule-shapes"));
    stage.alice.as_admin().slash("settings set", json!({"board": "text"})).await;
    stage.bob.fill(&board, "Guess", "those").await.public(said!("legend"));
    let third = stage.bob.guess("spear").await;
    assert!(!third.says(said!("legend")) && !third.says(said!("legend-shapes")));
    assert!(!stage.bob.press(&third, "How to play").await.private(said!("rule-classic")).says(said!("rule-shapes")));
}

#[tokio::test]
async fn the_guess_form_shows_the_clue_and_as_many_guesses_as_discord_allows() {
    let stage = Stage::new().await;
    let Stage { alice, bob, .. } = &stage;
    let text = async |board: &Shown| {
        let form = bob.press(board, "Guess").await;
        (form.body["components"][0]["content"].as_str().unwrap_or_default().to_owned(), form)
    };
    let board = alice.challenge(json!({}), "harps").await;
    assert_eq!(text(&board).await.0, "");
    bob.fill(&board, "Guess", "heart").await;
    bob.fill(&board, "Guess", "aaaaa").await;
    let (shown, form) = text(&board).await;
    assert!(shown.starts_with("```\n1 HEART H*++*\n2 AAAAA +A+++\n") && !stage.has_told("HARPS"), "{shown}");
    bob.submit(&form, &["harps"]).await.public(won_in(3));

    let clue = "*far* ".repeat(33);
    let board = alice.submit(&alice.slash("challenge", json!({})).await, &["extraordinarily", &clue]).await;
    assert_eq!(text(&board).await.0, expected::clue(clue.trim()).text());
    for number in 0..99 {
        bob.fill(&board, "Guess", &nonsense(number, 15)).await;
    }
    let (shown, _) = text(&board).await;
    assert!(shown.contains(&format!("99 {}", nonsense(98, 15))) && shown.contains(clue.trim()), "{shown}");
}

#[tokio::test]
async fn statistics_have_a_chart_only_of_games_that_were_solved() {
    let stage = Stage::new().await;
    let Stage { alice, bob, .. } = &stage;
    alice.challenge(json!({"tries": 1}), "harps").await;
    bob.guess("crane").await;
    let none = bob.slash("stats", json!({})).await.public(said!("picture-none-solved"));
    assert!(none.file.is_none() && !none.content().contains("```"));

    alice.challenge(json!({"game": "hangman"}), "harps").await;
    bob.slash("solve", json!({"word": "harps"})).await;
    assert!(bob.slash("stats", json!({})).await.file.is_some());
    alice.as_admin().slash("settings set", json!({"board": "text"})).await;
    let text = bob.slash("stats", json!({})).await.public(said!("stats-chart-title", game = "Hangman"));
    assert!(!text.says(said!("stats-chart-title", game = "Classic")));
}

#[tokio::test]
async fn the_daily_ends_with_the_streak_and_the_next_word() {
    let bot = Clocked::at("2026-03-10T12:00Z").await;
    let bob = &bot.stage.bob;
    for (days, midnight) in [(1, 1_773_187_200), (2, 1_773_273_600)] {
        let board = bob.slash("daily", json!({})).await;
        let won = bob.fill(&board, "Guess", &bot.stage.word().await).await;
        for ending in [won, bob.slash("daily", json!({})).await, bob.press(&board, "Guess").await] {
            let next = said!("daily-next", when = format!("<t:{midnight}:R>"));
            let ending = ending.private(said!("daily-streak", days = days, best = days)).private(next);
            assert!(ending.components().any(|menu| menu["placeholder"] == said!("menu-play").text()));
        }
        bot.wait("24h").await;
    }
    bot.wait("11h 59m").await;
    let board = bob.slash("daily", json!({"word": "aahed"})).await;
    bot.wait("2m").await;
    for miss in ["abaci", "tares", "loins", "thuds"] {
        bob.fill(&board, "Guess", miss).await;
    }
    let lost = bob.fill(&board, "Guess", "gambs").await;
    lost.private(said!("daily-no-streak")).private(said!("daily-next-is-out"));
}

#[tokio::test]
async fn the_daily_can_be_made_hard_until_its_first_guess() {
    let mut stage = Stage::new().await;
    let (alice, bob) = (stage.alice.clone(), stage.bob.clone());
    let hard = bob.press(&bob.slash("daily", json!({})).await, "Turn hard mode on").await.private(said!("note-hard"));
    let normal = bob.press(&hard, "Turn hard mode off").await;
    assert!(normal.replaces && !normal.says(said!("note-hard")));
    bob.press(&normal, "Turn hard mode on").await;
    stage.restart().await;
    bob.slash("daily", json!({})).await.private(said!("note-hard"));

    stage.set_daily_word("MATCH").await;
    let board = alice.slash("daily", json!({"hard": true, "word": "batch"})).await.private(said!("title-hard"));
    alice.fill(&board, "Guess", "climb").await.private(said!("refuse-must-keep", letter = "A", position = 2));
    alice.slash("daily", json!({"hard": false, "word": "climb"})).await.private(said!("refuse-mode-is-fixed"));
    let won = alice.slash("daily", json!({"hard": true, "word": "match"})).await.private(won_in(2));
    alice.press(&won, "Share").await.public(values("**2/6**")).public(said!("title-hard"));
}
