//! No answered move is lost, and none counts twice.

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::stage::{Stage, nonsense};
use crate::standin::expected::{length, lives, move_number};
use crate::standin::{Pending, Place, eventually};

#[tokio::test]
async fn fifty_right_guesses_at_once_give_one_winner() {
    let stage = Stage::new().await;
    stage.alice.challenge(json!({}), "harps").await.public(length(5));
    let members: Vec<_> = (10..60).map(|number| stage.discord.member(number)).collect();
    let answers = join_all(members.iter().map(|member| member.guess("harps"))).await;
    assert_eq!(answers.iter().filter(|answer| answer.place == Place::Public).count(), 1);
    assert_eq!(stage.database.count("results").await, 1);
}

#[tokio::test]
async fn an_event_delivered_twice_counts_once_even_across_a_restart() {
    let mut stage = Stage::new().await;
    stage.alice.challenge(json!({"game": "hangman"}), "harps").await.public(lives(6));
    let miss = stage.bob.command("guess", json!({"word": "z"}));
    miss.send();
    miss.send();
    eventually(async || miss.was_answered()).await;
    stage.bob.guess("y").await.public(move_number(2));
    assert_eq!(stage.discord.state().second_callbacks, 0);

    stage.restart().await;
    miss.send();
    stage.discord.until(|state| state.second_callbacks == 1).await;
    stage.bob.guess("x").await.public(move_number(3)).public(lives(3));
}

/// Set `KILL_ROUNDS` for a longer run.
#[tokio::test]
async fn kill_9_during_concurrent_play_loses_no_answered_guess() {
    const CHANNELS: usize = 12;
    const GUESSES: usize = 4;
    let rounds: usize = std::env::var("KILL_ROUNDS").map_or(4, |rounds| rounds.parse().unwrap());
    let (mut stage, mut random) = (Stage::new().await, StdRng::seed_from_u64(9));
    let mut cut_short = 0;
    for round in 0..rounds {
        // A game takes 100 guesses, so play moves to new channels now and then.
        let channel = |number: usize| (round / 20 * CHANNELS + number % CHANNELS) as u64;
        if round % 20 == 0 {
            for number in 0..CHANNELS {
                stage.alice.in_channel(channel(number)).challenge(json!({}), "pontoon").await.public(length(7));
            }
        }
        let guess = |number: usize| {
            let (word, player) =
                (nonsense(round * CHANNELS * GUESSES + number, 7), stage.discord.member(10 + number as u64));
            (player.in_channel(channel(number)).command("guess", json!({"word": word})), word)
        };
        let sent: Vec<(Pending, String)> = (0..CHANNELS * GUESSES).map(guess).collect();
        sent.iter().for_each(|(pending, _)| pending.send());
        let answered = || sent.iter().enumerate().filter(|(_, (pending, _))| pending.was_answered());
        let enough = random.random_range(1..CHANNELS);
        let waiting = async {
            while answered().count() < enough {
                tokio::task::yield_now().await;
            }
        };
        tokio::time::timeout(crate::standin::TIMEOUT, waiting).await.unwrap();
        stage.restart().await;

        cut_short += usize::from(answered().count() < sent.len());
        let boards = join_all((0..CHANNELS).map(async |number| {
            stage
                .discord
                .member(10 + number as u64)
                .in_channel(channel(number))
                .slash("board", json!({}))
                .await
                .body
                .to_string()
        }))
        .await;
        for (number, (_, word)) in answered() {
            assert!(boards[number % CHANNELS].contains(word), "round {round} lost {word}");
        }
    }
    assert!(cut_short > 0, "no kill landed in the middle of play");
}
