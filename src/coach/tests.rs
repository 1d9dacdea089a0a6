use std::collections::HashMap;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::game::{Difficulty, Kind, Options, Origin, Revealed, Setup};
use crate::import::import;
use crate::scoring::{Mark, Rules, marks};
use crate::testing::{game, played, reference_words, seeded};
use crate::words::{Pack, PackId, english};

fn pack(words: &str) -> Pack {
    import(PackId { name: "test".into(), upload: None }, words.into(), None, None).unwrap().pack
}

/// The total of guesses over all answers, and the longest game.
fn play_all(rules: Rules, hard: bool, answers: &[String], guesses: &[String]) -> (usize, usize) {
    let (mut solver, start) = Solver::new(rules, hard, answers[0].len(), answers, guesses.iter().cloned());
    let mut games = Vec::new();
    solver.play_all(start, Some("SALET"), hard.then_some(6), &mut |guesses| games.push(guesses));
    assert_eq!(games.len(), answers.len());
    (games.iter().sum(), games.into_iter().max().unwrap())
}

/// Tries every allowed guess at every step, with the `scoring` module.
fn brute_force(rules: Rules, hard: bool, answers: &[&String], guesses: &[&String]) -> usize {
    let total = |guess: &&String| {
        let mut groups: HashMap<Vec<Mark>, Vec<&String>> = HashMap::new();
        for answer in answers.iter().filter(|answer| *answer != guess) {
            groups.entry(marks(rules, answer, guess)).or_default().push(answer);
        }
        let rest = |(marks, group): (&Vec<Mark>, &Vec<&String>)| {
            let allowed = guesses.iter().filter(|next| !hard || Revealed::by(rules, guess, marks).check(next).is_ok());
            brute_force(rules, hard, group, &allowed.copied().collect::<Vec<_>>())
        };
        groups
            .values()
            .all(|group| group.len() < answers.len())
            .then(|| answers.len() + groups.iter().map(rest).sum::<usize>())
    };
    if answers.len() == 1 { 1 } else { guesses.iter().filter_map(total).min().unwrap() }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn on_small_lists_the_search_agrees_with_brute_force(
        words in prop::collection::btree_set("[A-H]A[AB][A-C]", 12), answers in 3..=9_usize, hard: bool, counted: bool,
    ) {
        let (words, rules) = (Vec::from_iter(words), if counted { Rules::Counted } else { Rules::Classic });
        let (mut solver, mut start) = Solver::new(rules, hard, 4, &words[..answers], words.iter().cloned());
        solver.width = words.len();
        let all: Vec<&String> = words.iter().collect();
        prop_assert_eq!(solver.best(&mut start, words.len()).total, brute_force(rules, hard, &all[..answers], &all));
    }
}

#[test]
fn choosing_finalists_on_a_sample_costs_next_to_nothing() {
    for length in [5, 8] {
        let words: Vec<String> = english().words(length).into_iter().step_by(6).collect();
        let (mut solver, mut start) =
            Solver::new(Rules::Counted, false, length, &words, english().words(length).into_iter());
        solver.width = 1;
        // A wide search takes a larger sample: here, every answer.
        let [sampled, whole] = [1, 12].map(|width| solver.best(&mut start, width).total);
        assert!(sampled * 100 <= whole * 103, "{length} letters: {sampled} against {whole}");
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn on_the_reference_lists_it_reaches_the_optimum_from_salet_and_nearly_so_in_hard_mode() {
    let (answers, guesses) = (reference_words("reference-answers.txt"), reference_words("reference-guesses.txt"));
    assert_eq!(play_all(Rules::Counted, false, &answers, &guesses).0, 7920);
    let (total, longest) = play_all(Rules::Counted, true, &answers, &guesses);
    assert!((8122..=8146).contains(&total) && longest <= 6, "{total} {longest}");
}

#[test]
fn skill_and_luck_are_counted_in_guesses() {
    // BATCH, CATCH, HATCH and MATCH one by one take 2.5 guesses on average; CLIMB tells them apart, and takes 2.
    let mut pack = pack("batch catch hatch match".replace(' ', "\n").as_str());
    pack.dictionary = Some(crate::words::WordList::from_lines("CLIMB".to_owned()));
    let mut game = game(Kind::Counted, "MATCH");
    game.setup.listed_only = false;
    let review = review(&played(game, &["batch", "match"]), Some(&pack), &mut None);
    let [first, second] = &review.steps[..] else { panic!() };
    assert_eq!((first.before, first.after, first.left.join(" ")), (4, 3, "CATCH HATCH MATCH".into()));
    assert!(
        matches!(&first.grade, Some(Grade::Word { best, cost: 0.5, luck: Some(-0.5) }) if best == "CLIMB"),
        "{first:?}"
    );
    assert!(
        matches!(&second.grade, Some(Grade::Word { best, cost: 0.0, luck: Some(1.0) }) if best == "MATCH"),
        "{second:?}"
    );
    assert_eq!((review.best_move().unwrap().0, review.coach), (2, vec!["CLIMB".into(), "MATCH".into()]));
}

#[test]
fn hangman_is_graded_by_the_words_that_hold_each_letter() {
    let review =
        review(&played(game(Kind::Hangman, "CAT"), &["o", "!cat"]), Some(&pack("cat\ncot\ncup\nbat\nfour")), &mut None);
    assert!(matches!(
        review.steps[0],
        Step { before: 4, after: 3, grade: Some(Grade::Letter { hits: 1, best: 'C', best_hits: 3 }), .. }
    ));
    assert_eq!(review.coach, ["C", "T", "A", "CAT"]);
}

#[test]
fn a_word_in_no_list_is_counted_but_not_graded() {
    let review = review(&played(game(Kind::Classic, "ZORPS"), &["corps", "zorps"]), Some(english()), &mut None);
    assert!(!review.listed && review.coach.is_empty() && review.steps.iter().all(|step| step.grade.is_none()));
    assert!(review.steps[0].left.contains(&"DORPS".into()) && review.steps[1].after == 0);
}

#[test]
fn every_length_gets_a_review_that_ends_at_the_word() {
    for (length, kind) in (4..=11).zip([Kind::Classic, Kind::Counted].into_iter().cycle()) {
        let words = english().words(length).into_iter().step_by(10).collect::<Vec<_>>();
        let mut game = played(game(kind, &words[7]), &[&words[30], &words[7]]);
        game.setup.hard = length % 3 == 0;
        let review = review(&game, Some(&pack(&words.join("\n"))), &mut None);
        assert!(review.steps.iter().all(|step| step.grade.is_some()) && review.coach.last() == Some(&words[7]));
    }
}

/// Greedy play has to win with tries to spare, because people do not know the word list.
#[test]
fn evil_games_can_be_won_within_their_default_tries() {
    let evil_setup = |kind, difficulty| {
        Setup::new(&Options { kind: Some(kind), difficulty, ..Options::default() }, Origin::Evil, english())
    };
    for length in 4..=11 {
        let mut left = english().words(length);
        let (sample, mut guesses) = (left.iter().step_by(8).cloned().collect::<Vec<_>>(), 1);
        while left.len() > 1 {
            let some = left.iter().step_by(left.len().div_ceil(60)).cloned().collect::<Vec<_>>();
            let (mut solver, mut start) = Solver::new(Rules::Counted, false, length, &some, sample.iter().cloned());
            solver.width = 1;
            let guess = solver.best(&mut start, 1).guess;
            (left, guesses) = (Kind::Counted.largest_group(left, &solver.decode(&guess)), guesses + 1);
        }
        assert!(guesses + 2 <= evil_setup(Kind::Counted, Difficulty::Easy).tries, "{length} letters took {guesses}");
    }
    for setup in Difficulty::VARIANTS.iter().copied().map(|difficulty| evil_setup(Kind::Hangman, difficulty)) {
        let (mut left, mut tried) = (english().words(setup.usual_length()), Vec::new());
        while left.len() > 1 {
            let (letter, _) = hangman::best_letter(&left, &tried).unwrap();
            left = Kind::Hangman.largest_group(left, &letter.to_string());
            tried.push(letter);
        }
        let misses = tried.iter().filter(|&&letter| !left[0].contains(letter)).count();

        assert!(misses + 3 <= setup.tries, "{:?} took {misses} misses", setup.difficulty);
    }
}
