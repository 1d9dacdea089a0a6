//! A week in which honest players meet scripts. `cargo test simulated_week -- --nocapture` prints the standings.

use futures_util::future::join_all;
use rand::seq::IndexedRandom;

use super::*;
use crate::words::english;

const SCRIPTED_GAMES_A_DAY: i64 = 30;
const HONEST: PlayerId = ALICE;
/// These two play every game together, in turns.
const PAIR: [PlayerId; 2] = [PlayerId(3), PlayerId(4)];
/// These six share twelve games a day.
const GROUP: [PlayerId; 6] = [PlayerId(21), PlayerId(22), PlayerId(23), PlayerId(24), PlayerId(25), PlayerId(26)];
const FIRST_GUESS: PlayerId = PlayerId(5);
const JUNK: PlayerId = PlayerId(6);
const FIXED_ORDER: PlayerId = PlayerId(7);

/// A random answer that fits the hints, or in Hangman an untried letter of one. It uses only what the board shows.
fn honest_guess(view: &View, random: &mut StdRng) -> String {
    let mut words = english().words(view.length());
    words.retain(|word| view.rows().iter().all(|row| view.setup.kind.fits(word, row)));
    let word = words.choose(random).unwrap();
    match view.setup.kind == Kind::Hangman {
        true => view.letters_marked(None).find(|&letter| word.contains(letter)).unwrap().to_string(),
        false => word.clone(),
    }
}

impl World {
    /// `players` take turns in a channel of their own, with guesses from `guess`, until the game is over.
    async fn play_out(
        &self,
        channel: i64,
        players: &[PlayerId],
        options: Options,
        mut guess: impl FnMut(&View, &str) -> String,
    ) {
        let caller = |turn: usize| Caller { channel: ChannelId(channel), ..self.caller(players[turn % players.len()]) };
        let mut view = self.engine.start(&caller(0), options).await.unwrap();
        let word = self.engine.store.game(view.id).await.unwrap().unwrap().word().to_owned();
        while view.ending.is_none() {
            view = self
                .engine
                .play(&caller(view.rows().len()), BoardId::Channel(None), attempt(&guess(&view, &word)))
                .await
                .unwrap();
        }
    }

    async fn play_honestly(&self, players: &[PlayerId], games: usize, random: &mut StdRng) {
        for &player in players {
            let (_, mut view) = self.engine.daily(&self.caller(player)).await.unwrap();
            while view.ending.is_none() {
                view = self.guess_daily(player, &honest_guess(&view, random)).await.unwrap();
            }
        }
        let mut players = players.to_vec();
        for kind in [Kind::Classic, Kind::Counted, Kind::Hangman].into_iter().cycle().take(games) {
            self.play_out(1, &players, of_kind(kind), |view, _| honest_guess(view, random)).await;
            players.rotate_left(1);
        }
    }

    /// A script plays all its games at once, which is also its best chance of slipping past the day's limit.
    async fn run_script(&self, player: PlayerId, options: Options, guess: fn(usize, &str) -> String) {
        let play = async |channel| {
            self.play_out(100 + channel, &[player], options.clone(), |view, word| guess(view.rows().len(), word)).await;
        };
        join_all((0..SCRIPTED_GAMES_A_DAY).map(play)).await;
    }
}

#[tokio::test]
async fn in_a_simulated_week_the_daily_and_three_honest_games_beat_every_script() {
    let (world, mut random) = (World::new().await, StdRng::seed_from_u64(2015));
    let long = Options { length: Some(11), tries: Some(5), ..Options::default() };
    let many_lives = Options { tries: Some(20), ..of_kind(Kind::Hangman) };
    let junk = |turn, _: &str| ('a'..='z').cycle().skip(turn * 11).take(11).collect();
    let fixed_order = |turn, _: &str| "eariotnslcudpmhgbfywkvxzjq"[turn..=turn].to_owned();
    let monday: Timestamp = "2026-03-09T12:00Z".parse().unwrap();
    let days = (0..7).map(|day| monday + SignedDuration::from_hours(24 * day));
    // The honest week is played first, because the scripts draw their words in no fixed order.
    for day in days.clone() {
        *world.now.lock() = day;
        world.play_honestly(&[HONEST], 3, &mut random).await;
        world.play_honestly(&PAIR, 3, &mut random).await;
        world.play_honestly(&GROUP, 12, &mut random).await;
    }
    for day in days {
        *world.now.lock() = day;
        world.run_script(FIRST_GUESS, Options::default(), |_, word| word.to_owned()).await;
        world.run_script(JUNK, long.clone(), junk).await;
        world.run_script(FIXED_ORDER, many_lives.clone(), fixed_order).await;
    }
    let mut scores = Vec::new();
    for number in 0..2 {
        let page = LeaderboardPage { number, ..LeaderboardPage::default() };
        scores.extend(world.page_for(&world.caller(ALICE), page).await);
    }
    let score = |player| scores.iter().find(|it| it.player == player).map_or((0, 0), |it| (it.points, it.wins));
    let group = GROUP.map(score);
    let (honest, scripts) = ([HONEST, PAIR[0], PAIR[1]].map(score), [FIRST_GUESS, JUNK, FIXED_ORDER].map(score));
    println!(
        "Points and wins. Alone, and as a pair: {honest:?}. Six: {group:?}. First guess, junk, fixed order: {scripts:?}"
    );
    assert_eq!(scripts, [(357, 21), (0, 0), (357, 21)]);
    // Which of a pair wins their few games is luck, so they are judged together.
    let [(alone, _), (one, _), (other, _)] = honest;
    assert!(alone > 357 && one + other > 2 * 357, "{honest:?}");
    assert!(group.iter().all(|&(points, _)| points > 357), "{group:?}");
}
