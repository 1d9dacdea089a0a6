//! Members' names where they are listed, and the pages of the leaderboard.

use futures_util::future::join_all;
use serde_json::json;

use crate::clocked::Clocked;
use crate::stage::Stage;
use crate::standin::expected::{said, values, won_in, word_was};
use crate::standin::{CHANNEL, Fault, Member, Shown};

const NOON: &str = "2026-03-09T12:00Z";

async fn win_daily(member: Member) -> Shown {
    member.slash("daily", json!({"word": "harps"})).await.private(won_in(1))
}

#[tokio::test]
async fn the_name_last_seen_is_printed_as_text_until_it_is_deleted() {
    let mut stage = Stage::new().await;
    stage.set_daily_word("HARPS").await;
    win_daily(stage.bob.clone()).await.private(said!("ending-points", credits = "`member2` +55"));
    let bob = Member { global_name: Some("Robert".into()), ..stage.bob.clone() };
    let mention = bob.mention();
    for (seen_as, printed) in [
        (bob.clone(), "`Robert`"),
        (bob.nicknamed("`@everyone` [a](http://b.c) <@1>"), "`'@everyone' [a](http://b.c) <@1>`"),
        (bob.nicknamed("\u{202e}Bob\n# big"), "`Bob # big`"),
        (bob.nicknamed("דני"), "`דני`\u{200e}"),
        (bob.nicknamed("\u{3164}"), &mention),
        (bob.nicknamed("a wetback"), &mention),
        (bob.nicknamed("Bob"), "`Bob`"),
    ] {
        seen_as.slash("daily", json!({})).await;
        stage.alice.slash("leaderboard", json!({})).await.public(values(&format!("**#1** {printed} ·")));
    }
    stage.until_named("Bob").await;
    stage.restart().await;
    stage
        .alice
        .slash("stats", json!({"player": bob.id.to_string()}))
        .await
        .public(said!("stats-title", player = "`Bob`"));
    let question = bob.slash("privacy delete", json!({})).await;
    bob.press(&question, "Yes, delete my data").await;
    bob.slash("privacy export", json!({})).await;
    bob.in_direct_messages().slash("hangman", json!({})).await;
    assert_eq!(stage.database.count(&format!("names WHERE player = {}", bob.id)).await, 0);
}

#[tokio::test]
async fn the_leaderboard_turns_its_pages_in_private_and_shows_each_reader_their_place() {
    let stage = Stage::new().await;
    stage.set_daily_word("HARPS").await;
    let member = |number| stage.discord.member(number);
    join_all((1..=25).map(member).map(win_daily)).await;
    let listed = |page: &Shown| Vec::from_iter((1..=25).filter(|&number| page.says(values(&member(number).name()))));
    let own_line =
        |number| said!("leaderboard-you", line = format!("**#1** {} · 55 points · 1 win", member(number).name()));

    let first = member(25).slash("leaderboard", json!({"period": "all", "game": "daily"})).await.public(own_line(25));
    assert_eq!(listed(&first), Vec::from_iter((1..=10).chain([25])));
    let second = member(3).press(&first, "Next").await.private(own_line(3));
    assert_eq!(listed(&second), Vec::from_iter([3].into_iter().chain(11..=20)));
    let third = member(3).press(&second, "Next").await.private(said!("page-number", page = 3, pages = 3));
    assert!(third.replaces && !second.replaces && third.components().count() == 1);
    assert_eq!(member(3).press(&third, "Previous").await.content(), second.content());
    let past_the_end = member(25).slash("leaderboard", json!({"page": 9})).await;
    assert_eq!(listed(&past_the_end.public(said!("page-number", page = 3, pages = 3))), [21, 22, 23, 24, 25]);
}

#[tokio::test]
async fn a_recap_fits_long_names_leaves_out_the_blocked_and_survives_a_name_that_automod_blocks() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    alice.as_admin().slash("settings set", json!({"recap": CHANNEL.to_string()})).await;
    for day in 0..2 {
        bot.stage.set_daily_word("HARPS").await;
        win_daily(bob.clone()).await;
        win_daily(alice.clone()).await;
        join_all((10..70).map(|number| win_daily(discord.member(number).nicknamed(&"😀".repeat(32))))).await;
        alice.as_admin().slash("moderate block", json!({"player": bob.id.to_string()})).await;
        if day == 1 {
            discord.fail("POST /api/v10/channels", &[Fault::Refuse(400, 200_000)]);
        }
        bot.wait("24h").await;
        let (_, recap) = discord.state().posts.pop().unwrap();
        let recap = recap.public(said!("recap-title", players = 61));
        assert_eq!(recap.says(said!("players-and-others")), day == 0);
        assert!(!recap.says(values(&bob.name())) && !recap.says(values(&bob.mention())));
        recap.public(values(&if day == 0 { alice.name() } else { alice.mention() }));
        alice.as_admin().slash("moderate unblock", json!({"player": bob.id.to_string()})).await;
    }
    discord.fail("/callback", &[Fault::Refuse(400, 200_000)]);
    alice.slash("leaderboard", json!({})).await.public(values(&format!("**#1** {} ·", bob.mention())));
}

#[tokio::test]
async fn every_ending_of_a_challenge_names_its_setter() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, .. } = &bot.stage;
    let setter = || said!("ending-setter", player = alice.name());
    let set = async || alice.challenge(json!({"tries": 1}), "harps").await;
    for guess in ["harps", "crane"] {
        set().await;
        bob.guess(guess).await.public(word_was("HARPS")).public(setter());
    }
    let board = set().await;
    bob.as_moderator().slash("giveup", json!({})).await.public(setter());
    alice.challenge(json!({}), "crane").await;
    bob.press(&board, "Guess").await.private(said!("refuse-replaced", word = "HARPS")).private(setter());
    bot.wait("24h").await;
    bob.guess("crane").await.private(said!("refuse-expired")).private(setter());
    set().await;
    bot.wait("24h").await;
    bob.slash("hiddenword", json!({"length": 4})).await.public(said!("board-replaced-expired")).public(setter());
}

#[tokio::test]
async fn the_ending_says_when_a_member_has_had_the_days_ranked_points() {
    let stage = Stage::new().await;
    for game in 1..=4 {
        stage.bob.slash("hiddenword", json!({})).await;
        let end = stage.bob.guess(&stage.word().await).await;
        assert_eq!(end.says(said!("ending-points", credits = "`member2` +17")), game <= 3);
        assert_eq!(end.says(said!("ending-limit", players = "`member2`", count = 1, most = 51)), game >= 3);
    }
}
