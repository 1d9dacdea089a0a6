//! The one post that the bot makes without being told to, when a server adds it.

use serde_json::{Value, json};

use crate::stage::Stage;
use crate::standin::expected::{length, said};
use crate::standin::{CHANNEL, Drop, Fault, Member, SERVER, Shown, eventually};

const NEW: u64 = SERVER + 1;

impl Stage {
    /// A member of a server that has just added the bot, in its system channel.
    pub async fn invite(&self, number: u64, mut fields: Value) -> Member {
        let member = Member { server: Some(SERVER + number), ..self.alice.in_channel(number) };
        fields.as_object_mut().unwrap().entry("system_channel_id").or_insert(json!(member.channel.to_string()));
        self.discord.add_bot(SERVER + number, fields);
        member
    }

    /// Greetings are made in order, so once that of a further server has come, any before it would have too.
    async fn posts_by_now(&self, number: u64) -> Vec<u64> {
        let last = self.invite(number, json!({})).await;
        last.greeting().await;
        eventually(async || self.database.count("jobs WHERE kind = 'greeting'").await == 0).await;
        let state = self.discord.state();
        state.posts.iter().map(|(channel, _)| channel - CHANNEL).filter(|&channel| channel < 90).collect()
    }
}

impl Member {
    pub async fn greeting(&self) -> Shown {
        eventually(async || !self.scrollback().is_empty()).await;
        self.scrollback().remove(0)
    }
}

#[tokio::test]
async fn a_new_server_is_greeted_once_through_outages_restarts_and_a_second_invitation() {
    let mut stage = Stage::new().await;
    let member = stage.invite(1, json!({})).await;
    let greeting = member.greeting().await.public(said!("greeting"));
    stage.discord.interrupt_server(NEW);
    stage.discord.drop_connections(Drop::Reset);
    assert_eq!(stage.posts_by_now(90).await, [1]);
    stage.restart().await;
    stage.discord.remove_bot(NEW);
    stage.invite(1, json!({})).await;
    assert_eq!(stage.posts_by_now(91).await, [1]);

    member.press(&greeting, "Set up").await.private(said!("refuse-not-manager"));
    member.press(&greeting, "Play HiddenWord").await.public(length(5));
    member.as_admin().press(&greeting, "Set up").await.private(said!("settings-title"));
    stage.discord.now_showing(&greeting).public(said!("greeting"));
}

#[tokio::test]
async fn a_server_that_had_the_bot_already_or_wants_quiet_is_not_greeted() {
    let mut stage = Stage::new().await;
    stage.kill().await;
    // It is there when the bot starts, however lately it added the bot.
    stage.invite(1, json!({})).await;
    stage.bot = Some(stage.launch(&[]).await);
    stage.discord.interrupt_server(NEW);
    stage.invite(2, json!({"joined_at": "2024-05-06T07:08:09.123000+00:00"})).await;
    stage.invite(3, json!({"system_channel_id": null})).await;
    stage.invite(4, json!({"system_channel_flags": 1})).await;
    stage.discord.dispatch(
        Some(SERVER + 5),
        "GUILD_CREATE",
        &json!({"id": (SERVER + 5).to_string(), "unavailable": true}),
    );
    // Nothing has been played here.
    stage.discord.remove_bot(SERVER);
    eventually(async || stage.database.count("servers WHERE removed IS NOT NULL").await == 1).await;
    stage.invite(0, json!({})).await;
    assert_eq!(stage.posts_by_now(90).await, [0; 0]);
    assert!(!stage.log().contains("could not parse"));
}

#[tokio::test]
async fn a_greeting_that_is_refused_is_not_tried_again_and_one_whose_answer_is_lost_comes_once() {
    let mut stage = Stage::new().await;
    stage.alice.in_channel(1).grant_bot(1024);
    stage.invite(1, json!({})).await;
    stage.discord.fail("003/messages", &[Fault::Refuse(400, 50035)]);
    stage.invite(2, json!({})).await;
    assert_eq!(stage.posts_by_now(90).await, [0; 0]);
    assert_eq!(stage.requests_for("POST /api/v10/channels"), 3);

    stage.discord.fail("/messages", &[Fault::HangAfterwards]);
    stage.invite(3, json!({})).await.greeting().await;
    stage.kill().await;
    stage.database.execute("UPDATE jobs SET claimed_until = 0 WHERE kind = 'greeting'").await;
    stage.bot = Some(stage.launch(&[]).await);
    assert_eq!(stage.posts_by_now(91).await, [3]);
    assert_eq!(stage.requests_for("POST /api/v10/channels"), 6);
}

#[tokio::test]
async fn a_server_is_greeted_in_its_language_and_plays_in_it() {
    let stage = Stage::new().await;
    let member = stage.invite(1, json!({"preferred_locale": "pt-BR"})).await;
    let greeting = member.greeting().await.public(said!(in "pt", "greeting"));
    let play = said!(in "pt", "button-play-hiddenword").text();
    member.press(&greeting, &play).await.public(said!(in "pt", "help-classic"));
    assert_eq!(stage.newest_pack().await, "portuguese-built-in");
    stage.invite(2, json!({"preferred_locale": "ja"})).await.greeting().await.public(said!("greeting"));
}

#[tokio::test]
async fn the_bots_status_names_help() {
    let stage = Stage::new().await;
    assert_eq!(stage.discord.state().identifies[0]["presence"]["activities"][0]["state"], "/help");
}
