//! Finds the titles above a table's entries, and the headings between them.

use super::fit::{Fit, nearly_all};
use super::header::Role;
use super::labels::{as_entry, words_to_guess};
use super::lines::{is_heading, is_remark, is_rule, is_section};
use super::table::{Table, TableRow, is_capitalised, is_number};

/// From least to most striking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Style {
    Small,
    Capitalised,
    Capitals,
    Bold,
}

impl Style {
    fn of(row: TableRow<'_>) -> Self {
        let cell = row.filled().next().map_or("", |(_, cell)| cell);
        match as_entry(cell) {
            _ if cell.starts_with("**") && cell.ends_with("**") => Self::Bold,
            entry if !is_capitalised(entry) => Self::Small,
            entry if entry.contains(char::is_lowercase) => Self::Capitalised,
            _ => Self::Capitals,
        }
    }
}

/// What the headings of one table look like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Headings {
    /// A style that stands out from the entries, and is used only at the start of each group.
    style: Option<Style>,
    has_sections: bool,
    /// Whether so many rows have a clue that one without stands out.
    has_clues: bool,
}

impl Headings {
    pub fn of(table: &Table) -> Self {
        let rows = Vec::from_iter(table.rows().filter(|row| !is_remark(row.text)));
        let groups = Vec::from_iter(rows.chunk_by(|above, below| above.line + 1 >= below.line));
        let firsts = Vec::from_iter(groups.iter().filter_map(|group| group.first()).filter(|row| row.lone().is_some()));
        let others = Vec::from_iter(groups.iter().flat_map(|group| group.iter().skip(1)));
        let stands_out = |style: &Style| {
            firsts.iter().filter(|row| Style::of(***row) == *style).count() > 1
                && others.len() > firsts.len()
                && others.iter().all(|row| Style::of(**row) < *style)
        };
        Self {
            style: firsts.first().map(|row| Style::of(**row)).filter(stands_out),
            has_sections: rows.iter().filter(|row| is_section(row.text)).count() > 1,
            has_clues: nearly_all(&others, |row| row.lone().is_none()),
        }
    }

    /// How like a heading `row` is. `above` is the line of the row before it, or 0.
    pub fn fit(self, above: u32, row: TableRow<'_>, below: Option<&TableRow<'_>>) -> Fit {
        let follows_gap = above == 0 || row.line > above + 1;
        if !follows_gap && !self.has_clues && row.text.chars().all(char::is_alphabetic) {
            return Fit::Unlikely;
        }
        let is_total = below.is_none()
            && matches!(row.cell(0), Some("Total" | "TOTAL" | "Grand Total"))
            && row.cells().any(is_number);
        let is_underlined = follows_gap && below.is_some_and(|below| below.line == row.line + 1 && is_rule(below.text));
        match row.lone() {
            _ if is_total || is_remark(row.text.trim_start()) => Fit::Plain,
            Some(cell) if is_heading(cell) || is_underlined || (follows_gap && self.style == Some(Style::of(row))) => {
                Fit::Plain
            }
            lone if is_section(row.text.trim_start()) => {
                Fit::new(true, self.has_sections || (lone.is_some() && self.has_clues))
            }
            lone => Fit::new(lone.is_some_and(is_capitalised) && above > 0 && follows_gap && self.has_clues, false),
        }
    }
}

/// How like a title the top `row` is. One sign of it is a doubt, and two settle it.
pub fn title_fit(row: TableRow<'_>, below: &[TableRow<'_>]) -> Fit {
    let Some(title) = row.lone().filter(|_| below.iter().flat_map(|row| row.filled()).nth(2).is_some()) else {
        return Fit::Unlikely;
    };
    let first = |row: &TableRow<'_>| row.filled().next().map_or(0, |(_, cell)| words_to_guess(cell));
    let gaps = Vec::from_iter(below.iter().zip(below.iter().skip(1)));
    let names_words = title.split(' ').any(|word| Role::of(word) == Some(Role::Word));
    let is_heading = Role::of(title).is_some_and(|role| !below.iter().any(|row| Role::of(row.text) == Some(role)));
    let signs = [
        nearly_all(below, |row| row.lone().is_none()),
        (is_capitalised(title) || names_words) && words_to_guess(title) > 1 && below.iter().all(|row| first(row) <= 1),
        nearly_all(below, |entry| Style::of(*entry) < Style::of(row)),
        below.first().is_some_and(|next| next.line > row.line + 1)
            && gaps.iter().all(|(above, below)| above.line + 1 >= below.line),
        names_words || is_section(title) || (is_capitalised(title) && is_heading),
    ];
    let count = signs.into_iter().filter(|&sign| sign).count();
    Fit::new(count > 0, count > 1)
}
