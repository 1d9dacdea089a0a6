//! Setting a server up by tapping alone.

use hiddenword::unstable::Locale;
use serde_json::json;
use strum::VariantArray;

use crate::clocked::Clocked;
use crate::days::win_daily;
use crate::stage::Stage;
use crate::standin::expected::{length, said, setting, values, zone};
use crate::standin::roles::{BOTS_ROLE, MANAGE_ROLES, Role};
use crate::standin::{Expected, Fault, Member, SERVER, Shown, eventually, items};

impl Member {
    async fn panel(&self) -> Shown {
        self.slash("settings show", json!({})).await
    }

    async fn page(&self, button: &str) -> Shown {
        self.press(&self.panel().await, button).await
    }

    fn link(&self) -> String {
        format!("<#{}>", self.channel)
    }
}

fn games_in(member: &Member, minutes: usize) -> Expected {
    values(&format!("{} {}", member.link(), said!("autoplay-every", minutes = minutes).text()))
}

#[tokio::test]
async fn two_taps_from_the_invitation_make_a_channel_that_runs_itself() {
    let bot = Clocked::at("2026-03-10T12:00Z").await;
    let manager = bot.stage.invite(1, json!({})).await.as_admin();
    let panel = manager.press(&manager.greeting().await, "Set up").await.private(said!("settings-invitation"));
    let done = manager.press(&panel, "Use this channel").await;
    let done =
        done.private(said!("settings-channel-used", channel = manager.link())).private(said!("settings-how-to-undo"));
    assert!(done.private(games_in(&manager, 60)).private(setting("recap", &manager.link())).replaces);

    let game = manager.scrollback().remove(2).public(length(5));
    manager.fill(&game, "Guess", &bot.stage.word().await).await;
    let daily = manager.press(&manager.scrollback()[1], "Play today's word").await;
    manager.fill(&daily, "Guess", &bot.stage.word().await).await;
    bot.wait("12h").await;
    assert_eq!(bot.stage.posts(&said!("help-classic")).len(), 2);
    assert_eq!(bot.stage.posts(&said!("recap-title", players = 1)).len(), 1);
    assert_eq!((crate::cards::cards(&manager).len(), manager.scrollback().len()), (1, 6));
}

#[tokio::test]
async fn undo_puts_back_what_was_there_and_a_second_tap_changes_nothing() {
    let stage = Stage::new().await;
    let (manager, other) = (stage.alice.as_admin(), stage.alice.as_admin().in_channel(1));
    let undone = manager.press(&manager.page("Use this channel").await, "Undo").await.private(said!("settings-undone"));
    undone.private(setting("autoplay", "off")).private(setting("recap", "off"));

    let done = other.page("Use this channel").await.private(said!("settings-zone-is-utc"));
    other.slash("autoplay start", json!({"every": 10})).await;
    other.press(&done, "Undo").await.private(games_in(&other, 10)).private(setting("recap", "off"));

    other.page("Use this channel").await;
    manager.slash("autoplay start", json!({"every": 5})).await;
    let done = manager.page("Use this channel").await.private(said!("settings-recap-moved", channel = other.link()));
    let posts = manager.scrollback().len();
    let again = manager.page("Use this channel").await.private(games_in(&manager, 5));
    assert!(again.components().all(|button| button["label"] != "Undo") && manager.scrollback().len() == posts);
    manager.press(&done, "Undo").await.private(games_in(&manager, 5)).private(setting("recap", &other.link()));
}

#[tokio::test]
async fn a_channel_that_takes_no_posts_is_refused_and_can_be_used_once_that_is_fixed() {
    let stage = Stage::new().await;
    let manager = stage.alice.as_admin();
    let muted = Member { bot_permissions: 1024, ..manager.clone() };
    muted.page("Use this channel").await.private(said!("refuse-missing-permissions"));
    manager.panel().await.private(setting("autoplay", "off")).private(setting("recap", "off"));
    stage.discord.fail("/messages", &[Fault::Refuse(400, 160_005)]);
    manager.page("Use this channel").await.private(said!("refuse-cannot-post"));
    stage.discord.fail("/messages", &[Fault::Slow(Default::default()), Fault::Refuse(400, 160_005)]);
    manager.page("Use this channel").await.private(said!("refuse-autoplay-stopped"));
    let problem = said!("post-thread-closed").text();
    manager.panel().await.private(said!("settings-stopped", problem = problem)).private(setting("recap", "off"));
    manager.page("Use this channel").await.private(games_in(&manager, 60)).private(setting("recap", &manager.link()));
}

#[tokio::test]
async fn every_setting_can_be_changed_and_put_back_by_tapping() {
    let stage = Stage::new().await;
    let (manager, there) = (stage.alice.as_admin(), stage.alice.in_channel(1));
    for number in 0..25 {
        manager.add_pack(&format!("{number}-{}", "𐐨".repeat(29)), "harps").await;
    }
    let [classic, counted] = [said!("choice-classic").text(), said!("choice-counted").text()];
    for (name, label, choice, shown, usual) in [
        ("rules", "Rules", &*counted, &*counted, &*classic),
        ("pack", "Words for games", "animals", "`animals`", "`english`"),
        ("daily", "Words for the daily", "swedish", "`swedish`", "`english`"),
        ("board", "Boards", "text", "text", "picture"),
        ("cooldown", "Wait between guesses", "30 seconds", "30 seconds", "off"),
        ("family", "Family-friendly", "off", "off", "on"),
    ] {
        let page = manager.pick(&manager.panel().await, label).await.private(setting(name, usual));
        let panel = manager.pick(&page, choice).await.private(said!("settings-saved")).private(setting(name, shown));
        let page = manager.pick(&panel, label).await;
        assert!(manager.press(&page, "Use the default").await.private(setting(name, usual)).replaces);
    }

    stage.discord.state().roles.owner = manager.id;
    let role = stage.discord.add_role(Role { position: 1, mentionable: true, ..Role::default() });
    let mention = format!("<@&{role}>");
    let page = manager.page("Daily results").await;
    manager.pick_channel(&page, "Choose a channel…", &there).await.private(setting("recap", &there.link()));
    manager.pick_role(&manager.page("Daily reminder").await, role).await.private(setting("reminder", &mention));
    let page = manager.page("Champion's role").await;
    manager.pick_role(&page, BOTS_ROLE).await.private(said!("role-automatic"));
    manager.pick_role(&page, role).await.private(setting("champion", &mention));
    for (name, label) in [("champion", "Champion's role"), ("reminder", "Daily reminder"), ("recap", "Daily results")] {
        manager.press(&manager.page(label).await, "Turn off").await.private(setting(name, "off"));
    }

    let panel = manager.press(&manager.page("Daily results").await, "Back").await;
    manager
        .pick(&panel, "Français")
        .await
        .private(said!(in "fr", "language-switched"))
        .private(setting("language", "Français"));
    stage.bob.press(&panel, "Use this channel").await.private(said!("refuse-not-manager"));
    stage.bob.pick(&panel, "Deutsch").await.private(said!("refuse-not-manager"));
}

#[tokio::test]
async fn games_are_started_stopped_and_resumed_in_any_channel_with_the_options_that_they_had() {
    let stage = Stage::new().await;
    let (manager, there) = (stage.alice.as_admin(), stage.alice.as_admin().in_channel(1));
    let pick = async |menu: &str| manager.pick_channel(&manager.page("Automatic games").await, menu, &there).await;
    pick("Start games in…").await.private(games_in(&there, 60));
    there.scrollback().remove(0).public(length(5));
    pick("Stop games in…").await.private(setting("autoplay", "off"));

    stage.discord.fail("POST /api/v10/channels", &[Fault::Refuse(403, 50001)]);
    there.slash("autoplay start", json!({"every": 5})).await.private(said!("refuse-autoplay-stopped"));
    manager
        .page("Automatic games")
        .await
        .private(said!("settings-stopped", problem = said!("post-no-permission").text()));
    pick("Start games in…").await.private(games_in(&there, 5));

    manager.add_pack("ours", "harps").await;
    there.slash("autoplay start", json!({"every": 7, "game": "hangman", "pack": "ours"})).await;
    pick("Stop games in…").await;
    pick("Start games in…").await.private(games_in(&there, 7)).private(values("Hangman · `ours`"));
    manager.slash("packs remove", json!({"name": "ours"})).await;
    assert!(!pick("Start games in…").await.private(games_in(&there, 7)).says(values("ours")));
    let faster = there.pick(&there.page("Automatic games").await, "one game after another").await;
    faster.private(games_in(&there, 0)).private(values("Hangman"));
}

#[tokio::test]
async fn a_zone_that_is_typed_is_set_and_whatever_else_it_may_mean_is_a_tap_away() {
    let bot = Clocked::at("2026-07-01T12:00Z").await;
    let manager = bot.stage.alice.as_admin();
    let typed = async |text: &str| manager.fill(&manager.panel().await, "Time zone", text).await;
    typed("Mars/Olympus").await.private(said!("refuse-unknown-zone")).private(zone("UTC"));
    let unfinished = typed("Munich, Germany").await.private(said!("settings-pick-zone")).private(zone("UTC"));
    manager.pick(&unfinished, "Munich · Europe/Berlin · 14:00").await.private(zone("Europe/Berlin"));
    let country = typed("Australia").await.private(said!("settings-other-zones")).private(zone("Australia/Sydney"));
    let offered = country.components().flat_map(|menu| items(&menu["options"])).filter_map(|it| it["label"].as_str());
    let perth = Vec::from_iter(offered.filter(|label| label.contains("Australia/Perth")));
    manager.pick(&country, perth[0]).await.private(zone("Australia/Perth"));

    for tag in Locale::VARIANTS.iter().map(|locale| locale.into_str()) {
        for example in said!(in tag, "form-zone-example").text().split(", ") {
            typed(example).await.private(said!("settings-saved"));
        }
    }
}

#[tokio::test]
async fn the_panel_creates_roles_that_have_no_permissions_and_never_the_same_one_twice() {
    let bot = Clocked::at("2026-03-08T12:00Z").await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    let manager = alice.as_admin();
    let create =
        async |member: &Member, page: &str| member.press(&member.page(page).await, "Create a role for it").await;
    let in_this_channel_only = Member { permissions: manager.permissions | MANAGE_ROLES as u64, ..manager.clone() };
    create(&in_this_channel_only, "Champion's role").await.private(said!("refuse-not-yours-to-create"));
    let staff = discord.add_role(Role { position: 5, permissions: MANAGE_ROLES, ..Role::default() });
    discord.state().roles.held.insert((alice.id, staff));
    discord.change_role(BOTS_ROLE, |role| role.permissions ^= MANAGE_ROLES);
    create(&manager, "Champion's role")
        .await
        .private(said!("refuse-cannot-create", problem = said!("role-no-permission").text()));
    discord.change_role(BOTS_ROLE, |role| role.permissions ^= MANAGE_ROLES);
    discord.fail("/roles", &[Fault::Refuse(400, 30005), Fault::TimeoutAfterwards]);
    create(&manager, "Daily reminder").await.private(said!("role-too-many"));
    create(&manager, "Daily reminder").await.private(said!("answer-failed"));

    manager.page("Use this channel").await;
    create(&manager, "Daily reminder").await.private(said!("settings-saved"));
    let panel = create(&manager, "Champion's role").await.private(said!("settings-champion-created"));
    let [reminder, champion] = Vec::from_iter(discord.state().roles.names.keys().copied())[..] else { panic!() };
    let panel = panel.private(setting("reminder", &format!("<@&{reminder}>")));
    assert!(!panel.private(setting("champion", &format!("<@&{champion}>"))).content().contains('⚠'));
    assert!([reminder, champion].iter().all(|role| discord.state().roles.by_id[role].permissions == 0));

    win_daily(&bot.stage, bob).await;
    bot.wait("12h").await;
    assert_eq!(discord.holders(champion), [bob.id]);
    assert_eq!(bot.stage.posts(&said!("reminder")).pop().unwrap().ping(), Some(reminder));
}

/// The stand-in holds each message to Discord's limits, and the last line shows that none was cut short.
#[tokio::test]
async fn the_panel_fits_in_every_language_with_everything_wrong_at_once() {
    let stage = Stage::new().await;
    let manager = stage.alice.as_admin().speaking("ja");
    stage.discord.state().roles.owner = manager.id;
    let role = stage.discord.add_role(Role { position: 1, ..Role::default() }).to_string();
    manager.slash("settings set", json!({"recap": "5", "reminder": role, "champion": role})).await;
    manager.page("Use this channel").await;
    for tag in Locale::VARIANTS.iter().map(|locale| locale.into_str()) {
        manager.slash("settings set", json!({"language": tag})).await;
        eventually(async || stage.database.count("jobs WHERE claimed_until IS NOT NULL OR due = 0").await == 0).await;
        let break_all = format!(
            "UPDATE recaps SET problem = 'no_permission'; UPDATE autoplay SET stopped = 'no_permission';
             UPDATE servers SET champion_problem = 'has_channel_powers' WHERE id = {SERVER}"
        );
        stage.database.execute(&break_all).await;
        let panel = manager.panel().await.private(said!(in tag, "role-has-channel-powers"));
        let last = said!(in tag, "settings-line", name = said!(in tag, "setting-family").text());
        assert!(
            last.is_in(panel.content().lines().last().unwrap()) && panel.content().encode_utf16().count() < 1600,
            "{tag}"
        );
    }
}
