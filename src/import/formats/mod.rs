//! The ways to split a file's text into rows of cells. Every way that fits is offered, so their order decides nothing.

mod anki;
mod delimited;
mod hunspell;
mod json;
mod layouts;
mod marks;
mod refused;

use super::fit::Fit;
use super::header::{Header, Role};
use super::lines::{is_heading, sample};
use super::refusal::{FileResult, Unreadable};
use super::table::{Table, clean};
pub use delimited::as_text;
use layouts::Layout;

#[derive(Clone, Debug, PartialEq)]
pub enum Syntax {
    Json,
    Anki {
        separator: u8,
    },
    Hunspell {
        preamble: u32,
    },
    /// The CSV that `/packs show` sends, whose cells are taken as they are.
    Download {
        separator: u8,
    },
    Delimited {
        separator: u8,
    },
    /// A word and its clue, with this mark between them.
    Pairs(String),
    Layout(Layout),
}

/// What a syntax says about a row's cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// A word, and then any clue.
    Known,
    /// Two cells are a word and its clue, one way round or the other.
    Sides,
    /// With this separator between them they may all be words, or be parts of one clue.
    Open(u8),
}

impl Syntax {
    /// Each line is one entry, since text never holds this separator.
    pub const LINES: Self = Self::Delimited { separator: 0 };

    /// There is at least one.
    pub fn likely(text: &str) -> FileResult<Vec<Self>> {
        let named = (json::is_json(text).then_some(Self::Json))
            .or_else(|| Some(Self::Anki { separator: anki::separator(text)? }))
            .or_else(|| Some(Self::Hunspell { preamble: hunspell::preamble(text)? }));
        let mut lines = sample(text);
        let download = |&separator: &u8| {
            let first = lines.first()?.1.split(char::from(separator)).next()?;
            Header::language_in(first.trim_matches('"')).map(|_| Self::Download { separator })
        };
        if let Some(syntax) = named.or_else(|| marks::SEPARATORS.iter().find_map(download)) {
            return Ok(vec![syntax]);
        } else if let Some(format) = refused::web_page(text).or_else(|| refused::code(text)) {
            return Err(Unreadable::NotText(format));
        } else if let Some(syntax) = marks::of_header(&lines) {
            return Ok(vec![syntax]);
        }
        let is_headed = lines.first().is_some_and(|(_, first)| Role::of(first) == Some(Role::Word));
        lines.retain(|(_, line)| !is_heading(line));
        let mut layouts = Layout::fits(&lines);
        layouts.retain(|(_, fit)| *fit != Fit::Unlikely);
        let mut likely =
            if layouts.iter().any(|(_, fit)| *fit == Fit::Plain) { Vec::new() } else { marks::likely(&lines) };
        likely.extend(layouts.into_iter().map(|(layout, _)| Self::Layout(layout)));
        // The line `word` is how a host, who cannot be asked, says that each line is one entry.
        Ok(if is_headed && likely.contains(&Self::LINES) { vec![Self::LINES] } else { likely })
    }

    /// Adds rows to `table` until it is full.
    pub fn split(&self, text: &str, table: &mut Table) -> FileResult<Order> {
        let mut delimited = |separator: u8, clean: fn(&str) -> String| {
            delimited::rows(text, separator, clean, |line, cells| {
                table.push(line, cells);
                !table.is_full()
            })
        };
        match *self {
            Self::Json => return json::split(text, table),
            Self::Anki { separator } => anki::split(text, separator, table)?,
            Self::Hunspell { preamble } => hunspell::split(text, preamble, table),
            Self::Download { separator } => delimited(separator, delimited::from_text)?,
            Self::Delimited { separator } => delimited(separator, clean)?,
            Self::Pairs(ref mark) => marks::split(text, mark, table),
            Self::Layout(layout) => layout.split(text, table),
        }
        Ok(match *self {
            Self::Hunspell { .. } => Order::Known,
            Self::Delimited { separator: separator @ (b',' | b';') } => Order::Open(separator),
            Self::Layout(Layout::Cards { inner: ",", .. }) => Order::Open(b','),
            _ => Order::Sides,
        })
    }
}
