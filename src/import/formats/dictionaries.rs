//! The lists that spelling checkers and corpora come as.

use super::Rows;
use crate::import::FileResult;
use crate::import::labels::{has_affix_flags, is_part_of_speech};
use crate::import::lines::{numbered, sample};
use crate::import::table::{Table, clean, is_number};

/// An entry with more words than this is too long to play anyway.
const MOST_WORDS: usize = 40;

/// A spelling dictionary's `.dic` file: a count, and then lines such as `otter/SM po:noun`.
pub fn hunspell(text: &str) -> Option<FileResult<Rows>> {
    let first = numbered(text).next()?.1;
    if first == "OOoUserDict1" {
        // LibreOffice's own dictionary has settings down to a rule.
        return Some(Ok(stems((1..).zip(text.lines()).skip_while(|(_, line)| !line.starts_with("---")).skip(1))));
    }
    let has_count = first.split(['#', '\t']).next()?.trim().parse::<u32>().is_ok();
    // Some dictionaries have no flags for thousands of lines, so every line is looked at.
    let (mut all, mut slashed, mut flagged) = (0, 0, 0);
    for line in text.lines().filter(|line| !line.is_empty()) {
        all += 1;
        if let Some(first) = line.contains('/').then(|| line.split_whitespace().next()).flatten() {
            slashed += usize::from(first.contains('/') && !first.contains('<'));
            flagged += usize::from(has_affix_flags(first));
        }
    }
    let has_flags =
        if has_count { flagged * 20 >= all || slashed * 4 >= all } else { flagged > 1 && flagged * 4 >= all };
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    has_flags.then(|| Ok(stems(lines.skip(usize::from(has_count)))))
}

fn stems<'a>(lines: impl Iterator<Item = (u32, &'a str)>) -> Rows {
    let mut table = Table::default();
    for (number, line) in lines {
        // A comment starts with one of these too, and so leaves nothing.
        let stem = line.split(['/', '\t', '#']).next().unwrap_or(line);
        let words = Vec::from_iter(stem.split(' ').take_while(|word| !word.contains(':')).take(MOST_WORDS));
        table.push(number, [clean(&words.join(" "))]);
    }
    Rows::Entries(table)
}

const MOST_COLUMNS: usize = 12;
/// Fewer capitalised entries than this may be titles such as "Apollo 13", unless their numbers fall.
const FEWEST_IN_ANY_ORDER: usize = 20;

struct Counted<'a> {
    words: Vec<&'a str>,
    /// The first number after the words, if there is one.
    count: Option<f64>,
}

/// A frequency list with spaces between its columns, such as `otter 912` or `1 otter noun 912 0.3%`.
pub fn frequencies(text: &str) -> Option<FileResult<Rows>> {
    let sample = sample(text);
    // Up to two lines above the first count are a title and a header.
    let above = sample.iter().take(3).position(|line| counted(line).is_some())?;
    let rows = Vec::from_iter(sample.iter().filter_map(|line| counted(line)));
    let is_titled = sample.iter().take(above).all(|line| line.contains(' '));
    if !is_titled || rows.len() < 2 || rows.len() * 10 < (sample.len() - above) * 9 || may_be_titles(&rows) {
        return None;
    }
    let has_tags = rows.iter().filter(|row| is_tagged(&row.words)).count() * 2 > rows.len();
    let most_words = if has_tags { 1 } else { MOST_COLUMNS };
    let mut table = Table::default();
    for (number, line) in numbered(text).skip(above) {
        let entry = counted(line).map(|Counted { words, .. }| words.get(..most_words).unwrap_or(&words).join(" "));
        table.push(number, [clean(entry.as_deref().unwrap_or(line))]);
    }
    Some(Ok(Rows::Entries(table)))
}

/// A single number in front is only the line's number, and one in brackets is a clue, such as a film's year.
fn counted(line: &str) -> Option<Counted<'_>> {
    let columns = Vec::from_iter(line.split(' ').filter(|column| !column.is_empty()).take(MOST_COLUMNS + 1));
    let start = columns.iter().position(|column| !is_number(column))?;
    let rest = columns.get(start..)?;
    let (words, after) = rest.split_at_checked(rest.iter().position(|it| is_number(it)).unwrap_or(rest.len()))?;
    let is_plain =
        |word: &&str| word.contains(char::is_alphabetic) && !word.contains([',', ';', '\t', '|', ':', '=', '(']);
    let has_count = match after {
        [] => start > 1 || (start == 1 && is_tagged(words)),
        [first, ..] => !first.starts_with('(') && after.iter().all(|column| is_number(column)),
    };
    let count = after.first().and_then(|count| count.replace([',', '%'], "").parse().ok());
    (has_count && columns.len() <= MOST_COLUMNS && words.iter().all(is_plain))
        .then(|| Counted { words: words.to_vec(), count })
}

fn is_tagged(words: &[&str]) -> bool {
    matches!(words, [_, tag] if is_part_of_speech(tag))
}

fn may_be_titles(rows: &[Counted<'_>]) -> bool {
    let is_capitalised = |word: &&str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let has_phrases = rows.iter().any(|row| row.words.len() > 1 && !is_tagged(&row.words));
    let are_small = rows.iter().all(|row| row.count.is_some_and(|count| count < 100.0));
    let are_falling = rows.is_sorted_by(|above, below| above.count >= below.count);
    rows.iter().all(|row| row.words.iter().any(is_capitalised))
        && ((has_phrases && are_small) || (rows.len() < FEWEST_IN_ANY_ORDER && !are_falling))
}
