//! A player sees what is known before a guess counts, and loses no typing to a refusal.

use serde_json::json;

use crate::clocked::Clocked;
use crate::stage::Stage;
use crate::standin::expected::{code, lives, move_number, said, tries, won_in};
use crate::standin::{Place, Shown};

impl Shown {
    /// A form's title, and its field's label, placeholder and text.
    fn form_texts(&self) -> [&str; 4] {
        let field = self.components().next().unwrap();
        [&self.body["title"], &field["label"], &field["placeholder"], &field["value"]]
            .map(|text| text.as_str().unwrap_or_default())
    }
}

#[tokio::test]
async fn a_form_shows_what_is_known_as_far_as_its_fields_allow() {
    let stage = Stage::new().await;
    let Stage { alice, bob, .. } = &stage;
    let board = alice.challenge(json!({}), "harps").await;
    bob.fill(&board, "Guess", "heart").await;
    assert_eq!(
        bob.press(&board, "Guess").await.form_texts(),
        ["Your guess: H _ _ _ _", "Has A R · Not E T", "5 letters", ""]
    );
    for guess in ["bcdfg", "ijklm", "noquv"] {
        bob.fill(&board, "Guess", guess).await;
    }
    let form = bob.press(&board, "Guess").await;
    assert_eq!(form.form_texts()[1..3], ["Has A R", "Not B C D E F G I J K L M N O Q T U V"]);

    let board =
        alice.in_channel(1).challenge(json!({"game": "hangman"}), "the quick brown fox jumps over lazy dogs").await;
    bob.in_channel(1).guess("o").await;
    let form = bob.in_channel(1).press(&board, "Solve").await;
    assert_eq!(form.form_texts()[2], "_ _ _   _ _ _ _ _   _ _ O _ _   _ O _   _ _ _ _ _   O _ _ _   _ _ _ _   _ O _ _");
}

#[tokio::test]
async fn four_open_forms_spend_one_try_and_a_right_guess_is_held_like_a_wrong_one() {
    let mut stage = Stage::new().await;
    let board = stage.alice.challenge(json!({"game": "counted"}), "harps").await;
    let [bob, carol, dave, erin] = [2, 3, 4, 5].map(|number| stage.discord.member(number));
    let form = bob.press(&board, "Guess").await;
    bob.submit(&form, &["heart"]).await.public(tries(5));
    let mut held = Vec::new();
    for (member, guess) in [(&carol, "CRANE"), (&dave, "HARPS"), (&erin, "THOSE")] {
        let answer = member.submit(&form, &[guess]).await.private(said!("refuse-held", guess = guess));
        held.push(answer.private(code("H*++*")).private(tries(5)));
    }
    assert_eq!(held[0].content().replace("CRANE", "HARPS"), held[1].content());
    assert_eq!(stage.database.count("moves").await, 1);

    stage.until_recorded(&board).await;
    stage.restart().await;
    carol.press(&held[0], "Send it anyway").await.private(move_number(2));
    carol.press(&held[0], "Send it anyway").await.private(said!("refuse-repeated"));
    let form = erin.press(&held[2], "Change it").await;
    assert_eq!(form.form_texts()[3], "THOSE");
    erin.submit(&form, &["hardy"]).await.private(move_number(3));
    dave.press(&held[1], "Send it anyway").await.private(won_in(4));
    bob.live_board(|live| live.says(won_in(4))).await;
    assert_eq!(bob.clutter().messages, 1);
}

#[tokio::test]
async fn a_solve_is_held_for_its_life_and_a_guess_without_a_limit_is_not() {
    let stage = Stage::new().await;
    let Stage { alice, bob, .. } = &stage;
    let form = bob.press(&alice.challenge(json!({}), "harps").await, "Guess").await;
    bob.guess("heart").await;
    bob.submit(&form, &["harps"]).await.public(won_in(2));

    let board = alice.challenge(json!({"game": "hangman"}), "harps").await;
    let form = bob.press(&board, "Solve").await;
    bob.pick(&board, 'E').await;
    let held = bob.submit(&form, &["heart"]).await.private(said!("move-miss", guess = "E"));
    bob.press(&held, "Send it anyway").await.private(lives(4));
}

#[tokio::test]
async fn a_refused_guess_comes_back_with_its_text() {
    let stage = Stage::new().await;
    let Stage { alice, bob, .. } = &stage;
    let board = alice.challenge(json!({"game": "counted"}), "harps").await;
    assert_eq!(alice.guess("heart").await.private(said!("refuse-own-challenge")).components().count(), 0);
    let slurs = include_str!("../../words/en/slurs.txt");
    let slur = slurs.lines().find(|line| line.len() == 5 && !line.contains(['*', '#', '~'])).unwrap();
    for (typed, kept) in [("haert", "haert"), ("a:b `c`", "a:b `c`"), (&"🎉".repeat(50), &"🎉".repeat(32)), (slur, "")]
    {
        for refusal in [bob.guess(typed).await, bob.fill(&board, "Guess", typed).await] {
            assert_eq!(bob.press(&refusal, "Try again").await.form_texts()[3], kept);
        }
    }
    assert!(!stage.has_told(&slur.to_uppercase()));
    bob.fill(&bob.guess("haert").await, "Try again", "heart").await.private(code("H*++*"));
    bob.live_board(|live| live.message == board.message && live.says(code("H*++*"))).await;

    let refusal = bob.slash("daily", json!({"word": "aahe"})).await.private(said!("refuse-wrong-length"));
    let form = bob.press(&refusal, "Try again").await;
    assert_eq!(form.form_texts()[3], "aahe");
    assert!(bob.submit(&form, &["aahed"]).await.private(said!("title-daily")).private(tries(5)).replaces);

    let bob = bob.in_channel(1);
    alice.in_channel(1).challenge(json!({"game": "hangman"}), "harps").await;
    let refusal = bob.guess("ha").await.private(said!("refuse-one-letter"));
    bob.fill(&refusal, "Try again", "h").await.private(said!("move-hit"));
}

#[tokio::test]
async fn a_guess_in_the_middle_of_the_daily_is_asked_about_whether_or_not_it_is_the_word() {
    let mut stage = Stage::new().await;
    stage.set_daily_word("MATCH").await;
    stage.bob.slash("daily", json!({"word": "batch"})).await.private(code("*ATCH"));
    stage.bob.guess("match").await.private(said!("ask-daily", guess = "MATCH"));
    stage.until_recorded(&stage.alice.challenge(json!({}), "harps").await).await;
    stage.restart().await;
    let bob = &stage.bob;
    let ask =
        async |command, guess| bob.slash(command, json!({"word": guess})).await.private(said!("ask-daily-or-channel"));

    let [right, fitting, other] =
        [ask("guess", "match").await, ask("solve", "latch").await, ask("guess", "crane").await];
    for (question, guess) in [(&fitting, "LATCH"), (&other, "CRANE")] {
        let body = question.body.to_string().replace(guess, "MATCH").replace("post-solve", "post-guess");
        assert_eq!(body, right.body.to_string());
    }
    let typo = bob.guess("matc").await.private(said!("refuse-wrong-length"));
    bob.fill(&typo, "Try again", "match").await.private(said!("ask-daily-or-channel"));
    // Once they have turned to the channel, only a word that fits their daily hints is asked about.
    bob.press(&other, "In this channel").await.public(move_number(1));
    bob.guess("those").await.public(move_number(2));
    ask("guess", "latch").await;
    bob.press(&ask("guess", "match").await, "On my daily board").await.private(won_in(2));
    bob.guess("latch").await.public(move_number(3));
    let transcript = &stage.discord.state().transcript;
    assert!(!transcript.iter().any(|shown| shown.place == Place::Public && shown.content().contains("MATCH")));
}

#[tokio::test]
async fn a_daily_that_was_only_looked_at_or_has_closed_is_not_asked_about() {
    let bot = Clocked::at("2026-03-10T12:00Z").await;
    let Stage { alice, bob, .. } = &bot.stage;
    bot.stage.set_daily_word("MATCH").await;
    alice.challenge(json!({}), "harps").await;
    bob.slash("daily", json!({})).await;
    bob.guess("crane").await.private(said!("ask-daily-or-channel"));
    bot.wait("30m").await;
    bob.guess("crane").await.public(move_number(1));
    bob.slash("daily", json!({"word": "batch"})).await;
    bot.wait("11h").await;
    bob.guess("match").await.private(said!("ask-daily-or-channel"));
    bot.wait("1h").await;
    bob.guess("match").await.public(move_number(2));
}

#[tokio::test]
async fn a_word_sent_on_to_hangman_costs_a_life_only_if_it_was_a_solve() {
    let stage = Stage::new().await;
    let bob = &stage.bob;
    stage.alice.challenge(json!({"game": "hangman"}), "harps").await;
    bob.slash("daily", json!({})).await;
    bob.press(&bob.guess("crane").await, "In this channel").await.private(said!("refuse-one-letter"));
    bob.press(&bob.slash("solve", json!({"word": "crane"})).await, "In this channel").await.public(lives(5));
}
