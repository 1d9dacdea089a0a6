//! A spelling dictionary's `.dic` file: a count, and then lines such as `otter/SM po:noun`.

use super::Rows;
use crate::import::cell::clean;
use crate::import::labels::has_affix_flags;
use crate::import::lines::numbered;
use crate::import::refusal::Unreadable;
use crate::import::table::Table;

/// An entry with more words than this is too long to play anyway.
const MOST_WORDS: usize = 40;

pub fn read(text: &str) -> Option<Result<Rows, Unreadable>> {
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
