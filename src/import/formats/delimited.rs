//! CSV and its relatives, `word - clue` lists, and a plain list of one word to a line.

use std::iter;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::Rows;
use crate::import::lines::{is_remark, sample};
use crate::import::table::{MOST_CELL_BYTES, Table, clean, without_markup};
use crate::import::{FileResult, MOST_ENTRIES, Unreadable};

const SEPARATORS: [&str; 4] = [",", ";", "\t", "|"];
/// What people type between a word and its clue. Phrases contain these too, so one counts only if most lines have it.
const CLUE_MARKS: [&str; 6] = [" - ", " – ", " — ", ":", "=", " ("];

pub fn read(mut text: String) -> FileResult<Rows> {
    // Drops Excel's `sep=;` line. The separator is detected from the other lines, as in any file.
    if text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).is_some_and(|rest| rest.starts_with('\n')) {
        text.drain(.."sep=;".len());
    }
    let (text, separator) = find_separator(text);
    Ok(Rows::Cells { table: split(&text, separator)?, separator })
}

/// The text and its commonest separator. If that is one of `CLUE_MARKS`, the text is rewritten to use tabs.
fn find_separator(text: String) -> (String, u8) {
    // The semicolon of `&nbsp;` separates nothing.
    let plain = Vec::from_iter(sample(&text).into_iter().map(without_markup));
    let sample = Vec::from_iter(plain.iter().map(AsRef::<str>::as_ref));
    let is_on_most_lines = |mark: &&str| {
        let has_mark = |line: &&&str| line.contains(mark) && (*mark != " (" || line.ends_with(')'));
        sample.iter().filter(has_mark).count() * 2 > sample.len()
    };
    let marks: Vec<&str> = SEPARATORS.into_iter().chain(CLUE_MARKS.into_iter().filter(is_on_most_lines)).collect();
    // Only the first mark on a line votes, because a clue may hold any of them.
    let first = |line: &&str| {
        let line = line.strip_prefix('"').and_then(|quoted| quoted.split_once('"')).map_or(*line, |(_, rest)| rest);
        let line = line.trim_start_matches(|c: char| c.is_ascii_digit() || ".)-: ".contains(c));
        marks.iter().filter_map(|&mark| Some((line.find(mark)?, mark))).min()
    };
    let votes: Vec<&str> = sample.iter().filter_map(first).map(|(_, mark)| mark).collect();
    let separator = match votes.iter().copied().max_by_key(|mark| votes.iter().filter(|other| *other == mark).count()) {
        None if text.contains('\t') => b'\t',
        None => b',',
        Some(",") if are_sayings(&sample) => b'\t',
        Some(mark) if SEPARATORS.contains(&mark) => mark.bytes().next().unwrap_or(b','),
        Some(mark) => {
            let characters = text.lines().flat_map(|line| with_a_tab(line, mark)).flat_map(str::chars);
            return (characters.map(|c| if c == '"' { '\'' } else { c }).collect(), b'\t');
        }
    };
    (text, separator)
}

/// Whether most lines are long phrases with no comma, and the commas in the other lines look like punctuation.
fn are_sayings(sample: &[&str]) -> bool {
    let (with_commas, without): (Vec<&str>, Vec<&str>) = sample.iter().partition(|line| line.contains(','));
    let is_prose = |line: &&str| {
        line.split(',').skip(1).all(|rest| rest.starts_with(' '))
            && line.split(',').any(|part| part.trim().contains(' '))
    };
    without.iter().filter(|line| line.split(' ').count() > 2).count() * 2 > sample.len()
        && with_commas.iter().all(is_prose)
}

fn with_a_tab<'a>(line: &'a str, mark: &str) -> [&'a str; 4] {
    match line.split_once(mark).filter(|(_, clue)| !clue.trim().is_empty()) {
        Some((word, clue)) if mark == " (" => [word, "\t", clue.trim_end().strip_suffix(')').unwrap_or(clue), "\n"],
        Some((word, clue)) => [word, "\t", clue.trim_start_matches(mark), "\n"],
        None => [line, "", "", "\n"],
    }
}

/// The rows that are not empty and not comments.
pub fn split(text: &str, separator: u8) -> FileResult<Table> {
    let mut cells = Cells {
        reader: ReaderBuilder::new().delimiter(separator).build(),
        rest: text.as_bytes(),
        buffer: [0; MOST_CELL_BYTES],
        count: 0,
    };
    let (mut table, mut line) = (Table::default(), 1);
    while !cells.rest.is_empty() {
        let (start, rows_before) = (text.len() - cells.rest.len(), table.len());
        // The reader passes over any blank lines that come first.
        let blank = cells.rest.iter().take_while(|&&byte| byte == b'\n').map(|_| 1).sum::<u32>();
        table.push(line + blank, cells.row());
        if cells.count > 2 * MOST_ENTRIES || rows_before > MOST_ENTRIES {
            return Err(Unreadable::TooManyEntries);
        }
        let read = text.get(start..text.len() - cells.rest.len()).unwrap_or_default();
        let raw = read.trim_start_matches('\n');
        if raw.trim_end().contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Err(Unreadable::OpenQuote { line: line + blank });
        }
        if is_remark(raw) {
            table.truncate(rows_before);
        }
        line += read.bytes().map(|byte| u32::from(byte == b'\n')).sum::<u32>();
    }
    Ok(table)
}

/// Reads one cell at a time, because a whole file may be one row.
struct Cells<'a> {
    reader: Reader,
    rest: &'a [u8],
    buffer: [u8; MOST_CELL_BYTES],
    count: usize,
}

impl Cells<'_> {
    fn row(&mut self) -> impl Iterator<Item = String> {
        let mut is_over = false;
        iter::from_fn(move || {
            let (cell, ends_row) = if is_over { None } else { self.next_cell() }?;
            is_over = ends_row;
            Some(cell)
        })
    }

    /// The next cell, and whether it ends its row.
    fn next_cell(&mut self) -> Option<(String, bool)> {
        let (mut kept, mut dropped) = (0, [0; 64]);
        loop {
            let room = self.buffer.get_mut(kept..).filter(|room| !room.is_empty()).unwrap_or(&mut dropped);
            let (result, read, written) = self.reader.read_field(self.rest, room);
            (self.rest, kept) = (self.rest.get(read..)?, MOST_CELL_BYTES.min(kept + written));
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::End => return None,
                ReadFieldResult::Field { record_end } => {
                    self.count += 1;
                    return Some((clean(&String::from_utf8_lossy(self.buffer.get(..kept)?)), record_end));
                }
            }
        }
    }
}
