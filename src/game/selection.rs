//! Which of a pool's words a game may hide. Hangman's levels need this: by length alone, short words are the hardest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use crate::words::{Pack, is_letter};

/// Members could learn which words to expect from fewer than this.
pub const SMALLEST_RANKED_POOL: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Selection {
    All,
    /// These two go by how hard a word is at Hangman.
    EasiestFifth,
    HardestFifth,
}

impl Selection {
    /// How many it takes of so many `words`. Never so few that members could learn which to expect.
    pub fn size(self, words: usize) -> usize {
        match self {
            Self::All => words,
            Self::EasiestFifth | Self::HardestFifth => (words / 5).max(SMALLEST_RANKED_POOL).min(words),
        }
    }

    /// `words` are some of the answers of `pack`.
    pub fn of<'a>(self, words: impl Iterator<Item = &'a str>, pack: &Pack) -> Vec<&'a str> {
        let mut words = Vec::from_iter(words);
        let size = self.size(words.len());
        if size < words.len() {
            words = easiest_first(&words, &commonest_first(pack));
            if self == Self::HardestFifth {
                words.reverse();
            }
            words.truncate(size);
        }
        words
    }
}

/// Where a player stands who has tried the commonest letters until half of a word shows.
struct Halfway {
    misses: u32,
    mask: String,
}

/// A word costs its misses up to halfway, and one more for each doubling of the words that still fit by then. That
/// takes nothing but the pack itself, so it holds in any language.
fn easiest_first<'a>(words: &[&'a str], letters: &[char]) -> Vec<&'a str> {
    let halfways = Vec::from_iter(words.iter().map(|word| halfway(word, letters)));
    let mut fitting: HashMap<&str, u64> = HashMap::new();
    for Halfway { mask, .. } in &halfways {
        *fitting.entry(mask).or_default() += 1;
    }
    let mut ranked = Vec::from_iter(words.iter().zip(&halfways));
    ranked.sort_by_cached_key(|(word, Halfway { misses, mask })| {
        let cost = fitting.get(mask.as_str()).unwrap_or(&1).saturating_mul(2_u64.saturating_pow(*misses));
        let rarity: usize = word.chars().filter_map(|letter| letters.iter().position(|&it| it == letter)).sum();
        (cost, rarity)
    });
    ranked.into_iter().map(|(&word, _)| word).collect()
}

/// Over words of every length, because players go by what is common in their language.
fn commonest_first(pack: &Pack) -> Vec<char> {
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    for letter in pack.answers.text().chars() {
        *counts.entry(letter).or_default() += 1;
    }
    let mut letters = Vec::from_iter(counts.keys().copied().filter(|&it| is_letter(it)));
    letters.sort_by_key(|letter| Reverse(counts.get(letter)));
    letters
}

fn halfway(word: &str, letters: &[char]) -> Halfway {
    let length = word.chars().filter(|&it| is_letter(it)).count();
    let (mut tried, mut shown, mut misses) = (Vec::new(), 0, 0);
    for &letter in letters {
        if 2 * shown >= length {
            break;
        }
        let found = word.matches(letter).count();
        (shown, misses) = (shown + found, misses + u32::from(found == 0));
        tried.push(letter);
    }
    Halfway { misses, mask: word.chars().map(|letter| if tried.contains(&letter) { letter } else { '_' }).collect() }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::{IndexedRandom, IteratorRandom};
    use strum::VariantArray;

    use super::*;
    use crate::game::{Difficulty, Kind, Options, Origin, Setup};
    use crate::words::{LANGUAGE_PACKS, Locale};

    /// Tries common letters until half the word shows, each time one of the two commonest that are left. Then tries a
    /// letter of any answer that fits.
    fn wins(word: &[char], answers: &[Vec<char>], commonest: &[char], lives: usize, random: &mut StdRng) -> bool {
        let (mut tried, mut fitting) = (Vec::new(), Vec::from_iter(answers));
        loop {
            let shown = word.iter().filter(|letter| tried.contains(*letter)).count();
            if shown == word.len() || tried.iter().filter(|letter| !word.contains(letter)).count() == lives {
                return shown == word.len();
            }
            let letter = if 2 * shown < word.len() {
                *commonest.iter().filter(|letter| !tried.contains(*letter)).take(2).choose(random).unwrap()
            } else {
                let likely = fitting.choose(random).unwrap().iter().filter(|letter| !tried.contains(*letter));
                *likely.choose(random).unwrap()
            };
            tried.push(letter);
            fitting.retain(|other| (0..word.len()).all(|at| (other[at] == letter) == (word[at] == letter)));
        }
    }

    /// The percentage of each level's words that are won, with `selection` in place of the level's own.
    fn win_rates(locale: Locale, selection: Option<Selection>) -> [usize; 3] {
        let (pack, mut random) = (LANGUAGE_PACKS.get(locale), StdRng::seed_from_u64(1));
        let commonest = commonest_first(&pack);
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|difficulty| {
            let setup = Setup::new(&Options { difficulty, ..Options::of(Kind::Hangman) }, Origin::Drawn, &pack);
            let (entries, letters) = (pack.entries(setup.pool(&pack)), |word: &str| Vec::from_iter(word.chars()));
            let (answers, hidden) = (
                Vec::from_iter(entries.clone().map(letters)),
                selection.unwrap_or(setup.selection()).of(entries, &pack),
            );
            assert!(hidden.len() >= SMALLEST_RANKED_POOL && setup.is_ranked_with(&pack), "{locale:?} {difficulty:?}");
            let won = hidden.iter().filter(|word| wins(&letters(word), &answers, &commonest, setup.tries, &mut random));
            100 * won.count() / hidden.len()
        })
    }

    #[test]
    fn each_level_is_clearly_harder_than_the_one_before() {
        let [easy, medium, hard] = win_rates(Locale::En, None);
        assert!(easy >= 85 && easy > medium + 5 && medium > hard + 5 && hard <= 66, "{easy} {medium} {hard}");
    }

    #[test]
    #[ignore = "plays every level in every language, and prints the table in docs/figures.md"]
    fn in_every_language_easy_gains_twenty_points_and_no_later_level_is_much_easier() {
        for &locale in Locale::VARIANTS {
            let (by_length, chosen) = (win_rates(locale, Some(Selection::All)), win_rates(locale, None));
            println!("{}: {chosen:?}, and by length alone {by_length:?}", locale.into_str());
            let [easy, medium, hard] = chosen;
            // A rate varies by a point or two with the seed.
            assert!(easy >= by_length[0] + 20 && medium <= easy + 2 && hard <= medium + 3, "{locale:?}");
        }
    }

    #[test]
    fn a_list_too_small_to_choose_from_is_played_whole() {
        let words = ["cat", "ice cream", "jazz"];
        assert_eq!(Selection::HardestFifth.of(words.into_iter(), &LANGUAGE_PACKS.get(Locale::En)), words);
    }
}
