//! The Clue button.

use hiddenword::unstable::Language;
use serde_json::json;

use crate::boards::FOUR;
use crate::command_line::hiddenword;
use crate::stage::Stage;
use crate::standin::expected::{lives, move_number, said, values, won_in};
use crate::standin::{Expected, Fault, Member, Shown};

fn has_button(board: &Shown) -> bool {
    board.components().any(|control| control["label"] == "Clue")
}

fn letter_for(asker: &Member, position: usize, letter: &str) -> Expected {
    let clue = said!("clue-letter", position = position, letter = letter).text();
    said!("clue-asked", player = asker.mention(), clue = clue)
}

impl Member {
    /// Three guesses that find nothing in any word of these tests.
    async fn get_stuck(&self) -> Shown {
        assert!(!has_button(&self.guess("qqqqq").await) && !has_button(&self.guess("jjjjj").await));
        self.guess("zzzzz").await
    }
}

#[tokio::test]
async fn a_clue_is_the_meaning_and_then_a_letter_and_costs_only_its_asker_even_across_a_restart() {
    let mut stage = Stage::new().await;
    stage.start_with_words(json!({}), "TIGER").await;
    let (alice, bob) = (stage.alice.clone(), stage.bob.clone());
    let stuck = alice.get_stuck().await.public(said!("clue-cost"));
    bob.press(&stuck, "Clue").await.private(said!("refuse-clue-guess-first"));
    let stuck = bob.guess("vvvvv").await;
    let meaning = said!("clue-asked", player = bob.mention(), clue = "{$start}stripe{$end}");
    let board = bob.press(&stuck, "Clue").await.public(meaning.clone());
    assert!(board.replaces && board.says(move_number(4)) && !stage.has_told("TIGER"));
    alice.press(&board, "Clue").await.private(said!("refuse-clue-too-soon", count = 1));

    stage.restart().await;
    let board = alice.guess("later").await.public(move_number(5)).public(meaning);
    let form = alice.press(&board, "Guess").await;
    let board = bob.press(&board, "Clue").await.public(letter_for(&bob, 1, "T"));
    let board = bob.fill(&board, "Guess", "xxxxx").await.public(move_number(6));
    bob.press(&board, "Clue").await.private(said!("refuse-had-clues", count = 2));
    alice.submit(&form, &["wwwww"]).await.public(move_number(7));
    // LATER is worth 8. Of the 7 that are left, T's place was told, and Bob keeps a quarter of the rest and the solve.
    let points = format!("{} +8, {} +2", alice.name(), bob.name());
    bob.guess("tiger").await.public(won_in(8)).public(said!("ending-points", credits = points));
}

#[tokio::test]
async fn in_hangman_a_clue_shows_every_copy_costs_no_life_and_is_not_the_setters_to_ask() {
    let stage = Stage::new().await;
    let Stage { alice, bob, .. } = &stage;
    let mut board = alice.challenge(json!({"game": "hangman"}), "zaza blip").await;
    for letter in ['B', 'L', 'Q'] {
        board = bob.pick(&board, letter).await;
    }
    alice.press(&board, "Clue").await.private(said!("refuse-own-challenge"));
    let board = bob.press(&board, "Clue").await.public(letter_for(bob, 1, "Z")).public(lives(5));
    bob.guess("z").await.private(said!("refuse-repeated-hit", mask = "Z _ Z _   B L _ _"));
    let board = bob.pick(&bob.pick(&board, 'I').await, 'P').await;
    bob.press(&board, "Clue").await.private(said!("refuse-no-clue"));
    bob.pick(&board, 'A').await.public(won_in(6));
}

#[tokio::test]
async fn clues_go_round_the_open_boards() {
    let mut stage = Stage::new().await;
    stage.start_with_words(json!({"boards": 4}), FOUR).await;
    let alice = &stage.alice;
    alice.get_stuck().await;
    for (guess, told) in [("lemon", "①"), ("xxxxx", "③"), ("wwwww", "④"), ("vvvvv", "① letter 1 is S")] {
        let clue = said!("clue-asked", clue = told);
        alice.press(&alice.guess(guess).await, "Clue").await.public(clue);
    }
}

#[tokio::test]
async fn the_first_to_play_a_scheduled_game_cannot_ask_it_all_away() {
    let stage = Stage::new().await;
    crate::autoplay::start(&stage.alice, json!({"length": 8})).await;
    let (bob, mut answers) = (&stage.bob, Vec::new());
    for letter in ["q", "j", "z", "x", "v"] {
        let board = bob.guess(&letter.repeat(8)).await;
        answers.extend(if has_button(&board) { Some(bob.press(&board, "Clue").await) } else { None });
    }
    answers.pop().unwrap().private(said!("refuse-had-clues"));
}

#[tokio::test]
async fn the_daily_and_evil_games_have_none_even_for_a_button_from_elsewhere() {
    let stage = Stage::new().await;
    let bob = &stage.bob;
    bob.slash("hiddenword", json!({"evil": true})).await;
    let evil = bob.get_stuck().await;
    let mut daily = bob.slash("daily", json!({})).await;
    for guess in ["tares", "loins", "thuds"] {
        daily = bob.fill(&daily, "Guess", guess).await;
    }
    for mut board in [evil, daily] {
        assert!(!has_button(&board));
        let id = &mut board.body["components"][0]["components"][0]["custom_id"];
        *id = json!(id.as_str().unwrap().replace("guess", "clue"));
        assert!(!bob.press(&board, "Guess").await.says(said!("clue-asked")));
    }
    assert_eq!(stage.database.count("moves WHERE action = 'clue'").await, 0);
}

#[tokio::test]
async fn a_clue_whose_answer_is_lost_still_reaches_the_board() {
    let stage = Stage::new().await;
    stage.alice.challenge(json!({}), "blorp").await;
    let stuck = stage.bob.get_stuck().await;
    stage.until_recorded(&stuck).await;
    stage.discord.fail("/callback", &[Fault::Refuse(404, 10062)]);
    stage.bob.click(&stuck, "Clue").send();
    stage.bob.live_board(|board| board.says(letter_for(&stage.bob, 1, "B"))).await;
    stage.bob.guess("blorp").await.public(won_in(4));
}

#[tokio::test]
async fn the_terminal_gives_clues() {
    let (_, output) = hiddenword("play --word blorp", b"qqqqq\n/clue\njjjjj\nzzzzz\n/clue\n/board\n").await;
    assert!(said!("refuse-clue-too-soon", count = 2).is_in(&output), "{output}");
    assert!(values("letter 1 is B").is_in(&output) && values("B _ _ _ _").is_in(&output), "{output}");
}

#[tokio::test]
async fn a_clue_is_the_meaning_in_the_games_own_language() {
    let mut stage = Stage::new().await;
    stage.start_with_words(json!({"pack": "italian"}), "TIGRE").await;
    let meaning = Language::It.define("TIGRE").unwrap().meaning;
    let told = said!("clue-asked", player = stage.alice.mention(), clue = meaning);
    stage.alice.press(&stage.alice.get_stuck().await, "Clue").await.public(told);
}
