//! Games that the bot starts by itself.

use std::time::Duration;

use serde_json::{Value, json};

use crate::clocked::Clocked;
use crate::stage::Stage;
use crate::standin::expected::{clue, code, length, lives, move_number, said, setting, values, won_in, word_was};
use crate::standin::roles::Role;
use crate::standin::{CHANNEL, Clutter, Fault, Member, SERVER, Shown, eventually};

const NOON: &str = "2026-03-10T12:00Z";

pub async fn start(member: &Member, options: Value) -> Shown {
    member.as_admin().slash("autoplay start", options).await
}

pub async fn solve(stage: &Stage, member: &Member) -> Shown {
    let query = format!("SELECT word FROM games WHERE channel = {} AND ended IS NULL", member.channel);
    member.slash("solve", json!({"word": stage.text(&query).await})).await.public(said!("ending-word"))
}

impl Clocked {
    async fn playing(options: Value) -> Self {
        let bot = Self::at(NOON).await;
        start(&bot.stage.alice, options).await.private(said!("autoplay-started"));
        bot.finish_jobs().await;
        bot
    }

    fn games(&self) -> Vec<Shown> {
        self.stage.discord.state().posts.iter().map(|(_, post)| post.clone()).collect()
    }

    /// Moves the clock by each step in turn, and checks how many games have been posted by then.
    async fn expect(&self, steps: &[(&str, usize)]) {
        for &(wait, games) in steps {
            self.wait(wait).await;
            assert_eq!(self.games().len(), games, "after {wait} of {steps:?}");
        }
    }
}

#[tokio::test]
async fn a_game_comes_at_once_and_every_hour_with_a_picture_ranks_and_leaves_one_live_board() {
    let bot = Clocked::playing(json!({})).await;
    let Stage { alice, bob, .. } = &bot.stage;
    let [first] = bot.games().try_into().unwrap();
    assert!(first.file.is_some() && first.ping().is_none() && !bot.stage.has_told(&bot.stage.word().await));
    bot.settings().await.private(values(&format!("<#{CHANNEL}> {}", said!("autoplay-every", minutes = 60).text())));

    let won = bob.fill(&first, "Guess", &bot.stage.word().await).await;
    won.public(said!("ending-points", credits = format!("{} +17", bob.name())));
    bot.expect(&[("59m 59s", 1), ("1s", 2)]).await;
    assert_eq!(bob.clutter(), Clutter { messages: 2, pictures: 2, with_controls: 1 });
    bob.guess("aaaaa").await.public(move_number(1));
    bob.live_board(|board| board.says(move_number(1))).await;
    bob.slash("leaderboard", json!({})).await.public(said!("points", count = 17));

    bob.slash("autoplay stop", json!({})).await.private(said!("refuse-not-manager"));
    bob.slash("autoplay start", json!({})).await.private(said!("refuse-not-manager"));
    alice.as_admin().slash("autoplay stop", json!({})).await.private(said!("autoplay-stopped"));
    alice.as_admin().slash("autoplay stop", json!({})).await.private(said!("refuse-autoplay-not-running"));
    solve(&bot.stage, bob).await;
    bot.expect(&[("48h", 2)]).await;
    bot.settings().await.private(setting("autoplay", "off"));
}

#[tokio::test]
async fn an_untouched_game_waits_for_ever_and_play_brings_the_schedule_back() {
    let bot = Clocked::playing(json!({"game": "counted", "length": 6})).await;
    let bob = &bot.stage.bob;
    bot.expect(&[("1h", 1), ("24h", 1), ("2000h", 1)]).await;
    bob.slash("hangman", json!({})).await.private(said!("refuse-occupied")).private(length(6));
    bob.guess("aahing").await.public(move_number(1));
    bot.expect(&[("5m", 1)]).await;
    solve(&bot.stage, bob).await.public(won_in(2));
    bot.expect(&[("4s", 1), ("1s", 2), ("100h", 2)]).await;
    bot.games().remove(1).public(length(6)).public(said!("help-counted"));
}

#[tokio::test]
async fn a_game_that_was_left_is_revealed_when_the_next_is_due_and_one_in_play_is_left_to_finish() {
    let bot = Clocked::playing(json!({"every": 30})).await;
    let (word, Stage { alice, bob, discord, .. }) = (bot.stage.word().await, &bot.stage);
    let left = bob.guess("aaaaa").await;
    bot.stage.until_recorded(&left).await;
    bot.expect(&[("29m", 1), ("1m", 2)]).await;
    bot.games().remove(1).public(said!("board-replaced-expired", word = code(&word).text()));
    assert!(discord.now_showing(&left).public(word_was(&word)).file.is_none());

    for guess in ["aaaaa", "bbbbb", "ccccc", "ddddd", "eeeee"] {
        bob.guess(guess).await;
        bot.expect(&[("9m", 2)]).await;
    }
    solve(&bot.stage, bob).await;
    // A member's own game is treated in the same way.
    alice.challenge(json!({}), "harps").await;
    bot.expect(&[("9m", 2), ("1m", 3), ("5h", 3)]).await;
    bot.games().remove(2).public(code("HARPS")).public(said!("ending-setter", player = alice.name()));
}

#[tokio::test]
async fn with_0_the_next_game_follows_every_kind_of_ending_and_the_role_is_pinged_once_an_hour() {
    let bot = Clocked::at(NOON).await;
    let (admin, Stage { bob, discord, .. }) = (bot.stage.alice.as_admin(), &bot.stage);
    let role = discord.add_role(Role::default());
    let options = json!({"every": 0, "game": "hangman", "ping": role.to_string()});
    start(&admin, json!({"ping": SERVER.to_string()})).await.private(said!("refuse-ping-everyone"));
    start(&admin, options.clone()).await.private(said!("role-not-mentionable"));
    bot.expect(&[("0s", 1)]).await;
    bot.games().remove(0).public(lives(6)).public(said!("autoplay-ping", role = format!("<@&{role}>")));
    solve(&bot.stage, bob).await;
    bot.expect(&[("4s", 1), ("1s", 2)]).await;
    admin.slash("giveup", json!({})).await;
    bot.expect(&[("5s", 3)]).await;
    let word = bot.stage.word().await;
    admin.slash("moderate cancel", json!({})).await.private(said!("moderate-cancelled-scheduled"));
    bot.expect(&[("5s", 4)]).await;
    assert!(!bot.games()[3].says(code(&word)));
    admin.slash("autoplay stop", json!({})).await;
    start(&admin, options).await;
    bot.expect(&[("59m 39s", 5)]).await;
    for games in [6, 7, 8] {
        solve(&bot.stage, bob).await;
        bot.expect(&[("5s", games)]).await;
    }
    let pinged = Vec::from_iter((0..).zip(bot.games()).filter_map(|(at, game)| Some((at, game.ping()?))));
    assert_eq!(pinged, [(0, role), (6, role)]);
}

#[tokio::test]
async fn an_hourly_game_pings_every_time() {
    let bot = Clocked::at(NOON).await;
    let role = bot.stage.discord.add_role(Role { mentionable: true, ..Role::default() });
    assert!(!start(&bot.stage.alice, json!({"ping": role.to_string()})).await.says(said!("settings-warning")));
    for games in [2, 3] {
        bot.finish_jobs().await;
        solve(&bot.stage, &bot.stage.bob).await;
        bot.expect(&[("1h", games)]).await;
    }
    assert!(bot.games().iter().all(|game| game.ping() == Some(role)));
}

#[tokio::test]
async fn after_downtime_there_is_one_game_and_no_backlog() {
    let mut bot = Clocked::playing(json!({"every": 1})).await;
    solve(&bot.stage, &bot.stage.bob).await;
    bot.restart_after("100h").await;
    bot.expect(&[("0s", 2), ("1m", 2), ("1h", 2)]).await;
}

#[tokio::test]
async fn starting_names_what_is_missing_waits_for_a_game_in_play_and_replaces_one_that_nobody_has_touched() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, discord, database, .. } = &bot.stage;
    for (channel_type, bot_permissions, missing) in [
        (0, 0, "View Channel, Send Messages, Attach Files"),
        (0, 3072, "Attach Files"),
        (11, 52224, "Send Messages in Threads"),
    ] {
        let manager = Member { channel_type, bot_permissions, ..alice.clone() };
        start(&manager, json!({})).await.private(said!("refuse-missing-permissions", permissions = missing));
    }
    start(alice, json!({"pack": "typo"})).await.private(said!("refuse-no-such-pack"));
    assert_eq!(database.count("autoplay").await, 0);
    discord.fail("/messages", &[Fault::Refuse(403, 160_005)]);
    // The scheduler may claim the job before the command does.
    let answer = start(alice, json!({})).await;
    assert!(answer.says(said!("refuse-autoplay-stopped")) || answer.says(said!("autoplay-first-on-its-way")));
    bot.expect(&[("0s", 0)]).await;
    bot.settings().await.private(said!("post-thread-closed"));

    bob.slash("hangman", json!({})).await.public(lives(6));
    start(alice, json!({})).await.private(said!("autoplay-first-waiting"));
    bot.expect(&[("1m", 0)]).await;
    solve(&bot.stage, bob).await;
    bot.expect(&[("5s", 1)]).await;

    let twice = alice.as_admin().command("autoplay start", json!({"pack": "Animals", "length": 7}));
    twice.send();
    twice.answer().await;
    bot.expect(&[("0s", 2), ("5h", 2)]).await;
    bob.live_board(|board| board.says(length(7)) && board.says(said!("pack-theme", name = "animals"))).await;
}

#[tokio::test]
async fn a_lost_channel_pack_or_permission_stops_it_until_it_is_started_again() {
    let bot = Clocked::at(NOON).await;
    let (admin, discord) = (bot.stage.alice.as_admin(), &bot.stage.discord);
    let add_pack = async |name: &str, file: &str| {
        admin.slash("packs add", json!({"name": name, "file": discord.upload(file.as_bytes())})).await
    };
    add_pack("removed", "harps").await;
    add_pack("changed", "harps").await;
    let channels = [1, 2, 3, 4, 5, 6].map(|number| admin.in_channel(number));
    let [deleted, thread, deleted_unseen, muted, on_removed, on_changed] = &channels;
    for (channel, pack) in channels.iter().zip(["food", "food", "food", "food", "removed", "changed"]) {
        start(channel, json!({"pack": pack, "length": 5})).await;
    }
    bot.finish_jobs().await;
    for channel in [deleted_unseen, muted, on_changed] {
        solve(&bot.stage, channel).await;
    }
    admin.slash("packs remove", json!({"name": "removed"})).await;
    add_pack("changed", "hippopotamus").await;
    deleted.delete_channel(Some("CHANNEL_DELETE"));
    thread.delete_channel(Some("THREAD_DELETE"));
    deleted_unseen.delete_channel(None);
    muted.grant_bot(1 << 10);
    bot.expect(&[("1h", 6)]).await;
    eventually(async || bot.stage.database.count("autoplay WHERE stopped IS NULL").await == 0).await;
    let gone = || said!("post-channel-gone");
    let causes = [gone(), gone(), gone(), said!("post-no-permission"), said!("stop-pack-gone"), said!("stop-no-words")];
    let settings = bot.settings().await;
    for (channel, cause) in channels.iter().zip(causes) {
        let line = said!("settings-channel-gone", channel = format!("<#{}>", channel.channel), problem = cause.text());
        settings.clone().private(line);
    }

    // The three solved games' first boards are shrunk one at a time, outside any job.
    eventually(async || bot.stage.requests_for("PATCH") == 3).await;
    let requests = discord.state().requests.len();
    bot.expect(&[("721h", 6)]).await;
    assert_eq!(discord.state().requests.len(), requests);
    solve(&bot.stage, on_removed).await;
    start(muted, json!({})).await;
    bot.expect(&[("0s", 7)]).await;
    let settings = bot.settings().await;
    assert!(settings.content().matches("- <#").count() == 3 && !settings.says(gone()));
}

#[tokio::test]
async fn a_channel_that_went_unnoticed_while_its_game_waited_is_found_within_a_day() {
    let bot = Clocked::playing(json!({})).await;
    bot.stage.alice.delete_channel(None);
    bot.expect(&[("24h", 1)]).await;
    bot.settings().await.private(said!("post-channel-gone"));
}

#[tokio::test]
async fn a_server_that_removes_the_bot_gets_no_game_and_is_still_erased() {
    let bot = Clocked::playing(json!({})).await;
    let Stage { bob, discord, database, .. } = &bot.stage;
    solve(&bot.stage, bob).await;
    discord.dispatch(Some(SERVER), "GUILD_DELETE", &json!({"id": SERVER.to_string()}));
    eventually(async || database.count("servers WHERE removed IS NOT NULL").await == 1).await;
    bot.expect(&[("1h", 1), ("720h", 1)]).await;
    for table in ["servers", "games", "autoplay", "attempts", "jobs"] {
        assert_eq!(database.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn a_passing_error_only_delays_a_game() {
    let bot = Clocked::playing(json!({})).await;
    let Stage { bob, discord, database, .. } = &bot.stage;
    for (games, faults) in (2..).zip([
        &[Fault::Refuse(502, 0), Fault::RateLimit(0.05)][..],
        &[Fault::Proxy(403), Fault::Proxy(403)],
        &[Fault::Refuse(403, 40333), Fault::Refuse(403, 40333)],
        &[Fault::Proxy(504)],
    ]) {
        solve(&bot.stage, bob).await;
        bot.finish_jobs().await;
        discord.fail("POST /api/v10/channels", faults);
        let failures = || bot.stage.log().matches("has to wait").count();
        let before = failures();
        bot.move_clock("1h");
        eventually(async || failures() > before || bot.unfinished_jobs().await == 0).await;
        assert!(discord.state().faults.is_empty());
        bot.outlast_claims().await;
        assert_eq!(bot.games().len(), games);
        assert_eq!(database.count("autoplay WHERE stopped IS NULL").await, 1);
    }
}

#[tokio::test]
async fn a_game_goes_without_a_picture_or_a_clue_that_discord_refuses() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    alice.as_admin().slash("packs add", json!({"name": "ours", "file": discord.upload(b"harps,rude words")})).await;
    discord.fail("/messages", &[Fault::Refuse(400, 200_000)]);
    start(alice, json!({"pack": "ours"})).await;
    bot.finish_jobs().await;
    bob.fill(&bot.games().remove(0).public(said!("autoplay-blocked")), "Guess", "harps").await.public(won_in(1));
    bob.grant_bot(3072);
    bot.expect(&[("1h", 2)]).await;
    assert!(bot.games().remove(1).public(clue("rude words")).file.is_none());
}

#[tokio::test]
async fn settings_list_as_many_channels_as_fit() {
    let bot = Clocked::at(NOON).await;
    let fill = format!(
        "INSERT INTO autoplay (channel, server, event, minutes)
         WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500)
         SELECT {CHANNEL} + i, {SERVER}, 1, 60 FROM n;
         UPDATE autoplay SET stopped = 'pack_gone' WHERE channel = {CHANNEL} + 500"
    );
    bot.stage.database.execute(&fill).await;
    let settings = bot.settings().await.private(said!("stop-pack-gone"));
    let listed = settings.content().matches("<#").count();
    settings.private(said!("settings-others", count = 500 - listed));
}

/// A computer with no clock battery steps its clock forward soon after it starts, past the end of any claim.
#[tokio::test]
async fn a_clock_that_jumps_while_a_game_is_being_posted_starts_no_second_run() {
    let bot = Clocked::playing(json!({})).await;
    let Stage { bob, discord, .. } = &bot.stage;
    solve(&bot.stage, bob).await;
    bot.finish_jobs().await;
    discord.fail("POST /api/v10/channels", &[Fault::Slow(Duration::from_secs(1))]);
    bot.move_clock("1h");
    discord.until(|state| state.faults.is_empty()).await;
    bot.move_clock("1m");
    bot.finish_jobs().await;
    assert_eq!((bot.games().len(), bot.stage.requests_for("POST /api/v10/channels")), (2, 2));
    solve(&bot.stage, bob).await;
    bot.expect(&[("1h", 3)]).await;
}
