//! Where a member stands on the daily: on their ending, against a rival, and on its two leaderboards.

use serde_json::{Value, json};

use crate::cards::{LOSS, finish};
use crate::clocked::Clocked;
use crate::past_games::add_dailies;
use crate::recaps::{MISSES, todays_word};
use crate::stage::Stage;
use crate::standin::expected::{said, values};
use crate::standin::{Fault, Member};

const MONDAY: &str = "2026-03-09T12:00Z";

impl Clocked {
    /// A character for each day: the guesses that the member takes, `x` to lose, `-` to guess once and leave, or `.`
    /// not to play. It ends on the morning after.
    async fn play_days(&self, members: &[(&Member, &str)]) {
        for day in 0..members[0].1.len() {
            for (member, days) in members {
                match days.as_bytes()[day] {
                    b'.' => drop(member.slash("daily", json!({})).await),
                    b'-' => drop(member.slash("daily", json!({"word": MISSES[0]})).await),
                    b'x' => drop(finish(&self.stage, member, LOSS).await),
                    digit => drop(finish(&self.stage, member, usize::from(digit - b'0')).await),
                }
            }
            self.wait("24h").await;
        }
    }
}

/// The ranked lines of a leaderboard.
async fn ranks(member: &Member, options: Value) -> Vec<String> {
    let board = member.slash("leaderboard", options).await;
    board.content().lines().filter(|line| line.starts_with("**#")).map(|line| line.replace(" ← you", "")).collect()
}

#[tokio::test]
async fn the_ending_and_todays_leaderboard_show_who_has_finished_with_no_setting() {
    let stage = Stage::new().await;
    let [alice, bob, carol, slow] = &[1, 2, 3, 4].map(|number| stage.discord.member(number));
    slow.slash("daily", json!({"word": MISSES[0]})).await.private(said!("daily-who-sees"));
    finish(&stage, alice, 3).await.private(said!("daily-first"));
    finish(&stage, bob, LOSS).await.private(said!("daily-place", place = 2, players = 2));
    let ending = finish(&stage, carol, 3).await.private(said!("daily-place", place = 1, players = 3));
    ending.private(values(&format!("👑 **3/6** {}, {}\n**X/6** {}", alice.name(), carol.name(), bob.name())));
    let expected = [(1, alice, 3.to_string()), (1, carol, 3.to_string()), (3, bob, "X".to_owned())];
    let expected = expected.map(|(rank, member, score)| format!("**#{rank}** {} · {score}/6", member.name()));
    for options in [json!({"period": "today"}), json!({"period": "today", "game": "daily", "by": "average"})] {
        assert_eq!(ranks(slow, options).await, expected);
    }
    assert!(ranks(slow, json!({"period": "today", "game": "hangman"})).await.is_empty());

    // Another member's name cannot cost a player their ending.
    stage.discord.fail("callback", &[Fault::Refuse(400, 200_000)]);
    let unnamed = bob.slash("daily", json!({})).await.private(said!("daily-place", place = 3, players = 3));
    assert!(unnamed.says(values(&alice.mention())) && !unnamed.content().contains("member"));

    alice.as_admin().slash("moderate block", json!({"player": carol.id.to_string()})).await;
    bob.slash("daily", json!({})).await.private(said!("daily-place", place = 2, players = 2));
    let alone = finish(&stage, &alice.in_direct_messages(), 1).await;
    assert!(!alone.says(said!("daily-first")) && !alone.says(said!("daily-who-sees")));
}

#[tokio::test]
async fn an_ending_in_a_crowd_names_as_many_as_it_can() {
    let stage = Stage::new().await;
    todays_word(&stage).await;
    add_dailies(&stage.database.url, 30).await;
    let ending = finish(&stage, &stage.alice, 4).await.private(said!("daily-place", place = 24, players = 31));
    ending.private(values("`a name of the longest kind, 15` and 8 more\n**4/6** 8 players"));
}

#[tokio::test]
async fn a_board_is_no_loss_while_it_can_be_played_after_midnight_and_no_streak_once_it_has_closed() {
    let bot = Clocked::at("2026-03-09T23:50Z").await;
    let Stage { alice, bob, .. } = &bot.stage;
    bot.play_days(&[(alice, "2"), (bob, "2")]).await;
    finish(&bot.stage, alice, 2).await;
    let board = bob.slash("daily", json!({"word": MISSES[0]})).await;
    for (wait, won) in [("15m", 0), ("2h", 1)] {
        bot.wait(wait).await;
        let stats = alice.slash("stats", json!({"player": bob.id.to_string()})).await;
        stats.public(said!("stats-rivalry", won = won, drawn = 1));
    }
    bob.press(&board, "Guess").await;
    assert!(!bob.press(&board, "Guess").await.private(said!("ending-expired")).content().contains('🔥'));
}

#[tokio::test]
async fn stats_for_someone_else_compare_the_dailies_that_both_played() {
    let bot = Clocked::at(MONDAY).await;
    let Stage { alice, bob, .. } = &bot.stage;
    bot.play_days(&[(alice, "12x2.-2"), (bob, "22x.11x")]).await;
    // Today counts once both have finished it.
    finish(&bot.stage, alice, 1).await;
    bob.slash("daily", json!({"word": MISSES[0]})).await;
    for (asker, rival, won, lost) in [(alice, bob, 2, 1), (bob, alice, 1, 2)] {
        let expected =
            said!("stats-rivalry", player = asker.name(), rival = rival.name(), won = won, drawn = 2, lost = lost);
        asker.slash("stats", json!({"player": rival.id.to_string()})).await.public(expected);
    }
    for asker in [alice, &bot.stage.discord.member(3)] {
        assert!(!asker.slash("stats", json!({"player": alice.id.to_string()})).await.says(said!("stats-rivalry")));
    }
}

#[tokio::test]
async fn by_average_a_newcomer_beats_a_veteran_and_a_board_that_is_left_is_a_loss() {
    let bot = Clocked::at(MONDAY).await;
    let [veteran, newcomer, dodger, lucky] = &[1, 2, 3, 4].map(|number| bot.stage.discord.member(number));
    bot.play_days(&[(veteran, "2222222x"), (newcomer, "...22122"), (dodger, "1-1-1..."), (lucky, "....1111")]).await;
    let line = |rank: usize, member: &Member, mean: &str, games: usize| {
        format!("**#{rank}** {} · {mean} over {games} dailies", member.name())
    };
    let all = [line(1, newcomer, "1.80", 5), line(2, veteran, "2.63", 8), line(3, dodger, "3.40", 5)];
    let by_average = || json!({"by": "average"});
    assert_eq!(ranks(lucky, by_average()).await, all);
    let board = lucky.slash("leaderboard", by_average()).await;
    board.public(said!("leaderboard-average-rules", cost = 7, least = 5)).public(said!("leaderboard-not-on-it"));
    assert!(ranks(lucky, json!({"period": "all"})).await[0].contains(&veteran.name()));
    assert_eq!(ranks(lucky, json!({"by": "average", "period": "last-week"})).await[0], line(1, lucky, "1.00", 3));
    let other_game = lucky.slash("leaderboard", json!({"by": "average", "game": "hangman"})).await;
    other_game.private(said!("refuse-average-of-other-game"));

    let admin = veteran.as_admin();
    admin.slash("moderate block", json!({"player": dodger.id.to_string()})).await;
    for (reset, left) in [(json!({"player": veteran.id.to_string()}), 1), (json!({}), 0)] {
        let question = admin.slash("moderate reset", reset).await;
        admin.press(&question, question.components().next().unwrap()["label"].as_str().unwrap()).await;
        assert_eq!(ranks(lucky, by_average()).await, all[..left]);
    }
    bot.wait("1m").await;
    bot.play_days(&[(veteran, "11111")]).await;
    assert_eq!(ranks(lucky, by_average()).await, [line(1, veteran, "1.00", 5)]);
}

#[tokio::test]
async fn a_freeze_covers_a_missed_day_and_not_a_word_that_was_lost_or_left() {
    let bot = Clocked::at(MONDAY).await;
    let [absent, loser, leaver] = &[1, 2, 3].map(|number| bot.stage.discord.member(number));
    let alone = &absent.in_direct_messages();
    bot.play_days(&[(absent, "1111111."), (alone, "1111111."), (loser, "1111111x"), (leaver, "1111111-")]).await;
    for member in [absent, alone] {
        let ending = finish(&bot.stage, member, 1).await.private(said!("daily-streak", days = 8));
        ending.private(said!("freeze-used", count = 1)).private(said!("freezes-left", count = 0));
    }
    for member in [loser, leaver] {
        let ending = finish(&bot.stage, member, 1).await.private(said!("daily-streak", days = 1, best = 7));
        assert!(!ending.private(said!("freezes-left", count = 1)).says(said!("freeze-used", count = 1)));
    }
    absent.slash("stats", json!({})).await.public(said!("stats-figures", streak = 8));
}
