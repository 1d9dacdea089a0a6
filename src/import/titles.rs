//! Finds the titles above a table's entries, and the headings between them.

use std::collections::HashSet;

use super::{Fit, Role, TOP_ROWS, Table, TableRow, are_headings, as_entry, header_fit, is_capitalised, is_heading};
use super::{is_remark, is_rule, is_section, most, nearly_all, unnumbered, words, words_to_guess};

/// How striking a row is: 0 in small letters, then capitalised, in capitals, and 3 in Markdown's bold.
fn emphasis(row: &TableRow<'_>) -> u8 {
    let cell = row.filled().next().map_or("", |(_, cell)| cell);
    let capitals = u8::from(is_capitalised(as_entry(cell))) * if cell.contains(char::is_lowercase) { 1 } else { 2 };
    if cell.starts_with("**") && cell.ends_with("**") { 3 } else { capitals }
}

/// What the headings of one table look like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Headings {
    /// One that the entries lack, and that is used only at the start of each group.
    emphasis: Option<u8>,
    has_sections: bool,
    /// Whether so many rows have a clue, or a bullet, that one without stands out.
    has_clues: bool,
    has_bullets: bool,
    /// Whether rows such as `Example: …` or `Topic: …` come again and again.
    has_labels: bool,
}

impl Headings {
    pub fn of(table: &Table) -> Self {
        let rows = Vec::from_iter(table.rows().filter(|row| !is_remark(row.text)));
        let groups = rows.chunk_by(|above, below| above.line + 1 >= below.line);
        let firsts = Vec::from_iter(groups.clone().filter_map(|it| it.first()).filter(|row| row.lone().is_some()));
        let others = Vec::from_iter(groups.flat_map(|group| group.iter().skip(1)));
        let is_repeated = |top: &u8| firsts.iter().filter(|row| emphasis(row) == *top).count() > 1;
        let stands_out = |top: &u8| others.len() > firsts.len() && others.iter().all(|row| emphasis(row) < *top);
        let emphasis = firsts.first().map(|row| emphasis(row)).filter(is_repeated).filter(stands_out);
        let has_sections = rows.iter().filter(|row| is_section(row.text)).count() > 1;
        let has_clues = others.iter().filter(|row| row.lone().is_some()).count() * 3 < others.len();
        let labels = Vec::from_iter(rows.iter().filter_map(|row| label(*row)));
        let has_labels = labels.len() > HashSet::<&&str>::from_iter(&labels).len();
        Self { emphasis, has_sections, has_clues, has_bullets: most(&rows, |row| has_bullet(row.text)), has_labels }
    }

    /// How like a heading `row` is. `above` is the line of the row before it, or 0.
    pub fn fit(self, above: u32, row: TableRow<'_>, below: Option<&TableRow<'_>>) -> Fit {
        let (follows_gap, text) = (above == 0 || row.line > above + 1, row.text.trim_start());
        let is_total = below.is_none() && matches!(row.cell(0), Some("Total" | "TOTAL" | "Grand Total"));
        let is_underlined = || below.is_some_and(|below| below.line == row.line + 1 && is_rule(below.text));
        let is_set_off = || follows_gap && (is_underlined() || self.emphasis == Some(emphasis(&row)));
        match row.lone() {
            _ if (is_total && row.text.contains(char::is_numeric)) || is_remark(text) => Fit::Plain,
            Some(cell) if is_heading(cell) || is_set_off() => Fit::Plain,
            lone if lone.or(row.cell(0)).is_some_and(is_section) => {
                Fit::new(true, lone.is_some() && (self.has_clues || self.has_sections))
            }
            Some(cell) if self.has_bullets => Fit::new(!has_bullet(cell), false),
            // It may also be the rest of the clue above it.
            Some(cell) if self.has_clues && above > 0 => {
                Fit::new((is_capitalised(cell) && below.is_some()) || words(cell) > 3, false)
            }
            _ => Fit::new(self.has_labels && label(row).is_some(), false),
        }
    }
}

fn has_bullet(text: &str) -> bool {
    unnumbered(text).len() < text.len()
}

fn label(row: TableRow<'_>) -> Option<&str> {
    row.cell(0).filter(|cell| row.lone().is_none() && Role::of(cell).is_some())
}

/// Each place at which the entries may start: any header, and the `rows` below it.
pub fn starts<'a, 'b>(table: &Table, rows: &'b [TableRow<'a>]) -> Vec<(Option<TableRow<'a>>, &'b [TableRow<'a>])> {
    let split = |at: usize| Some((*rows.get(at)?, rows.get(at + 1..)?));
    // Markdown rules off its header.
    let is_ruled = |row: TableRow<'_>| table.rows().nth(row.at + 1).is_some_and(|next| is_rule(next.text));
    let mut starts = Vec::new();
    for (at, (row, below)) in (0..TOP_ROWS).map_while(split).enumerate().filter(|(_, it)| it.0.lone().is_none()) {
        let mut above = rows.iter().take(at);
        let has_only_titles = above.all(|it| it.filled().count() < row.filled().count() || it.text.contains(':'));
        if has_only_titles && (is_ruled(row) || header_fit(row, below) == Fit::Plain) {
            return vec![(Some(row), below)];
        }
        starts.extend((starts.is_empty() && are_headings(row.cells())).then_some((Some(row), below)));
    }
    for (at, (row, below)) in (0..TOP_ROWS).map_while(split).enumerate() {
        let (header, title) = (header_fit(row, below), title_fit(row, below));
        starts.extend((header != Fit::Unlikely).then_some((Some(row), below)));
        starts.extend(rows.get(at..).filter(|_| header != Fit::Plain && title != Fit::Plain).map(|rest| (None, rest)));
        if header != Fit::Unlikely || title == Fit::Unlikely {
            return starts;
        }
    }
    [starts, vec![(None, rows)]].concat()
}

/// How like a title the top `row` is. One sign of it is a doubt, and two settle it.
fn title_fit(row: TableRow<'_>, below: &[TableRow<'_>]) -> Fit {
    let has_list = below.iter().flat_map(|row| row.filled()).nth(2).is_some();
    let (Some(title), Some(next), true) = (row.lone(), below.first(), has_list) else { return Fit::Unlikely };
    let is_phrase = |row: &TableRow<'_>| row.filled().next().is_some_and(|(_, cell)| words_to_guess(cell) > 1);
    let names_words = title.split(' ').any(|word| Role::of(word) == Some(Role::Word));
    let is_heading = Role::of(title).is_some_and(|role| !below.iter().any(|row| Role::of(row.text) == Some(role)));
    // A title may have a second line.
    let mut blocks = below.chunk_by(|above, below| above.line + 1 >= below.line);
    let has_gap = next.line > row.line + 1 || blocks.next().is_some_and(|block| block.len() == 1 && is_phrase(&row));
    let is_striking = emphasis(&row) > emphasis(next) && nearly_all(below, |entry| emphasis(entry) == emphasis(next));
    let is_only_phrase = (is_capitalised(title) || names_words) && is_phrase(&row) && !below.iter().any(is_phrase);
    let signs = [
        is_striking || is_only_phrase || is_section(title),
        names_words || (is_capitalised(title) && is_heading),
        nearly_all(below, |row| row.lone().is_none()),
        is_capitalised(title) && has_gap && blocks.count() == 1,
    ];
    let count = signs.into_iter().filter(|&sign| sign).count();
    Fit::new(count > 0 && next.line > row.line, count > 1)
}
