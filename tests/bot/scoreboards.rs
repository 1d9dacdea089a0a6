//! A race's scoreboard keeps inside Discord's limits, and it and the ending arrive whatever goes wrong.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::clocked::Clocked;
use crate::races::{NOON, start};
use crate::stage::{Stage, nonsense};
use crate::standin::expected::{code, said, values};
use crate::standin::{Clutter, Fault, Member, Shown, eventually};

const POST: &str = "POST /api/v10/channels";

/// Bob has solved the one word of an hour's race, and the scoreboard has yet to say so.
async fn won_by_bob() -> (Clocked, Shown) {
    let bot = Clocked::at(NOON).await;
    let scoreboard = start(&bot.stage, json!({"minutes": 60})).await;
    bot.stage.bob.race(&scoreboard, &[&bot.stage.race_words().await[0]]).await;
    bot.finish_jobs().await;
    (bot, scoreboard)
}

/// `posts` is 0 where the scoreboard has to show the ending itself.
async fn check_final(bot: &Clocked, scoreboard: &Shown, posts: usize) {
    let (stage, won) = (&bot.stage, said!("race-won", player = bot.stage.bob.name()));
    let shown = stage.discord.now_showing(scoreboard).public(said!("race-over")).public(values("1/1"));
    assert!(shown.components().all(|button| button["label"] != "Play"));
    assert_eq!((stage.posts(&won).len(), shown.says(code(&stage.race_words().await[0]))), (posts, posts == 0));
    assert_eq!(stage.database.count("jobs WHERE kind = 'race'").await + stage.database.count("scoreboards").await, 0);
}

#[tokio::test]
async fn a_class_makes_one_edit_in_two_seconds_and_fewer_once_the_message_is_old() {
    let mut bot = Clocked::at(NOON).await;
    let scoreboard = start(&bot.stage, json!({"minutes": 120})).await;
    let edits = |bot: &Clocked| bot.stage.discord.edit_times(&scoreboard).len();
    let class = Vec::from_iter((1..=25).map(|number| bot.stage.discord.member(number)));
    let boards = join_all(class.iter().map(|pupil| pupil.race(&scoreboard, &["aaaaa"]))).await;
    bot.wait("1999ms").await;
    assert_eq!(edits(&bot), 0);
    bot.wait("1ms").await;
    assert_eq!(edits(&bot), 1);
    bot.stage.discord.now_showing(&scoreboard).public(said!("race-others", count = 22));
    bot.wait("1m").await;
    assert_eq!(edits(&bot), 1);

    bot.restart_after("1h").await;
    for (number, (wait, expected)) in [("0s", 2), ("5s", 2), ("1s", 3)].into_iter().enumerate() {
        class[0].fill(&boards[0], "Guess", &nonsense(number, 5)).await;
        bot.wait(wait).await;
        assert_eq!(edits(&bot), expected);
    }
}

#[tokio::test]
async fn an_edit_waits_for_room_in_its_bucket_without_being_refused_first() {
    let bot = Clocked::at(NOON).await;
    bot.stage.discord.state().bucket_size = Some((1, Duration::from_millis(700)));
    let scoreboard = start(&bot.stage, json!({"minutes": 60})).await;
    for number in 1..=3 {
        bot.stage.discord.member(number).race(&scoreboard, &["aaaaa"]).await;
        bot.wait("2s").await;
    }
    assert_eq!(bot.stage.discord.edit_times(&scoreboard).len(), 3);
    assert!(bot.stage.discord.state().violations.is_empty());
}

#[tokio::test]
async fn a_text_board_lists_a_class_and_the_longest_names_and_phrases_still_fit() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, discord, .. } = &bot.stage;
    alice.as_admin().slash("settings set", json!({"board": "text"})).await;
    let phrases = (0..20).map(|number| format!("{0} {0} {0} {0}x\n", nonsense(number, 9)));
    bot.stage.add_pack("long", &format!("word\n{}", phrases.collect::<String>())).await;
    let scoreboard = start(&bot.stage, json!({"game": "hangman", "words": 20, "pack": "long"})).await;
    let join = async |number: u64, name: String| {
        let member = discord.member(number).nicknamed(&name);
        member.pick(&member.race(&scoreboard, &[]).await, 'B').await
    };
    join_all((10..35).map(|number| join(number, format!("Pupil {number}")))).await;
    bot.wait("2s").await;
    let shown = discord.now_showing(&scoreboard).public(values("0/20 🟦"));
    assert!(shown.file.is_none() && (10..35).all(|number| shown.says(code(&format!("Pupil {number}")))));

    join_all((10..50).map(|number| join(number + 100, "W".repeat(32)))).await;
    for number in 10..35 {
        discord.member(number).nicknamed(&"W".repeat(32)).slash("stats", json!({})).await;
    }
    alice.press(&scoreboard, "End").await;
    bot.wait("2s").await;
    let late = alice.press(&scoreboard, "Play").await.private(said!("refuse-race-over"));
    for ending in [late, bot.stage.posts(&said!("race-nobody-solved")).remove(0)] {
        assert!(bot.stage.race_words().await.iter().all(|word| ending.says(code(word))));
    }
}

#[tokio::test]
async fn the_command_moves_the_scoreboard_down_and_leaves_one_showing() {
    let (bot, first) = won_by_bob().await;
    let bob = &bot.stage.bob;
    bob.slash("race", json!({"words": 5})).await.private(said!("race-already-open"));
    let mut newest = first.clone();
    for _ in 0..2 {
        newest = bob.slash("race", json!({})).await.public(values("1/1"));
        bot.stage.until_scoreboard_recorded(&newest).await;
    }
    for _ in 0..2 {
        bot.wait("2s").await;
    }
    assert_eq!(bob.clutter(), Clutter { messages: 3, pictures: 1, with_controls: 1 });
    bot.stage.discord.now_showing(&first).public(said!("race-moved"));

    bot.stage.discord.delete(&newest);
    bot.stage.alice.race(&first, &[]).await;
    bot.wait("2s").await;
    newest = bob.slash("race", json!({})).await;
    bot.stage.until_scoreboard_recorded(&newest).await;
    bot.wait("1h").await;
    check_final(&bot, &newest, 1).await;
}

#[tokio::test]
async fn a_race_that_nobody_played_ends_with_no_new_post() {
    let bot = Clocked::at(NOON).await;
    let scoreboard = start(&bot.stage, json!({})).await;
    bot.wait("5m").await;
    let shown = bot.stage.discord.now_showing(&scoreboard).public(said!("race-nobody-played"));
    assert!(shown.says(code(&bot.stage.race_words().await[0])) && bot.stage.discord.state().posts.is_empty());
}

#[tokio::test]
async fn the_final_state_arrives_after_limits_and_refusals() {
    for fault in [Fault::RateLimit(0.05), Fault::Refuse(400, 30046), Fault::Proxy(403)] {
        let (bot, scoreboard) = won_by_bob().await;
        bot.stage.discord.fail("PATCH", &[fault; 8]);
        bot.stage.discord.fail(POST, &[Fault::Proxy(403)]);
        bot.wait("1h").await;
        for _ in 0..9 {
            bot.wait("1m").await;
        }
        check_final(&bot, &scoreboard, 1).await;
    }
}

#[tokio::test]
async fn dying_around_the_post_or_the_last_edit_loses_and_repeats_nothing() {
    for request in [POST, "PATCH"] {
        for (fault, downtime) in [(Fault::Hang, "1m"), (Fault::Hang, "1h"), (Fault::HangAfterwards, "1m")] {
            let (mut bot, scoreboard) = won_by_bob().await;
            bot.stage.discord.fail(request, &[fault]);
            bot.restart_after("1h").await;
            bot.stage.discord.until(|state| state.faults.is_empty()).await;
            bot.restart_after(downtime).await;
            bot.finish_jobs().await;
            check_final(&bot, &scoreboard, 1).await;
        }
    }
}

#[tokio::test]
async fn a_scoreboard_that_was_never_recorded_comes_alive_at_the_first_press() {
    let mut bot = Clocked::at(NOON).await;
    bot.stage.discord.fail("callback", &[Fault::HangAfterwards]);
    let scoreboard = bot.stage.alice.slash("race", json!({})).await;
    bot.restart_after("1m").await;
    assert_eq!(bot.stage.database.count("scoreboards").await, 0);
    bot.stage.bob.race(&scoreboard, &[&bot.stage.race_words().await[0]]).await;
    bot.wait("4m").await;
    check_final(&bot, &scoreboard, 1).await;
}

#[tokio::test]
async fn without_leave_to_post_the_scoreboard_or_the_answer_carries_the_ending() {
    let (mut bot, scoreboard) = won_by_bob().await;
    bot.stage.alice.grant_bot(1 << 10);
    bot.restart_after("1h").await;
    bot.finish_jobs().await;
    check_final(&bot, &scoreboard, 0).await;

    let shut_out = Member { bot_permissions: 0, ..bot.stage.alice.in_channel(1) };
    let scoreboard = shut_out.slash("race", json!({"minutes": 60})).await.public(said!("race-cannot-post"));
    bot.stage.until_scoreboard_recorded(&scoreboard).await;
    bot.restart_after("20m").await;
    let word = bot.stage.race_words().await.remove(0);
    shut_out.race(&scoreboard, &[&word]).await;
    shut_out.press(&scoreboard, "End").await.public(code(&word));
    bot.wait("1m").await;
    assert_eq!(bot.stage.database.count("jobs WHERE kind = 'race'").await, 0);
}

#[tokio::test]
async fn without_attach_files_the_scoreboard_turns_to_text_after_one_refusal() {
    let mut bot = Clocked::at(NOON).await;
    let scoreboard = start(&bot.stage, json!({"minutes": 60})).await;
    bot.restart_after("15m").await;
    for number in 1..=5 {
        let pupil = Member { bot_permissions: 3 << 10, ..bot.stage.discord.member(number) };
        pupil.race(&scoreboard, &[]).await;
        bot.wait("2s").await;
        assert!(bot.stage.discord.now_showing(&scoreboard).public(values(&pupil.name())).file.is_none());
    }
    let sent = bot.stage.discord.state().requests.iter().filter(|request| request.starts_with("PATCH")).count();
    assert_eq!(sent, bot.stage.discord.edit_times(&scoreboard).len() + 1);
}

#[tokio::test]
async fn an_ending_that_discord_keeps_refusing_is_left_to_the_scoreboard_after_a_day() {
    let (bot, scoreboard) = won_by_bob().await;
    bot.stage.discord.fail(POST, &[Fault::Refuse(403, 50007); 9]);
    for wait in ["1h", "30s", "24h"] {
        bot.wait(wait).await;
    }
    check_final(&bot, &scoreboard, 0).await;
}

#[tokio::test]
async fn a_name_that_automod_blocks_is_left_out_of_the_text_and_the_picture() {
    let (bot, scoreboard) = won_by_bob().await;
    bot.stage.discord.fail("PATCH", &[Fault::Refuse(400, 200_000); 2]);
    bot.wait("2s").await;
    let shown = bot.stage.discord.now_showing(&scoreboard).public(values(&bot.stage.bob.mention()));
    assert!(shown.file.is_none() && !shown.body.to_string().contains("member"));
}

#[tokio::test]
async fn two_processes_that_both_hear_everything_make_one_race_and_one_ending() {
    let mut bot = Clocked::at(NOON).await;
    bot.start(&[]).await;
    let scoreboard = start(&bot.stage, json!({})).await;
    bot.stage.bob.race(&scoreboard, &["aaaaa", &bot.stage.race_words().await[0]]).await.private(said!("race-finished"));
    bot.move_clock("5m");
    eventually(async || bot.stage.database.count("jobs WHERE kind = 'race'").await == 0).await;
    check_final(&bot, &scoreboard, 1).await;
    assert_eq!(bot.stage.database.count("races WHERE players = 1").await, 1);
}
