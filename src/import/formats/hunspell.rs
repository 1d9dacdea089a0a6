//! A spelling dictionary's `.dic` file: a count, and then lines such as `otter/SM po:noun`.

use super::Rows;
use crate::import::cell::clean;
use crate::import::checks::has_affix_flags;
use crate::import::lines::numbered;
use crate::import::refusal::Unreadable;
use crate::import::table::Table;

/// An entry with more words than this is too long to play anyway.
const MOST_WORDS: usize = 40;

pub fn read(text: &str) -> Option<Result<Rows, Unreadable>> {
    let count = numbered(text).next()?.1.split(['#', '\t']).next()?;
    let has_count = count.trim().parse::<u32>().is_ok();
    // Some dictionaries have no flags for thousands of lines, so every line is looked at.
    let (mut all, mut slashed, mut flagged) = (0, 0, 0);
    for line in text.lines().filter(|line| !line.is_empty()) {
        all += 1;
        if let Some(first) = line.contains('/').then(|| line.split_whitespace().next()).flatten() {
            slashed += usize::from(first.contains('/') && !first.contains('<'));
            flagged += usize::from(has_affix_flags(first));
        }
    }
    if flagged * 4 < all && !(has_count && (flagged * 20 >= all || slashed * 4 >= all)) {
        return None;
    }
    let mut table = Table::default();
    // A comment starts with a tab, a slash or a hash.
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with(['\t', '/', '#']));
    for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()).skip(usize::from(has_count)) {
        let before_flags = line.split(['/', '\t']).next().unwrap_or(line);
        let words =
            Vec::from_iter(before_flags.split(' ').take_while(|word| !word.contains([':', '#'])).take(MOST_WORDS));
        table.push(number, [clean(&words.join(" "))]);
    }
    Some(Ok(Rows::Entries(table)))
}
