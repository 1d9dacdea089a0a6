//! Anki's export: settings such as `#separator:tab` and `#deck column:2`, and then a note on each line.

use super::Rows;
use super::delimited::split;
use crate::import::FileResult;
use crate::import::header::is_header;
use crate::import::lines::numbered;
use crate::import::table::{Table, is_number, words};

const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("space", b' '), ("pipe", b'|'), ("colon", b':')];
/// The settings that name a column of Anki's own, which is not a field of the note.
const OWN_COLUMNS: [&str; 4] = ["guid column", "notetype column", "deck column", "tags column"];
const LINES_OF_SETTINGS: usize = 12;

pub fn read(text: &str) -> Option<FileResult<Rows>> {
    let top = numbered(text).take(LINES_OF_SETTINGS);
    let settings = Vec::from_iter(top.filter_map(|(_, line)| line.strip_prefix('#')?.split_once(':')));
    let setting = |name: &str| settings.iter().find(|(its, _)| *its == name).map(|(_, value)| value.trim());
    let own: Vec<usize> = OWN_COLUMNS.into_iter().filter_map(|name| setting(name)?.parse().ok()).collect();
    let named = setting("separator").or((!own.is_empty()).then_some("tab"))?;
    let by_name = SEPARATORS.iter().find(|(name, _)| named.eq_ignore_ascii_case(name)).map(|&(_, byte)| byte);
    let separator = by_name.or(named.bytes().next().filter(u8::is_ascii_punctuation)).unwrap_or(b'\t');
    // A spreadsheet may have saved the file again, with a title or another separator.
    let first = numbered(text).find(|(_, line)| line.starts_with('#'))?.0;
    text.as_bytes().contains(&separator).then(|| split(text, separator).map(|notes| sides(&notes, first, &own)))
}

/// The first two fields of each note that hold text. Where the fronts are questions, the backs are the words.
fn sides(notes: &Table, first_line: u32, own_columns: &[usize]) -> Rows {
    let cards = || {
        notes.rows().skip_while(|note| note.line < first_line).map(|note| {
            let fields = (1..).zip(note.cells()).filter(|(column, _)| !own_columns.contains(column));
            let mut fields = fields.map(|(_, field)| field).filter(|field| !field.is_empty() && !is_number(field));
            (note.line, fields.next().unwrap_or_default(), fields.next().unwrap_or_default())
        })
    };
    let is_header = |(_, front, back): &(u32, &str, &str)| is_header(front, back);
    let cards = || cards().skip_while(is_header);
    let questions = cards().filter(|(_, front, back)| !back.is_empty() && words(front) > words(back) + 1).count();
    let mut table = Table::default();
    for (line, front, back) in cards() {
        match first_deletion(front) {
            Some(word) if front.starts_with("{{") && front.ends_with("}}") && words(front) == words(word) => {
                table.push(line, [word, back])
            }
            Some(word) => table.push(line, [word, &without_cloze_marks(front)]),
            None if questions * 2 > notes.len() && !back.is_empty() => table.push(line, [back, front]),
            None => table.push(line, [front, back]),
        }
    }
    Rows::Entries(table)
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
