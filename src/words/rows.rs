//! From a file's text to its rows of cells: finds the separator, and drops remarks.

use std::borrow::Cow;

use super::import::MOST_ENTRIES;
use super::{Unreadable, tidy};

/// Enough of a file to tell its separator by.
const SAMPLE: usize = 200;
const SEPARATORS: [&str; 4] = [",", ";", "\t", "|"];
/// What people type between a word and its clue. A phrase may hold one too, so most lines have to agree.
const CLUE_MARKS: [&str; 6] = [" - ", " – ", " — ", ":", "=", " ("];

pub struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

/// The rows that hold anything, and what separated their cells.
pub fn rows(text: &str) -> Result<(Vec<Row>, u8), Unreadable> {
    // Excel's own way of naming the separator.
    let text =
        text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).filter(|rest| rest.starts_with('\n')).unwrap_or(text);
    let (text, separator) = separated(text);
    Ok((split(&text, separator)?, separator))
}

/// The separator that most lines use. A mark between a word and its clue becomes a tab.
fn separated(text: &str) -> (Cow<'_, str>, u8) {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_remark(line));
    let sample: Vec<&str> = lines.take(SAMPLE).collect();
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
    match votes.iter().copied().max_by_key(|mark| votes.iter().filter(|other| *other == mark).count()) {
        None => (text.into(), if text.contains('\t') { b'\t' } else { b',' }),
        Some(",") if are_sayings(&sample) => (text.into(), b'\t'),
        Some(mark) if SEPARATORS.contains(&mark) => (text.into(), mark.bytes().next().unwrap_or(b',')),
        Some(mark) => (text.lines().map(|line| with_a_tab(line, mark) + "\n").collect(), b'\t'),
    }
}

/// Whether most lines are one long phrase, so that a comma in another is only punctuation.
fn are_sayings(sample: &[&str]) -> bool {
    let (with_commas, without): (Vec<&str>, Vec<&str>) = sample.iter().partition(|line| line.contains(','));
    let is_prose = |line: &&str| {
        line.split(',').skip(1).all(|rest| rest.starts_with(' '))
            && line.split(',').any(|part| part.trim().contains(' '))
    };
    without.iter().filter(|line| line.split(' ').count() > 2).count() * 2 > sample.len()
        && with_commas.iter().all(is_prose)
}

fn with_a_tab(line: &str, mark: &str) -> String {
    match line.split_once(mark).filter(|(_, clue)| !is_remark(line) && !clue.trim().is_empty()) {
        Some((word, clue)) if mark == " (" => format!("{word}\t{}", clue.trim_end().strip_suffix(')').unwrap_or(clue)),
        Some((word, clue)) => format!("{word}\t{clue}"),
        None => line.to_owned(),
    }
    .replace('"', "'")
}

/// A comment, a Markdown fence, or one of Anki's settings, such as `#html:false`.
fn is_remark(line: &str) -> bool {
    let is_setting = |(name, _): (&str, &str)| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b' ');
    line.starts_with("```")
        || line
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(' ') || rest.split_once(':').is_some_and(is_setting))
}

fn split(text: &str, separator: u8) -> Result<Vec<Row>, Unreadable> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut rows, mut record, mut cells_so_far) = (Vec::new(), csv::StringRecord::new(), 0);
    let (mut line, mut counted) = (1, 0);
    while reader.read_record(&mut record).map_err(|_| Unreadable::NotText("not a list that I can read"))? {
        // The reader's own count stops short of any blank lines that come first.
        let start = record.position().and_then(|position| usize::try_from(position.byte()).ok()).unwrap_or(counted);
        let start = start + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        line += text.get(counted..start).unwrap_or_default().bytes().map(|byte| u64::from(byte == b'\n')).sum::<u64>();
        counted = start;
        cells_so_far += record.len();
        if cells_so_far > 2 * MOST_ENTRIES || rows.len() > MOST_ENTRIES {
            return Err(Unreadable::TooManyEntries);
        }
        let end = usize::try_from(reader.position().byte()).unwrap_or(text.len());
        let raw = text.get(start..end).unwrap_or_default();
        if raw.trim_end().contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Err(Unreadable::OpenQuote { line });
        }
        let cells: Vec<String> = record.iter().map(cell).collect();
        if cells.iter().any(|cell| !cell.is_empty()) && !is_remark(raw) {
            rows.push(Row { line, cells });
        }
    }
    Ok(rows)
}

/// Without the quotes that the reader leaves when a space comes before them.
fn cell(raw: &str) -> String {
    let text = tidy(raw);
    let quotes = [('"', '"'), ('“', '”'), ('\'', '\'')];
    quotes.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close)).map(tidy).unwrap_or(text)
}
