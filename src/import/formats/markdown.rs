//! A Markdown table, as chat programs write one.

use super::Rows;
use crate::import::FileResult;
use crate::import::header::is_word_heading;
use crate::import::lines::{numbered, sample};
use crate::import::table::{Table, clean};

pub fn read(text: &str) -> Option<FileResult<Rows>> {
    sample(text).into_iter().find(|line| is_rule(line))?;
    let (mut lines, mut table) = (numbered(text).peekable(), Table::default());
    while let Some((number, line)) = lines.next() {
        let cells = line.strip_prefix('|').unwrap_or(line).split('|').map(clean);
        let is_header = lines.next_if(|(_, next)| is_rule(next)).is_some();
        // A header is kept only if it says where the words are.
        if !is_header || (table.len() < 2 && cells.clone().any(|cell| is_word_heading(&cell))) {
            table.push(number, cells);
        }
    }
    Some(Ok(Rows::Cells { table, separator: b'\t' }))
}

/// The line under a header, such as `|---|:--:|`.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.bytes().all(|byte| b"|-:+ ".contains(&byte))
}
