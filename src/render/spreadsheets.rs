//! CSV that opens rightly in Excel, and a pack written as the list that would give it again.

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use super::{Locale, say};
use crate::words::{Pack, PackWord, WordList, is_word};

/// Without it, Excel reads UTF-8 as a Windows code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn spreadsheet(locale: Locale, line_end: Terminator, quotes: QuoteStyle) -> Writer<Vec<u8>> {
    WriterBuilder::new()
        // Excel expects semicolons wherever the comma is the decimal mark.
        .delimiter(if locale == Locale::En { b',' } else { b';' })
        .terminator(line_end)
        .quote_style(quotes)
        .flexible(true)
        .from_writer(Vec::from(BYTE_ORDER_MARK))
}

/// Puts an apostrophe before anything that a spreadsheet could take for a formula, a number or a date. One that expects
/// the other separator cuts a cell at its commas or semicolons, so what follows those is guarded too.
pub fn as_text(cell: &str) -> String {
    // `(to) swim` is safe, but `(12)` would be a negative number.
    let is_in_words = cell.strip_prefix('(').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let is_formula = |first: char| "=+-@＝＋－＠'\"".contains(first);
    let is_risky = |first: char| first.is_numeric() || first.is_ascii_punctuation() || is_formula(first);
    let guard = |(at, part): (usize, &str)| match at {
        0 if !is_in_words && part.trim_start().starts_with(is_risky) => format!("'{part}"),
        _ if part.starts_with(is_formula) => format!("'{part}"),
        _ => part.to_owned(),
    };
    cell.split_inclusive([',', ';']).enumerate().map(guard).collect()
}

/// The first names the language, which also tells the importer to take each row as it stands.
fn headings(pack: &Pack, locale: Locale) -> [String; 2] {
    [format!("{} ({})", say!(locale, "column-word"), pack.alphabet.language.into_str()), say!(locale, "column-clue")]
}

/// A server's own pack has its further guesses in a third column. No byte is wasted, as it may be a million rows.
pub fn pack_csv(pack: &Pack, locale: Locale) -> anyhow::Result<Vec<u8>> {
    let (language, mut file) =
        (pack.alphabet.language, spreadsheet(locale, Terminator::Any(b'\n'), QuoteStyle::Necessary));
    let dictionary = pack.dictionary.as_ref().filter(|_| pack.id.upload.is_some());
    file.write_record(headings(pack, locale).into_iter().chain(dictionary.map(|_| say!(locale, "column-guesses"))))?;
    let (mut answers, mut guesses) = (pack.in_order(0), dictionary.into_iter().flat_map(|list| list.entries()));
    loop {
        let (answer, guess) =
            (answers.next(), guesses.next().map(|guess| language.lower_case(&guess.to_ascii_uppercase())));
        let cells = [answer.as_ref().map(|it| it.listed(language)), answer.and_then(|it| it.clue), guess];
        let Some(last) = cells.iter().rposition(Option::is_some) else { return Ok(file.into_inner()?) };
        file.write_record(cells.iter().take(last + 1).map(|cell| as_text(cell.as_deref().unwrap_or_default())))?;
    }
}

/// The lines `word = clue`, to edit in a form.
pub fn pack_lines(pack: &Pack, locale: Locale) -> impl Iterator<Item = String> {
    let line = |entry: PackWord| match (entry.listed(pack.alphabet.language), entry.clue) {
        (word, Some(clue)) => format!("{word} = {clue}"),
        // The sign keeps a phrase's own colon or dash from being taken for it.
        (word, None) if !is_word(&entry.word.replace([' ', '\''], "")) || word.contains('(') => format!("{word} ="),
        (word, None) => word,
    };
    [headings(pack, locale).join(" = ")].into_iter().chain(pack.in_order(0).map(line))
}

/// The pack's further guesses as a file of them, if it has any.
pub fn pack_guesses(pack: &Pack) -> Option<String> {
    let guesses = pack.dictionary.as_ref().map(WordList::text).filter(|guesses| !guesses.is_empty())?;
    let [heading, _] = headings(pack, Locale::En);
    Some(format!("{BYTE_ORDER_MARK}{heading}\n{}", guesses.to_ascii_uppercase()))
}
