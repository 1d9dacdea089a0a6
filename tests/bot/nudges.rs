//! **Remind me** pings, in the evening, only those who asked and have not finished the word.

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::cards::{cards, finish};
use crate::clocked::Clocked;
use crate::recaps::{MISSES, with_recaps};
use crate::stage::Stage;
use crate::standin::expected::said;
use crate::standin::{CHANNEL, Fault, Member, SERVER, Shown, eventually};

const ON: &str = "Remind me";
const OFF: &str = "Stop reminding me";

/// Whom each of the evening posts so far has pinged.
pub fn pings(stage: &Stage) -> Vec<Vec<u64>> {
    stage.posts(&said!("nudge")).iter().map(Shown::pinged_members).collect()
}

async fn ask(stage: &Stage, member: &Member) -> Shown {
    let on = member.press(&finish(stage, member, 1).await, ON).await;
    on.private(said!("nudge-on", channel = format!("<#{CHANNEL}>"), days = 3))
}

fn offers(ending: &Shown, label: &str) -> bool {
    ending.components().any(|button| button["label"] == label)
}

/// Alice and Bob asked yesterday, and it is an hour before the evening's post in Berlin.
async fn asked_yesterday() -> Clocked {
    let bot = with_recaps().await;
    ask(&bot.stage, &bot.stage.alice).await;
    ask(&bot.stage, &bot.stage.bob).await;
    bot.wait("8h").await;
    bot.wait("22h").await;
    bot
}

#[tokio::test]
async fn one_post_pings_those_who_asked_and_have_not_finished() {
    let bot = with_recaps().await;
    let members = [1, 2, 3, 4, 5, 6, 7].map(|number| bot.stage.discord.member(number));
    let [idle, halfway, done, regretful, blocked, erased, silent] = &members;
    for member in [idle, halfway, done, blocked, erased] {
        ask(&bot.stage, member).await;
    }
    let on = ask(&bot.stage, regretful).await;
    assert!(on.replaces && offers(&regretful.slash("daily", json!({})).await, OFF));
    assert!(offers(&regretful.press(&on, OFF).await.private(said!("nudge-off")), ON));
    finish(&bot.stage, silent, 1).await;
    let export: Value = serde_json::from_slice(&erased.slash("privacy export", json!({})).await.file.unwrap()).unwrap();
    assert_eq!(export["evening_reminders_in"]["rows"], json!([[SERVER.to_string(), 20522, null]]));
    erased.delete_data().await;
    idle.as_admin().slash("moderate block", json!({"player": blocked.id.to_string()})).await;

    bot.wait("8h").await;
    bot.wait("22h").await;
    halfway.slash("daily", json!({"word": MISSES[0]})).await;
    finish(&bot.stage, done, 2).await;
    bot.wait("59m").await;
    assert!(pings(&bot.stage).is_empty());
    bot.wait("1m").await;
    idle.as_admin().slash("moderate unblock", json!({"player": blocked.id.to_string()})).await;
    idle.as_admin().slash("settings set", json!({"timezone": "london"})).await;
    bot.wait("2h").await;
    assert_eq!(pings(&bot.stage), [[idle.id, halfway.id]]);

    let post = bot.stage.posts(&said!("nudge")).remove(0);
    assert!(!idle.press(&post, OFF).await.private(said!("nudge-off")).replaces);
    bot.wait("23h").await;
    assert_eq!(pings(&bot.stage)[1], [halfway.id, done.id, blocked.id]);
}

#[tokio::test]
async fn it_stops_after_three_days_without_play_and_can_be_turned_on_again() {
    let bot = asked_yesterday().await;
    let Stage { alice, bob, .. } = &bot.stage;
    bot.wait("2h").await;
    finish(&bot.stage, bob, 1).await;
    for _ in 0..5 {
        bot.wait("24h").await;
    }
    let both = vec![alice.id, bob.id];
    assert_eq!(pings(&bot.stage), [both.clone(), both.clone(), both, vec![bob.id]]);
    ask(&bot.stage, alice).await;
    bot.wait("24h").await;
    assert_eq!(pings(&bot.stage)[4], [alice.id]);
}

#[tokio::test]
async fn it_comes_once_as_soon_as_the_bot_is_up_and_never_for_a_day_that_is_over() {
    let mut bot = asked_yesterday().await;
    bot.stage.discord.fail("POST /api/v10/channels", &[Fault::HangAfterwards]);
    bot.restart_after("4h").await;
    bot.stage.discord.until(|state| state.faults.is_empty()).await;
    bot.restart_after("1m").await;
    bot.finish_jobs().await;
    assert_eq!(pings(&bot.stage).len(), 1);
    bot.restart_after("26h").await;
    bot.finish_jobs().await;
    assert_eq!(pings(&bot.stage).len(), 1);
    bot.wait("19h").await;
    assert_eq!(pings(&bot.stage).len(), 2);
}

#[tokio::test]
async fn the_binary_keeps_the_card_and_the_request_through_a_kill() {
    let mut stage = Stage::new().await;
    // The binary keeps the real time. So the server is put where it is past 21:00, and its play is moved back instead.
    let zone = format!("UTC{:+}", (33 - Timestamp::now().as_second() / 3600 % 24) % 24 - 12);
    stage.alice.as_admin().slash("settings set", json!({"recap": CHANNEL.to_string(), "timezone": zone})).await;
    ask(&stage, &stage.alice).await;
    let is_idle =
        async |stage: &Stage| stage.database.count("jobs WHERE claimed_until IS NOT NULL OR due = 0").await == 0;
    eventually(async || cards(&stage.alice).len() == 1 && is_idle(&stage).await).await;
    stage.restart().await;
    finish(&stage, &stage.bob, 2).await;
    eventually(async || cards(&stage.alice)[0].says(said!("players", count = 2)) && is_idle(&stage).await).await;

    stage.kill().await;
    let move_back =
        "UPDATE games SET day = day - 1; UPDATE results SET day = day - 1; UPDATE dailies SET day = day - 1;
        UPDATE cards SET day = day - 1; UPDATE recaps SET nudged = nudged - 1; UPDATE jobs SET due = 0";
    stage.database.execute(move_back).await;
    stage.bot = Some(stage.launch(&[]).await);
    eventually(async || pings(&stage) == [[stage.alice.id]]).await;
    assert_eq!(cards(&stage.alice).len(), 1);
}

#[tokio::test]
async fn a_ping_that_automod_blocks_stops_nothing_else() {
    let bot = asked_yesterday().await;
    bot.stage.discord.fail("POST /api/v10/channels", &[Fault::Refuse(400, 200_000)]);
    bot.wait("1h").await;
    assert!(pings(&bot.stage).is_empty());
    bot.wait("24h").await;
    assert_eq!(pings(&bot.stage).len(), 1);
}

#[tokio::test]
async fn more_than_fit_in_a_post_are_each_pinged_once() {
    let bot = asked_yesterday().await;
    let crowd = Vec::from_iter((0..200).map(|number| i64::MAX as u64 - 200 + number));
    let rows = Vec::from_iter(crowd.iter().map(|id| format!("({SERVER}, {id}, 30000)"))).join(",");
    bot.stage.database.execute(&format!("INSERT INTO nudges (server, player, asked) VALUES {rows}")).await;
    bot.stage.discord.state().asked_for_pings.extend(&crowd);
    bot.wait("1h").await;
    assert_eq!(pings(&bot.stage).len(), 3);
    assert_eq!(pings(&bot.stage).concat(), [vec![bot.stage.alice.id, bot.stage.bob.id], crowd].concat());
}

#[tokio::test]
async fn it_is_not_offered_without_a_recap_channel() {
    let bot = with_recaps().await;
    let alice = &bot.stage.alice;
    let stale = finish(&bot.stage, alice, 1).await;
    alice.as_admin().slash("settings set", json!({"clear": "recap"})).await;
    alice.press(&stale, ON).await.private(said!("refuse-no-nudges"));
    for member in [&bot.stage.bob, &alice.in_direct_messages()] {
        assert!(!offers(&finish(&bot.stage, member, 1).await, ON));
    }
    assert_eq!(bot.stage.database.count("nudges").await, 0);
}
