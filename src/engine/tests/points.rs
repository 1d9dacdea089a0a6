use super::*;
use crate::game::Credit;

fn paid(view: View) -> Vec<(PlayerId, usize)> {
    view.ending.unwrap().credits.iter().map(|credit| (credit.player, credit.points)).collect()
}

/// `count` made-up words of `length` letters, one on each line.
pub fn made_up_words(count: usize, length: usize) -> String {
    let letter = |digit: char| char::from(b"BCDHJLMQVX"[digit as usize - '0' as usize]);
    (0..count).map(|number| format!("{number:0length$}").chars().map(letter).collect::<String>() + "\n").collect()
}

#[tokio::test]
async fn only_real_words_earn_by_discovery_and_only_the_solver_wins() {
    let world = World::new().await;
    for (guesses, expected) in [
        (&["abcde", "fghij", "klmno", "pqrst", "uvwxy"][..], vec![(BOB, 6)]),
        (&["heart", "sharp", "harms"], vec![(ALICE, 14), (BOB, 3)]),
    ] {
        world.challenge(Kind::Classic, "harps").await;
        for guess in guesses {
            world.guess(ALICE, guess).await.unwrap();
        }
        assert_eq!(paid(world.guess(BOB, "harps").await.unwrap()), expected);
        assert_eq!(paid(world.engine.board(&world.caller(BOB)).await.unwrap()), expected);
    }
    for (player, wins) in [(ALICE, 0), (BOB, 2)] {
        let record = world.engine.records(&world.caller(player), player, None).await.unwrap().remove(0);
        assert_eq!((record.played, record.solved_rate(), record.wins, record.streak.best), (2, 100, wins, 2));
    }
}

#[tokio::test]
async fn a_game_that_is_lost_or_given_up_pays_nothing_and_uses_none_of_the_day() {
    let world = World::new().await;
    for _ in 0..3 {
        let word = world.start(Options { tries: Some(1), ..of_kind(Kind::Hangman) }).await;
        world.guess(ALICE, &word[..1]).await.unwrap();
        assert_eq!(paid(world.guess(ALICE, "!qqqqq").await.unwrap()), []);
        let word = world.start(of_kind(Kind::Hangman)).await;
        world.guess(ALICE, &word[..1]).await.unwrap();
        assert_eq!(paid(world.give_up().await), []);
    }
    assert_eq!(world.scores().await, []);
    assert_eq!(paid(world.win(ALICE, Options::default()).await), [(ALICE, 17)]);
}

#[tokio::test]
async fn three_games_worth_a_day_counts_whatever_their_kind_and_the_daily_besides() {
    let mut world = World::new().await;
    world.set(Change { timezone: Some("Asia/Tokyo".into()), ..Change::default() }).await;
    let long = Options { length: Some(11), tries: Some(20), ..Options::default() };
    let games = [Options::default(), long, of_kind(Kind::Hangman), of_kind(Kind::Counted), Options::default()];
    for (options, (points, before)) in games.into_iter().zip([(17, 0), (17, 17), (17, 34), (0, 51), (0, 51)]) {
        assert_eq!(paid(world.win(ALICE, of_pack("food", Kind::Classic)).await), [(ALICE, 17)], "unranked");
        let ended = world.win(ALICE, options).await;
        assert_eq!(
            ended.ending.as_ref().unwrap().credits,
            [Credit { player: ALICE, points, points_before: Some(before) }]
        );
        world.restart().await;
        assert_eq!(world.engine.board(&world.caller(BOB)).await.unwrap(), ended);
    }
    world.win_daily(ALICE).await;
    world.win(BOB, Options::default()).await;
    assert_eq!(world.scores().await, [(ALICE, 3 * 17 + 55, 4), (BOB, 17, 1)]);
    // It is 21:00 in Tokyo.
    for (wait, points) in [("2h 59m", 0), ("1m", 17)] {
        world.wait(wait);
        assert_eq!(paid(world.win(ALICE, Options::default()).await), [(ALICE, points)]);
    }
}

#[tokio::test]
async fn a_share_of_a_game_uses_only_its_own_points_and_the_last_game_pays_what_is_left() {
    let world = World::new().await;
    world.upload("ours", &made_up_words(500, 5), None).await.unwrap();
    let mut alices = 0;
    for _ in 0..6 {
        let word = world.start(of_pack("ours", Kind::Hangman)).await;
        world.guess(ALICE, &word[4..]).await.unwrap();
        let ending = world.guess(BOB, &format!("!{word}")).await.unwrap().ending.unwrap();
        let credit = *ending.credits.iter().find(|credit| credit.player == ALICE).unwrap();
        assert!(credit.points >= 3 && !credit.is_at_limit(), "{credit:?}");
        alices += credit.points;
    }
    while alices < 51 {
        let credit = world.win(ALICE, Options::default()).await.ending.unwrap().credits[0];
        assert_eq!((credit.points, credit.is_at_limit()), (17.min(51 - alices), alices >= 34));
        alices += credit.points;
    }
    assert_eq!(Vec::from_iter(world.scores().await.iter().map(|score| score.1)), [51, 51]);
}

#[tokio::test]
async fn the_slowest_daily_pays_more_than_any_other_game() {
    let world = World::new().await;
    for guess in ["aahed", "abaci", "abaft", "abamp", "aalii"] {
        world.guess_daily(ALICE, guess).await.unwrap();
    }
    world.win_daily(ALICE).await;
    world.win(BOB, Options::default()).await;
    assert_eq!(world.scores().await, [(ALICE, 30, 1), (BOB, 17, 1)]);
}

#[tokio::test]
async fn a_servers_own_pack_ranks_from_500_words_unless_a_length_narrows_it() {
    let world = World::new().await;
    let mixed = made_up_words(100, 5) + &made_up_words(400, 6);
    for (file, length, is_ranked) in [
        (&made_up_words(499, 5), None, false),
        (&made_up_words(500, 5), Some(5), true),
        (&mixed, None, true),
        (&mixed, Some(6), false),
    ] {
        world.upload("ours", file, None).await.unwrap();
        let won = world.win(ALICE, Options { length, ..of_pack("ours", Kind::Classic) }).await;
        assert_eq!(won.setup.ranked, is_ranked);
    }
    assert_eq!(world.scores().await, [(ALICE, 2 * 17, 2)]);
}

#[tokio::test]
async fn a_word_is_real_if_the_pack_or_the_english_list_has_it() {
    let world = World::new().await;
    world.upload("ours", "zorps", Some("zzzzz")).await.unwrap();
    world.start(of_pack("ours", Kind::Classic)).await;
    for guess in ["zzzzz", "ooooo", "chimp"] {
        world.guess(ALICE, guess).await.unwrap();
    }
    assert_eq!(paid(world.guess(BOB, "zorps").await.unwrap()), [(BOB, 9), (ALICE, 5)]);
}
