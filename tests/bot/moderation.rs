//! `/moderate` and `family`, as a moderator and a troll meet them.

use std::time::Duration;

use serde_json::{Value, json};

use crate::past_games::add_past_games;
use crate::stage::Stage;
use crate::standin::expected::{clue, code, length, lives, move_number, said, setting, values, won_in};
use crate::standin::{Clutter, Fault, Member, SERVER, Shown, eventually};

fn naming(member: &Member) -> Value {
    json!({"player": member.id.to_string()})
}

/// Bob sets an abusive challenge.
async fn abuse(stage: &Stage) -> Shown {
    let form = stage.bob.slash("challenge", json!({"game": "hangman"})).await;
    let board = stage.bob.submit(&form, &["alice smells", "so true"]).await.public(clue("so true"));
    stage.until_recorded(&board).await;
    board
}

fn shows_abuse(member: &Member) -> bool {
    let shows = |shown: &Shown| ["so true", "SMELLS"].iter().any(|text| shown.body.to_string().contains(text));
    member.scrollback().iter().any(shows)
}

#[tokio::test]
async fn cancelling_takes_the_board_down_and_tells_only_the_moderator_who_set_what() {
    let mut stage = Stage::new().await;
    abuse(&stage).await;
    let board = stage.alice.guess("z").await;
    stage.alice.live_board(|_| true).await;
    stage.until_recorded(&board).await;
    stage.restart().await;
    let Stage { alice, bob, discord, .. } = &stage;
    let told = alice.as_moderator().slash("moderate cancel", json!({})).await;
    let setter = format!("{} {}", bob.name(), bob.mention());
    let told = told.private(said!("moderate-cancelled-challenge", player = setter, word = "`ALICE SMELLS`"));
    let told = told.private(clue("so true")).private(said!("moderate-taken-down"));
    assert_eq!(discord.now_showing(&board).content(), said!("ending-cancelled").text());
    assert_eq!(alice.clutter(), Clutter { messages: 2, pictures: 0, with_controls: 0 });

    alice.pick(&board, 'A').await.private(said!("refuse-over"));
    alice.slash("board", json!({})).await.private(said!("refuse-no-game"));
    alice.slash("stats", json!({})).await.private(said!("stats-no-games"));
    alice.as_moderator().slash("moderate cancel", json!({})).await.private(said!("refuse-nothing-to-cancel"));
    alice.as_moderator().press(&told, "Block them").await.private(said!("moderate-blocked", player = bob.mention()));
    bob.slash("hangman", json!({})).await.private(said!("refuse-blocked"));
    alice.slash("hangman", json!({})).await.public(lives(6));
    assert!(!shows_abuse(alice) && !stage.log().contains("SMELLS"));
}

#[tokio::test]
async fn a_challenge_that_its_setter_has_given_up_can_still_be_taken_down() {
    let stage = Stage::new().await;
    let Stage { alice, bob, .. } = &stage;
    abuse(&stage).await;
    stage.until_recorded(&bob.slash("giveup", json!({})).await.public(code("ALICE SMELLS"))).await;
    alice.as_moderator().slash("moderate cancel", json!({})).await.private(said!("moderate-taken-down"));
    alice.slash("board", json!({})).await.private(said!("refuse-no-game"));
    eventually(async || !shows_abuse(alice)).await;

    alice.slash("hangman", json!({})).await;
    alice.slash("giveup", json!({})).await;
    alice.as_moderator().slash("moderate cancel", json!({})).await.private(said!("refuse-nothing-to-cancel"));
}

#[tokio::test]
async fn a_board_that_cannot_be_taken_down_is_reported_and_goes_with_the_next_game() {
    let stage = Stage::new().await;
    abuse(&stage).await;
    stage.discord.fail("PATCH", &[Fault::Refuse(403, 50001)]);
    let told = stage.alice.as_moderator().slash("moderate cancel", json!({})).await;
    told.private(code("ALICE SMELLS")).private(said!("moderate-not-taken-down"));
    assert!(shows_abuse(&stage.alice));
    stage.alice.slash("hangman", json!({})).await;
    eventually(async || !shows_abuse(&stage.alice)).await;
}

#[tokio::test]
async fn a_board_that_lands_after_the_cancellation_is_taken_down_too() {
    for is_tap in [true, false] {
        let stage = Stage::new().await;
        let board = abuse(&stage).await;
        stage.discord.fail("/callback", &[Fault::Slow(Duration::from_millis(700))]);
        let late =
            if is_tap { stage.alice.choice(&board, "Z") } else { stage.alice.command("guess", json!({"word": "z"})) };
        late.send();
        stage.discord.until(|state| state.faults.is_empty()).await;
        stage.alice.as_moderator().slash("moderate cancel", json!({})).await.private(code("ALICE SMELLS"));
        late.shown().await.public(clue("so true"));
        eventually(async || !shows_abuse(&stage.alice) && stage.alice.clutter().with_controls == 0).await;
    }
}

#[tokio::test]
async fn a_blocked_member_can_neither_play_nor_post_and_is_hidden_until_unblocked() {
    let mut stage = Stage::new().await;
    stage.set_daily_word("HARPS").await;
    let daily = stage.bob.slash("daily", json!({"word": "harps"})).await;
    let board = stage.alice.challenge(json!({"game": "hangman"}), "crane").await;
    let form = stage.bob.press(&board, "Solve").await;
    let blocked = stage.alice.as_moderator().slash("moderate block", naming(&stage.bob)).await;
    blocked.private(said!("moderate-blocked"));
    stage.bob.guess("c").await.private(said!("refuse-blocked"));
    stage.until_named("member2").await;
    stage.restart().await;

    let Stage { alice, bob, .. } = &stage;
    let commands = ["hiddenword", "hangman", "challenge", "board", "giveup", "daily", "stats", "leaderboard", "coach"];
    let mut attempts = Vec::from(commands.map(|name| bob.command(name, json!({}))));
    attempts.extend(["guess", "solve"].map(|name| bob.command(name, json!({"word": "crane"}))));
    attempts.extend([bob.choice(&board, "C"), bob.click(&board, "Solve"), bob.click(&daily, "Share")]);
    attempts.push(bob.submission(&form, &["crane"]));
    for attempt in attempts {
        attempt.answer().await.private(said!("refuse-blocked"));
    }
    bob.slash("privacy export", json!({})).await.private(said!("privacy-export"));
    bob.in_direct_messages().slash("hangman", json!({})).await.public(lives(6));
    let is_ranked =
        async |period| alice.slash("leaderboard", json!({"period": period})).await.says(values(&bob.name()));
    assert!(!is_ranked("week").await && !is_ranked("all").await);

    alice.as_moderator().slash("moderate unblock", naming(bob)).await.private(said!("moderate-unblocked"));
    assert!(is_ranked("week").await && is_ranked("all").await);
    bob.submit(&form, &["crane"]).await.public(won_in(1));
}

#[tokio::test]
async fn a_reset_waits_for_its_confirmation_and_clears_a_long_history() {
    let stage = Stage::new().await;
    let (alice, bob, manager) = (&stage.alice, &stage.bob, stage.alice.as_admin());
    for member in [alice, bob] {
        add_past_games(&stage.database.url, SERVER, member.id, 1100).await;
    }
    let ranked = async || stage.database.count("results WHERE ranked = 1").await;
    let question = manager.slash("moderate reset", naming(bob)).await.private(said!("moderate-ask-reset"));
    let season = manager.slash("moderate reset", json!({})).await.private(said!("moderate-ask-season"));
    assert_eq!(ranked().await, 2200);
    manager
        .press(&question, "Yes, clear their standing")
        .await
        .private(said!("moderate-reset", player = bob.mention()));
    assert_eq!(ranked().await, 1100);
    manager.press(&season, "Yes, start a new season").await.private(said!("moderate-season"));
    assert_eq!(ranked().await, 0);
    bob.slash("stats", json!({})).await.public(said!("stats-figures", played = 1100));
}

#[tokio::test]
async fn a_member_without_the_permission_is_refused_whatever_the_client_let_through() {
    let stage = Stage::new().await;
    let Stage { alice, bob, .. } = &stage;
    abuse(&stage).await;
    alice.slash("moderate cancel", json!({})).await.private(said!("refuse-not-moderator"));
    for name in ["moderate block", "moderate unblock"] {
        alice.slash(name, naming(bob)).await.private(said!("refuse-may-not-block"));
    }
    alice.as_moderator().slash("moderate reset", json!({})).await.private(said!("refuse-not-manager"));
    // The permission is taken away while its buttons are on the screen.
    let question = alice.as_admin().slash("moderate reset", json!({})).await;
    alice.as_moderator().press(&question, "Yes, start a new season").await.private(said!("refuse-not-manager"));
    let told = alice.as_admin().slash("moderate cancel", json!({})).await.private(code("ALICE SMELLS"));
    alice.press(&told, "Block them").await.private(said!("refuse-may-not-block"));
    bob.slash("hangman", json!({})).await.public(lives(6));
}

#[tokio::test]
async fn a_block_takes_a_power_over_the_whole_server_and_only_a_manager_lifts_their_own() {
    let stage = Stage::new().await;
    let Stage { alice, bob, .. } = &stage;
    let with = |member: &Member, bit: u8| Member { permissions: member.permissions | 1 << bit, ..member.clone() };
    let manages_messages = with(alice, 13);
    abuse(&stage).await;
    assert_eq!(manages_messages.slash("moderate cancel", json!({})).await.components().count(), 0);
    for name in ["moderate block", "moderate unblock"] {
        manages_messages.slash(name, naming(bob)).await.private(said!("refuse-may-not-block"));
    }
    // Time Out Members, Kick Members, Ban Members, Manage Server and Administrator.
    for (bit, may_lift_own) in [(40, false), (1, false), (2, false), (5, true), (3, true)] {
        with(alice, bit).slash("moderate block", naming(bob)).await.private(said!("moderate-blocked"));
        let own = with(bob, bit).slash("moderate unblock", naming(bob)).await;
        own.private(if may_lift_own { said!("moderate-unblocked") } else { said!("refuse-own-block") });
        assert_eq!(bob.slash("board", json!({})).await.says(said!("refuse-blocked")), !may_lift_own);
        with(alice, bit).slash("moderate unblock", naming(bob)).await.private(said!("moderate-unblocked"));
    }
    bob.slash("hangman", json!({})).await.public(lives(6));
}

#[tokio::test]
async fn a_server_refuses_obscenity_until_it_turns_family_off_and_direct_messages_never_do() {
    let stage = Stage::new().await;
    let Stage { alice, bob, .. } = &stage;
    let form = alice.slash("challenge", json!({})).await;
    alice.submit(&form, &["twats"]).await.private(said!("refuse-obscene"));
    alice.submit(&form, &["harps", "shitty strings"]).await.private(said!("refuse-obscene"));
    alice.submit(&form, &["harps", "made in Scunthorpe"]).await.public(length(5));
    bob.guess("twats").await.private(said!("refuse-obscene"));
    assert!(!stage.has_told("TWATS"));
    bob.guess("class").await.public(move_number(1));
    alice.as_admin().slash("settings set", json!({"family": false})).await.private(setting("family", "off"));
    bob.guess("twats").await.public(move_number(2));
    alice.as_admin().slash("settings set", json!({"clear": "family"})).await.private(setting("family", "on"));
    bob.in_direct_messages().slash("hiddenword", json!({})).await;
    bob.in_direct_messages().guess("twats").await.public(move_number(1));
}
