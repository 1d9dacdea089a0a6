//! The day's card is one message that keeps up with the day, whatever goes wrong.

use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::clocked::Clocked;
use crate::past_games::add_dailies;
use crate::recaps::{MISSES, recaps, todays_word, with_recaps};
use crate::stage::Stage;
use crate::standin::expected::{code, said, values};
use crate::standin::{CHANNEL, Fault, Member, Shown, eventually};

const POST: &str = "POST /api/v10/channels";
/// For [`finish`].
pub const LOSS: usize = 7;

/// Plays today's word to a win in `guesses`, or to a loss, and returns the ending.
pub async fn finish(stage: &Stage, member: &Member, guesses: usize) -> Shown {
    let mut board = member.slash("daily", json!({})).await;
    let scope = member.server.map_or(format!("-{}", member.id), |server| server.to_string());
    let word = stage.text(&format!("SELECT word FROM dailies WHERE server = {scope} ORDER BY day DESC LIMIT 1")).await;
    for guess in MISSES[..guesses - 1].iter().chain([&word.as_str()]).take(6) {
        board = member.slash("daily", json!({"word": guess})).await;
    }
    board.private(code(&word))
}

/// The cards that are in the member's channel, as they stand.
pub fn cards(member: &Member) -> Vec<Shown> {
    member.scrollback().into_iter().filter(is_card).collect()
}

pub fn is_card(shown: &Shown) -> bool {
    shown.components().any(|button| button["custom_id"].as_str().unwrap().starts_with("card:"))
}

impl Clocked {
    #[track_caller]
    fn only_card(&self) -> Shown {
        let mut cards = cards(&self.stage.alice);
        assert_eq!(cards.len(), 1);
        cards.remove(0)
    }

    /// Member `number` finishes, and the card gets its turn.
    async fn finished_by(&self, number: u64, guesses: usize) -> Member {
        let member = self.stage.discord.member(number);
        finish(&self.stage, &member, guesses).await;
        self.wait("3s").await;
        member
    }

    fn requests_to_channels(&self) -> usize {
        self.stage.discord.state().requests.iter().filter(|request| request.contains("/channels/")).count()
    }
}

fn scored(score: &str, members: &[&Member]) -> crate::standin::Expected {
    values(&format!("**{score}/6** {}", Vec::from_iter(members.iter().map(|it| it.name())).join(", ")))
}

#[tokio::test]
async fn the_first_finish_posts_the_card_which_then_keeps_up_and_never_holds_a_letter() {
    let bot = with_recaps().await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    bob.slash("daily", json!({"word": MISSES[0]})).await;
    bot.wait("1h").await;
    assert!(cards(alice).is_empty());

    bot.finished_by(1, LOSS).await;
    let first = bot.only_card().public(scored("X", &[alice])).public(said!("card-no-streak"));
    assert!(first.file.is_some() && !first.says(values(&bob.name())) && discord.edit_times(&first).is_empty());

    finish(&bot.stage, &discord.member(3), 4).await;
    bot.finish_jobs().await;
    let fourth = discord.member(4);
    finish(&bot.stage, &fourth, 2).await;
    bot.wait("2999ms").await;
    assert_eq!(discord.edit_times(&first).len(), 1);
    bot.wait("1ms").await;
    let card = bot.only_card().public(said!("recap-streak", days = 1)).public(said!("players", count = 3));
    let scores = Vec::from_iter(card.content().lines().skip(2).map(|line| line.trim_start_matches("👑 ")));
    assert_eq!(
        scores,
        [scored("2", &[&fourth]), scored("4", &[&discord.member(3)]), scored("X", &[alice])].map(|it| it.text())
    );
    assert_ne!(card.file, first.file);
    let (word, sent) = (todays_word(&bot.stage).await, card.body.to_string().to_uppercase());
    assert!(MISSES.iter().chain([&word.as_str()]).all(|word| !sent.contains(&word.to_uppercase())), "{sent}");
    discord.member(5).press(&card, "Play today's word").await.private(said!("daily-who-sees"));

    // A day on which nobody finishes has no card, and the one after has its own.
    bot.wait("24h").await;
    recaps(&bot.stage).remove(0).public(code(&word));
    bot.wait("24h").await;
    bot.finished_by(1, 3).await;
    assert_eq!((cards(alice).len(), discord.edit_times(&first).len()), (2, 2));
}

#[tokio::test]
async fn todays_scores_are_only_in_the_channel_that_a_manager_has_chosen() {
    let bot = Clocked::at("2026-03-10T12:00Z").await;
    let (admin, elsewhere) = (bot.stage.alice.as_admin(), bot.stage.alice.in_channel(1));
    bot.finished_by(1, 3).await;
    assert_eq!(bot.requests_to_channels(), 0);
    let (three, moved) = (said!("players", count = 3), said!("card-empty"));
    for (number, channel) in [(2, CHANNEL), (3, elsewhere.channel)] {
        admin.slash("settings set", json!({"recap": channel.to_string()})).await;
        bot.finished_by(number, 3).await;
    }
    assert!(bot.only_card().public(moved.clone()).file.is_none());
    cards(&elsewhere).remove(0).public(three);
    admin.slash("settings set", json!({"recap": CHANNEL.to_string()})).await;
    bot.finished_by(4, 3).await;
    bot.only_card().public(said!("players", count = 4));
    cards(&elsewhere).remove(0).public(moved.clone());

    // Yesterday's card stays, and can still lose a member.
    bot.wait("24h").await;
    admin.slash("settings set", json!({"clear": "recap"})).await;
    bot.stage.bob.delete_data().await;
    bot.finished_by(5, 3).await;
    assert!(!bot.only_card().public(said!("players", count = 3)).says(values(&bot.stage.bob.name())));
    cards(&elsewhere).remove(0).public(moved);
}

#[tokio::test]
async fn clearing_the_channel_empties_todays_card() {
    let bot = with_recaps().await;
    bot.finished_by(1, 3).await;
    bot.stage.alice.as_admin().slash("settings set", json!({"clear": "recap"})).await;
    bot.wait("3s").await;
    assert!(bot.only_card().public(said!("card-empty")).file.is_none());
}

#[tokio::test]
async fn the_binary_marks_each_long_streak_on_the_ending_and_the_card_over_a_day_that_a_freeze_covered() {
    let stage = Stage::new().await;
    // Where it is about noon, so that the real day cannot turn during the test.
    let zone = format!("UTC{:+}", 12 - jiff::Timestamp::now().as_second() / 3600 % 24);
    stage.alice.as_admin().slash("settings set", json!({"recap": CHANNEL.to_string(), "timezone": zone})).await;
    todays_word(&stage).await;
    for (days, milestone) in
        [(30, said!("milestone-month")), (100, said!("milestone-hundred")), (365, said!("milestone-year"))]
    {
        let (member, id) = (stage.discord.member(days), stage.discord.member(days).id);
        let wins_until_two_days_ago = format!(
            "INSERT INTO games (id, server, day, starter, started, setup, word, ended, outcome)
             WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {days})
             SELECT {days} * 1000 + i, server, day - i, {id}, 0, '', word, 0, 'won' FROM n, dailies;
             INSERT INTO results (game, player, server, category, ended, day, won, guesses, points)
             SELECT id, starter, server, 'daily', 0, day, 1, 3, 0 FROM games WHERE starter = {id}"
        );
        stage.database.execute(&wins_until_two_days_ago).await;
        let ending = finish(&stage, &member, 1).await.private(milestone.clone());
        ending.private(said!("freeze-used", count = 1)).private(said!("freezes-left", count = 1));
        let line = values(&format!("{} {}", milestone.text(), member.name()));
        eventually(async || cards(&member).iter().any(|card| card.says(line.clone()))).await;
    }
}

#[tokio::test]
async fn a_board_finished_after_midnight_goes_on_its_own_days_card() {
    let bot = with_recaps().await;
    let (bob, word) = (&bot.stage.bob, todays_word(&bot.stage).await);
    bot.finished_by(1, 3).await;
    bot.wait("10h 55m").await;
    bob.slash("daily", json!({"word": MISSES[0]})).await;
    bot.wait("10m").await;
    let early = bot.finished_by(3, 5).await;
    bob.slash("daily", json!({"word": word})).await.private(said!("daily-place", place = 1, players = 2));
    bot.wait("3s").await;
    let [yesterday, today] = cards(bob).try_into().unwrap();
    yesterday.public(scored("2", &[bob]));
    assert!(!today.public(scored("5", &[&early])).says(values(&bob.name())));
}

#[tokio::test]
async fn the_card_obeys_the_board_style_the_language_blocks_and_erasure() {
    let bot = with_recaps().await;
    let (admin, Stage { alice, bob, .. }) = (bot.stage.alice.as_admin(), &bot.stage);
    bot.finished_by(1, 1).await;
    let alone = bot.only_card();
    bot.finished_by(2, 2).await;
    let both = bot.only_card();
    let after = async |command: &str, options| {
        admin.slash(command, options).await;
        bot.wait("3s").await;
        bot.only_card()
    };
    for (command, expected) in [("moderate block", &alone), ("moderate unblock", &both)] {
        let card = after(command, json!({"player": bob.id.to_string()})).await;
        assert_eq!((card.content(), &card.file), (expected.content(), &expected.file));
    }
    let requests = bot.requests_to_channels();
    after("settings set", json!({"cooldown": 0})).await;
    assert_eq!(bot.requests_to_channels(), requests);

    let text = after("settings set", json!({"board": "text"})).await;
    assert!(text.file.is_none() && text.says(values(&format!("**1/6** {}\n🟦🟦🟦🟦🟦", alice.name()))));
    // Even on the next day.
    bot.wait("12h").await;
    bob.delete_data().await;
    bot.wait("3s").await;
    assert!(!bot.only_card().body.to_string().contains("member2"));
    alice.delete_data().await;
    after("settings set", json!({"language": "es"})).await.public(said!(in "es", "card-empty"));
}

#[tokio::test]
async fn a_card_of_500_accounts_for_everyone_and_leads_each_to_their_place() {
    let bot = with_recaps().await;
    let (Stage { alice, discord, database, .. }, word) = (&bot.stage, todays_word(&bot.stage).await);
    let last = discord.member(1000);
    finish(&bot.stage, &last, LOSS).await;
    let play = async |number: u64| {
        let member = discord.member(number).nicknamed(&format!("{number:W>32}"));
        member.slash("daily", json!({"word": MISSES[0]})).await;
        member.slash("daily", json!({"word": word})).await.private(said!("daily-next"));
    };
    stream::iter(100..120).for_each_concurrent(8, play).await;
    // The rest have played for 30 days, and the 400th is the only one of them who has missed none.
    let earlier_days = "INSERT INTO dailies (server, day, date, word)
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 29)
        SELECT server, day - i, date, word FROM n, dailies";
    database.execute(earlier_days).await;
    add_dailies(&database.url, 479).await;
    database.execute("DELETE FROM results WHERE player <> 400 AND day = (SELECT MIN(day) FROM dailies)").await;
    for style in ["text", "picture"] {
        alice.as_admin().slash("settings set", json!({"board": style})).await;
        bot.wait("3s").await;
        let card = bot.only_card().public(said!("players", count = 500)).public(values("**X/6** 1 player"));
        let milestone = format!("{} `a name of the longest kind, 400`", said!("milestone-month").text());
        assert_eq!(card.content().lines().last().unwrap(), milestone);
        assert_eq!(card.file.is_some(), style == "picture");
        let page = last.press(&card, "Today's scores").await;
        page.private(said!("leaderboard-you", line = format!("**#500** {} · X/6", last.name())));
    }
}

#[tokio::test]
async fn dying_around_the_post_or_an_edit_leaves_one_card_that_catches_up() {
    for (request, fault, downtime) in [
        (POST, Fault::Hang, "1m"),
        (POST, Fault::Hang, "1h"),
        (POST, Fault::HangAfterwards, "1m"),
        (POST, Fault::HangAfterwards, "1h"),
        ("PATCH", Fault::Hang, "48h"),
    ] {
        let mut bot = with_recaps().await;
        if request != POST {
            bot.finished_by(3, 3).await;
        }
        // So that the notice is not taken for the card.
        bot.restart_after("1m").await;
        bot.stage.discord.fail(request, &[fault]);
        finish(&bot.stage, &bot.stage.alice, 2).await;
        bot.stage.discord.until(|state| state.faults.is_empty()).await;
        // The card's request has yet to be answered, and this is.
        finish(&bot.stage, &bot.stage.bob, 2).await;
        bot.restart_after(downtime).await;
        bot.wait("3s").await;
        if matches!((fault, downtime), (Fault::HangAfterwards, "1h")) {
            bot.stage.discord.member(4).press(&bot.only_card(), "Play today's word").await;
            bot.wait("3s").await;
        }
        bot.only_card().public(scored("2", &[&bot.stage.alice, &bot.stage.bob]));
    }
}

#[tokio::test]
async fn a_deleted_card_comes_back_once_with_the_next_finish() {
    let bot = with_recaps().await;
    bot.finished_by(1, 3).await;
    bot.stage.discord.delete(&bot.only_card());
    bot.finished_by(2, 3).await;
    bot.finished_by(3, 3).await;
    bot.stage.discord.delete(&bot.only_card().public(said!("players", count = 3)));
    bot.finished_by(4, 3).await;
    let requests = bot.requests_to_channels();
    bot.finished_by(5, 3).await;
    assert!(cards(&bot.stage.alice).is_empty() && bot.requests_to_channels() == requests);
    bot.wait("24h").await;
    bot.finished_by(1, 3).await;
    bot.only_card();
}

#[tokio::test]
async fn a_lost_permission_is_seldom_tried_and_the_card_catches_up_once_it_is_back() {
    let bot = with_recaps().await;
    let (Stage { alice, discord, .. }, usual) = (&bot.stage, bot.stage.alice.bot_permissions);
    // First the post is refused, and then the edits.
    for first in [10, 20] {
        alice.grant_bot(0);
        let requests = bot.requests_to_channels();
        for number in first..first + 3 {
            finish(&bot.stage, &discord.member(number).in_channel(1), 2).await;
            bot.wait("3s").await;
        }
        assert_eq!(bot.requests_to_channels(), requests + 1);
        alice.grant_bot(usual);
        bot.wait("15m").await;
        assert!(bot.only_card().public(values(&discord.member(first + 2).name())).file.is_some());
        bot.wait("3s").await;
    }
    // Lost over midnight, it stops the recaps until a manager acts, and the cards only while it lasts.
    alice.grant_bot(0);
    bot.wait("12h").await;
    bot.finished_by(1, 3).await;
    assert_eq!((recaps(&bot.stage).len(), cards(alice).len()), (0, 2));
}

#[tokio::test]
async fn the_card_is_text_without_attach_files_and_has_no_name_that_automod_blocks() {
    let bot = with_recaps().await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    alice.grant_bot(3 << 10);
    for member in [alice, bob] {
        finish(&bot.stage, &member.in_channel(1), 1).await;
        bot.wait("3s").await;
        assert!(bot.only_card().public(scored("1", &[member])).public(values("🟦🟦🟦🟦🟦")).file.is_none());
    }
    discord.fail("PATCH", &[Fault::Refuse(400, 200_000)]);
    let third = bot.finished_by(3, 1).await;
    assert!(!bot.only_card().public(values(&third.mention())).body.to_string().contains("member"));
}

#[tokio::test]
async fn a_limit_on_old_messages_delays_the_picture_and_does_not_cost_it() {
    let bot = with_recaps().await;
    bot.finished_by(1, 3).await;
    bot.stage.discord.fail("PATCH", &[Fault::Refuse(400, 30046)]);
    let bob = bot.finished_by(2, 2).await;
    assert!(bot.only_card().public(scored("2", &[&bob])).file.is_some());
}
