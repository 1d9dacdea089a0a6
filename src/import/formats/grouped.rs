//! A heading and its words on one line: `Birds: heron, eagle, robin`.

use super::Rows;
use crate::import::lines::{has_separator, numbered, sample};
use crate::import::table::{Table, clean, words};
use crate::import::{FileResult, Unreadable};

const SEPARATORS: [char; 2] = [',', ';'];

pub fn read(text: &str) -> Option<FileResult<Rows>> {
    let groups: Vec<(&str, &str)> = sample(text).into_iter().map(group).collect::<Option<_>>()?;
    let items = Vec::from_iter(groups.iter().flat_map(|(_, items)| items.split(SEPARATORS)));
    if items.len() <= groups.len() || items.iter().filter(|item| words(item) <= 1).count() * 3 < items.len() * 2 {
        return None;
    }
    // A plural names a group. Otherwise this may as well be a word with its translations.
    let are_plural = groups.iter().filter(|(heading, _)| heading.ends_with(['s', 'S'])).count() * 2 > groups.len();
    if !are_plural && (groups.len() > 1 || items.len() < 3) {
        let line = numbered(text).next()?.0;
        return (items.len() >= groups.len() * 3).then_some(Err(Unreadable::AmbiguousColumns { line }));
    }
    let mut table = Table::default();
    for (number, line) in numbered(text) {
        let items = group(line).map_or(line, |(_, items)| items);
        items.split(SEPARATORS).for_each(|item| table.push(number, [clean(item)]));
    }
    Some(Ok(Rows::Entries(table)))
}

fn group(line: &str) -> Option<(&str, &str)> {
    let is_heading = |heading: &str| heading.starts_with(char::is_uppercase) && !has_separator(heading);
    line.split_once(':').filter(|(heading, items)| is_heading(heading) && !items.contains(':'))
}
