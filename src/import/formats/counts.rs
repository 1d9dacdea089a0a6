//! A frequency list with spaces between its columns, such as `otter 912` or `1 otter noun 912 0.3%`.

use super::Rows;
use crate::import::cell::{clean, is_number, is_part_of_speech};
use crate::import::lines::{numbered, sample};
use crate::import::refusal::Unreadable;
use crate::import::table::Table;

const MOST_COLUMNS: usize = 12;

pub fn read(text: &str) -> Option<Result<Rows, Unreadable>> {
    let sample = sample(text);
    // Up to two lines above the first count are a title and a header.
    let above = sample.iter().take(3).position(|line| counted(line).is_some())?;
    let rows = Vec::from_iter(sample.iter().filter_map(|line| counted(line)));
    let is_titled = sample.iter().take(above).all(|line| line.contains(' '));
    if !is_titled || rows.len() < 2 || rows.len() * 10 < (sample.len() - above) * 9 {
        return None;
    }
    let is_tagged = |words: &&Vec<&str>| matches!(words.as_slice(), [_, tag] if is_part_of_speech(tag));
    let has_tags = rows.iter().filter(is_tagged).count() * 2 > rows.len();
    let most_words = if has_tags { 1 } else { MOST_COLUMNS };
    let mut table = Table::default();
    for (number, line) in numbered(text).skip(above) {
        let words = counted(line).map(|words| words.get(..most_words).unwrap_or(&words).join(" "));
        table.push(number, [clean(words.as_deref().unwrap_or(line))]);
    }
    Some(Ok(Rows::Entries(table)))
}

/// The words of a line that has a count. A single number in front is only the line's number.
fn counted(line: &str) -> Option<Vec<&str>> {
    let columns = Vec::from_iter(line.split(' ').filter(|column| !column.is_empty()).take(MOST_COLUMNS + 1));
    let start = columns.iter().position(|column| !is_number(column))?;
    let rest = columns.get(start..)?;
    let (words, after) =
        rest.split_at_checked(rest.iter().position(|column| is_number(column)).unwrap_or(rest.len()))?;
    let is_plain =
        |word: &&str| word.contains(char::is_alphabetic) && !word.contains([',', ';', '\t', '|', ':', '=', '(']);
    let has_count = if after.is_empty() { start > 1 } else { after.iter().all(|column| is_number(column)) };
    (has_count && columns.len() <= MOST_COLUMNS && words.iter().all(is_plain)).then(|| words.to_vec())
}
