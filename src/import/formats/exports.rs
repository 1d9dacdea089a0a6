//! What other programs write: Anki's flashcards, and a spelling dictionary's `.dic` file.

use super::delimited;
use crate::import::{FileResult, Table, clean, has_affix_flags, is_number, numbered, words};

const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("space", b' '), ("pipe", b'|'), ("colon", b':')];
/// The settings that name a column of Anki's own, which is not a field of the note.
const OWN_COLUMNS: [&str; 4] = ["guid column", "notetype column", "deck column", "tags column"];
const LINES_OF_SETTINGS: usize = 12;

/// The value of a line such as `#separator:tab`.
fn setting<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut top = numbered(text).take(LINES_OF_SETTINGS);
    top.find_map(|(_, line)| line.strip_prefix('#')?.strip_prefix(name)?.strip_prefix(':')).map(str::trim)
}

/// `None` if this is not Anki's export, or a spreadsheet has saved it again with another separator.
pub fn anki_separator(text: &str) -> Option<u8> {
    let named = setting(text, "separator").or(OWN_COLUMNS.iter().find_map(|it| setting(text, it)).map(|_| "tab"))?;
    let by_name = SEPARATORS.iter().find(|(name, _)| named.eq_ignore_ascii_case(name)).map(|&(_, byte)| byte);
    by_name.or(named.bytes().next()).filter(|separator| text.as_bytes().contains(separator))
}

/// Takes the first two fields of each note that hold text.
pub fn split_anki(text: &str, separator: u8, table: &mut Table) -> FileResult<()> {
    let own: Vec<usize> = OWN_COLUMNS.into_iter().filter_map(|name| setting(text, name)?.parse().ok()).collect();
    delimited::split(text, separator, table, |table, line, note| {
        let fields = (1..).zip(note).filter(|(column, _)| !own.contains(column)).map(|(_, field)| clean(&field));
        let mut fields = fields.filter(|field| !field.is_empty() && !is_number(field));
        let (front, back) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
        // A cloze note is like `An {{c1::otter::animal}} swims`.
        let parts = || front.split("{{").flat_map(|part| part.split("}}")).map(|part| (part, part.split("::").nth(1)));
        let sentence = String::from_iter(parts().map(|(part, deleted)| deleted.unwrap_or(part)));
        match parts().find_map(|(_, deleted)| deleted).filter(|_| front.contains("{{c")).map(str::trim) {
            Some(word) => table.push(line, [word, if words(&sentence) > words(word) { &sentence } else { &back }]),
            None if front.ends_with('?') && words(&front) > words(&back) + 1 => table.push(line, [back, front]),
            None => table.push(line, [front, back]),
        }
    })
}

/// If the lines are like `otter/SM po:noun`, the last of those above them: a count, or LibreOffice's settings.
pub fn dictionary_preamble(text: &str) -> Option<u32> {
    let (top, first) = numbered(text).next()?;
    if first == "OOoUserDict1" {
        return numbered(text).find(|(_, line)| line.starts_with("---")).map(|(number, _)| number);
    }
    // Some dictionaries have no flags for thousands of lines, so every line is looked at.
    let stems = text.contains('/').then(|| text.lines().filter_map(|line| line.split_whitespace().next()))?;
    let (all, flagged) = (stems.clone().count(), stems.clone().filter(|stem| has_affix_flags(stem)).count());
    match first.split(['#', '\t']).next()?.trim().parse::<u32>() {
        Ok(_) => (flagged * 20 >= all || stems.filter(|it| it.contains('/')).count() * 4 >= all).then_some(top),
        Err(_) => (flagged > 1 && flagged * 4 >= all).then_some(0),
    }
}

/// Only stems are taken, and a few of those are not words by themselves.
pub fn split_dictionary(text: &str, preamble: u32, table: &mut Table) {
    for (number, line) in (1..).zip(text.lines()).filter(|&(number, _)| number > preamble) {
        // A comment starts with one of these too, and so leaves nothing.
        let stem = line.split(['/', '\t', '#']).next().unwrap_or(line).split_inclusive(' ');
        table.push(number, [stem].map(|it| clean(&String::from_iter(it.take_while(|word| !word.contains(':'))))));
    }
}
