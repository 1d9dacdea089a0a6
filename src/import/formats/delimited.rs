//! CSV and its relatives.

use std::iter;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::import::{FileResult, MOST_CELL_BYTES, Table, Unreadable};

/// Has `add` put each row in `table`, given its line and its cells. It reads one cell at a time, because a whole file
/// may be one row.
pub fn split(
    text: &str,
    separator: u8,
    table: &mut Table,
    add: impl Fn(&mut Table, u32, &mut dyn Iterator<Item = String>),
) -> FileResult<()> {
    let (mut reader, mut buffer) = (ReaderBuilder::new().delimiter(separator).build(), [0; MOST_CELL_BYTES]);
    let (mut rest, mut line) = (text.as_bytes(), 1);
    while !rest.is_empty() && !table.is_full() {
        // The reader passes over any blank lines that come first.
        let blank = rest.iter().take_while(|&&byte| byte == b'\n').map(|_| 1).sum::<u32>();
        let (start, mut is_row_over) = (text.len() - rest.len(), false);
        let mut cells = iter::from_fn(|| {
            let (mut kept, mut dropped) = (0, [0; 64]);
            while !is_row_over {
                let room = buffer.get_mut(kept..).filter(|room| !room.is_empty()).unwrap_or(&mut dropped);
                let (result, read, written) = reader.read_field(rest, room);
                (rest, kept) = (rest.get(read..)?, MOST_CELL_BYTES.min(kept + written));
                is_row_over = matches!(result, ReadFieldResult::End | ReadFieldResult::Field { record_end: true });
                if let ReadFieldResult::Field { .. } = result {
                    return Some(String::from_utf8_lossy(buffer.get(..kept)?).into_owned());
                }
            }
            None
        });
        add(table, line + blank, &mut cells);
        cells.take_while(|_| !table.is_full()).for_each(drop);
        let read = text.get(start..text.len() - rest.len()).unwrap_or_default();
        if read.trim().contains('\n') && read.matches('"').count() % 2 == 1 {
            return Err(Unreadable::OpenQuote { line: line + blank });
        }
        line += read.bytes().map(|byte| u32::from(byte == b'\n')).sum::<u32>();
    }
    Ok(())
}
