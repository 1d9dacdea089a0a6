//! The lines that were left out of a pack, and why.

use std::collections::BTreeMap;

use super::table::{Table, TableRow};
use crate::words::{Language, has_slur};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    /// A title, a heading or a comment.
    Title,
    Header,
    NoWord,
    /// Letters were lost in saving it, or in reading it.
    Encoding,
    Markup,
    Number,
    /// Its script joins signs to its letters, so it cannot be set out on tiles.
    JoinedSigns,
    Short,
    Long,
    Foreign,
    Slur,
    /// A name, a possessive or an overlong word, in a list as long as a dictionary.
    NotDictionaryWord,
    Duplicate,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SkippedLine {
    pub line: u32,
    /// Its start. `None` if it has a slur, which is never repeated.
    pub text: Option<String>,
}

#[derive(Debug, Default)]
pub struct Skipped(BTreeMap<Skip, Table>);

const CHARACTERS_KEPT: usize = 50;

impl Skipped {
    pub fn add<'a>(&mut self, why: Skip, line: u32, cells: impl Iterator<Item = &'a str>) {
        let text = cells.filter(|cell| !cell.is_empty()).flat_map(|cell| [" | ", cell]).skip(1).flat_map(str::chars);
        self.0.entry(why).or_default().push(line, [String::from_iter(text.take(CHARACTERS_KEPT))]);
    }

    pub fn counts(&self) -> impl Iterator<Item = (Skip, usize)> {
        self.0.iter().map(|(&why, lines)| (why, lines.len()))
    }

    pub fn count(&self, is_counted: impl Fn(Skip) -> bool) -> usize {
        self.counts().filter(|&(why, _)| is_counted(why)).map(|(_, count)| count).sum()
    }

    /// The lines that were skipped for one reason, from the `first` of them on.
    pub fn lines(&self, why: Skip, first: usize, language: Language) -> impl Iterator<Item = SkippedLine> {
        let is_fit = move |text: &&str| why != Skip::Slur && !has_slur(&language.fold(text), language);
        let shown =
            move |row: TableRow<'_>| SkippedLine { line: row.line, text: row.cell(0).filter(is_fit).map(Into::into) };
        self.0.get(&why).into_iter().flat_map(Table::rows).skip(first).map(shown)
    }

    /// The commonest of the reasons that count, and the first line that was skipped for it.
    pub fn commonest(&self, is_counted: impl Fn(Skip) -> bool) -> Option<(Skip, u32)> {
        let (&why, lines) = self.0.iter().filter(|(why, _)| is_counted(**why)).max_by_key(|(_, lines)| lines.len())?;
        Some((why, lines.rows().next()?.line))
    }
}
