//! What a recap says, the reminder, and a server's own pack for the daily word.

use std::collections::BTreeSet;

use hiddenword::unstable::Language;
use serde_json::json;

use crate::clocked::Clocked;
use crate::past_games::add_dailies;
use crate::recaps::{MISSES, recaps, todays_word, with_recaps};
use crate::stage::Stage;
use crate::standin::expected::{clue, code, length, said, setting, tries, won_in};
use crate::standin::roles::Role;
use crate::standin::{CHANNEL, Member, SERVER};

pub async fn win_daily(stage: &Stage, member: &Member) {
    member.slash("daily", json!({"word": todays_word(stage).await})).await.private(said!("ending-word"));
}

#[tokio::test]
async fn a_recap_of_2000_players_names_the_best_and_accounts_for_everyone() {
    let bot = with_recaps().await;
    todays_word(&bot.stage).await;
    add_dailies(&bot.stage.database.url, 2000).await;
    bot.wait("12h").await;
    let recap = recaps(&bot.stage).remove(0).public(said!("recap-title", players = 2000));
    let names = |players: std::ops::RangeInclusive<u8>| {
        Vec::from_iter(players.map(|number| format!("`a name of the longest kind, {number}`"))).join(", ")
    };
    let counted = |(score, players): (char, u16)| format!("**{score}/6** {}", said!("players", count = players).text());
    let mut expected = vec![said!("recap-best", score = "**2/6**", players = names(1..=3)).text()];
    expected.push(format!("**3/6** {}", names(4..=23)));
    expected.extend([('4', 700), ('5', 777), ('6', 400), ('X', 100)].map(counted));
    assert_eq!(Vec::from_iter(recap.content().lines().skip(3)), expected);
}

#[tokio::test]
async fn the_servers_streak_runs_while_anyone_solves_and_outlasts_their_erasure() {
    let bot = with_recaps().await;
    let Stage { alice, bob, .. } = &bot.stage;
    let expect = async |days: u8, best: u8| {
        bot.wait("24h").await;
        bot.stage.posts(&said!("recap-title", players = 1)).pop().unwrap().public(match days {
            0 => said!("recap-no-streak"),
            _ => said!("recap-streak", days = days, best = best),
        });
    };
    win_daily(&bot.stage, alice).await;
    expect(1, 1).await;
    alice.delete_data().await;
    win_daily(&bot.stage, bob).await;
    expect(2, 2).await;
    bob.slash("daily", json!({"word": MISSES[0]})).await;
    expect(0, 2).await;
    assert!(!recaps(&bot.stage).pop().unwrap().says(said!("recap-best")));
    for _ in 0..2 {
        win_daily(&bot.stage, bob).await;
        expect(1, 2).await;
        bot.wait("24h").await;
    }
}

#[tokio::test]
async fn the_reminder_comes_at_each_midnight_until_three_days_pass_without_play_and_returns_with_it() {
    let bot = with_recaps().await;
    let (admin, Stage { bob, discord, .. }) = (bot.stage.alice.as_admin(), &bot.stage);
    let role = discord.add_role(Role { mentionable: true, ..Role::default() });
    admin.slash("settings set", json!({"reminder": role.to_string()})).await;
    let reminders = || bot.stage.posts(&said!("reminder", role = format!("<@&{role}>")));
    bot.wait("10h 59m").await;
    assert!(reminders().is_empty());
    bot.wait("1m").await;
    let reminder = reminders().remove(0).public(said!("reminder", date = "11 Mar 2026"));
    assert_eq!(reminder.ping(), Some(role));
    // Opening the board is not play.
    bob.press(&reminder, "Play today's word").await.private(tries(6));
    for count in [2, 3, 3, 3] {
        bot.wait("24h").await;
        assert_eq!(reminders().len(), count);
    }
    bob.slash("daily", json!({"word": MISSES[0]})).await;
    admin.slash("settings set", json!({"cooldown": 0})).await;
    for (wait, count) in [("1h", 3), ("23h", 4), ("48h", 5), ("24h", 5)] {
        bot.wait(wait).await;
        assert_eq!(reminders().len(), count, "{wait}");
    }
    assert!(recaps(&bot.stage).iter().all(|post| post.ping().is_some() == post.says(said!("reminder"))));
}

#[tokio::test]
async fn settings_say_why_a_reminder_would_reach_nobody() {
    let stage = Stage::new().await;
    let (admin, role) = (stage.alice.as_admin(), stage.discord.add_role(Role::default()));
    let set = async |options| admin.slash("settings set", options).await;
    set(json!({"reminder": SERVER.to_string()})).await.private(said!("refuse-ping-everyone"));
    set(json!({"reminder": role.to_string()})).await.private(said!("settings-needs-recap"));
    set(json!({"recap": CHANNEL.to_string()})).await.private(said!("role-not-mentionable"));
    stage.discord.change_role(role, |role| role.mentionable = true);
    assert!(!set(json!({})).await.says(said!("settings-warning")));
    stage.discord.state().roles.by_id.remove(&role);
    set(json!({})).await.private(said!("role-gone"));
    set(json!({"clear": "reminder"})).await.private(setting("reminder", "off"));
}

#[tokio::test]
async fn a_class_has_its_own_daily_from_the_next_day_until_its_pack_is_removed() {
    const WORDS: [&str; 4] = ["CAMEL", "GIRAFFE", "NIÑO", "RABBIT"];
    let bot = with_recaps().await;
    let (admin, Stage { bob, discord, .. }) = (bot.stage.alice.as_admin(), &bot.stage);
    for (name, file) in
        [("class", "word,clue\ncamel,one\ngiraffe,one\nniño,one\nrabbit,one"), ("sayings", "break a leg")]
    {
        admin
            .slash("packs add", json!({"name": name, "file": discord.upload(file.as_bytes()), "language": "es"}))
            .await;
    }
    bob.slash("daily", json!({"word": "aahed"})).await;
    admin.slash("settings set", json!({"daily": "typo"})).await.private(said!("refuse-no-such-pack"));
    admin.slash("settings set", json!({"daily": "sayings"})).await.private(said!("refuse-daily-phrases"));
    assert_eq!(admin.suggestions("settings set", "daily", "cla").await, ["class"]);
    admin.slash("settings set", json!({"daily": "Class"})).await.private(setting("daily", "`class`"));
    assert_eq!(todays_word(&bot.stage).await.len(), 5);
    assert_eq!(bot.stage.text("SELECT pack FROM dailies").await, "english");

    let mut drawn = BTreeSet::new();
    for _ in WORDS {
        bot.wait("24h").await;
        let word = todays_word(&bot.stage).await;
        let (board, letters) = (bob.slash("daily", json!({})).await.private(clue("one")), word.chars().count());
        assert_eq!(board.says(length(letters)), letters != 5);
        bob.slash("daily", json!({"word": word})).await.private(won_in(1)).private(said!("ending-points"));
        drawn.insert(word);
    }
    assert_eq!(Vec::from_iter(drawn), WORDS);
    // CAMEL is an English word too, but not in this pack.
    let english = Language::En.define("CAMEL").unwrap().meaning;
    assert!(recaps(&bot.stage).iter().all(|recap| !recap.content().contains(&english)));

    // With the same clue on both boards, a channel's game would give the daily away.
    let word = todays_word(&bot.stage).await;
    let with_length = json!({"pack": "class", "length": word.chars().count()});
    for options in [&json!({"pack": "class"}), &with_length].repeat(4) {
        admin.slash("hiddenword", options.clone()).await;
        assert!(!admin.slash("giveup", json!({})).await.public(said!("ending-word")).says(code(&word)));
    }

    admin.slash("packs remove", json!({"name": "class"})).await;
    admin.slash("daily", json!({"word": word})).await.private(won_in(1));
    admin.slash("settings show", json!({})).await.private(setting("daily", "`english`"));
    bot.wait("24h").await;
    assert_eq!(todays_word(&bot.stage).await.len(), 5);
}

#[tokio::test]
async fn zones_are_offered_with_their_time_and_a_half_hour_offset_turns_the_day() {
    let mut bot = Clocked::at("2026-07-01T12:00Z").await;
    let admin = bot.stage.alice.as_admin();
    let offered = admin.choices("settings set", "timezone", "seattle").await;
    assert_eq!(offered, [json!({"name": "Seattle · America/Los_Angeles · 05:00", "value": "America/Los_Angeles"})]);
    assert_eq!(admin.suggestions("settings set", "timezone", "").await.len(), 25);
    admin.slash("settings set", json!({"timezone": "Mars/Olympus"})).await.private(said!("refuse-unknown-zone"));
    for (typed, zone, time) in [("GMT+2", "`UTC+2`", "14:00"), ("EST", "`America/New_York`", "08:00")] {
        admin.slash("settings set", json!({"timezone": typed})).await.private(said!(
            "settings-zone",
            zone = zone,
            time = time
        ));
    }
    admin.slash("settings set", json!({"timezone": "UTC+5:30"})).await;
    bot.restart_after("24h").await;
    let midnight = format!("<t:{}:R>", "2026-07-02T18:30Z".parse::<jiff::Timestamp>().unwrap().as_second());
    bot.settings().await.private(said!("settings-zone", zone = "`UTC+5:30`", time = "17:30", when = midnight));
}
