//! How long reviews take on the built-in lists: `cargo bench --bench coach`.

use std::time::{Duration, Instant};

use hiddenword::unstable::{Game, Kind, Openings, english, review, sample};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

fn main() {
    let mut random = StdRng::seed_from_u64(1);
    for (kind, hard) in [(Kind::Counted, false), (Kind::Classic, false), (Kind::Counted, true)] {
        let mut opening = Openings::default();
        let mut times: Vec<Duration> =
            (0..201).map(|_| timed(&casual_game(kind, hard, &mut random), &mut opening)).collect();
        let first = times.remove(0);
        times.sort();
        println!(
            "{kind:?}, hard {hard}: median {:.1?}, slowest {:.1?}, the first of all {first:.1?}",
            times[100], times[199]
        );
    }
    // One letter repeated tells the least, and each of these is a process's first review.
    for length in 4..=11 {
        let words = english().words(length);
        let [q, j, z] = ["Q", "J", "Z"].map(|letter| letter.repeat(length));
        let times = [vec![&*q, &words[0]], vec![&*q, &j, &z, &words[0]]]
            .map(|guesses| timed(&sample(Kind::Classic, &words[0], &guesses), &mut Openings::default()));
        println!("{length} letters: the worst opener {:.2?}, three such guesses {:.2?}", times[0], times[1]);
        let mut accepted = english().dictionary.as_ref().unwrap().of_length(length);
        let word = accepted.find(|word| !words.contains(word)).unwrap();
        let times = [&*words[0], &q]
            .map(|opener| timed(&sample(Kind::Classic, &word, &[opener, &word]), &mut Openings::default()));
        println!("  a word that is only accepted: {:.2?}, with the worst opener {:.2?}", times[0], times[1]);
    }
}

/// Each guess is a random word that fits the hints so far.
fn casual_game(kind: Kind, hard: bool, random: &mut StdRng) -> Game {
    let mut left = english().words(5);
    let (word, mut guesses) = (left.choose(random).unwrap().clone(), Vec::new());
    while guesses.last() != Some(&word) {
        let guess = left.choose(random).unwrap().clone();
        left.retain(|other| kind.marks(other, &guess) == kind.marks(&word, &guess));
        guesses.push(guess);
    }
    let mut game = sample(kind, &word, &guesses.iter().map(String::as_str).collect::<Vec<_>>());
    game.setup.hard = hard;
    game
}

fn timed(game: &Game, opening: &mut Openings) -> Duration {
    let start = Instant::now();
    assert!(review(game, Some(english()), opening).steps[0].grade.is_some());
    start.elapsed()
}
