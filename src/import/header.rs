//! Finds a table's header row. Headings such as "word" and "hint" could also be entries.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Fit, TableRow, is_capitalised, is_number, most, nearly_all, words};
use crate::words::Language;

/// How many rows are searched for a header.
pub const TOP_ROWS: usize = 8;

/// What a heading says that its column holds.
#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Word,
    /// The answers of a quiz are its words, but those of flashcards may be their definitions.
    Answer,
    Clue,
    /// One side of a card, or a language.
    Side,
    Guess,
    Other,
}

static ROLES: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let lists = include_str!("headings.txt").lines().filter_map(|line| line.split_once(": "));
    let each = lists.flat_map(|(role, headings)| headings.split(", ").map(move |heading| (heading, role)));
    each.filter_map(|(heading, role)| Some((Language::En.fold(heading), role.parse().ok()?))).collect()
});

impl Role {
    /// The role of a heading, which may have a note such as "(English)" after it.
    pub fn of(cell: &str) -> Option<Self> {
        let heading = cell.split(" (").next().filter(|heading| heading.len() < 60)?;
        ROLES.get(&Language::En.fold(heading.trim_matches(|it: char| !it.is_alphanumeric()))).copied()
    }

    /// Also knows a heading such as "German word" or `english_word`.
    fn like(cell: &str) -> Option<Self> {
        let parts = cell.split([' ', '_']).filter(|_| words(cell) == 1 || is_capitalised(cell));
        let is_named = |role: &Self| parts.clone().any(|word| Self::of(word) == Some(*role));
        Self::of(cell).or_else(|| [Self::Clue, Self::Answer, Self::Word].into_iter().find(is_named))
    }

    /// The first of the header's columns with this role.
    pub fn column(self, header: TableRow<'_>) -> Option<usize> {
        let find = |role_of: fn(&str) -> Option<Self>| header.filled().find(|(_, cell)| role_of(cell) == Some(self));
        find(Self::of).or_else(|| find(Self::like)).map(|(at, _)| at)
    }
}

/// Whether these cells can only be a header: they name two kinds of column, or a card's two sides.
pub fn are_headings<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let roles = Vec::from_iter(cells.filter(|cell| cell.contains(char::is_alphabetic)).take(16).map(Role::of));
    let has = |role: Role| roles.contains(&Some(role));
    let are_varied = (has(Role::Side) && roles.len() > 1) || roles.iter().any(|role| Some(role) != roles.first());
    ((has(Role::Word) || has(Role::Answer)) && has(Role::Clue)) || (are_varied && !roles.contains(&None))
}

/// The language that a downloaded pack's first heading names, as in `Word (de)`.
pub fn language_in_heading(cell: &str) -> Option<Language> {
    let code = cell.trim_matches('"').strip_suffix(')')?.split_once(" (")?.1;
    code.parse().ok().filter(|_| Role::of(cell) == Some(Role::Word))
}

/// How like a header `row` is.
pub fn header_fit(row: TableRow<'_>, below: &[TableRow<'_>]) -> Fit {
    let cells = Vec::from_iter(row.filled());
    if are_headings(row.cells()) {
        // A list of languages starts with what looks like a header, and goes on so.
        return Fit::new(true, !below.first().is_some_and(|next| are_headings(next.cells())));
    } else if let [(_, lone)] = cells[..] {
        return Fit::new(Role::of(lone) == Some(Role::Word) && most(below, |row| row.filled().count() <= 1), true);
    }
    let is_over = |test: fn(&str, &str) -> bool| {
        cells.iter().any(|&(at, cell)| nearly_all(below, |row| row.cell(at).is_some_and(|under| test(cell, under))))
    };
    let is_terse = cells.iter().all(|(_, cell)| words(cell) <= 2 || Role::of(cell).is_some());
    let (is_known, names_numbers) = (cells.iter().any(|it| Role::like(it.1).is_some()), is_over(|_, it| is_number(it)));
    let is_unlike = is_over(|cell, under| under.starts_with(char::is_lowercase) || words(under) > words(cell) + 1);
    let stands_out = is_unlike && below.len() > 1 && cells.iter().all(|(_, cell)| is_capitalised(cell));
    Fit::new(is_terse && (is_known || stands_out || names_numbers), names_numbers || (is_known && stands_out))
}
