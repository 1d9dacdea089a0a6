//! From a file's text to its entries: finds the separator, the header, the title and the clues.

use super::import::MOST_ENTRIES;
use super::{Unreadable, tidy};

const WORD_HEADINGS: &str = "word|words|term|terms|answer|answers|entry|phrase|phrases|word or phrase|word/phrase|\
    vocabulary|palabra|palabras|mot|mots|wort|wörter|parola|parole|palavra|palavras|woord|woorden|sana|sanat|kelime|\
    слово|слова|λέξη";
const CLUE_HEADINGS: &str = "clue|clues|hint|hints|definition|definitions|meaning|description|translation|pista|\
    definición|indice|définition|hinweis|bedeutung|indizio|dica|aanwijzing|vihje|ipucu|подсказка|στοιχείο";
/// Enough of a file to tell its layout by.
const SAMPLE: usize = 200;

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

struct Row {
    line: u64,
    cells: Vec<String>,
}

/// `with_clues` is false for a file of guesses, where every cell is a word.
pub fn entries(text: &str, with_clues: bool) -> Result<Entries, Unreadable> {
    // Excel's own way of naming the separator.
    let text =
        text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).filter(|rest| rest.starts_with('\n')).unwrap_or(text);
    let (text, separator) = separated(text);
    let mut rows = rows(&text, separator)?;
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

/// The separator that most lines use. Where they read "word - clue" or "word: clue", that becomes a tab.
fn separated(text: &str) -> (std::borrow::Cow<'_, str>, u8) {
    let sample: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE).collect();
    // Only the first separator on a line votes, because a clue may hold any of them.
    let first = |line: &&str| {
        let line = line.strip_prefix('"').and_then(|quoted| quoted.split_once('"')).map_or(*line, |(_, rest)| rest);
        let line = line.trim_start_matches(|c: char| c.is_ascii_digit() || ".)-: ".contains(c));
        [",", ";", "\t", " - ", " – ", " — ", ": ", " = ", "|"]
            .into_iter()
            .filter_map(|mark| Some((line.find(mark)?, mark)))
            .min()
    };
    let mut votes: Vec<&str> = sample.iter().filter_map(first).map(|(_, mark)| mark).collect();
    votes.retain(|mark| mark.len() == 1 || sample.iter().filter(|line| line.contains(mark)).count() * 2 > sample.len());
    let commonest = votes.iter().max_by_key(|mark| votes.iter().filter(|other| other == mark).count());
    match commonest.map(|mark| (mark, mark.as_bytes())) {
        None => (text.into(), if text.contains('\t') { b'\t' } else { b',' }),
        Some((_, &[separator])) => (text.into(), separator),
        Some((mark, _)) => {
            (text.lines().map(|line| line.replace('"', "'").replacen(mark, "\t", 1) + "\n").collect(), b'\t')
        }
    }
}

fn rows(text: &str, separator: u8) -> Result<Vec<Row>, Unreadable> {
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
        if cells.iter().any(|cell| !cell.is_empty()) && !raw.starts_with("# ") && !raw.starts_with("```") {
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

fn under_a_header(rows: &mut Vec<Row>, separator: u8) -> Option<Vec<Entry>> {
    let column = |row: &Row, headings: &str| {
        row.cells
            .iter()
            .position(|cell| headings.split('|').any(|heading| heading == cell.trim_end_matches(':').to_lowercase()))
    };
    let filled = |row: &Row| row.cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count();
    let at = rows.iter().take(8).position(|row| column(row, WORD_HEADINGS).is_some())?;
    let (above, header) = (rows.get(..at)?, rows.get(at)?);
    let (word, clue) = (column(header, WORD_HEADINGS)?, column(header, CLUE_HEADINGS));
    // "Word" is also a word. It is a heading beside "clue", or with only titles above it and no list beside it.
    let only_titles_above =
        above.iter().all(|row| filled(row) == 1 && row.cells.iter().any(|cell| cell.contains([' ', ':'])));
    if clue.is_none() && !(only_titles_above && filled(header) <= 2) {
        return None;
    }
    let (columns, lone_word) = (header.cells.len(), filled(header) == 1);
    let clue = clue.or((!lone_word).then_some(word + 1));
    rows.drain(..=at);
    if lone_word && word == 0 && rows.iter().any(|row| filled(row) > 1) {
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
        return Ok(two_columns || rows.len() > 1);
    }
    let clue_comes_first = most(&|row, second| row.cells.first().is_some_and(|first| words(first) > words(second) + 1));
    match pairs.first() {
        // Flashcard programs export a term, a tab and its translation.
        Some(_) if two_columns && separator == b'\t' && !clue_comes_first => Ok(true),
        Some((row, _)) if two_columns && pairs.len() > 1 => Err(Unreadable::TwoColumns { line: row.line }),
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
