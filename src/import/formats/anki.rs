//! Anki's export: settings such as `#separator:tab` and `#deck column:2`, and then a note on each line.

use super::delimited;
use crate::import::FileResult;
use crate::import::lines::numbered;
use crate::import::table::{Table, clean, is_number, words};

const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("space", b' '), ("pipe", b'|'), ("colon", b':')];
/// The settings that name a column of Anki's own, which is not a field of the note.
const OWN_COLUMNS: [&str; 4] = ["guid column", "notetype column", "deck column", "tags column"];
const LINES_OF_SETTINGS: usize = 12;

fn setting<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut top = numbered(text).take(LINES_OF_SETTINGS);
    top.find_map(|(_, line)| line.strip_prefix('#')?.strip_prefix(name)?.strip_prefix(':')).map(str::trim)
}

fn own_columns(text: &str) -> Vec<usize> {
    OWN_COLUMNS.into_iter().filter_map(|name| setting(text, name)?.parse().ok()).collect()
}

/// `None` if this is not Anki's export, or a spreadsheet has saved it again with another separator.
pub fn separator(text: &str) -> Option<u8> {
    let named = setting(text, "separator").or((!own_columns(text).is_empty()).then_some("tab"))?;
    let by_name = SEPARATORS.iter().find(|(name, _)| named.eq_ignore_ascii_case(name)).map(|&(_, byte)| byte);
    let separator = by_name.or(named.bytes().next().filter(u8::is_ascii_punctuation)).unwrap_or(b'\t');
    text.as_bytes().contains(&separator).then_some(separator)
}

/// Takes the first two fields of each note that hold text.
pub fn split(text: &str, separator: u8, table: &mut Table) -> FileResult<()> {
    let own = own_columns(text);
    delimited::rows(text, separator, clean, |line, note| {
        let fields = (1..).zip(note).filter(|(column, _)| !own.contains(column)).map(|(_, field)| field);
        let mut fields = fields.filter(|field| !field.is_empty() && !is_number(field));
        let (front, back) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
        match first_deletion(&front) {
            Some(word) if front.starts_with("{{") && front.ends_with("}}") && words(&front) == words(word) => {
                table.push(line, [word, &back])
            }
            Some(word) => table.push(line, [word, &without_cloze_marks(&front)]),
            None => table.push(line, [&front, &back]),
        }
        !table.is_full()
    })
}

/// In a cloze note such as `An {{c1::otter::animal}} swims`, the word to recall.
fn first_deletion(field: &str) -> Option<&str> {
    let (deletion, _) = field.split_once("{{c")?.1.split_once("}}")?;
    deletion.split("::").nth(1).map(str::trim)
}

fn without_cloze_marks(field: &str) -> String {
    let parts = field.split("{{").map(|part| match part.split_once("}}") {
        Some((deletion, rest)) => [deletion.split("::").nth(1).unwrap_or(deletion), rest].concat(),
        None => part.to_owned(),
    });
    parts.collect()
}
