//! The recap after midnight is posted once, whatever Discord and the bot's own processes do.

use futures_util::future::join_all;
use serde_json::json;

use crate::cards::is_card;
use crate::clocked::Clocked;
use crate::stage::Stage;
use crate::standin::expected::{lives, said, setting, values, won_in, zone};
use crate::standin::{CHANNEL, Fault, Member, SERVER, Shown, eventually};

/// Real words that are never answers.
pub const MISSES: [&str; 6] = ["aahed", "abaci", "abbes", "abets", "ables", "abuts"];

pub async fn todays_word(stage: &Stage) -> String {
    stage.discord.member(99).slash("daily", json!({})).await.private(said!("title-daily"));
    stage.text("SELECT word FROM dailies WHERE server > 0 ORDER BY day DESC LIMIT 1").await
}

pub async fn with_recaps() -> Clocked {
    let bot = Clocked::at("2026-03-10T12:00Z").await;
    let settings = json!({"recap": CHANNEL.to_string(), "timezone": "berlin"});
    bot.stage.alice.as_admin().slash("settings set", settings).await.private(zone("Europe/Berlin"));
    bot
}

/// Every unasked post but the notice and the cards.
pub fn recaps(stage: &Stage) -> Vec<Shown> {
    let posts = Vec::from_iter(stage.discord.state().posts.iter().map(|(_, post)| post.clone()));
    posts.into_iter().filter(|post| !post.says(said!("recap-notice")) && !is_card(post)).collect()
}

#[tokio::test]
async fn a_recap_is_posted_once_through_downtime_restarts_and_a_second_process() {
    let mut bot = with_recaps().await;
    for (day, fault) in (1..).zip([Fault::RateLimit(0.05), Fault::Refuse(502, 0)]) {
        bot.stage.alice.slash("daily", json!({"word": todays_word(&bot.stage).await})).await.private(won_in(1));
        bot.finish_jobs().await;
        bot.stop();
        bot.move_clock("24h");
        bot.stage.discord.fail("/messages", &[fault]);
        bot.start(&[]).await;
        bot.start(&[]).await;
        bot.finish_jobs().await;
        bot.restart_after("5m").await;
        bot.finish_jobs().await;
        assert_eq!(recaps(&bot.stage).len(), day);
    }
    assert!(recaps(&bot.stage)[1].says(values(&format!("{} 🔥2", bot.stage.alice.name()))));

    // A board that was only looked at is not play.
    todays_word(&bot.stage).await;
    bot.wait("48h").await;
    assert_eq!(recaps(&bot.stage).len(), 2);
}

#[tokio::test]
async fn a_crash_in_the_middle_of_a_post_gives_one_recap() {
    for (fault, downtime) in
        [(Fault::HangAfterwards, "1m"), (Fault::HangAfterwards, "1h"), (Fault::Hang, "1m"), (Fault::Hang, "1h")]
    {
        let mut bot = with_recaps().await;
        bot.stage.alice.slash("daily", json!({"word": MISSES[0]})).await;
        bot.stage.discord.fail("/messages", &[fault]);
        bot.restart_after("12h").await;
        bot.stage.discord.until(|state| state.faults.is_empty()).await;
        bot.restart_after(downtime).await;
        bot.finish_jobs().await;
        assert_eq!(recaps(&bot.stage).len(), 1, "{downtime}");

        bot.stage.alice.slash("daily", json!({"word": MISSES[0]})).await;
        bot.wait("24h").await;
        assert_eq!(recaps(&bot.stage).len(), 2, "{downtime}");
    }
}

#[tokio::test]
async fn recaps_that_discord_is_slow_over_hold_up_no_others() {
    let bot = Clocked::at("2026-03-10T12:00Z").await;
    join_all((1..=10).map(async |number| {
        let admin = Member { server: Some(SERVER + number), ..bot.stage.alice.as_admin() };
        admin.slash("settings set", json!({"recap": number.to_string()})).await;
        admin.slash("daily", json!({"word": MISSES[0]})).await;
    }))
    .await;
    bot.stage.discord.fail("/messages", &[Fault::Hang; 9]);
    bot.move_clock("12h");
    eventually(async || recaps(&bot.stage).len() == 1).await;
    bot.outlast_claims().await;
    assert_eq!(recaps(&bot.stage).len(), 10);
}

#[tokio::test]
async fn a_recap_waits_for_a_board_that_is_still_being_played() {
    let bot = with_recaps().await;
    let word = todays_word(&bot.stage).await;
    bot.wait("10h 59m").await;
    bot.stage.alice.slash("daily", json!({"word": MISSES[0]})).await;
    bot.wait("20m").await;
    assert!(recaps(&bot.stage).is_empty());
    bot.stage.alice.slash("daily", json!({"word": word})).await.private(won_in(2));
    bot.wait("30s").await;
    assert!(recaps(&bot.stage)[0].says(values("**2/6**")));
}

#[tokio::test]
async fn a_refusal_without_one_of_discords_codes_for_it_only_delays_a_recap() {
    let bot = with_recaps().await;
    bot.stage.alice.slash("daily", json!({"word": MISSES[0]})).await;
    let faults = [Fault::Proxy(403), Fault::Proxy(404), Fault::Refuse(403, 40333), Fault::Refuse(404, 0)];
    bot.stage.discord.fail("/messages", &faults);
    bot.move_clock("24h");
    for left in (0..faults.len()).rev() {
        bot.stage.discord.until(|state| state.faults.len() == left).await;
        eventually(async || bot.stage.database.count("attempts").await == 0).await;
        bot.move_clock("1h");
    }
    bot.finish_jobs().await;
    assert_eq!(recaps(&bot.stage).len(), 1);
}

#[tokio::test]
async fn a_global_rate_limit_holds_back_every_servers_recap_and_no_answer() {
    let bot = with_recaps().await;
    let other = Member { server: Some(SERVER + 1), ..bot.stage.alice.as_admin() };
    other.slash("settings set", json!({"recap": "5"})).await;
    for member in [&bot.stage.alice, &other] {
        member.slash("daily", json!({"word": MISSES[0]})).await;
    }
    bot.stage.discord.fail("/messages", &[Fault::GlobalRateLimit(5.5)]);
    // Midnight in Berlin, and an hour later in the other server.
    bot.move_clock("11h");
    bot.stage.discord.until(|state| state.faults.is_empty()).await;
    eventually(async || bot.stage.database.count("attempts").await == 0).await;
    bot.move_clock("1h");
    other.slash("hangman", json!({})).await.public(lives(6));
    assert!(recaps(&bot.stage).is_empty());
    bot.finish_jobs().await;
    assert_eq!(recaps(&bot.stage).len(), 2);
}

#[tokio::test]
async fn a_channel_that_cannot_be_posted_in_is_refused_or_stops_the_recaps() {
    let bot = with_recaps().await;
    let (admin, discord) = (bot.stage.alice.as_admin(), &bot.stage.discord);
    discord.fail("/messages", &[Fault::Refuse(403, 50013)]);
    admin
        .slash("settings set", json!({"recap": "5", "cooldown": 9}))
        .await
        .private(said!("refuse-cannot-post", problem = said!("post-no-permission").text()));
    admin.slash("settings show", json!({})).await.private(setting("recap", &format!("<#{CHANNEL}>")));

    discord.fail("/messages", &[Fault::Refuse(404, 10003)]);
    for _ in 0..2 {
        admin.slash("daily", json!({"word": MISSES[0]})).await;
        bot.wait("24h").await;
    }
    admin
        .slash("settings show", json!({}))
        .await
        .private(said!("settings-channel-gone", problem = said!("post-channel-gone").text()));
    assert!(recaps(&bot.stage).is_empty());
    admin
        .slash("settings set", json!({"clear": "recap"}))
        .await
        .private(setting("recap", &said!("settings-off").text()));
}

#[tokio::test]
async fn a_change_of_settings_that_is_refused_announces_no_recap() {
    let stage = Stage::new().await;
    let admin = stage.alice.as_admin();
    admin.slash("settings set", json!({"recap": "5", "pack": "typo"})).await.private(said!("refuse-no-such-pack"));
    admin.slash("settings set", json!({"recap": "5", "timezone": "typo"})).await.private(said!("refuse-unknown-zone"));
    assert!(stage.discord.state().posts.is_empty());
    admin.slash("settings set", json!({"recap": "5", "pack": "animals"})).await.private(setting("recap", "<#5>"));
    assert_eq!(stage.discord.state().posts.len(), 1);
}
