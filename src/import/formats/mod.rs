//! The ways to split a file's text into rows of cells. Every way that fits is offered, so their order decides nothing.

mod delimited;
mod exports;
mod json;
mod layouts;
mod marks;
mod refused;

use super::{FileResult, Fit, Role, Table, Unreadable, clean, is_heading, is_section, language_in_heading, sample};
use crate::words::tidy;
use layouts::Layout;

/// A way to split a file into rows. If its fit is in doubt, let it be `Possible`: readings that differ become a question.
#[derive(Clone, Debug, PartialEq)]
pub enum Syntax {
    Json,
    /// With this separator, as are the next two.
    Anki(u8),
    Delimited(u8),
    /// What `/packs show` sends.
    Download(u8),
    /// A spelling dictionary, after this line.
    Dictionary(u32),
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
    pub const LINES: Self = Self::Delimited(0);

    /// There is at least one.
    pub fn likely(text: &str) -> FileResult<Vec<Self>> {
        let mut lines = sample(text);
        let top = lines.first().map_or("", |(_, line)| line);
        let is_download = |it: &u8| top.split(char::from(*it)).next().and_then(language_in_heading).is_some();
        let declared = (json::is_json(text).then_some(Self::Json))
            .or_else(|| exports::anki_separator(text).map(Self::Anki))
            .or_else(|| marks::SEPARATORS.into_iter().find(is_download).map(Self::Download))
            .or_else(|| exports::dictionary_preamble(text).map(Self::Dictionary));
        if let Some(format) = declared.is_none().then(|| refused::format(text, &lines)).flatten() {
            return Err(Unreadable::NotText(format));
        } else if let Some(syntax) = declared.or_else(|| marks::of_header(&lines)) {
            return Ok(vec![syntax]);
        }
        lines.retain(|(_, line)| !is_heading(line) && !is_section(line));
        let fits = Layout::fits(&lines);
        let mut likely =
            if fits.iter().any(|(_, fit)| *fit == Fit::Plain) { Vec::new() } else { marks::likely(&lines) };
        likely.extend(fits.into_iter().filter(|(_, fit)| *fit != Fit::Unlikely).map(|(it, _)| Self::Layout(it)));
        // The line `word` is how a host, who cannot be asked, says that each line is one entry.
        Ok(if Role::of(top) == Some(Role::Word) && likely.contains(&Self::LINES) { vec![Self::LINES] } else { likely })
    }

    /// Adds rows to `table` until it is full.
    pub fn split(&self, text: &str, table: &mut Table) -> FileResult<Order> {
        let mut cells = |separator: u8, clean: fn(&str) -> String| {
            delimited::split(text, separator, table, |table, line, cells| table.push(line, cells.map(|it| clean(&it))))
        };
        match *self {
            Self::Json => return json::split(text, table),
            Self::Anki(separator) => exports::split_anki(text, separator, table)?,
            Self::Delimited(0) => cells(0, |line| clean(line.trim_matches([',', ';', ' ']).trim_start_matches("o\t")))?,
            Self::Delimited(separator) => cells(separator, clean)?,
            Self::Download(separator) => cells(separator, unguarded)?,
            Self::Dictionary(preamble) => exports::split_dictionary(text, preamble, table),
            Self::Pairs(ref mark) => marks::split(text, mark, table),
            Self::Layout(layout) => layout.split(text, table),
        }
        Ok(match *self {
            Self::Dictionary(_) => Order::Known,
            Self::Delimited(separator @ (b',' | b';')) => Order::Open(separator),
            Self::Layout(Layout::Cards(_, ",")) => Order::Open(b','),
            _ => Order::Sides,
        })
    }
}

/// A cell of a download, without the apostrophes that keep a spreadsheet from running it.
fn unguarded(cell: &str) -> String {
    let is_guarded = |rest: &&str| !rest.starts_with(char::is_alphabetic);
    let parts = cell.split_inclusive([',', ';']).map(|part| part.strip_prefix('\'').filter(is_guarded).unwrap_or(part));
    tidy(&String::from_iter(parts))
}
