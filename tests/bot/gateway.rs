//! The connection to the gateway breaks in every way that it can, and the games go on.
//!
//! The cases of a test run side by side, because they mostly wait.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpListener;
use tokio::time::sleep;

use crate::clocked::Clocked;
use crate::database::Database;
use crate::stage::{Stage, exit_of, free_address};
use crate::standin::expected::move_number;
use crate::standin::{Drop, Fault, Stall, TIMEOUT};

/// Identifies, resumes, and resumes that were refused.
pub fn sessions(stage: &Stage) -> [usize; 3] {
    let state = stage.discord.state();
    [state.identifies.len(), state.resumes, state.refused_resumes]
}

#[tokio::test]
async fn a_drop_is_resumed_at_the_sessions_address_and_missed_moves_are_played() {
    let stage = Stage::with_three_games().await;
    stage.discord.drop_connections(Drop::Reset);
    for guess in stage.guess_in_three_games() {
        guess.shown().await.public(move_number(1));
    }
    stage.win_three_games(1).await;
    assert_eq!(sessions(&stage), [1, 1, 0]);
}

#[tokio::test]
async fn every_drop_that_allows_it_is_resumed_though_the_first_attempts_are_refused() {
    let closes = [1000, 1001, 4000, 4001, 4002, 4003, 4005, 4008].map(Drop::Close);
    let others = [Drop::Reset, Drop::End, Drop::CloseWithoutCode, Drop::Reconnect, Drop::InvalidButResumable];
    for drops in [&closes[..4], &closes[4..], &others] {
        join_all(drops.iter().map(async |&how| {
            let stage = Stage::with_three_games().await;
            stage.discord.state().gateway_is_down = true;
            stage.discord.drop_connections(how);
            stage.discord.until(|state| state.gateway_attempts == 3).await;
            stage.discord.state().gateway_is_down = false;
            stage.discord.until(|state| state.resumes == 1).await;
            stage.win_three_games(0).await;
            assert_eq!(sessions(&stage), [1, 1, 0], "{how:?}");
        }))
        .await;
    }
}

#[tokio::test]
async fn one_close_after_an_outage_does_not_cost_the_session() {
    let stage = Stage::with_three_games().await;
    stage.discord.state().gateway_is_down = true;
    stage.discord.drop_connections(Drop::Reset);
    stage.discord.until(|state| state.gateway_attempts == 6).await;
    stage.discord.state().closes_on_resume = true;
    stage.discord.state().gateway_is_down = false;
    stage.discord.until(|state| state.gateway_attempts == 7).await;
    sleep(Duration::from_secs(1)).await;
    stage.discord.state().closes_on_resume = false;
    stage.discord.until(|state| state.resumes == 1).await;
    stage.win_three_games(0).await;
    assert_eq!(sessions(&stage), [1, 1, 0]);
}

#[tokio::test]
async fn a_session_that_has_ended_gives_way_to_a_new_one_that_registers_nothing_again() {
    let ended = join_all([Drop::InvalidSession, Drop::Close(4007), Drop::Close(4009)].map(async |how| {
        let stage = Stage::with_three_games().await;
        // Not knowing how many identifies are left is no reason to stay away.
        stage.discord.fail("/gateway/bot", &[Fault::Hang]);
        stage.discord.drop_connections(how);
        stage.discord.until(|state| state.identifies.len() == 2).await;
        stage.win_three_games(0).await;
        assert_eq!((sessions(&stage), stage.discord.state().registrations), ([2, 0, 0], 1), "{how:?}");
    }));
    let never_resumed = join_all([true, false].map(async |address_is_gone| {
        let stage = Stage::with_three_games().await;
        stage.discord.state().resume_url_is_down = address_is_gone;
        stage.discord.state().closes_on_resume = !address_is_gone;
        stage.discord.drop_connections(Drop::Reset);
        stage.discord.until(|state| state.identifies.len() == 2).await;
        stage.win_three_games(0).await;
        assert!(stage.discord.state().gateway_attempts <= 8);
    }));
    let hung_up_on = async {
        let stage = Stage::empty(Database::sqlite()).await;
        stage.discord.state().identifies_to_hang_up_on = 1;
        assert_eq!(stage.started().await.discord.state().gateway_attempts, 2);
    };
    tokio::join!(ended, never_resumed, hung_up_on);
}

#[tokio::test]
async fn a_handshake_or_a_connection_that_goes_silent_is_tried_again() {
    let stalls = [Stall::Upgrade, Stall::Hello, Stall::Ready];
    let at_the_start = join_all(stalls.map(async |stall| {
        let stage = Stage::empty(Database::sqlite()).await;
        stage.discord.state().stalls.push_back(stall);
        let stage = stage.started().await;
        stage.open_three_games().await;
        stage.win_three_games(0).await;
    }));
    let on_resuming = join_all(stalls.map(async |stall| {
        let stage = Stage::with_three_games().await;
        stage.discord.state().stalls.push_back(stall);
        stage.discord.drop_connections(Drop::Reset);
        stage.discord.until(|state| state.resumes == 1).await;
        stage.win_three_games(0).await;
        assert_eq!(sessions(&stage), [1, 1, 0], "{stall:?}");
    }));
    let in_play = async {
        let stage = Stage::empty(Database::sqlite()).await;
        stage.discord.state().heartbeat_interval = Some(2000);
        let stage = stage.started().await;
        stage.open_three_games().await;
        stage.discord.drop_connections(Drop::Silence);
        stage.discord.until(|state| state.resumes == 1).await;
        stage.win_three_games(0).await;
    };
    let for_good = async {
        let stage = Stage::with_three_games().await;
        stage.discord.state().stalls.extend([Stall::Upgrade; 2]);
        stage.discord.drop_connections(Drop::Reset);
        // The third attempt goes to the main address, where the stand-in knows no session.
        stage.discord.until(|state| state.identifies.len() == 2).await;
        stage.win_three_games(0).await;
    };
    tokio::join!(at_the_start, on_resuming, in_play, for_good);
}

#[tokio::test]
async fn heartbeats_come_unasked_and_when_asked_and_name_the_last_event() {
    for interval in [500, 4_000_000_000] {
        let stage = Stage::empty(Database::sqlite()).await;
        stage.discord.state().heartbeat_interval = Some(interval);
        let stage = stage.started().await;
        stage.open_three_games().await;
        let (last, wanted) = (stage.discord.ask_for_heartbeat(), if interval == 500 { 4 } else { 1 });
        stage.discord.until(|state| state.heartbeats.ends_with(&vec![Some(last); wanted])).await;
    }
}

/// An address at which nothing listens, so that only a proxy can answer for it.
fn behind_a_proxy() -> String {
    free_address().replace("127.0.0.1", "localhost")
}

#[tokio::test]
async fn games_are_played_through_a_proxy() {
    let stage = Stage::empty(Database::sqlite()).await;
    stage.discord.state().gateway_url = Some(format!("ws://{}", behind_a_proxy()));
    // The stand-in answers a request for any host.
    let _bot = stage.launch(&[("HTTP_PROXY", &stage.discord.url)]).await;
    stage.open_three_games().await;
    stage.win_three_games(0).await;
}

#[tokio::test]
async fn https_proxy_is_asked_for_the_gateway_wherever_it_is_set() {
    for name in ["HTTPS_PROXY", "https_proxy", ".env"] {
        let (stage, gateway) = (Stage::empty(Database::sqlite()).await, behind_a_proxy());
        stage.discord.state().gateway_url = Some(format!("wss://{gateway}"));
        let proxy = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", proxy.local_addr().unwrap());
        if name == ".env" {
            std::fs::write(stage.folder.path().join(name), format!("HTTPS_PROXY='{url}'")).unwrap();
        }
        let _bot = stage.spawn(&[(name, &url)]);
        let connection = tokio::time::timeout(TIMEOUT, proxy.accept()).await.unwrap().unwrap().0;
        let request = BufReader::new(connection).lines().next_line().await.unwrap();
        assert_eq!(request, Some(format!("CONNECT {gateway} HTTP/1.1")));
    }
}

#[tokio::test]
async fn shards_identify_only_as_many_at_a_time_as_discord_allows() {
    let stage = Stage::empty(Database::sqlite()).await;
    stage.discord.state().shards = Some(4);
    stage.discord.state().max_concurrency = Some(2);
    let stage = stage.started().await;
    stage.discord.until(|state| state.identifies.len() == 4).await;
    let mut shards = Vec::from_iter(stage.discord.state().identifies.iter().map(|sent| sent["shard"][0].as_u64()));
    shards.chunks_mut(2).for_each(<[_]>::sort);
    assert_eq!(shards, [0, 1, 2, 3].map(Some));
}

#[tokio::test]
async fn a_close_that_is_for_good_stops_the_bot_and_says_why() {
    for (code, reason) in [(4004, "does not accept DISCORD_TOKEN"), (4011, "outgrown its shards"), (4014, "code 4014")]
    {
        let mut stage = Stage::empty(Database::sqlite()).await.started().await;
        stage.discord.drop_connections(Drop::Close(code));
        assert!(!exit_of(stage.bot.as_mut().unwrap()).await.success());
        assert!(stage.log().contains(reason) && stage.discord.state().gateway_attempts == 1);
    }
}

#[tokio::test]
async fn a_token_that_the_gateway_rejects_is_not_tried_again() {
    let stage = Stage::empty(Database::sqlite()).await;
    stage.discord.state().token_was_reset = true;
    assert!(!exit_of(&mut stage.spawn(&[])).await.success());
    assert!(stage.log().contains("does not accept DISCORD_TOKEN"));
}

#[tokio::test]
async fn without_a_gateway_address_the_bot_stops_instead_of_trying_discords_own() {
    let stage = Stage::empty(Database::sqlite()).await;
    stage.discord.fail("/gateway", &[Fault::Refuse(404, 0)]);
    assert!(!exit_of(&mut stage.spawn(&[])).await.success());
    assert!(stage.log().contains("Cannot reach Discord"));
}

#[tokio::test]
async fn a_running_bot_stops_identifying_near_the_limit_and_goes_on_when_it_is_renewed() {
    let bot = Clocked::at("2026-03-10T12:00Z").await;
    let discord = &bot.stage.discord;
    discord.state().identifies_left = Some(10);
    discord.drop_connections(Drop::InvalidSession);
    // Only the guard makes it ask for the count again and again.
    discord.until(|state| state.requests.iter().filter(|path| path.ends_with("/gateway/bot")).count() > 5).await;
    assert_eq!(discord.state().gateway_attempts, 1);
    discord.state().identifies_left = None;
    discord.until(|state| state.identifies.len() == 2).await;
}
