//! The daily word, statistics, and forgetting members and servers.

use serde_json::{Value, json};

use crate::clocked::Clocked;
use crate::database::connect;
use crate::recaps::{MISSES, recaps, todays_word, with_recaps};
use crate::stage::Stage;
use crate::standin::expected::{any_move, code, move_number, said, tries, values, won_in, word_was};
use crate::standin::{Member, Place, SERVER, eventually, items};

#[tokio::test]
async fn no_public_message_holds_the_days_word_early() {
    let bot = with_recaps().await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    alice.challenge(json!({}), "pontoon").await;
    let word = todays_word(&bot.stage).await;

    let board = alice.slash("daily", json!({"word": MISSES[0]})).await.private(tries(5));
    alice.fill(&board, "Guess", "zzzzz").await.private(said!("refuse-not-listed"));
    let won = alice
        .fill(&board, "Guess", &word)
        .await
        .private(won_in(2))
        .private(said!("ending-points", credits = format!("{} +50", alice.name())));
    assert!(won.replaces);
    let shared = alice.press(&won, "Share").await.public(values("**2/6**")).public(values("🟦🟦🟦🟦🟦"));
    assert!(!shared.content().split_once('\n').unwrap().1.contains(char::is_alphabetic));
    alice.slash("daily", json!({"word": MISSES[1]})).await.private(won_in(2));

    bob.press(&won, "Share").await.private(said!("refuse-nothing-to-share"));
    let mut board = bob.press(&shared, "Play today's word").await.private(tries(6));
    for miss in MISSES {
        board = bob.fill(&board, "Guess", miss).await;
    }
    bob.press(&board.private(word_was(&word)), "Share").await.public(values("**X/6**"));
    assert!(
        alice
            .slash("stats", json!({}))
            .await
            .public(said!("stats-figures", played = 1, rate = 100, streak = 1))
            .file
            .is_some()
    );
    alice
        .slash("stats", json!({"player": bob.id.to_string(), "game": "daily"}))
        .await
        .public(said!("stats-figures", rate = 0));
    bob.slash("leaderboard", json!({})).await.public(said!("leaderboard-not-ranked", player = bob.mention()));
    bob.guess("dolphin").await.public(move_number(1));

    bot.wait("10h 59m").await;
    assert!(
        !discord
            .state()
            .transcript
            .iter()
            .any(|shown| shown.place == Place::Public && shown.body.to_string().contains(&word))
    );
    bot.wait("1m").await;
    let recap = recaps(&bot.stage).remove(0).public(said!(
        "recap-title",
        date = "10 Mar 2026",
        word = code(&word).text(),
        players = 2
    ));
    assert!(recap.content().lines().nth(1).unwrap().starts_with("> "), "{}", recap.content());
    let scores: Vec<&str> = recap.content().lines().skip(3).collect();
    let best = said!("recap-best", score = "**2/6**", players = alice.name()).text();
    assert_eq!(scores, [best, format!("**X/6** {}", bob.name())]);
}

#[tokio::test]
async fn a_member_exports_and_deletes_their_data_and_others_games_stay_whole() {
    let stage = Stage::new().await;
    let Stage { alice, bob, database, .. } = &stage;
    alice.in_direct_messages().slash("daily", json!({"word": MISSES[0]})).await.private(move_number(1));
    alice.slash("daily", json!({"word": todays_word(&stage).await})).await.private(won_in(1));
    alice.slash("hiddenword", json!({"length": 11})).await;
    let word = stage.word().await;
    alice.guess("aaaaaaaaaaa").await;
    bob.guess("bbbbbbbbbbb").await;

    let file = String::from_utf8(
        alice.slash("privacy export", json!({})).await.private(said!("privacy-export")).file.unwrap(),
    )
    .unwrap();
    let data: Value = serde_json::from_str(&file).unwrap();
    assert_eq!(["games_started", "moves", "results"].map(|part| items(&data[part]["rows"]).len()), [3, 3, 1]);
    assert!(file.contains("AAAAAAAAAAA") && !file.contains("BBBBBBBBBBB") && !file.contains(&word));

    let question = alice.slash("privacy delete", json!({})).await.private(said!("privacy-ask-delete"));
    assert_eq!(database.count("results").await, 1);
    alice.press(&question, "Yes, delete my data").await.private(said!("privacy-deleted"));
    assert!(!bob.guess(&word).await.public(won_in(3)).content().contains(&alice.mention()));
    let id = alice.id;
    for rows in [
        "games WHERE starter = ",
        "moves WHERE player = ",
        "results WHERE player = ",
        "totals WHERE player = ",
        "dailies WHERE server = -",
        "servers WHERE id = -",
    ] {
        assert_eq!(database.count(&format!("{rows}{id}")).await, 0, "{rows}");
    }
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_a_removal_and_never_after_an_outage() {
    let mut bot = with_recaps().await;
    bot.stage.alice.slash("daily", json!({"word": todays_word(&bot.stage).await})).await.private(won_in(1));
    bot.stage.alice.slash("hangman", json!({})).await;
    eventually(async || bot.stage.database.count("boards").await == 1).await;
    let event = |kind, unavailable: bool| {
        bot.stage.discord.dispatch(Some(SERVER), kind, &json!({"id": SERVER.to_string(), "unavailable": unavailable}));
    };
    let removed = async |count| {
        eventually(async || bot.stage.database.count("servers WHERE removed IS NOT NULL").await == count).await
    };
    event("GUILD_DELETE", true);
    bot.wait("1h").await;
    removed(0).await;
    event("GUILD_DELETE", false);
    removed(1).await;
    event("GUILD_CREATE", false);
    removed(0).await;

    // Removed while the bot was off.
    bot.stage.discord.state().servers.clear();
    bot.restart_after("1m").await;
    eventually(async || bot.stage.database.count("servers WHERE removed IS NOT NULL").await == 1).await;
    bot.wait("719h").await;
    assert_eq!(bot.stage.database.count("moves").await, 1);
    bot.wait("2h").await;
    for table in ["servers", "games", "moves", "results", "totals", "dailies", "recaps", "jobs", "boards", "titles"] {
        eventually(async || bot.stage.database.count(table).await == 0).await;
    }
}

#[tokio::test]
async fn a_server_with_the_commands_alone_is_kept_until_a_year_after_it_last_played() {
    let mut bot = Clocked::at("2026-03-10T12:00Z").await;
    let guest = Member { server: Some(SERVER + 1), ..bot.stage.alice.clone() };
    let count =
        async |bot: &Clocked, rows, count| eventually(async || bot.stage.database.count(rows).await == count).await;
    guest.slash("daily", json!({"word": MISSES[0]})).await.private(move_number(1));
    count(&bot, "servers WHERE used_without_bot IS NOT NULL", 1).await;
    bot.restart_after("1m").await;
    bot.wait("8000h").await;
    count(&bot, "servers WHERE removed IS NULL", 1).await;

    // Any use counts, and undoes a removal too.
    bot.stage.discord.dispatch(guest.server, "GUILD_DELETE", &json!({"id": (SERVER + 1).to_string()}));
    count(&bot, "servers WHERE removed IS NULL", 0).await;
    guest.slash("help", json!({})).await;
    count(&bot, "servers WHERE removed IS NULL", 1).await;
    bot.wait("8759h").await;
    assert_eq!(bot.stage.database.count("moves").await, 1);
    bot.wait("1h").await;
    count(&bot, "servers", 0).await;
}

#[tokio::test]
async fn an_evil_game_that_is_cornered_on_the_daily_word_ends_on_another() {
    let stage = Stage::new().await;
    let play = async || {
        stage.alice.slash("hiddenword", json!({"evil": true})).await;
        for guess in ["aeiou", "rstln", "cdhmp", "bgkwy", "fvzxq"] {
            stage.alice.guess(guess).await.public(any_move());
        }
        stage.alice.slash("giveup", json!({})).await.public(said!("ending-word"));
        stage.word().await
    };
    // The same guesses always lead to the same few words, and one of those is made the daily.
    let word = play().await;
    stage.alice.slash("daily", json!({})).await;
    let update = sqlx::query("UPDATE dailies SET word = $1").bind(&word);
    update.execute(&mut connect(&stage.database.url).await).await.unwrap();
    for _ in 0..5 {
        assert_ne!(play().await, word);
    }
}
