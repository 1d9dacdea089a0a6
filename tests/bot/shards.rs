//! Several shards in one process, and several processes on one database.

use serde_json::json;

use crate::clocked::Clocked;
use crate::database::Database;
use crate::stage::{Stage, nonsense};
use crate::standin::expected::{any_move, length, lives, move_number, won_in};
use crate::standin::{Member, eventually};

/// A member of a server that is on shard `number` of any count above that.
fn on_shard(member: &Member, number: u64) -> Member {
    let server = (48_000_000_000 + number) << 22;
    member.discord.state().servers.push(server);
    Member { server: Some(server), ..member.in_channel(number) }
}

fn shards(stage: &Stage) -> Vec<String> {
    stage.discord.state().identifies.iter().map(|identify| identify["shard"].to_string()).collect()
}

#[tokio::test]
async fn one_process_runs_all_the_shards_that_discord_recommends() {
    let stage = Stage::empty(Database::new().await).await;
    stage.discord.state().shards = Some(2);
    let stage = stage.started().await;
    stage.discord.until(|state| state.identifies.len() == 2).await;
    assert_eq!(shards(&stage), ["[0,2]", "[1,2]"]);
    for number in 0..2 {
        on_shard(&stage.alice, number).slash("hangman", json!({})).await.public(lives(6));
    }
}

#[cfg(unix)]
#[tokio::test]
async fn two_processes_play_on_through_a_rolling_restart_and_a_change_in_the_number_of_shards() {
    let stage = Stage::empty(Database::new().await).await;
    let players: Vec<Member> = (0..3).map(|number| on_shard(&stage.bob, number)).collect();
    let launch = async |ids, count| stage.launch(&[("SHARD_IDS", ids), ("SHARD_COUNT", count)]).await;
    let mut bots = [launch("0", "2").await, launch("1", "2").await];
    for player in &players {
        Member { id: stage.alice.id, ..player.clone() }.challenge(json!({}), "harps").await.public(length(5));
    }
    let mut guesses = 0;
    let mut play = async || {
        guesses += 1;
        for player in &players {
            player.guess(&nonsense(guesses, 5)).await.public(move_number(guesses));
        }
    };
    let stop = crate::signals::stop;
    // Each new process starts before the old one stops, so for a while two have the same shard.
    for (bot, id) in bots.iter_mut().zip(["0", "1"]) {
        let old = std::mem::replace(bot, launch(id, "2").await);
        play().await;
        stop(old).await;
        play().await;
    }
    let _three = [launch("1", "3").await, launch("0, 2", "3").await];
    play().await;
    stage.discord.until(|state| state.identifies.len() == 7).await;
    for old in bots {
        stop(old).await;
        play().await;
    }
    assert_eq!(shards(&stage)[4..], ["[1,3]", "[0,3]", "[2,3]"]);
    assert_eq!(stage.database.count("moves").await, 3 * 7);
}

#[tokio::test]
async fn two_processes_wrongly_given_the_same_shard_corrupt_nothing() {
    let stage = Stage::new().await;
    let _twin = stage.launch(&[]).await;
    stage.alice.challenge(json!({}), "harps").await.public(length(5));
    let guess = async |number: usize| {
        stage.discord.member(10 + number as u64).guess(&nonsense(number, 5)).await.public(any_move())
    };
    let answers = futures_util::future::join_all((0..20).map(guess)).await;
    let mut numbers: Vec<usize> =
        answers.iter().map(|answer| answer.content()[3..].split('*').next().unwrap().parse().unwrap()).collect();
    numbers.sort();
    assert_eq!(numbers, Vec::from_iter(1..=20));
    stage.bob.guess("harps").await.public(won_in(21));
    stage.discord.until(|state| state.second_callbacks == 23).await;
    assert_eq!(
        [
            stage.database.count("games").await,
            stage.database.count("moves").await,
            stage.database.count("results").await
        ],
        [1, 21, 21]
    );
}

#[tokio::test]
async fn a_process_posts_only_its_own_servers_recaps() {
    let mut bot = Clocked::at("2026-03-10T12:00Z").await;
    for number in 0..2 {
        let admin = on_shard(&bot.stage.alice, number).as_admin();
        admin.slash("settings set", json!({"recap": (number + 1).to_string()})).await;
        admin.slash("daily", json!({"word": "aahed"})).await;
    }
    bot.stop();
    bot.stage.discord.state().posts.clear();
    bot.move_clock("24h");
    for (id, channels) in [("1", &[2][..]), ("0", &[2, 1])] {
        bot.start(&[("SHARD_IDS", id), ("SHARD_COUNT", "2")]).await;
        eventually(async || bot.stage.discord.state().posts.len() >= channels.len()).await;
        eventually(async || bot.unfinished_jobs().await == 2 - channels.len() as i64).await;
        assert_eq!(Vec::from_iter(bot.stage.discord.state().posts.iter().map(|(channel, _)| *channel)), channels);
    }
}
