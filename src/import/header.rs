//! Finds a table's header row. Headings such as "word" and "hint" could also be entries, so one alone is not enough.

use super::table::{TableRow, TableRows};

const WORD_HEADINGS: &str = "word|words|term|terms|answer|answers|entry|phrase|phrases|word or phrase|word/phrase|\
    vocabulary|lemma|headword|solution|solutions|palabra|palabras|mot|mots|wort|wörter|parola|parole|palavra|palavras|\
    woord|woorden|sana|sanat|kelime|słowo|słowa|ord|слово|слова|λέξη";
const CLUE_HEADINGS: &str = "clue|clues|hint|hints|definition|definitions|meaning|description|translation|question|\
    pista|definición|indice|définition|hinweis|bedeutung|indizio|dica|aanwijzing|vihje|ipucu|podpowiedź|\
    wskazówka|ledtråd|подсказка|підказка|στοιχείο";
const NUMBER_HEADINGS: &str = "#|no|no.|nr|nr.|number|id";
/// What flashcards call their two sides.
const SIDES: &str =
    "front|back|english|spanish|french|german|italian|portuguese|dutch|finnish|turkish|russian|greek|latin";
/// How many rows are searched for the header, and how many columns for a heading.
const ROWS_SEARCHED: usize = 8;
const COLUMNS_SEARCHED: usize = 256;

/// `row` is the header's row, and `word` and `clue` are columns. All three count from 0.
pub struct Header {
    pub row: usize,
    pub word: usize,
    pub clue: Option<usize>,
    pub columns: usize,
}

pub fn header<'a>(rows: impl TableRows<'a>) -> Option<Header> {
    let top = || rows.clone().take(ROWS_SEARCHED).enumerate();
    let certain = top().find_map(|(at, row)| {
        let (word, clue) = (row.column(WORD_HEADINGS)?, row.column(CLUE_HEADINGS)?);
        Some(row.to_header(at, word, Some(clue)))
    });
    // A header without both known headings has to be the first row of several cells, with only titles above it.
    let of_a_table = || {
        let (at, row) = top().find(|(_, row)| row.filled().count() > 1)?;
        let (mut above, below) = (rows.clone().take(at), rows.clone().skip(at + 1));
        let (word, clue) = columns(row, below).filter(|_| at < 2 || above.all(TableRow::is_title))?;
        Some(row.to_header(at, word, clue))
    };
    let of_a_list = || {
        // A row such as "No., Word" is sought first, because a title above it, such as "Vocabulary", may be a heading.
        let numbered =
            top().take(2).find(|(_, row)| row.column(NUMBER_HEADINGS).and(row.column(WORD_HEADINGS)).is_some());
        let (at, row) =
            numbered.or_else(|| top().find(|(_, row)| row.column(WORD_HEADINGS).is_some() || !row.is_title()))?;
        Some(row.to_header(at, row.column(WORD_HEADINGS).filter(|_| row.filled().count() == 1)?, None))
    };
    certain.or_else(of_a_table).or_else(of_a_list)
}

/// The columns of the words and the clues, if `row` is a header even though it lacks a known heading for one or both.
fn columns<'a>(row: TableRow<'_>, below: impl TableRows<'a>) -> Option<(usize, Option<usize>)> {
    let is_pair = row.filled().count() == 2;
    let is_table = || below.clone().map(TableRow::width).max().is_some_and(|widest| widest <= row.width());
    let other = |column: usize| row.filled().map(|(at, _)| at).filter(|&at| at != column).last();
    match (row.column(WORD_HEADINGS), row.column(CLUE_HEADINGS)) {
        (Some(word), _) if is_pair => Some((word, other(word))),
        (Some(word), _) => is_table().then(|| (word, row.column_like(CLUE_HEADINGS))),
        (None, Some(clue)) => {
            let word = row.column_like(WORD_HEADINGS).filter(|&word| word < clue);
            let word = word.or(row.filled().map(|(at, _)| at).find(|&at| at < clue))?;
            let are_wordy = below.clone().filter(|row| row.cell(clue).is_some_and(|cell| cell.contains(' ')));
            let rows = below.count();
            (rows > 0 && (is_pair || are_wordy.count() * 2 > rows)).then_some((word, Some(clue)))
        }
        (None, None) => {
            let front =
                row.column(SIDES).filter(|_| is_pair && row.filled().all(|(_, cell)| is_one_of(cell, SIDES)))?;
            is_table().then(|| (front, other(front)))
        }
    }
}

impl<'a> TableRow<'a> {
    /// The cells that contain letters, with their columns, leaving out headings for row numbers such as "No.".
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> {
        let is_filled = |cell: &str| cell.contains(char::is_alphabetic) && !is_one_of(cell, NUMBER_HEADINGS);
        self.cells().enumerate().filter(move |(_, cell)| is_filled(cell))
    }

    fn is_title(self) -> bool {
        self.filled().count() == 1 && self.cells().any(|cell| cell.contains([' ', ':']))
    }

    fn column(self, headings: &str) -> Option<usize> {
        self.cells().take(COLUMNS_SEARCHED).position(|cell| is_one_of(cell, headings))
    }

    /// Like `column`, but the cell may hold other words too, as in "Meaning (English)".
    fn column_like(self, headings: &str) -> Option<usize> {
        let is_like = |cell: &str| cell.split(|c: char| !c.is_alphabetic()).any(|word| is_one_of(word, headings));
        self.cells().take(COLUMNS_SEARCHED).position(is_like)
    }

    fn to_header(self, row: usize, word: usize, clue: Option<usize>) -> Header {
        Header { row, word, clue, columns: self.width() }
    }
}

pub fn is_word_heading(cell: &str) -> bool {
    is_one_of(cell, WORD_HEADINGS)
}

pub fn is_clue_heading(cell: &str) -> bool {
    is_one_of(cell, CLUE_HEADINGS)
}

/// Whether the two sides of a card are only the names of its sides.
pub fn is_header(front: &str, back: &str) -> bool {
    let is_heading = |side: &str| [WORD_HEADINGS, CLUE_HEADINGS, SIDES].iter().any(|names| is_one_of(side, names));
    is_heading(front) && is_heading(back)
}

fn is_one_of(cell: &str, headings: &str) -> bool {
    let cell = cell.trim_end_matches(':').to_lowercase();
    headings.split('|').any(|heading| heading == cell)
}
