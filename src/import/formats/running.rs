//! Many words to a line, with spaces between them or a mark that no spreadsheet uses.

use std::collections::HashSet;

use super::Rows;
use crate::import::cell::{clean, words};
use crate::import::lines::{numbered, sample};
use crate::import::refusal::Unreadable;
use crate::import::table::Table;
use crate::words::{LONGEST_PHRASE, WORD_LENGTHS, is_letter};

/// The first three are the commas of Arabic, Japanese and Chinese.
const MARKS: [&str; 6] = ["،", "、", "，", " / ", " • ", " · "];
/// A line of fewer words is a phrase or a title.
const FEWEST_WORDS: usize = 5;
const WORDS_SAMPLED: usize = 50;

pub fn read(text: &str) -> Option<Result<Rows, Unreadable>> {
    let sample = sample(text);
    let (mark, titles) = match MARKS.into_iter().find(|mark| are_parted_by(&sample, mark)) {
        Some(mark) => (mark, 0),
        None => {
            let titles = usize::from(sample.len() > 1 && words(sample.first()?) < FEWEST_WORDS);
            let lines = sample.get(titles..)?;
            ((is_laid_out_as_list(lines, titles > 0) && is_worded_as_list(lines)).then_some(" ")?, titles)
        }
    };
    let mut table = Table::default();
    for (at, (number, line)) in numbered(text).enumerate() {
        let most = if at < titles { 1 } else { usize::MAX };
        line.splitn(most, mark).for_each(|word| table.push(number, [clean(word)]));
    }
    Some(Ok(Rows::Cells { table, separator: b'\t' }))
}

fn are_parted_by(lines: &[&str], mark: &str) -> bool {
    let is_parted = |line: &&&str| line.split(mark).nth(2).is_some() && line.split(mark).all(|item| words(item) <= 2);
    lines.iter().filter(is_parted).count() * 2 > lines.len()
}

/// Whether the lines are too long for phrases, or all hold the same number of words. The last may be what was left.
fn is_laid_out_as_list(lines: &[&str], has_title: bool) -> bool {
    let is_too_long = |line: &&str| words(line) >= FEWEST_WORDS && line.chars().count() > LONGEST_PHRASE;
    match lines {
        [] => false,
        [only] => is_too_long(only) || (!has_title && words(only) > FEWEST_WORDS),
        [full @ .., _] => {
            let even = if full.len() > 1 { full } else { lines };
            let counts = HashSet::<usize>::from_iter(even.iter().map(|line| words(line)));
            full.iter().all(is_too_long) || (counts.len() == 1 && counts.iter().all(|&count| count >= FEWEST_WORDS))
        }
    }
}

/// Sayings and prose have short words, repeats, punctuation, and a capital to start each line.
fn is_worded_as_list(lines: &[&str]) -> bool {
    let all = Vec::from_iter(lines.iter().flat_map(|line| line.split_whitespace().take(WORDS_SAMPLED)));
    let is_odd = |word: &&&str| {
        word.chars().count() < *WORD_LENGTHS.start() || !word.chars().all(|it| is_letter(it) || "'’-".contains(it))
    };
    let odd = all.iter().filter(is_odd).count() + all.len() - HashSet::<&&str>::from_iter(&all).len();
    let is_sentence = |line: &&str| {
        line.starts_with(char::is_uppercase) && line.split(' ').any(|word| word.starts_with(char::is_lowercase))
    };
    let has_cells = lines.iter().any(|line| line.contains(['\t', ',', ';', '|', ':', '=']));
    odd * 10 <= all.len() && !has_cells && !(lines.len() > 1 && lines.iter().all(is_sentence))
}
