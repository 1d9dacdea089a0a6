//! The daily word, its recap, statistics, and forgetting members and servers.

use serde_json::{Value, json};

use crate::clocked::Clocked;
use crate::database::connect;
use crate::stage::Stage;
use crate::standin::{CHANNEL, Fault, Member, Place, SERVER, eventually, items};

/// Real words that are never answers.
const MISSES: [&str; 6] = ["aahed", "abaci", "abbes", "abets", "ables", "abuts"];

async fn todays_word(stage: &Stage) -> String {
    stage.discord.member(99).slash("daily", json!({})).await.private("Daily word");
    stage.text("SELECT word FROM dailies WHERE server > 0 ORDER BY day DESC LIMIT 1").await
}

async fn with_recaps() -> Clocked {
    let bot = Clocked::at("2026-03-10T12:00Z").await;
    let settings = json!({"recap": CHANNEL.to_string(), "timezone": "berlin"});
    bot.stage.alice.as_admin().slash("settings set", settings).await.private("Europe/Berlin");
    bot
}

fn recaps(stage: &Stage) -> Vec<String> {
    let posts = stage.discord.state().posts.iter().map(|(_, post)| post.content().to_owned()).collect::<Vec<_>>();
    posts.into_iter().filter(|post| post.contains("The word for")).collect()
}

#[tokio::test]
async fn no_public_message_holds_the_days_word_early() {
    let bot = with_recaps().await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    alice.challenge(json!({}), "pontoon").await;
    let word = todays_word(&bot.stage).await;

    let board = alice.slash("daily", json!({"word": MISSES[0]})).await.private("5 tries left");
    alice.fill(&board, "Guess", "zzzzz").await.private("not in the word list");
    let won = alice.fill(&board, "Guess", &word).await.private("solved it in 2").private("+15");
    assert!(won.replaces);
    let shared = alice.press(&won, "Share").await.public("**2/6**").public("\n🟦🟦🟦🟦🟦");
    assert!(!shared.content().split_once('\n').unwrap().1.contains(char::is_alphabetic));
    alice.slash("daily", json!({"word": MISSES[1]})).await.private("solved it in 2");

    bob.press(&won, "Share").await.private("no finished");
    let mut board = bob.press(&shared, "Play today's word").await.private("6 tries left");
    for miss in MISSES {
        board = bob.fill(&board, "Guess", miss).await;
    }
    bob.press(&board.private(&format!("The word was `{word}`")), "Share").await.public("**X/6**");
    assert!(alice.slash("stats", json!({})).await.public("1 played · 100% won · streak 1").file.is_some());
    alice.slash("stats", json!({"player": bob.id.to_string(), "game": "daily"})).await.public("0% won");
    bob.slash("leaderboard", json!({})).await.public(&format!("**#2** {} · 0 points · 0 wins ← you", bob.mention()));
    bob.guess("dolphin").await.public("**#1**");

    bot.wait("10h 59m").await;
    assert!(
        !discord
            .state()
            .transcript
            .iter()
            .any(|shown| shown.place == Place::Public && shown.body.to_string().contains(&word))
    );
    bot.wait("1m").await;
    eventually(async || !recaps(&bot.stage).is_empty()).await;
    let recap = recaps(&bot.stage).remove(0);
    assert!(recap.starts_with(&format!("**The word for 10 Mar 2026 was** `{word}` · 2 players\n> ")), "{recap}");
    assert!(recap.ends_with(&format!("**2/6** {}\n**X/6** {}", alice.mention(), bob.mention())), "{recap}");
}

#[tokio::test]
async fn a_recap_is_posted_once_through_downtime_restarts_and_a_second_process() {
    let mut bot = with_recaps().await;
    for (day, fault) in (1..).zip([Fault::RateLimit(0.05), Fault::Refuse(502, 0)]) {
        bot.stage.alice.slash("daily", json!({"word": todays_word(&bot.stage).await})).await.private("solved");
        bot.stop();
        bot.wait("24h").await;
        bot.stage.discord.fail("/messages", &[fault]);
        bot.start(&[]).await;
        bot.start(&[]).await;
        eventually(async || bot.stage.database.count(&format!("recaps WHERE day = {}", 20521 + day)).await == 1).await;
        bot.stop();
        // Discord forgets a nonce within minutes, so it is the bot that has to remember.
        bot.stage.discord.state().posts.iter_mut().for_each(|(_, post)| post.body["nonce"] = Value::Null);
        bot.wait("5m").await;
        bot.start(&[]).await;
        assert_eq!(recaps(&bot.stage).len(), day);
    }
    assert!(recaps(&bot.stage)[1].contains("🔥2"));

    // A board that was only looked at is not play.
    todays_word(&bot.stage).await;
    bot.wait("48h").await;
    assert_eq!(recaps(&bot.stage).len(), 2);
}

#[tokio::test]
async fn a_recap_waits_for_a_board_that_is_still_being_played() {
    let bot = with_recaps().await;
    let word = todays_word(&bot.stage).await;
    bot.wait("10h 59m").await;
    bot.stage.alice.slash("daily", json!({"word": MISSES[0]})).await;
    bot.wait("20m").await;
    assert!(recaps(&bot.stage).is_empty());
    bot.stage.alice.slash("daily", json!({"word": word})).await.private("solved it in 2");
    eventually(async || recaps(&bot.stage).iter().any(|recap| recap.contains("**2/6**"))).await;
}

#[tokio::test]
async fn a_channel_that_cannot_be_posted_in_is_refused_or_stops_the_recaps() {
    let bot = with_recaps().await;
    let (admin, discord) = (bot.stage.alice.as_admin(), &bot.stage.discord);
    discord.fail("/messages", &[Fault::Refuse(403, 50013)]);
    admin.slash("settings set", json!({"recap": "5", "cooldown": 9})).await.private("Send Messages");
    admin.slash("settings show", json!({})).await.private("cooldown: off").private(&format!("recap: <#{CHANNEL}>"));

    discord.fail("/messages", &[Fault::Refuse(404, 10003)]);
    for _ in 0..2 {
        admin.slash("daily", json!({"word": MISSES[0]})).await;
        bot.wait("24h").await;
    }
    admin.slash("settings show", json!({})).await.private("stopped: the channel no longer exists");
    assert!(recaps(&bot.stage).is_empty());
    admin.slash("settings set", json!({"clear": "recap"})).await.private("recap: off");
}

#[tokio::test]
async fn a_refusal_without_one_of_discords_codes_for_it_only_delays_a_recap() {
    let bot = with_recaps().await;
    bot.stage.alice.slash("daily", json!({"word": MISSES[0]})).await;
    let faults = [Fault::Proxy(403), Fault::Proxy(404), Fault::Refuse(403, 40333), Fault::Refuse(404, 0)];
    bot.stage.discord.fail("/messages", &faults);
    bot.wait("24h").await;
    for left in (0..faults.len()).rev() {
        bot.stage.discord.until(|state| state.faults.len() == left).await;
        bot.wait("1m").await;
    }
    eventually(async || recaps(&bot.stage).len() == 1).await;
}

#[tokio::test]
async fn a_global_rate_limit_holds_back_every_servers_recap_and_no_answer() {
    let bot = with_recaps().await;
    let other = Member { server: Some(SERVER + 1), ..bot.stage.alice.as_admin() };
    other.slash("settings set", json!({"recap": "5"})).await;
    for member in [&bot.stage.alice, &other] {
        member.slash("daily", json!({"word": MISSES[0]})).await;
    }
    bot.stage.discord.fail("/messages", &[Fault::GlobalRateLimit(5.5)]);
    bot.wait("24h").await;
    bot.stage.discord.until(|state| state.faults.is_empty()).await;
    bot.wait("5m").await;
    other.slash("hangman", json!({})).await.public("6 lives");
    assert!(recaps(&bot.stage).is_empty());
    eventually(async || recaps(&bot.stage).len() == 2).await;
}

#[tokio::test]
async fn a_change_of_settings_that_is_refused_announces_no_recap() {
    let stage = Stage::new().await;
    let admin = stage.alice.as_admin();
    admin.slash("settings set", json!({"recap": "5", "pack": "typo"})).await.private("no pack of that name");
    admin.slash("settings set", json!({"recap": "5", "timezone": "typo"})).await.private("not a time zone");
    assert!(stage.discord.state().posts.is_empty());
    admin.slash("settings set", json!({"recap": "5", "pack": "animals"})).await.private("recap: <#5>");
    assert_eq!(stage.discord.state().posts.len(), 1);
}

#[tokio::test]
async fn zones_autocomplete_and_a_wrong_one_is_refused() {
    let stage = Stage::new().await;
    let admin = stage.alice.as_admin();
    assert_eq!(admin.suggestions("settings set", "timezone", "new y").await, ["America/New_York"]);
    assert_eq!(admin.suggestions("settings set", "timezone", "").await.len(), 25);
    admin.slash("settings set", json!({"timezone": "GMT+2"})).await.private("timezone: `UTC+2`");
    admin.slash("settings set", json!({"timezone": "Mars/Olympus"})).await.private("not a time zone");
}

#[tokio::test]
async fn a_member_exports_and_deletes_their_data_and_others_games_stay_whole() {
    let stage = Stage::new().await;
    let Stage { alice, bob, database, .. } = &stage;
    alice.in_direct_messages().slash("daily", json!({"word": MISSES[0]})).await.private("**#1**");
    alice.slash("daily", json!({"word": todays_word(&stage).await})).await.private("solved");
    alice.slash("hiddenword", json!({"length": 11})).await;
    let word = stage.word().await;
    alice.guess("aaaaaaaaaaa").await;
    bob.guess("bbbbbbbbbbb").await;

    let file =
        String::from_utf8(alice.slash("privacy export", json!({})).await.private("store").file.unwrap()).unwrap();
    let data: Value = serde_json::from_str(&file).unwrap();
    assert_eq!(["games_started", "moves", "results"].map(|part| items(&data[part]["rows"]).len()), [3, 3, 1]);
    assert!(file.contains("AAAAAAAAAAA") && !file.contains("BBBBBBBBBBB") && !file.contains(&word));

    let question = alice.slash("privacy delete", json!({})).await.private("cannot be undone");
    assert_eq!(database.count("results").await, 1);
    alice.press(&question, "Yes, delete my data").await.private("deleted");
    assert!(!bob.guess(&word).await.public("solved it in 3").content().contains(&alice.mention()));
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
    bot.stage.alice.slash("daily", json!({"word": todays_word(&bot.stage).await})).await.private("solved");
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
    bot.stop();
    bot.stage.discord.state().servers.clear();
    bot.start(&[]).await;
    eventually(async || bot.stage.database.count("servers WHERE removed IS NOT NULL").await == 1).await;
    bot.wait("719h").await;
    assert_eq!(bot.stage.database.count("moves").await, 1);
    bot.wait("2h").await;
    for table in ["servers", "games", "moves", "results", "totals", "dailies", "recaps"] {
        eventually(async || bot.stage.database.count(table).await == 0).await;
    }
}

#[tokio::test]
async fn a_server_with_the_commands_alone_is_kept_until_a_year_after_it_last_played() {
    let mut bot = Clocked::at("2026-03-10T12:00Z").await;
    let guest = Member { server: Some(SERVER + 1), ..bot.stage.alice.clone() };
    let count =
        async |bot: &Clocked, rows, count| eventually(async || bot.stage.database.count(rows).await == count).await;
    guest.slash("daily", json!({"word": MISSES[0]})).await.private("**#1**");
    count(&bot, "servers WHERE used_without_bot IS NOT NULL", 1).await;
    bot.stop();
    bot.start(&[]).await;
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
            stage.alice.guess(guess).await.public("guessed");
        }
        stage.alice.slash("giveup", json!({})).await.public("The word was");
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
