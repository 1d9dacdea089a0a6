//! A spelling dictionary's `.dic` file: a count, and then lines such as `otter/SM po:noun`.

use crate::import::labels::has_affix_flags;
use crate::import::lines::numbered;
use crate::import::table::{Table, clean};

/// An entry with more words than this is too long to play anyway.
const MOST_WORDS: usize = 40;

/// The line after which the stems start, if this is such a file.
pub fn preamble(text: &str) -> Option<u32> {
    let (top, first) = numbered(text).next()?;
    if first == "OOoUserDict1" {
        // LibreOffice's own dictionary has settings down to a rule.
        return numbered(text).find(|(_, line)| line.starts_with("---")).map(|(number, _)| number);
    }
    let has_count = first.split(['#', '\t']).next()?.trim().parse::<u32>().is_ok();
    // Some dictionaries have no flags for thousands of lines, so every line is looked at.
    let (mut all, mut slashed, mut flagged) = (0, 0, 0);
    for line in text.contains('/').then(|| text.lines())?.filter(|line| !line.is_empty()) {
        let first = line.split_whitespace().next().unwrap_or_default();
        all += 1;
        slashed += usize::from(first.contains('/') && !first.contains('<'));
        flagged += usize::from(has_affix_flags(first));
    }
    match has_count {
        true => (flagged * 20 >= all || slashed * 4 >= all).then_some(top),
        false => (flagged > 1 && flagged * 4 >= all).then_some(0),
    }
}

pub fn split(text: &str, preamble: u32, table: &mut Table) {
    for (number, line) in (1..).zip(text.lines()).filter(|&(number, _)| number > preamble) {
        // A comment starts with one of these too, and so leaves nothing.
        let stem = line.split(['/', '\t', '#']).next().unwrap_or(line);
        let words = stem.split(' ').take_while(|word| !word.contains(':')).take(MOST_WORDS);
        table.push(number, [clean(&Vec::from_iter(words).join(" "))]);
    }
}
