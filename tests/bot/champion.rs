//! The role that moves to each week's winners.

use futures_util::future::join_all;
use serde_json::json;

use crate::cards::finish;
use crate::clocked::Clocked;
use crate::days::win_daily;
use crate::recaps::todays_word;
use crate::stage::Stage;
use crate::standin::expected::{said, setting};
use crate::standin::roles::{ADMINISTRATOR, BOTS_ROLE, EVERYONES_PERMISSIONS, MANAGE_ROLES, Role};
use crate::standin::{Fault, Member, SERVER, Shown};
use crate::weeks::{on_sunday, podiums};

/// A change that undoes itself when it is made again.
type Toggle = fn(&mut Role);

async fn choose(member: &Member, role: u64) -> Shown {
    member.as_admin().slash("settings set", json!({"champion": role.to_string()})).await
}

/// Alice, the owner, chooses a new role.
pub async fn new_champion_role(stage: &Stage) -> u64 {
    stage.discord.state().roles.owner = stage.alice.id;
    let role = stage.discord.add_role(Role { position: 1, ..Role::default() });
    choose(&stage.alice, role).await.private(setting("champion", &format!("<@&{role}>")));
    role
}

impl Clocked {
    async fn week_won_by(&self, winners: &[&Member]) {
        todays_word(&self.stage).await;
        join_all(winners.iter().map(|winner| win_daily(&self.stage, winner))).await;
        self.wait("168h").await;
    }
}

#[tokio::test]
async fn a_role_is_refused_unless_it_is_harmless_and_both_the_bot_and_the_manager_could_give_it() {
    let stage = Stage::new().await;
    let Stage { alice, discord, .. } = &stage;
    let add = |position, permissions| discord.add_role(Role { position, permissions, ..Role::default() });
    let role = add(5, EVERYONES_PERMISSIONS);
    discord.change_role(role, |role| role.allowed_in_channel = EVERYONES_PERMISSIONS);
    for (refused, cause) in [
        (discord.add_role(Role { allowed_in_channel: 1 << 13, ..Role::default() }), said!("role-has-channel-powers")),
        (SERVER, said!("role-automatic")),
        (BOTS_ROLE, said!("role-automatic")),
        (add(1, 1 << 13), said!("role-has-powers")),
        // Pin Messages, for which serenity has no name.
        (add(1, 1 << 51), said!("role-has-powers")),
        (add(1, 1 << 80), said!("role-has-powers")),
        (add(11, 0), said!("role-too-high")),
        (role, said!("refuse-not-yours-to-give")),
    ] {
        choose(alice, refused).await.private(cause);
    }
    for held in [add(9, 0), add(2, MANAGE_ROLES)] {
        discord.state().roles.held.retain(|(member, _)| *member != alice.id);
        discord.state().roles.held.insert((alice.id, held));
        choose(alice, role).await.private(said!("refuse-not-yours-to-give"));
    }
    let higher = add(9, 0);
    discord.state().roles.held.insert((alice.id, higher));
    discord.change_role(BOTS_ROLE, |role| role.permissions ^= MANAGE_ROLES);
    choose(alice, role).await.private(said!("role-no-permission"));
    alice.as_admin().slash("settings show", json!({})).await.private(setting("champion", "off"));
    discord.change_role(BOTS_ROLE, |role| role.permissions ^= MANAGE_ROLES);
    choose(alice, role).await.private(setting("champion", &format!("<@&{role}>")));
}

#[tokio::test]
async fn the_role_moves_to_the_winners_and_is_taken_only_from_those_who_had_it_from_the_bot() {
    let bot = on_sunday().await;
    let (role, Stage { alice, bob, discord, .. }) = (new_champion_role(&bot.stage).await, &bot.stage);
    let (honorary, leaver) = (discord.member(3), discord.member(4));
    discord.state().roles.held.insert((honorary.id, role));
    bot.week_won_by(&[alice, &honorary, &leaver]).await;
    assert_eq!(discord.holders(role), [alice.id, honorary.id, leaver.id]);

    discord.state().roles.departed.push(leaver.id);
    discord.state().roles.held.remove(&(leaver.id, role));
    bot.week_won_by(&[alice, bob, &leaver]).await;
    assert_eq!(discord.holders(role), [alice.id, bob.id, honorary.id]);
    bot.week_won_by(&[]).await;
    assert_eq!(discord.holders(role), [alice.id, bob.id, honorary.id]);

    let crowd = Vec::from_iter((10..20).map(|number| discord.member(number)));
    bot.week_won_by(&Vec::from_iter(&crowd)).await;
    assert_eq!(discord.holders(role), Vec::from_iter([&honorary].into_iter().chain(&crowd).map(|member| member.id)));
    bot.week_won_by(&[bob]).await;
    assert_eq!(discord.holders(role), [bob.id, honorary.id]);
}

#[tokio::test]
async fn when_the_winners_have_left_the_best_who_is_still_there_gets_the_role_and_no_title() {
    let bot = on_sunday().await;
    let (role, Stage { alice, bob, discord, .. }) = (new_champion_role(&bot.stage).await, &bot.stage);
    bot.week_won_by(&[bob]).await;
    // More tie for first than one run looks up, and the whole top three are gone.
    for (number, guesses) in [(10, 1), (11, 1), (12, 1), (13, 1), (14, 1), (15, 2), (16, 3), (1, 4), (2, 5)] {
        finish(&bot.stage, &discord.member(number), guesses).await;
    }
    discord.state().roles.departed.extend((10..=16).map(|number| discord.member(number).id).collect::<Vec<_>>());
    bot.wait("168h").await;
    assert_eq!(discord.holders(role), [alice.id]);
    assert!(!alice.slash("stats", json!({})).await.says(said!("stats-titles", count = 1)));
    alice.delete_data().await;
    bot.finish_jobs().await;
    assert_eq!(discord.holders(role), [bob.id]);

    let leaver = discord.member(10);
    bot.week_won_by(&[&leaver]).await;
    assert!(discord.holders(role).is_empty());
    bot.week_won_by(&[alice]).await;
    assert_eq!(discord.holders(role), [alice.id]);
}

#[tokio::test]
async fn the_role_follows_the_setting_a_block_a_reset_and_an_erasure() {
    let bot = on_sunday().await;
    let (admin, Stage { alice, bob, discord, database, .. }) = (bot.stage.alice.as_admin(), &bot.stage);
    bot.week_won_by(&[alice, bob]).await;
    let expect = async |role: u64, holders: &[u64]| {
        bot.finish_jobs().await;
        assert_eq!(discord.holders(role), holders);
    };
    let old = new_champion_role(&bot.stage).await;
    expect(old, &[alice.id, bob.id]).await;
    let role = new_champion_role(&bot.stage).await;
    expect(old, &[]).await;
    for (command, holders) in [("moderate block", &[alice.id][..]), ("moderate unblock", &[alice.id, bob.id])] {
        admin.slash(command, json!({"player": bob.id.to_string()})).await;
        expect(role, holders).await;
    }
    bob.delete_data().await;
    expect(role, &[alice.id]).await;
    for (reset, holders) in [(json!({}), &[alice.id][..]), (json!({"player": alice.id.to_string()}), &[])] {
        let question = admin.slash("moderate reset", reset).await;
        admin.press(&question, question.components().next().unwrap()["label"].as_str().unwrap()).await;
        expect(role, holders).await;
    }
    bot.week_won_by(&[bob]).await;
    expect(role, &[bob.id]).await;
    admin.slash("settings set", json!({"clear": "champion"})).await;
    expect(role, &[]).await;
    assert_eq!(database.count("given_roles").await, 0);
}

#[tokio::test]
async fn a_role_that_cannot_be_moved_costs_only_the_role_and_moves_once_that_is_mended() {
    let bot = on_sunday().await;
    let (role, Stage { alice, bob, discord, .. }) = (new_champion_role(&bot.stage).await, &bot.stage);
    let toggles: [(u64, Toggle, _); 3] = [
        (BOTS_ROLE, |role| role.permissions ^= MANAGE_ROLES, said!("role-no-permission")),
        (role, |role| role.permissions ^= 1 << 3, said!("role-has-powers")),
        (role, |role| role.position ^= 16, said!("role-too-high")),
    ];
    for (week, (changed, toggle, cause)) in toggles.into_iter().enumerate() {
        let winner = [alice, bob][week % 2];
        discord.change_role(changed, toggle);
        bot.week_won_by(&[winner]).await;
        assert!(podiums(&bot.stage).len() == week + 1 && !discord.holders(role).contains(&winner.id));
        bot.settings().await.private(cause);
        discord.change_role(changed, toggle);
        bot.wait("6h").await;
        assert_eq!(discord.holders(role), [winner.id]);
        assert!(!bot.settings().await.says(said!("settings-warning")));
    }
    discord.fail("PUT", &[Fault::Refuse(403, 60003)]);
    discord.fail("DELETE", &[Fault::Refuse(403, 60003)]);
    bot.week_won_by(&[bob]).await;
    bot.settings().await.private(said!("role-two-factor"));
    discord.state().roles.by_id.remove(&role);
    bot.wait("6h").await;
    bot.settings().await.private(said!("role-gone"));
    let role = new_champion_role(&bot.stage).await;
    bot.finish_jobs().await;
    assert_eq!(discord.holders(role), [bob.id]);
}

#[tokio::test]
async fn the_manager_is_told_that_hidden_channels_were_not_checked_unless_the_bot_sees_them_all() {
    let stage = Stage::new().await;
    let (harmless, unchecked) = (new_champion_role(&stage).await, said!("settings-champion-unchecked"));
    let moderates = stage.discord.add_role(Role { allowed_in_hidden_channel: 1 << 13, ..Role::default() });
    choose(&stage.alice, moderates).await.private(unchecked.clone());

    stage.discord.change_role(BOTS_ROLE, |role| role.permissions |= ADMINISTRATOR);
    let alice = Member { bot_permissions: 1 << 3, ..stage.alice.clone() };
    choose(&alice, moderates).await.private(said!("role-has-channel-powers"));
    assert!(!choose(&alice, harmless).await.private(setting("champion", &format!("<@&{harmless}>"))).says(unchecked));
}
