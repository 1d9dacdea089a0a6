use proptest::prelude::*;

use super::*;
use crate::scoring::Rules;
use crate::testing::{ALICE, BOB, attempt, game, played, reference_rows, seeded, turn};
use crate::words::{BuiltIn, Language, Locale};

/// Plays `guesses`, of which the last has to be refused with `expected`.
#[track_caller]
fn refuses(game: Game, guesses: &[&str], expected: MoveRefusal) {
    let (last, earlier) = guesses.split_last().unwrap();
    assert_eq!(played(game, earlier).check(attempt(last), &turn(ALICE)), Err(expected));
}

fn hard(kind: Kind, word: &str) -> Game {
    let mut game = game(kind, word);
    game.setup.hard = true;
    game
}

#[test]
fn a_word_game_refuses_what_is_not_a_new_word_of_its_length() {
    let classic = || game(Kind::Classic, "HARPS");
    refuses(classic(), &[""], MoveRefusal::WrongLength { expected: 5, got: 0 });
    refuses(classic(), &["harp"], MoveRefusal::WrongLength { expected: 5, got: 4 });
    refuses(classic(), &["h4rps"], MoveRefusal::Text(TextRefusal::NotLetters));
    refuses(classic(), &["книга"], MoveRefusal::Text(TextRefusal::ForeignLetter('К')));
    refuses(
        classic(),
        &["aaaaa", " AAAAA "],
        MoveRefusal::Repeated { guess: "AAAAA".into(), hints: vec![Some("+A+++".into())] },
    );
    refuses(classic(), &["harps", "heart"], MoveRefusal::Over);
    refuses(
        game(Kind::Counted, "HARPS"),
        &["aaaaa"],
        MoveRefusal::NotListed { guess: "AAAAA".into(), language: Language::En },
    );
}

#[test]
fn counted_gives_six_tries_and_classic_a_hundred() {
    let misses = ["about", "crane", "light", "money", "pizza"];
    assert_eq!(played(game(Kind::Counted, "HARPS"), &misses).outcome(), None);
    assert_eq!(played(played(game(Kind::Counted, "HARPS"), &misses), &["world"]).outcome(), Some(Outcome::Lost));
    assert_eq!(played(played(game(Kind::Counted, "HARPS"), &misses), &["harps"]).outcome(), Some(Outcome::Won));

    let mut long = game(Kind::Classic, "HARPS");
    for (first, second) in ('a'..='j').flat_map(|first| ('a'..='j').map(move |second| (first, second))) {
        assert_eq!(long.outcome(), None);
        long = played(long, &[&format!("zzz{first}{second}")]);
    }
    assert_eq!(long.outcome(), Some(Outcome::Lost));
}

#[test]
fn a_word_that_left_the_list_can_still_be_guessed() {
    assert_eq!(played(game(Kind::Counted, "ZQXJK"), &["zqxjk"]).outcome(), Some(Outcome::Won));
}

#[test]
fn hard_mode_holds_players_to_what_was_revealed() {
    refuses(
        hard(Kind::Counted, "CYNIC"),
        &["cecum", "candy"],
        MoveRefusal::HardMode(HardModeRefusal::MustUse { letter: 'C', times: 2 }),
    );
    refuses(
        hard(Kind::Counted, "CRANE"),
        &["cloud", "scare"],
        MoveRefusal::HardMode(HardModeRefusal::MustKeep { letter: 'C', position: 1 }),
    );
    refuses(
        hard(Kind::Classic, "HARPS"),
        &["azaza", "hello"],
        MoveRefusal::HardMode(HardModeRefusal::MustUse { letter: 'A', times: 1 }),
    );
    assert_eq!(played(hard(Kind::Classic, "HARPS"), &["azaza", "azzzz"]).moves.len(), 2);
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn reference_hard_mode_verdicts() {
    for row in reference_rows("hard.tsv") {
        let revealed = |earlier| Revealed::by(Rules::Counted, earlier, &Kind::Counted.marks(&row[0], earlier));
        let allowed = row[1].split(',').all(|earlier| revealed(earlier).check(&row[2]).is_ok());
        assert_eq!(allowed, row[3] == "allowed", "{row:?}");
    }
}

#[test]
fn hangman_charges_for_misses_alone() {
    let hangman = || game(Kind::Hangman, "HELLO");
    refuses(hangman(), &[" "], MoveRefusal::OneLetter);
    refuses(hangman(), &["hello"], MoveRefusal::OneLetter);
    refuses(hangman(), &["7"], MoveRefusal::Text(TextRefusal::NotLetters));
    let repeated = |guess: &str, is_hit| MoveRefusal::RepeatedInHangman {
        guess: guess.into(),
        is_hit,
        mask: vec![None, Some('E'), None, None, None],
    };
    refuses(hangman(), &["é", "e"], repeated("E", true));
    refuses(hangman(), &["e", "!helps", "!help's"], repeated("HELPS", false));
    refuses(hangman(), &["!help"], MoveRefusal::WrongLength { expected: 5, got: 4 });
    assert_eq!(played(hangman(), &["l", "z", "!helps"]).tries_left(), 4);
    assert_eq!(played(hangman(), &["h", "e", "l", "o"]).outcome(), Some(Outcome::Won));
    assert_eq!(played(hangman(), &["a", "b", "c", "d", "f"]).outcome(), None);
    assert_eq!(played(hangman(), &["a", "b", "c", "d", "f", "g"]).outcome(), Some(Outcome::Lost));
}

#[test]
fn a_phrase_is_solved_without_its_punctuation() {
    assert_eq!(played(game(Kind::Hangman, "IT'S 5 O'CLOCK"), &["!its o clock"]).outcome(), Some(Outcome::Won));
}

#[test]
fn giving_up_is_for_the_starter_moderators_and_anyone_after_ten_minutes() {
    let game = game(Kind::Classic, "HARPS");
    let after = |seconds| Turn { now: game.started + SignedDuration::from_secs(seconds), ..turn(BOB) };
    assert_eq!(game.check(Attempt::GiveUp, &turn(ALICE)), Ok(Action::GiveUp));
    assert_eq!(game.check(Attempt::GiveUp, &Turn { moderator: true, ..turn(BOB) }), Ok(Action::GiveUp));
    assert_eq!(game.check(Attempt::GiveUp, &after(599)), Err(MoveRefusal::TooSoonToGiveUp { minutes: 1 }));
    assert_eq!(game.check(Attempt::GiveUp, &after(600)), Ok(Action::GiveUp));
    // The clock was put back.
    assert_eq!(game.check(Attempt::GiveUp, &after(-60)), Err(MoveRefusal::TooSoonToGiveUp { minutes: 9 }));
    assert_eq!(game.check(Attempt::GiveUp, &after(-86_400)), Ok(Action::GiveUp));
}

fn family_if(family: bool) -> WordingRules {
    WordingRules { family, ..WordingRules::default() }
}

#[test]
fn a_servers_own_slurs_are_refused_in_a_game_of_another_language_unless_they_are_its_words() {
    let turn = |locale| Turn { wording: WordingRules { family: true, locale }, ..turn(ALICE) };
    let guess = |typed, locale| game(Kind::Classic, "PLANET").check(attempt(typed), &turn(locale)).err();
    assert_eq!(guess("sudaca", Locale::Es), Some(MoveRefusal::Text(TextRefusal::Slur)));
    assert_eq!(guess("siktir", Locale::Tr), Some(MoveRefusal::Text(TextRefusal::Obscene)));
    assert_eq!(guess("sudaca", Locale::En), None);
    assert!(crate::words::has_obscenity("BITE", Language::Fr));
    assert!(game(Kind::Classic, "HARP").check(attempt("bite"), &turn(Locale::Fr)).is_ok());
}

#[test]
fn family_refuses_an_obscene_guess_word_or_clue_but_never_the_hidden_word() {
    let guess = |word, typed, family| {
        game(Kind::Classic, word).check(attempt(typed), &Turn { wording: family_if(family), ..turn(ALICE) })
    };
    assert_eq!(guess("HARPS", "xshit", true), Err(MoveRefusal::Text(TextRefusal::Obscene)));
    assert!(guess("HARPS", "xshit", false).is_ok() && guess("HARPS", "class", true).is_ok());
    assert!(guess("SHITS", "shits", true).is_ok());
    let split = |typed| {
        game(Kind::Hangman, "ELEPHANT").check(attempt(typed), &Turn { wording: family_if(true), ..turn(ALICE) })
    };
    assert_eq!(split("!fu ckyous"), Err(MoveRefusal::Text(TextRefusal::Obscene)));
    assert_eq!(split("!wet backx"), Err(MoveRefusal::Text(TextRefusal::Slur)));
    for family in [false, true] {
        let expected = family.then_some(ChallengeRefusal::Text(TextRefusal::Obscene));
        assert_eq!(
            challenge_word("bob is a twat", Kind::Hangman, &Language::En.into(), family_if(family)).err(),
            expected
        );
        assert_eq!(challenge_clue("what the fück?", "HARPS", Language::En, family_if(family)).err(), expected);
    }
}

#[test]
fn a_challenge_is_3_to_15_letters_or_a_hangman_phrase() {
    let word = |typed: &str, kind| challenge_word(typed, kind, &Language::En.into(), family_if(false));
    assert_eq!(word(" café ", Kind::Classic), Ok("CAFE".into()));
    assert_eq!(word("ab", Kind::Classic), Err(ChallengeRefusal::WordLength));
    assert_eq!(word(&"a".repeat(16), Kind::Counted), Err(ChallengeRefusal::WordLength));
    assert_eq!(word("ice cream", Kind::Classic), Err(ChallengeRefusal::Text(TextRefusal::NotLetters)));
    assert_eq!(word("ice  cream!", Kind::Hangman), Ok("ICE CREAM!".into()));
    assert_eq!(word("1234 a", Kind::Hangman), Err(ChallengeRefusal::WordLength));
    assert_eq!(word(&"a".repeat(41), Kind::Hangman), Err(ChallengeRefusal::WordLength));
}

#[test]
fn a_solved_game_pays_for_the_solve_and_for_each_discovery() {
    let points = |kind, word, guesses: &[&str]| {
        Vec::from_iter(played(game(kind, word), guesses).earnings().iter().map(|earning| earning.points))
    };
    assert_eq!(points(Kind::Classic, "HARPS", &["heart", "hater", "sharp", "harms", "harps"]), [2, 7, 1, 4, 2, 1]);
    assert_eq!(points(Kind::Hangman, "HELLO", &["l", "z", "!helps", "h", "!hello"]), [2, 6, 3, 6]);
    assert_eq!(points(Kind::Counted, "HARPS", &["heart", "hater", "sharp", "harms", "hardy", "hares"]), [0; 0]);
}

/// Plays each of `moves` that is allowed: a guess, or with `?` a clue. Bob makes those that start with `b:`.
fn after(mut game: Game, moves: &[impl AsRef<str>]) -> Game {
    for typed in moves.iter().map(AsRef::as_ref) {
        let (turn, typed) = typed.strip_prefix("b:").map_or((turn(ALICE), typed), |typed| (turn(BOB), typed));
        if let Ok(action) = game.check(if typed == "?" { Attempt::Clue } else { attempt(typed) }, &turn) {
            game.apply(turn.to_move(None, action));
        }
    }
    game
}

fn points_of(game: &Game, player: PlayerId) -> usize {
    game.credits_for(&game.earnings()).iter().filter(|it| it.player == player).map(|it| it.points).sum()
}

#[test]
fn each_further_board_adds_a_try_and_a_solved_one_takes_no_more_guesses() {
    let tries = |kind, words| game(kind, words).setup.tries;
    let (two, four) = ("LEMON+STORM", "LEMON+STORM+CLOUD+TIGER");
    assert_eq!([tries(Kind::Counted, two), tries(Kind::Counted, four), tries(Kind::Classic, four)], [7, 9, 100]);
    let open = after(game(Kind::Counted, two), &["crane", "b:storm", "melon"]);
    let [lemon, storm] = open.grids().try_into().unwrap();
    assert_eq!((lemon.rows.len(), lemon.solution, storm.rows.len(), storm.solver), (3, None, 2, Some(BOB)));
    let hints = vec![Some("+E+ON".into()), None];
    refuses(open.clone(), &["melon"], MoveRefusal::Repeated { guess: "MELON".into(), hints });
    assert_eq!(played(open.clone(), &["lemon"]).outcome(), Some(Outcome::Won));
    let lost = played(open, &["about", "light", "money", "pizza"]);
    assert_eq!((lost.outcome(), points_of(&lost, ALICE), points_of(&lost, BOB)), (Some(Outcome::Lost), 1, 8));
}

#[test]
fn a_clue_leaves_the_last_letter_to_be_placed_and_the_last_to_be_found() {
    for (word, guess, told) in
        [("BLORP", "zlzrp", Some(0)), ("BLORP", "olzrp", Some(2)), ("BLORP", "zlorp", None), ("BOORP", "bzzrp", None)]
    {
        let clue = played(game(Kind::Classic, word), &["qqqqq", "jjjjj", guess]).check(Attempt::Clue, &turn(ALICE));
        assert_eq!(clue.ok(), told.map(|at| Action::Clue { grid: 0, position: Some(at) }), "{word} {guess}");
    }
}

#[test]
fn a_letter_told_on_one_board_is_still_untried_on_the_other() {
    let view = after(game(Kind::Classic, "BLORP+ZORBS"), &["qqqqq", "jjjjj", "xxxxx", "?"]).view();
    assert_eq!((view.grids[0].mask[0], view.letters_marked(None).nth(1)), (Some('B'), Some('B')));
}

#[test]
fn no_meaning_is_told_with_its_word_or_a_form_of_it() {
    for BuiltIn { locale, .. } in BuiltIn::languages() {
        let (pack, language, mut told) = (BuiltIn::from(locale).pack(), locale.language(), 0);
        let step = if language == Language::En { 1 } else { 20 };
        let words = Vec::from_iter(pack.in_order(0).step_by(step));
        for hidden in &words {
            let mut game = game(Kind::Classic, &hidden.word);
            game.setup.alphabet = language.into();
            let Some(Told::Meaning(meaning)) = game.told(hidden, None, ALICE) else { continue };
            let stem = String::from_iter(hidden.word.chars().take(game.length().saturating_sub(2).max(4)));
            assert!(!language.fold(&meaning).split([' ', '-']).any(|it| it.starts_with(&stem)), "{stem}: {meaning}");
            told += 1;
        }
        assert!(told * 100 >= words.len() * 90, "{locale:?}: {told} of {}", words.len());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_solved_game_is_worth_the_same(word in "[A-F]{3,15}", guesses in prop::collection::vec("[A-H]{15}", 0..5)) {
        for kind in [Kind::Classic, Kind::Counted, Kind::Hangman] {
            let length = if kind == Kind::Hangman { 1 } else { word.len() };
            let guesses = Vec::from_iter(guesses.iter().map(|guess| &guess[..length]).chain([word.as_str()]));
            let earnings = crate::unstable::sample(kind, &word, &guesses).earnings();
            prop_assert_eq!(earnings.iter().map(|earning| earning.points).sum::<usize>(), 17);
        }
    }

    #[test]
    fn several_boards_share_one_games_points_for_finding(
        words in prop::collection::btree_set("[A-F]{5}", 4), guesses in prop::collection::vec("[A-H]{5}", 0..5),
    ) {
        let words = Vec::from_iter(words);
        for (boards, points) in [(2, 19), (4, 23)] {
            let won = after(game(Kind::Classic, &words[..boards].join("+")), &[&guesses, &words[..boards]].concat());
            prop_assert_eq!(points_of(&won, ALICE), points);
        }
    }

    #[test]
    fn clues_never_finish_a_word_or_pay_anyone_more(
        word in "[A-D]{4}", moves in prop::collection::vec("(b:)?(\\?|[A-H]{4}|[A-H])", 4..40),
    ) {
        for (kind, words) in [(Kind::Classic, format!("{word}+HEAD")), (Kind::Hangman, word.clone())] {
            let mut with = game(kind, &words);
            with.setup.tries = 50;
            let open = after(with, &moves);
            let last = open.moves.last().map(|played| &played.action);
            if let Some(&Action::Clue { grid, position: Some(_) }) = last {
                prop_assert!(open.outcome().is_none() && open.grids()[grid].mask.contains(&None));
            }
            let with = after(open, &[format!("!{word}"), "head".into()]);
            let guesses = with.moves.iter().filter(|played| played.action.guess().is_some()).cloned().collect();
            let without = Game { moves: guesses, ..with.clone() };
            for player in [ALICE, BOB].into_iter().filter(|_| without.outcome() == with.outcome()) {
                let most = points_of(&without, player) >> with.clues_asked_by(player);
                prop_assert!(points_of(&with, player) <= most);
            }
        }
    }

    #[test]
    fn any_input_is_refused_or_played_as_letters(
        word in "(?s).{0,8}|[a-e ]{3,6}",
        inputs in prop::collection::vec("(?s).{0,6}|!?[a-eé ]{1,6}", 0..30),
    ) {
        for kind in [Kind::Classic, Kind::Counted, Kind::Hangman] {
            let mut game = hard(kind, &challenge_word(&word, kind, &Language::En.into(), family_if(false)).unwrap_or("ABIDE".into()));
            for input in &inputs {
                if game.check(attempt(input), &turn(ALICE)).is_ok() {
                    game = played(game, &[input]);
                }
            }
            prop_assert!(game.rows().iter().all(|row| row.guess.chars().all(|c| c.is_ascii_uppercase())));
            prop_assert_eq!(game.view().ending.is_some(), game.outcome().is_some());
        }
    }
}

#[test]
fn a_server_with_nothing_set_refuses_no_built_in_answer_as_a_guess() {
    let mut refused = Vec::new();
    for (locale, pack) in BuiltIn::all().map(|pack| (pack.locale, pack.pack())) {
        let is_refused =
            |word: &String| check_wording(word, locale.language(), WordingRules { family: true, locale }).is_err();
        refused.extend(pack.answers.entries().map(str::to_ascii_uppercase).filter(is_refused));
    }
    assert_eq!(refused, [""; 0]);
}
