//! From a file's rows to its entries: finds the words, their clues and any title.

use super::header::{Header, header};
use super::rows::{Row, rows};
use super::{Unreadable, tidy};

pub struct Entry {
    pub line: u64,
    pub word: String,
    pub clue: String,
}

pub struct Entries {
    pub entries: Vec<Entry>,
    /// A first line that was taken for a title, though it might have been a phrase.
    pub title: Option<Entry>,
}

/// `with_clues` is false for a file of guesses, where every cell is a word.
pub fn entries(text: &str, with_clues: bool) -> Result<Entries, Unreadable> {
    let (mut rows, separator) = rows(text)?;
    if let Some(entries) = under_a_header(&mut rows, separator) {
        return Ok(Entries { entries, title: None });
    }
    for row in &mut rows {
        // Numbers in the first column count the rows.
        row.cells.retain(|cell| !cell.trim_matches(['.', ')', '#']).bytes().all(|byte| byte.is_ascii_digit()));
    }
    rows.retain(|row| !row.cells.is_empty());
    let title = has_title(&rows).then(|| rows.remove(0)).map(|row| Entry {
        line: row.line,
        word: row.cells.concat(),
        clue: String::new(),
    });
    let entries = if with_clues && has_clues(&rows, separator)? {
        rows.into_iter().map(|row| entry(row, 0, Some(1), true, separator)).collect()
    } else {
        let words = |Row { line, cells }| {
            cells.into_iter().map(move |word| Entry { line, word: unnumbered(word), clue: String::new() })
        };
        rows.into_iter().flat_map(words).collect()
    };
    Ok(Entries { entries, title })
}

fn under_a_header(rows: &mut Vec<Row>, separator: u8) -> Option<Vec<Entry>> {
    let Header { row, word, clue, columns } = header(rows)?;
    let is_lone = rows.drain(..=row).next_back()?.filled().count() == 1;
    // A lone heading may stand above several words to a line, or above words with clues.
    if is_lone && word == 0 && rows.iter().any(|row| row.filled().count() > 1) {
        return None;
    }
    let is_last = clue.is_some_and(|clue| clue + 1 == columns);
    Some(
        rows.drain(..)
            .map(|row| entry(row, word, clue, is_last, separator))
            .filter(|entry| !entry.word.is_empty())
            .collect(),
    )
}

/// A clue in the last column keeps the commas that nobody thought to quote.
fn entry(mut row: Row, word: usize, clue: Option<usize>, is_last: bool, separator: u8) -> Entry {
    let spread = if is_last && separator != b'\t' { usize::MAX } else { 1 };
    let cells = row.cells.iter().skip(clue.unwrap_or(usize::MAX)).take(spread);
    let clue =
        cells.filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(&format!("{} ", char::from(separator)));
    Entry {
        line: row.line,
        word: unnumbered(row.cells.get_mut(word).map(std::mem::take).unwrap_or_default()),
        clue: tidy(&clue),
    }
}

/// A lone first cell that ends in a colon, or that alone in the file is several words or has no clue.
fn has_title(rows: &[Row]) -> bool {
    let Some((Row { cells, .. }, rest)) = rows.split_first() else { return false };
    let [first] = &cells[..] else { return false };
    let is_phrase = |cell: &String| unnumbered(cell.clone()).contains(' ');
    let stands_out =
        rest.iter().all(|row| row.cells.len() > 1) || !rest.iter().filter_map(|row| row.cells.first()).any(is_phrase);
    !rest.is_empty() && (first.ends_with(':') || (is_phrase(first) && rest.len() > 2 && stands_out))
}

fn has_clues(rows: &[Row], separator: u8) -> Result<bool, Unreadable> {
    let pairs: Vec<(&Row, &String)> = rows.iter().filter_map(|row| Some((row, row.cells.get(1)?))).collect();
    let most = |test: &dyn Fn(&Row, &String) -> bool| {
        pairs.iter().filter(|(row, second)| test(row, second)).count() * 2 > pairs.len()
    };
    let words = |cell: &String| cell.split(' ').count();
    let two_columns = rows.iter().all(|row| row.cells.len() <= 2);
    // A clue is wordier than its word.
    if most(&|row, second| words(second) > row.cells.first().map_or(0, |first| words(&unnumbered(first.clone())))) {
        // "cat, small pet, easy" has the very shape of "apple, ice cream, banana".
        let is_terse = separator != b'\t' && rows.iter().flat_map(|row| &row.cells).all(|cell| words(cell) <= 2);
        return match rows {
            _ if two_columns => Ok(true),
            [first, _, ..] if is_terse => Err(Unreadable::Columns { line: first.line }),
            _ => Ok(rows.len() > 1),
        };
    }
    let clue_comes_first = most(&|row, second| row.cells.first().is_some_and(|first| words(first) > words(second) + 1));
    match pairs.first() {
        // Flashcard programs export a term, a tab and its translation.
        Some(_) if two_columns && separator == b'\t' && !clue_comes_first => Ok(true),
        Some((row, _)) if two_columns && pairs.len() > 1 => Err(Unreadable::Columns { line: row.line }),
        _ => Ok(false),
    }
}

/// Without a leading "12.", "12)", "(12)" or bullet.
fn unnumbered(cell: String) -> String {
    let rest = cell.trim_start_matches(['(', '#']).trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = rest.len() < cell.trim_start_matches(['(', '#']).len();
    let marks: &[char] = if numbered { &['.', ')', ':', '-'] } else { &['-', '*', '•', '–'] };
    match rest.trim_start().strip_prefix(marks) {
        // But "3.14 pie" and "7-up" are entries.
        Some(entry)
            if entry.starts_with(' ')
                || (numbered && !rest.starts_with('-') && entry.starts_with(char::is_alphabetic)) =>
        {
            entry.trim_start().to_owned()
        }
        _ => cell,
    }
}

/// Where nearly every entry starts with a bare number, the numbers count the entries.
pub fn drop_bare_numbers(entries: &mut [Entry]) {
    let after_number = |entry: &Entry| {
        entry.word.split_once(' ').filter(|(first, _)| first.parse::<u32>().is_ok()).map(|(_, rest)| rest.to_owned())
    };
    if entries.len() > 2 && entries.iter().filter_map(after_number).count() * 10 >= entries.len() * 9 {
        for entry in entries {
            entry.word = after_number(entry).unwrap_or(std::mem::take(&mut entry.word));
        }
    }
}
