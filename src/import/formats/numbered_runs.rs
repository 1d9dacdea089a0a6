//! Several numbered entries to a line, as worksheets print them: `1. otter   2. heron`.

use super::Rows;
use crate::import::cell::clean;
use crate::import::lines::{has_separator, numbered, sample};
use crate::import::refusal::Unreadable;
use crate::import::table::Table;

pub fn read(text: &str) -> Option<Result<Rows, Unreadable>> {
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
