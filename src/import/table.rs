//! Cells: how each is cleaned of markup and quotes, and the table that holds them.

use std::borrow::Cow;

use html5gum::{Token, Tokenizer};

use crate::words::tidy;

/// A cell is cut off at this size to bound memory use. No word or clue that is kept comes near it.
pub const MOST_CELL_BYTES: usize = 8192;
/// No word or clue is looked for beyond this column.
pub const MOST_COLUMNS: usize = 64;

/// Rows of cells in one string. A string for each cell would take twenty times the memory of a file of short words.
#[derive(Debug)]
pub struct Table {
    /// A tab between cells, and a line break after each row.
    text: String,
    /// The line of the file on which each row begins.
    lines: Vec<u32>,
    /// How many more cells with something in them it will take.
    room: usize,
}

#[derive(Clone, Copy)]
pub struct TableRow<'a> {
    /// Its place in the table, from 0.
    pub at: usize,
    pub line: u32,
    pub text: &'a str,
}

impl Default for Table {
    fn default() -> Self {
        Self::with_room(usize::MAX)
    }
}

impl Table {
    pub fn with_room(room: usize) -> Self {
        Self { text: String::new(), lines: Vec::new(), room }
    }

    /// The cells must be tidy, and so hold no tab or line break. Empty cells at the end are left out, as is an empty row.
    pub fn push(&mut self, line: u32, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let (start, mut cells) = (self.text.len(), cells.into_iter());
        while let Some(cell) = (self.room > 0).then(|| cells.next()).flatten() {
            self.room -= usize::from(!cell.as_ref().is_empty());
            self.text.extend([cell.as_ref(), "\t"]);
        }
        self.text.truncate(self.text.trim_end_matches('\t').len());
        if self.text.len() > start {
            self.text.push('\n');
            self.lines.push(line);
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn is_full(&self) -> bool {
        self.room == 0
    }

    pub fn rows(&self) -> impl Iterator<Item = TableRow<'_>> + Clone {
        self.lines.iter().zip(self.text.lines()).enumerate().map(|(at, (&line, text))| TableRow { at, line, text })
    }
}

impl<'a> TableRow<'a> {
    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split('\t')
    }

    pub fn cell(self, column: usize) -> Option<&'a str> {
        self.cells().nth(column)
    }

    /// The cells that hold letters, with their columns.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        self.cells().enumerate().take(MOST_COLUMNS).filter(|(_, cell)| cell.contains(char::is_alphabetic))
    }

    /// Its one cell, if it has no other.
    pub fn lone(self) -> Option<&'a str> {
        Some(self.text.trim_start_matches('\t')).filter(|cell| !cell.contains('\t'))
    }
}

/// The HTML tags that may stand inside a word, and those that part one word from the next.
const INLINE_TAGS: &str = "a abbr b big code del em font i ins mark ruby s small span strike strong sub sup u wbr";
const PARTING_TAGS: &str =
    "audio blockquote br center dd div dl dt h1 h2 h3 h4 h5 h6 hr img li ol p pre source table tbody td th tr ul";
/// Tags whose text is not shown as part of the cell.
const HIDING_TAGS: &str = "rp rt script style";
const QUOTES: [(char, char); 7] =
    [('"', '"'), ('“', '”'), ('\'', '\''), ('‘', '’'), ('„', '“'), ('«', '»'), ('`', '`')];

/// One tidy line of plain text.
pub fn clean(raw: &str) -> String {
    let raw = raw.get(..raw.floor_char_boundary(MOST_CELL_BYTES)).unwrap_or(raw);
    let text = tidy(&without_markup(raw));
    unquoted(&text).map(tidy).unwrap_or(text)
}

/// `text` without HTML or Anki's `[sound:…]`. With a tag that HTML lacks, such as `<noun>`, it keeps all its tags.
pub fn without_markup(text: &str) -> Cow<'_, str> {
    let has = |open: char, close: char| text.split_once(open).is_some_and(|(_, rest)| rest.contains(close));
    let text =
        if has('<', '>') || has('&', ';') { html_text(text).map_or(text.into(), Cow::Owned) } else { text.into() };
    if !text.contains("[sound:") {
        return text;
    }
    let mut parts = text.split("[sound:");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |kept, part| kept + part.split_once(']').map_or(part, |(_, rest)| rest)).into()
}

fn html_text(html: &str) -> Option<String> {
    let (mut text, mut is_hidden) = (String::new(), false);
    for Ok(token) in Tokenizer::new(html) {
        let (name, opens) = match &token {
            Token::StartTag(tag) => (tag.name.as_slice(), true),
            Token::EndTag(tag) => (tag.name.as_slice(), false),
            Token::String(shown) if !is_hidden => {
                text.push_str(&String::from_utf8_lossy(shown));
                continue;
            }
            _ => continue,
        };
        let is_one_of = |tags: &str| tags.split(' ').any(|tag| tag.as_bytes() == name);
        if is_one_of(HIDING_TAGS) {
            is_hidden = opens;
        } else if is_one_of(PARTING_TAGS) {
            text.push(' ');
        } else if !is_one_of(INLINE_TAGS) {
            return None;
        }
    }
    Some(text)
}

/// The CSV reader leaves the quotes that are single, curly or follow a space.
pub fn unquoted(text: &str) -> Option<&str> {
    QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

/// Whether a cell is a count, a rank or a share, such as "1,204", "(3)", "0.5%" or "2e-7".
pub fn is_number(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['-', '+', '#', '(']).trim_end_matches([')', '%', ' ', '.']);
    let is_part = |part: &str| {
        part.starts_with(|first: char| first.is_ascii_digit() || first == '.')
            && part.bytes().all(|byte| byte.is_ascii_digit() || b".,' ".contains(&byte))
    };
    match digits.split_once(['e', 'E']) {
        Some((base, power)) => is_part(base) && power.parse::<i16>().is_ok(),
        None => is_part(digits),
    }
}

pub fn words(text: &str) -> usize {
    text.split(' ').filter(|word| !word.is_empty()).count()
}

pub fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}
