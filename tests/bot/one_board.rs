//! What a game leaves in its channel: one live board, however it is played and whatever Discord does.

use std::time::Duration;

use jiff::SignedDuration;
use serde_json::json;

use crate::database::Database;
use crate::stage::{Stage, nonsense};
use crate::standin::expected::{code, length, move_number, said, won_in, word_was};
use crate::standin::{APPLICATION, Clutter, Fault, Member, Shown, eventually};

const A_MOMENT: Duration = Duration::from_millis(400);

impl Stage {
    async fn with_a_game(game: &str) -> (Self, Shown) {
        let stage = Self::empty(Database::new().await).await.started().await;
        let board = stage.alice.challenge(json!({"game": game}), "harps").await;
        stage.until_recorded(&board).await;
        (stage, board)
    }

    async fn until_left(&self, messages: usize, pictures: usize, with_controls: usize) {
        eventually(async || self.bob.clutter() == Clutter { messages, pictures, with_controls }).await;
    }

    fn contents(&self) -> Vec<String> {
        self.bob.scrollback().iter().map(|shown| shown.content().replace(&self.bob.mention(), "Bob")).collect()
    }

    fn assert_quiet(&self) {
        assert!(!self.log().contains("WARN") && !self.log().contains("ERROR"));
    }
}

/// Four friends play ten games of six guesses, word games and Hangman in turn.
async fn ten_games(by_tapping: bool) -> (Clutter, usize) {
    let stage = Stage::new().await;
    let mut board = stage.alice.slash("help", json!({})).await;
    let help = board.clone();
    for game in 0..10 {
        let (button, command) = [("Play HiddenWord", "hiddenword"), ("Play Hangman", "hangman")][game % 2];
        board = if by_tapping {
            stage.alice.press(&help, button).await
        } else {
            stage.alice.slash(command, json!({})).await
        };
        let word = stage.word().await;
        for turn in 0..6 {
            let friend = stage.discord.member(1 + turn as u64 % 4);
            let letter = ('A'..='Z').filter(|&letter| !word.contains(letter)).nth(turn).unwrap();
            board = match (by_tapping, command, turn) {
                (true, "hangman", ..5) => friend.pick(&board, letter).await,
                (true, "hangman", _) => friend.fill(&board, "Solve", &word).await,
                (true, _, ..5) => friend.fill(&board, "Guess", &nonsense(turn, 5)).await,
                (true, ..) => friend.fill(&board, "Guess", &word).await,
                (false, "hangman", ..5) => friend.guess(&letter.to_string()).await,
                (false, _, ..5) => friend.guess(&nonsense(turn, 5)).await,
                (false, ..) => friend.slash("solve", json!({"word": word})).await,
            }
            .public(move_number(turn + 1));
        }
    }
    let live = stage.bob.live_board(|live| live.message == board.message).await.public(won_in(6));
    stage.assert_quiet();
    (stage.bob.clutter(), live.components().count())
}

#[tokio::test]
async fn ten_games_by_tapping_leave_ten_messages() {
    assert_eq!(ten_games(true).await, (Clutter { messages: 10, pictures: 10, with_controls: 1 }, 6));
}

#[tokio::test]
async fn ten_games_by_typing_leave_a_line_a_guess_and_a_picture_a_game() {
    assert_eq!(ten_games(false).await, (Clutter { messages: 70, pictures: 10, with_controls: 1 }, 6));
}

#[tokio::test]
async fn a_typed_guess_keeps_its_line_through_taps_and_shrinking() {
    for style in ["picture", "text"] {
        let (stage, _) = Stage::with_a_game("hangman").await;
        stage.alice.as_admin().slash("settings set", json!({"board": style})).await;
        let typed = stage.bob.guess("h").await;
        for letter in ['A', 'Z'] {
            assert!(stage.bob.pick(&typed, letter).await.public(code("H _ _ _ _")).replaces);
        }
        stage.bob.slash("board", json!({})).await;
        stage.bob.slash("solve", json!({"word": "harps"})).await;
        stage.bob.slash("board", json!({})).await;
        stage.until_left(5, usize::from(style == "picture"), 1).await;
        insta::allow_duplicates!(insta::assert_snapshot!(stage.contents()[..4].join("\n\n")));
    }
}

#[tokio::test]
async fn boards_shrink_across_a_restart_and_after_the_token_has_died() {
    let (mut stage, _) = Stage::with_a_game("classic").await;
    let first = stage.bob.guess("heart").await;
    stage.until_recorded(&first).await;
    stage.until_left(2, 1, 1).await;
    stage.restart().await;
    stage.bob.guess("those").await;
    stage.until_left(3, 1, 1).await;
    stage.discord.now_showing(&first).public(code("H*++*"));

    stage.discord.state().clock_offset = SignedDuration::from_mins(16);
    let ending = stage.bob.guess("harps").await;
    stage.until_recorded(&ending).await;
    stage.until_left(4, 1, 1).await;
    stage.restart().await;
    stage.bob.slash("hangman", json!({})).await;
    stage.until_left(5, 2, 1).await;
    assert_eq!(stage.discord.now_showing(&ending).content(), ending.content());
    stage.assert_quiet();
}

#[tokio::test]
async fn a_deleted_board_or_a_lost_permission_is_taken_quietly() {
    let (stage, opening) = Stage::with_a_game("classic").await;
    let form = stage.bob.press(&opening, "Guess").await;
    stage.discord.delete(&opening);
    let first = stage.bob.submit(&form, &["heart"]).await.public(move_number(1));
    stage.until_recorded(&first).await;
    stage.discord.delete(&first);
    stage.until_recorded(&stage.bob.guess("those").await.public(move_number(2))).await;
    // An edit that was still on its way would find its token dead.
    stage.discord.until(|state| state.requests.last().is_some_and(|sent| sent.starts_with("PATCH"))).await;

    stage.discord.state().clock_offset = SignedDuration::from_mins(16);
    let blind = Member { bot_permissions: 0, ..stage.bob.clone() };
    assert!(blind.guess("hello").await.public(move_number(3)).file.is_some());
    stage.discord.until(|state| state.requests.iter().any(|sent| sent.starts_with("PATCH /api/v10/channels"))).await;
    // Only the board that had outlived its token is left as it was.
    blind.guess("harps").await.public(won_in(4));
    stage.until_left(3, 2, 2).await;
    stage.assert_quiet();
}

#[tokio::test]
async fn edits_that_hang_or_are_limited_hold_up_no_guess() {
    let (stage, _) = Stage::with_a_game("classic").await;
    stage.alice.as_admin().slash("settings set", json!({"board": "text"})).await;
    // More than one member may have under way at once, and then enough limits to be taken for a general one.
    let faults = [[Fault::Hang; 70].as_slice(), &[Fault::RateLimit(4.0); 4]].concat();
    stage.discord.fail("PATCH", &faults);
    for number in 0..80 {
        stage.bob.guess(&nonsense(number, 5)).await.public(move_number(number + 1));
    }
    // The four that were limited are shrunk after their wait, and so are the last six.
    eventually(async || stage.bob.clutter().with_controls <= 70 + 1).await;
    assert!(!stage.log().contains("unanswered"));
}

#[tokio::test]
async fn when_answers_cross_the_newest_board_is_left_showing() {
    let ways = [(true, true), (true, false), (false, true), (false, false)];
    let faults = [Fault::Slow(A_MOMENT), Fault::SlowAfterwards(A_MOMENT)];
    for ((first_by_tap, second_by_tap), fault) in ways.into_iter().flat_map(|way| faults.map(|fault| (way, fault))) {
        let (stage, board) = Stage::with_a_game("hangman").await;
        let play = |by_tap, letter| match by_tap {
            true => stage.bob.choice(&board, letter),
            false => stage.bob.command("guess", json!({"word": letter})),
        };
        stage.discord.fail("/callback", &[fault]);
        let first = play(first_by_tap, "H");
        first.send();
        stage.discord.until(|state| state.faults.is_empty()).await;
        play(second_by_tap, "A").answer().await.public(move_number(2));
        first.shown().await.public(move_number(1));
        let live = stage.bob.live_board(|live| live.says(code("H A _ _ _"))).await;
        assert!(live.file.is_some() && stage.bob.clutter().pictures == 1);
        stage.bob.pick(&live, 'R').await;
        stage.bob.live_board(|live| live.says(code("H A R _ _"))).await;
    }
}

#[tokio::test]
async fn a_board_is_found_and_shrunk_when_its_answer_was_deferred_or_never_acknowledged() {
    let (stage, _) = Stage::with_a_game("classic").await;
    stage.discord.fail("/callback", &[Fault::HangAfterwards]);
    stage.until_recorded(&stage.bob.guess("heart").await).await;
    let late = Member { delay: Duration::from_millis(1700), ..stage.bob.clone() };
    let deferred = late.guess("those").await.public(move_number(2));
    stage.until_recorded(&deferred).await;
    stage.bob.guess("hello").await;
    stage.until_left(4, 1, 1).await;
}

#[tokio::test]
async fn a_tap_whose_answer_is_lost_still_reaches_the_board() {
    let (stage, board) = Stage::with_a_game("hangman").await;
    stage.discord.fail("/callback", &[Fault::Refuse(404, 10062)]);
    stage.bob.choice(&board, "H").send();
    let live = stage.bob.live_board(|live| live.says(move_number(1))).await;
    assert!(stage.bob.pick(&live, 'A').await.public(move_number(2)).replaces);
    stage.until_left(1, 1, 1).await;
}

#[tokio::test]
async fn a_move_from_a_private_message_updates_the_board_or_else_posts_one() {
    let (stage, opening) = Stage::with_a_game("classic").await;
    let private = stage.bob.slash("hangman", json!({})).await.private(said!("refuse-occupied"));
    let receipt = stage.bob.fill(&private, "Guess", "heart").await.private(code("H*++*"));
    stage.bob.live_board(|live| live.message == opening.message && live.says(code("H*++*"))).await;

    stage.discord.delete(&opening);
    stage.bob.fill(&receipt, "Guess", "those").await.private(move_number(2));
    let board = stage.bob.live_board(|live| live.says(move_number(2))).await;
    stage.until_recorded(&board).await;
    let question = stage.alice.press(&board, "Give up").await;
    stage.alice.press(&question, "Yes, give up").await.private(word_was("HARPS"));
    stage.bob.live_board(|live| live.says(word_was("HARPS"))).await;
    stage.until_left(1, 1, 1).await;
}

#[tokio::test]
async fn a_tap_on_an_old_board_leads_to_the_open_game() {
    let (stage, old) = Stage::with_a_game("hangman").await;
    stage.bob.slash("solve", json!({"word": "harps"})).await;
    let ended = stage.bob.press(&old, "Solve").await.private(said!("refuse-ended"));
    stage.until_recorded(&stage.bob.press(&ended, "Play again").await.public(length(5))).await;

    let replaced = || said!("refuse-replaced", word = "HARPS");
    stage.bob.press(&old, "Give up").await.private(replaced());
    stage.bob.press(&old, "Solve").await.private(replaced());
    let open = stage.bob.pick(&old, 'E').await.private(replaced());
    stage.bob.pick(&open, 'E').await.private(move_number(1));
    stage.bob.live_board(|live| live.says(move_number(1))).await;
}

#[tokio::test]
async fn a_refused_letter_can_be_picked_again() {
    let (stage, board) = Stage::with_a_game("hangman").await;
    let settings = async |change| stage.alice.as_admin().slash("settings set", change).await;
    settings(json!({"cooldown": 3600})).await;
    let board = stage.bob.pick(&board, 'H').await;
    let late = Member { delay: Duration::from_millis(1700), ..stage.bob.clone() };
    for member in [&stage.bob, &late] {
        member.pick(&board, 'A').await.private(said!("refuse-cooldown"));
    }
    let unchanged = stage.discord.now_showing(&board);
    assert!(unchanged.body == board.body && unchanged.file == board.file);
    settings(json!({"clear": "cooldown"})).await;
    stage.bob.pick(&board, 'A').await.public(code("H A _ _ _"));
}

#[tokio::test]
async fn an_expired_games_board_shrinks_when_the_next_game_starts() {
    let bot = crate::clocked::Clocked::at("2026-03-10T12:00Z").await;
    bot.stage.alice.challenge(json!({}), "harps").await;
    let old = bot.stage.bob.guess("heart").await;
    bot.wait("24h").await;
    bot.stage.bob.slash("hangman", json!({})).await;
    bot.stage.until_left(3, 1, 1).await;
    let shrunk = bot.stage.discord.now_showing(&old).public(code("H*++*")).public(word_was("HARPS"));
    assert_eq!(shrunk.content().lines().count(), 2);
}

#[tokio::test]
async fn a_late_update_that_lands_on_an_ending_after_the_next_game_began_leaves_the_word_showing() {
    let (stage, board) = Stage::with_a_game("hangman").await;
    stage.discord.fail("/callback", &[Fault::Slow(2 * A_MOMENT)]);
    let slow = stage.bob.choice(&board, "H");
    slow.send();
    stage.discord.until(|state| state.faults.is_empty()).await;
    let ending = stage.bob.fill(&board, "Solve", "harps").await.public(won_in(2));
    let next = stage.bob.press(&ending, "Play again").await;
    slow.shown().await;
    stage.bob.live_board(|live| live.message == next.message).await;
    eventually(async || stage.discord.now_showing(&board).says(word_was("HARPS"))).await;
}

#[tokio::test]
async fn a_board_that_is_tapped_while_it_is_being_shrunk_comes_back() {
    let (stage, _) = Stage::with_a_game("hangman").await;
    stage.discord.fail("/callback", &[Fault::Slow(2 * A_MOMENT)]);
    let slow = stage.bob.command("guess", json!({"word": "h"}));
    slow.send();
    stage.discord.until(|state| state.faults.is_empty()).await;
    stage.bob.guess("a").await;
    let token = format!("PATCH /api/v10/webhooks/{APPLICATION}/{}", slow.event["token"].as_str().unwrap());
    stage.discord.fail(token.leak(), &[Fault::Slow(2 * A_MOMENT)]);
    let lowest = slow.shown().await;
    stage.discord.until(|state| state.faults.is_empty()).await;
    stage.bob.pick(&lowest, 'R').await.public(move_number(3));
    // The opening, the other answer and this board are shrunk, and this one is then redrawn.
    stage.discord.until(|state| state.later_edits.len() >= 4).await;
    stage.bob.live_board(|live| live.message == lowest.message && live.says(code("H A R _ _"))).await;
}

#[tokio::test]
async fn a_tap_that_automod_blocks_leaves_the_typed_line() {
    let (stage, _) = Stage::with_a_game("classic").await;
    let typed = stage.bob.guess("heart").await;
    let form = stage.bob.press(&typed, "Guess").await;
    stage.discord.fail("/callback", &[Fault::Refuse(400, 200_000)]);
    let blocked = stage.bob.submit(&form, &["those"]).await.public(said!("answer-blocked")).public(code("H*++*"));
    assert!(!blocked.content().contains("THOSE"));
    stage.bob.fill(&typed, "Guess", "hello").await.public(move_number(1)).public(move_number(3));
}

#[tokio::test]
async fn a_lost_ending_is_posted_as_text_where_the_bot_may_not_attach_files() {
    let (stage, _) = Stage::with_a_game("classic").await;
    stage.discord.fail("/callback", &[Fault::Refuse(404, 10062)]);
    Member { bot_permissions: 3072, ..stage.bob.clone() }.command("guess", json!({"word": "harps"})).send();
    stage.bob.live_board(|live| live.says(won_in(1))).await;
    stage.until_left(2, 0, 1).await;
}
