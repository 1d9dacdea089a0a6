//! Lists that are laid out with spaces.

use std::collections::HashSet;

use super::Rows;
use crate::import::FileResult;
use crate::import::lines::{has_separator, numbered, sample};
use crate::import::table::{Table, clean, words};
use crate::words::{LONGEST_PHRASE, WORD_LENGTHS, is_letter};

const GAP: &str = "  ";

/// Columns that are lined up with spaces.
pub fn columns(text: &str) -> Option<FileResult<Rows>> {
    let has_columns = |line: &&&str| {
        let mut cells = cells(line).skip_while(|cell| !cell.contains(char::is_alphabetic));
        cells.next().is_some_and(|first| !has_separator(first))
            && cells.next().is_some_and(|second| second.starts_with(char::is_alphanumeric))
    };
    let sample = sample(text);
    if sample.iter().filter(has_columns).count() * 2 <= sample.len().max(2) {
        return None;
    }
    let mut table = Table::default();
    numbered(text).for_each(|(number, line)| table.push(number, cells(line).map(clean)));
    Some(Ok(Rows::Cells { table, separator: b';' }))
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(GAP).map(str::trim).filter(|cell| !cell.is_empty())
}

/// Several numbered entries to a line, as worksheets print them: `1. otter   2. heron`.
pub fn numbered_runs(text: &str) -> Option<FileResult<Rows>> {
    let is_run = |line: &&&str| {
        let mut words = line.split_whitespace();
        words.next().is_some_and(is_counter)
            && words.clone().any(is_counter)
            && !has_separator(&line.replace(['\t', ','], ""))
    };
    let sample = sample(text);
    // Numbers that start again on each line count the senses of a clue.
    let restarts = sample.iter().filter(|line| line.split_whitespace().skip(1).any(|word| word == "1.")).count();
    if sample.iter().filter(is_run).count() * 2 <= sample.len() || restarts > 1 {
        return None;
    }
    let mut table = Table::default();
    for (number, line) in numbered(text) {
        let mut entry = String::new();
        for word in line.split_whitespace().chain(["0."]) {
            match is_counter(word) {
                true => table.push(number, [clean(std::mem::take(&mut entry).trim_end_matches([',', ' ']))]),
                false => entry.extend([word, " "]),
            }
        }
    }
    Some(Ok(Rows::Cells { table, separator: b'\t' }))
}

fn is_counter(word: &str) -> bool {
    word.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u16>().is_ok())
}

/// The first three are the commas of Arabic, Japanese and Chinese.
const MARKS: [&str; 6] = ["،", "、", "，", " / ", " • ", " · "];
/// A line of fewer words is a phrase or a title.
const FEWEST_WORDS: usize = 5;
const WORDS_SAMPLED: usize = 50;

/// Many words to a line, with spaces between them or a mark that no spreadsheet uses.
pub fn running(text: &str) -> Option<FileResult<Rows>> {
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
