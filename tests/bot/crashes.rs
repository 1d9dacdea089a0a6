//! Whatever the bot does unasked happens once, whenever it dies and however many processes run.
//!
//! Most tests have the same work due: a recap, the week's top three, a reminder, the champion's role to take and to
//! give, and a game that has been left to replace.

use std::time::Duration;

use futures_util::future::join_all;
use jiff::Timestamp;
use serde_json::json;

use crate::autoplay::{solve, start};
use crate::champion::new_champion_role;
use crate::clocked::Clocked;
use crate::days::win_daily;
use crate::stage::Stage;
use crate::standin::expected::said;
use crate::standin::roles::Role;
use crate::standin::{CHANNEL, Fault, SERVER, State, eventually};

/// Berlin's clocks go back on this Sunday.
const SUNDAY: &str = "2026-10-25T12:00Z";
const UNTIL_MONDAY: &str = "11h";
const RECAPS: &str = "POST /api/v10/channels/300000000000000001/";
const GAMES: &str = "POST /api/v10/channels/300000000000000002/";
const NO_FAULT: Fault = Fault::Slow(Duration::ZERO);

/// Returns the champion's role, which Alice has had from the bot and Bob is about to win.
async fn set_up(stage: &Stage, zone: &str) -> u64 {
    let Stage { alice, bob, discord, database, .. } = stage;
    let (role, reminder) = (new_champion_role(stage).await, discord.add_role(Role::default()).to_string());
    let settings = json!({"recap": CHANNEL.to_string(), "timezone": zone, "reminder": reminder});
    alice.as_admin().slash("settings set", settings).await;
    start(&alice.in_channel(1), json!({})).await;
    eventually(async || database.count("boards").await == 1).await;
    stage.until_recorded(&bob.in_channel(1).guess("aaaaa").await).await;
    win_daily(stage, bob).await;
    eventually(async || database.count("jobs WHERE kind IN ('champion', 'card')").await == 0).await;
    database.execute(&format!("INSERT INTO given_roles VALUES ({SERVER}, {}, {role})", alice.id)).await;
    discord.state().roles.held.insert((alice.id, role));
    discord.state().posts.clear();
    role
}

#[track_caller]
fn check_done_once(stage: &Stage, role: u64, case: &str) {
    let kinds =
        [said!("recap-title", players = 1), said!("week-title"), said!("reminder"), said!("board-replaced-expired")];
    assert_eq!(kinds.map(|kind| stage.posts(&kind).len()), [1; 4], "{case}");
    assert_eq!(stage.discord.state().posts.len(), 4, "{case}");
    assert_eq!(stage.discord.holders(role), [stage.bob.id], "{case}");
}

async fn before_monday() -> (Clocked, u64) {
    let bot = Clocked::at(SUNDAY).await;
    let role = set_up(&bot.stage, "berlin").await;
    bot.finish_jobs().await;
    (bot, role)
}

async fn check_recovery(mut bot: Clocked, role: u64, downtime: &str, case: &str) {
    bot.restart_after(downtime).await;
    bot.finish_jobs().await;
    check_done_once(&bot.stage, role, case);
    for (rows, count) in [("titles", 1), ("given_roles", 1), ("games WHERE channel IS NOT NULL", 2)] {
        assert_eq!(bot.stage.database.count(rows).await, count, "{rows}: {case}");
    }
}

/// Dies at each request that changes something. After the longer downtime, Discord has forgotten every nonce.
async fn die_at_each_request(fault: Fault) {
    for (request, earlier) in
        [(RECAPS, 0), (RECAPS, 1), (RECAPS, 2), (GAMES, 0), ("PUT /api/v10/guilds", 0), ("DELETE", 0)]
    {
        for downtime in if request.starts_with("POST") { &["1m", "1h"][..] } else { &["1m"] } {
            let (mut bot, role) = before_monday().await;
            bot.stage.discord.fail(request, &vec![NO_FAULT; earlier]);
            bot.stage.discord.fail(request, &[fault]);
            bot.restart_after(UNTIL_MONDAY).await;
            bot.stage.discord.until(|state| state.faults.is_empty()).await;
            check_recovery(bot, role, downtime, &format!("{request} after {earlier}, down for {downtime}")).await;
        }
    }
}

#[tokio::test]
async fn dying_just_before_each_request_arrives() {
    die_at_each_request(Fault::Hang).await;
}

#[tokio::test]
async fn dying_just_after_each_request_arrives() {
    die_at_each_request(Fault::HangAfterwards).await;
}

/// A write that the database refuses ends the job's run just where a crash before that commit would.
#[tokio::test]
async fn dying_just_before_each_commit() {
    for (table, write, condition) in [
        ("attempts", "INSERT", "NEW.kind = 'week'"),
        ("attempts", "UPDATE", "NEW.kind = 'reminder'"),
        ("recaps", "UPDATE", "NEW.day > OLD.day"),
        ("recaps", "UPDATE", "NEW.reminded > OLD.reminded"),
        ("titles", "INSERT", "TRUE"),
        ("servers", "UPDATE", "NEW.weeks_until > OLD.weeks_until"),
        ("given_roles", "INSERT", "TRUE"),
        ("titles", "UPDATE", "NEW.role IS NOT NULL"),
        ("given_roles", "DELETE", "TRUE"),
        ("moves", "INSERT", "TRUE"),
        ("games", "INSERT", "TRUE"),
        ("autoplay", "UPDATE", "NEW.posted IS NOT NULL"),
    ] {
        let (mut bot, role) = before_monday().await;
        let head = format!("CREATE TRIGGER refuse BEFORE {write} ON {table} FOR EACH ROW WHEN ({condition})");
        let (create, drop) = match bot.stage.database.url.starts_with("sqlite:") {
            true => (format!("{head} BEGIN SELECT RAISE(ABORT, 'on purpose'); END"), "DROP TRIGGER refuse"),
            false => (
                format!(
                    "CREATE FUNCTION refuse() RETURNS trigger AS 'BEGIN RAISE ''on purpose''; END' LANGUAGE plpgsql;
                     {head} EXECUTE FUNCTION refuse()"
                ),
                "DROP FUNCTION refuse CASCADE",
            ),
        };
        bot.stop();
        bot.stage.database.execute(&create).await;
        bot.restart_after(UNTIL_MONDAY).await;
        eventually(async || bot.stage.log().contains("on purpose")).await;
        bot.stop();
        bot.stage.database.execute(drop).await;
        check_recovery(bot, role, "1h", &head).await;
    }
}

#[tokio::test]
async fn kill_9_before_and_after_each_request_arrives() {
    let mut stage = Stage::new().await;
    // The binary keeps the real time. So the server is put where it is about noon, and its play is moved back instead.
    let role = set_up(&stage, &format!("UTC{:+}", 12 - Timestamp::now().as_second() / 3600 % 24)).await;
    stage.kill().await;
    let week = Duration::from_hours(168).as_micros();
    let move_back = format!(
        "UPDATE results SET ended = ended - {week}, day = day - 1; UPDATE moves SET played = played - {week};
         UPDATE games SET day = day - 1; UPDATE dailies SET day = day - 1; UPDATE autoplay SET posted = posted - {week};
         UPDATE recaps SET day = day - 1, reminded = 0; UPDATE cards SET day = day - 1; UPDATE jobs SET due = 0;
         UPDATE servers SET settings = replace(settings, 'chosen_on\":', 'chosen_on\":-')"
    );
    stage.database.execute(&move_back).await;
    for request in [RECAPS, RECAPS, RECAPS, GAMES, "PUT /api/v10/guilds", "DELETE"] {
        stage.discord.fail(request, &[Fault::Hang, Fault::HangAfterwards]);
        stage.discord.fail(request, if request == RECAPS { &[NO_FAULT] } else { &[] });
    }
    let hangs = |state: &State| state.faults.iter().filter(|(_, fault)| !matches!(fault, Fault::Slow(_))).count();
    loop {
        let hangs_left = hangs(&stage.discord.state());
        stage.database.execute("UPDATE jobs SET claimed_until = 0 WHERE claimed_until IS NOT NULL").await;
        stage.bot = Some(stage.launch(&[]).await);
        if hangs_left == 0 {
            break;
        }
        stage.discord.until(|state| hangs(state) < hangs_left).await;
        stage.kill().await;
    }
    let unfinished = "jobs WHERE claimed_until IS NOT NULL OR due = 0 OR kind = 'champion'";
    eventually(async || stage.database.count(unfinished).await == 0).await;
    check_done_once(&stage, role, "after every kill");
}

#[tokio::test]
async fn two_processes_on_one_database() {
    let (mut bot, role) = before_monday().await;
    bot.start(&[]).await;
    bot.wait(UNTIL_MONDAY).await;
    check_done_once(&bot.stage, role, "at midnight");
    bot.wait("1h").await;
    check_done_once(&bot.stage, role, "an hour later");
}

#[tokio::test]
async fn two_processes_that_both_hear_every_command_post_each_game_once() {
    let mut bot = Clocked::at(SUNDAY).await;
    bot.start(&[]).await;
    let channels = [1, 2, 3, 4, 5, 6].map(|number| bot.stage.alice.in_channel(number));
    join_all(channels.iter().map(|channel| start(channel, json!({"every": 0})))).await;
    for round in 1..=3 {
        bot.finish_jobs().await;
        let mut posted = Vec::from_iter(bot.stage.discord.state().posts.iter().map(|(channel, _)| *channel));
        posted.sort();
        assert_eq!(posted, channels.each_ref().map(|channel| vec![channel.channel; round]).concat());
        join_all(channels.iter().map(|channel| solve(&bot.stage, channel))).await;
        bot.finish_jobs().await;
        bot.move_clock("5s");
    }
}
