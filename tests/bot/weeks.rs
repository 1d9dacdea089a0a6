//! The week's top three, titles, and last week's leaderboard.

use serde_json::json;

use crate::clocked::Clocked;
use crate::days::win_daily;
use crate::recaps::{MISSES, recaps, todays_word};
use crate::stage::Stage;
use crate::standin::expected::{said, values, won_in};
use crate::standin::{CHANNEL, Expected, Member, Shown};

/// A Sunday on which Berlin's clocks go forward, so that its midnight is ten hours away.
pub const SUNDAY: &str = "2026-03-29T12:00Z";

pub async fn on_sunday() -> Clocked {
    let bot = Clocked::at(SUNDAY).await;
    let settings = json!({"recap": CHANNEL.to_string(), "timezone": "berlin"});
    bot.stage.alice.as_admin().slash("settings set", settings).await.private(values("`Europe/Berlin`"));
    bot
}

pub fn podiums(stage: &Stage) -> Vec<Shown> {
    stage.posts(&said!("week-title"))
}

fn place(place: usize, players: &[&Member], points: u8) -> Expected {
    let players = Vec::from_iter(players.iter().map(|player| player.name())).join(", ");
    values(&format!("{} {players} · {}", ['🥇', '🥈', '🥉'][place - 1], said!("points", count = points).text()))
}

async fn win_daily_in(stage: &Stage, member: &Member, guesses: usize) {
    for miss in &MISSES[..guesses - 1] {
        member.slash("daily", json!({"word": miss})).await;
    }
    win_daily(stage, member).await;
}

#[tokio::test]
async fn the_top_three_follow_sundays_recap_once_with_ties_and_an_empty_week_gets_none() {
    let bot = on_sunday().await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    let [carol, dave, cheat] = [3, 4, 5].map(|number| discord.member(number));
    for (member, guesses) in [(alice, 2), (bob, 2), (&carol, 3), (&dave, 4), (&cheat, 1)] {
        win_daily_in(&bot.stage, member, guesses).await;
    }
    alice.as_admin().slash("moderate block", json!({"player": cheat.id.to_string()})).await;
    bot.wait("9h 59m 59s").await;
    assert!(recaps(&bot.stage).is_empty());
    bot.wait("1s").await;
    let [recap, podium] = recaps(&bot.stage).try_into().unwrap();
    recap.public(said!("recap-title"));
    let title = said!("week-title", date = "23 Mar 2026");
    let lines = [title, place(1, &[alice, bob], 50), place(3, &[&carol], 45)].map(|line| line.text());
    assert_eq!(podium.content(), lines.join("\n"));

    let fourth = || values(&format!("**#4** {}", dave.name()));
    dave.press(&podium, "Last week's standings").await.private(fourth());
    dave.slash("leaderboard", json!({"period": "last-week"})).await.public(fourth());
    bob.slash("stats", json!({})).await.public(said!("stats-titles", count = 1, date = "23 Mar 2026"));
    assert!(!carol.slash("stats", json!({})).await.content().contains('🏆'));

    bot.wait("168h").await;
    assert_eq!(podiums(&bot.stage).len(), 1);
    dave.slash("leaderboard", json!({"period": "last-week"})).await.public(said!("leaderboard-not-ranked"));
    win_daily(&bot.stage, bob).await;
    bot.wait("168h").await;
    podiums(&bot.stage).remove(1).public(place(1, &[bob], 55));
    bob.slash("stats", json!({})).await.public(said!("stats-titles", count = 2, date = "6 Apr 2026"));
}

#[tokio::test]
async fn the_week_waits_for_sundays_last_board_and_counts_it_but_not_mondays_play() {
    let bot = on_sunday().await;
    let Stage { alice, bob, .. } = &bot.stage;
    let word = todays_word(&bot.stage).await;
    bot.wait("9h 59m").await;
    alice.slash("daily", json!({"word": MISSES[0]})).await;
    bot.wait("20m").await;
    win_daily(&bot.stage, bob).await;
    assert!(podiums(&bot.stage).is_empty());
    alice.slash("daily", json!({"word": word})).await.private(won_in(2));
    bot.wait("30s").await;
    assert!(!podiums(&bot.stage).remove(0).public(place(1, &[alice], 50)).says(values(&bob.name())));
    alice.slash("leaderboard", json!({})).await.public(said!("leaderboard-not-ranked"));
}

#[tokio::test]
async fn a_change_of_zone_around_monday_neither_repeats_a_week_nor_skips_one() {
    // Eastward on Sunday it is suddenly Monday, and westward on Monday it is Sunday again.
    for (wait, zone, are_apart) in [("9h", "Pacific/Kiritimati", false), ("11h", "Pacific/Honolulu", true)] {
        let bot = on_sunday().await;
        let Stage { alice, bob, .. } = &bot.stage;
        win_daily(&bot.stage, alice).await;
        bot.wait(wait).await;
        alice.as_admin().slash("settings set", json!({"timezone": zone})).await;
        win_daily_in(&bot.stage, bob, 2).await;
        for _ in 0..18 {
            bot.wait("12h").await;
        }
        let mut expected = vec![said!("week-title", date = "23 Mar 2026"), place(1, &[alice], 55)];
        expected.extend(are_apart.then(|| said!("week-title", date = "30 Mar 2026")));
        expected.push(place(if are_apart { 1 } else { 2 }, &[bob], 50));
        let posted = podiums(&bot.stage);
        let lines = Vec::from_iter(posted.iter().flat_map(|podium| podium.content().lines()));
        assert_eq!(lines, Vec::from_iter(expected.iter().map(Expected::text)), "{zone}");
    }
}

#[tokio::test]
async fn a_server_that_has_set_nothing_gets_titles_and_no_post_and_a_member_can_delete_theirs() {
    let mut bot = Clocked::at(SUNDAY).await;
    win_daily(&bot.stage, &bot.stage.bob).await;
    bot.restart_after("500h").await;
    bot.finish_jobs().await;
    let Stage { bob, discord, database, .. } = &bot.stage;
    bob.slash("stats", json!({})).await.public(said!("stats-titles", count = 1, date = "23 Mar 2026"));
    assert!(discord.state().posts.is_empty());
    let export = bob.slash("privacy export", json!({})).await.file.unwrap();
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&export).unwrap()["titles"]["rows"][0][1], "2026-03-23");
    bob.delete_data().await;
    assert_eq!(database.count("titles").await, 0);
}
