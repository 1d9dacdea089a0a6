//! How a cell is cleaned of markup and quotes, and what it holds.

use std::borrow::Cow;

use html5gum::{Token, Tokenizer};

use crate::words::tidy;

/// A cell is cut off at this size to bound memory use. No word or clue that is kept comes near it.
pub const MOST_CELL_BYTES: usize = 8192;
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
    let is_grouped = digits.bytes().all(|byte| byte.is_ascii_digit() || b".,' ".contains(&byte));
    digits.starts_with(|it: char| it.is_ascii_digit() || it == '.') && (is_grouped || digits.parse::<f64>().is_ok())
}

pub fn words(text: &str) -> usize {
    text.split(' ').filter(|word| !word.is_empty()).count()
}

pub fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}
