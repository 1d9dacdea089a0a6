//! One reader for each kind of file. To add a kind, write its reader and list it here.

mod anki;
mod cards;
mod delimited;
mod dictionaries;
mod grouped;
mod json;
mod markdown;
mod refused;
mod spaced;

use super::lines::without_headings;
use super::refusal::FileResult;
use super::table::Table;

/// `None` if the text is not in the reader's format.
type Reader = fn(&str) -> Option<FileResult<Rows>>;

/// The formats with a syntax of their own. The first reader that recognises a file takes it.
const DOCUMENTS: [Reader; 6] =
    [json::read, refused::web_page, anki::read, dictionaries::hunspell, refused::code, cards::on_two_lines];
/// The formats that people type, whose comments and headings are taken out first. `delimited` takes any other file.
const LISTS: [Reader; 7] = [
    markdown::read,
    dictionaries::frequencies,
    spaced::numbered_runs,
    grouped::read,
    cards::marked,
    spaced::running,
    spaced::columns,
];

pub enum Rows {
    /// Each row is a word and any clue.
    Entries(Table),
    /// The format does not say which cells are words. `separator` stood between them.
    Cells { table: Table, separator: u8 },
}

/// The file's rows, and the lines that were headings.
pub fn read(text: String) -> FileResult<(Rows, Vec<u32>)> {
    if let Some(rows) = DOCUMENTS.iter().find_map(|read| read(&text)) {
        return Ok((rows?, Vec::new()));
    }
    let (text, headings) = without_headings(text);
    let rows = LISTS.iter().find_map(|read| read(&text)).unwrap_or_else(|| delimited::read(text))?;
    Ok((rows, headings))
}
