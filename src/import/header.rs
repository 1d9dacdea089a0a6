//! Finds a table's header row. Headings such as "word" and "hint" could also be entries.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::fit::{Fit, most, nearly_all};
use super::table::{TableRow, is_capitalised, is_number, words};
use crate::words::Language;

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
    let lists = lists.filter_map(|(role, headings)| Some((role.parse().ok()?, headings)));
    lists
        .flat_map(|(role, headings)| headings.split(", ").map(move |heading| (Language::En.fold(heading), role)))
        .collect()
});

impl Role {
    /// The role of a heading, which may have a note such as "(English)" after it.
    pub fn of(cell: &str) -> Option<Self> {
        let heading = cell.split(" (").next().filter(|heading| heading.len() < 60)?;
        ROLES.get(&Language::En.fold(heading.trim_matches(|it: char| !it.is_alphanumeric()))).copied()
    }

    /// Also knows a heading such as "German word".
    fn like(cell: &str) -> Option<Self> {
        let is_named = |role: &Self| cell.split([' ', '_']).any(|word| Self::of(word) == Some(*role));
        Self::of(cell)
            .or_else(|| [Self::Clue, Self::Answer, Self::Word].into_iter().filter(|_| words(cell) <= 2).find(is_named))
    }
}

/// Whether these cells can only be a header: they name two kinds of column, or a card's two sides.
pub fn are_headings<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let roles = Vec::from_iter(cells.filter(|cell| cell.contains(char::is_alphabetic)).take(9).map(Role::of));
    let has = |role: Role| roles.contains(&Some(role));
    let are_varied = has(Role::Side) || roles.iter().any(|role| Some(role) != roles.first());
    ((has(Role::Word) || has(Role::Answer)) && has(Role::Clue) && roles.len() < 9)
        || (roles.len() > 1 && are_varied && !roles.contains(&None))
}

#[derive(Clone, Copy)]
pub struct Header<'a>(pub TableRow<'a>);

impl Header<'_> {
    /// How like a header the row is.
    pub fn fit(self, below: &[TableRow<'_>]) -> Fit {
        let cells = Vec::from_iter(self.0.filled());
        let is_over = |test: &dyn Fn(&str, &str) -> bool| {
            cells.iter().any(|&(at, cell)| {
                below.len() > 1 && nearly_all(below, |row| row.cell(at).is_some_and(|under| test(cell, under)))
            })
        };
        let known = cells.iter().filter(|(_, cell)| Role::like(cell).is_some()).count();
        if are_headings(self.0.cells()) {
            // A list of languages starts with what looks like a header, and goes on so.
            return Fit::new(true, !below.first().is_some_and(|next| are_headings(next.cells())));
        } else if let [(_, lone)] = cells[..] {
            return Fit::new(Role::of(lone) == Some(Role::Word) && most(below, |row| row.filled().count() <= 1), true);
        }
        let is_terse = cells.len() > 1
            && !below.is_empty()
            && cells.iter().all(|(_, cell)| words(cell) <= 2 || Role::of(cell).is_some());
        let is_over_numbers = is_over(&|_, under| is_number(under));
        let stands_out = cells.iter().all(|(_, cell)| is_capitalised(cell))
            && is_over(&|cell, under| under.starts_with(char::is_lowercase) || words(under) > words(cell) + 1);
        Fit::new(is_terse && (known > 0 || stands_out || is_over_numbers), is_over_numbers || (known > 0 && stands_out))
    }

    /// The first column with this role.
    pub fn column(self, role: Role) -> Option<usize> {
        let find = |role_of: fn(&str) -> Option<Role>| self.0.filled().find(|(_, cell)| role_of(cell) == Some(role));
        find(Role::of).or_else(|| find(Role::like)).map(|(at, _)| at)
    }

    /// The language that a downloaded pack's first heading names, as in `Word (de)`.
    pub fn language_in(heading: &str) -> Option<Language> {
        heading.strip_suffix(')')?.rsplit_once(" (")?.1.parse().ok().filter(|_| Role::of(heading) == Some(Role::Word))
    }
}
