//! `.xlsx` and `.ods` workbooks, and the zip in which a large pack is downloaded.

use std::io::{Cursor, Read};
use std::iter::repeat_n;
use std::num::Saturating;

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::refusal::{FileResult, Format, MOST_TEXT_BYTES, Unreadable};

const MOST_UNPACKED_BYTES: u64 = 32 << 20;
/// The most memory that reading a workbook may take, and about what an XML element or a cell takes.
const MOST_MEMORY: u64 = 96 << 20;
const ELEMENT_BYTES: u64 = 48;
const MOST_SHEETS: usize = 100;
const MOST_BYTES_READ: usize = 128 << 20;

pub enum Unpacked {
    /// The name of each sheet that is not hidden, and its rows as lines with tabs between the cells.
    Sheets(Vec<(String, String)>),
    OneFile(Vec<u8>),
}

pub fn unpack(zip: &[u8]) -> FileResult<Unpacked> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(no_workbook)?;
    let (mut room, mut memory, mut largest) = (MOST_UNPACKED_BYTES, 0_u64, 1);
    // The sizes that a zip declares may be false, so everything is unpacked once to find out.
    for at in 0..archive.len() {
        let (mut part, mut bytes) = (archive.by_index(at).map_err(no_workbook)?.take(room), Vec::new());
        part.read_to_end(&mut bytes).map_err(no_workbook)?;
        (room, memory) = (part.limit(), memory.saturating_add(memory_to_read(&bytes)));
        largest = bytes.len().max(largest);
        drop(part);
        if room == 0 || memory > MOST_MEMORY {
            return Err(Unreadable::UnpacksTooLarge);
        } else if archive.len() == 1 {
            return Ok(Unpacked::OneFile(bytes));
        }
    }
    // Several sheets may name one part, which is then read for each.
    let most_sheets = MOST_SHEETS.min(MOST_BYTES_READ / largest);
    let sheets = match Xlsx::new(Cursor::new(zip)) {
        Ok(book) => sheets(book, most_sheets, |book, name, sheet| {
            // One cell at a time, because two cells far apart would make a huge grid.
            let mut cells = book.worksheet_cells_reader(name).map_err(no_workbook)?;
            while let Some(cell) = cells.next_cell().map_err(no_workbook)? {
                sheet.add(cell.get_position(), &DataRef::clone(cell.get_value()).into())?;
            }
            Ok(())
        }),
        Err(_) => sheets(Ods::new(Cursor::new(zip)).map_err(no_workbook)?, MOST_SHEETS, |book, name, sheet| {
            let grid = book.worksheet_range(name).map_err(no_workbook)?;
            let (top, left) = grid.start().unwrap_or_default();
            let mut cells =
                (top..).zip(grid.rows()).flat_map(|(row, cells)| (left..).map(move |at| (row, at)).zip(cells));
            cells.try_for_each(|(place, value)| sheet.add(place, value))
        }),
    };
    sheets.map(Unpacked::Sheets)
}

fn no_workbook(_: impl std::error::Error) -> Unreadable {
    Unreadable::NotText(Format::Zip)
}

fn sheets<'a, Book: Reader<Cursor<&'a [u8]>>>(
    mut book: Book,
    most: usize,
    fill: impl Fn(&mut Book, &str, &mut SheetText) -> FileResult<()>,
) -> FileResult<Vec<(String, String)>> {
    let mut shown = book.sheets_metadata().to_vec();
    shown.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let mut room = if shown.len() > most { return Err(Unreadable::UnpacksTooLarge) } else { MOST_TEXT_BYTES };
    let read = |sheet: calamine::Sheet| {
        let mut written = SheetText { text: String::new(), place: (0, 0), room };
        fill(&mut book, &sheet.name, &mut written)?;
        room -= written.text.len();
        Ok((sheet.name, written.text))
    };
    shown.into_iter().map(read).collect()
}

struct SheetText {
    text: String,
    /// The row and column that the text has reached.
    place: (u32, u32),
    room: usize,
}

impl SheetText {
    fn add(&mut self, (row, column): (u32, u32), value: &Data) -> FileResult<()> {
        if matches!(value, Data::Empty | Data::Error(_)) {
            return Ok(());
        }
        let cell = value.to_string().replace(['\t', '\n', '\r'], " ");
        let cell = if cell.starts_with('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell };
        let gap = |from: u32, to: u32| usize::try_from(to.saturating_sub(from)).unwrap_or(usize::MAX).min(self.room);
        let (breaks, tabs) = (gap(self.place.0, row), gap(if row > self.place.0 { 0 } else { self.place.1 }, column));
        self.text.extend(repeat_n('\n', breaks).chain(repeat_n('\t', tabs)).chain(cell.chars()));
        self.place = (row, column);
        if self.text.len() < self.room { Ok(()) } else { Err(Unreadable::UnpacksTooLarge) }
    }
}

/// An estimate for one part of a workbook. In an `.ods`, a few bytes can repeat a row, a cell or a space many times.
fn memory_to_read(xml: &[u8]) -> u64 {
    let mut reader = quick_xml::Reader::from_reader(xml);
    (reader.config_mut().check_end_names, reader.config_mut().allow_unmatched_ends) = (false, true);
    let times = |tag: &BytesStart<'_>, name: &str| {
        let given = tag.try_get_attribute(name).ok().flatten();
        Saturating(given.map_or(1, |given| given.value.parse().unwrap_or(u64::MAX)))
    };
    let [mut memory, mut rows, mut columns, mut widest, mut area, mut row_times, mut copies] = [Saturating(0); 7];
    loop {
        let (start, event) = (reader.buffer_position(), reader.read_event());
        match event {
            Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.name().as_ref() {
                "table:table" => {
                    (memory, rows, widest, area) = (memory + area, Saturating(0), Saturating(0), Saturating(0))
                }
                "table:table-row" => {
                    (row_times, columns) = (times(&tag, "table:number-rows-repeated"), Saturating(0));
                    rows += row_times;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let column_times = times(&tag, "table:number-columns-repeated");
                    (columns, copies) = (columns + column_times, Saturating(0));
                    // Empty cells take room only above or to the left of a filled one.
                    if tag.contains("office:") || tag.contains("formula") {
                        (widest, copies) = (widest.max(columns), row_times * column_times);
                        area = rows * widest * Saturating(2 * ELEMENT_BYTES);
                    }
                }
                "text:s" => memory += copies * times(&tag, "text:c"),
                _ => memory += ELEMENT_BYTES,
            },
            Ok(Event::Eof) | Err(_) => return (memory + area).0,
            Ok(_) => {}
        }
        memory += copies * Saturating(reader.buffer_position() - start);
    }
}
