//! Files that are text, but hold much besides a list.

use crate::import::Format;
use crate::import::lines::sample;

const PAGE_TAGS: [&str; 9] = ["!doctype", "html", "head", "meta", "body", "ul", "ol", "dl", "table"];

/// Web pages and XML. They are refused, because nothing tells a page's words from its menus.
pub fn web_page(text: &str) -> Option<Format> {
    let tag = text.trim_start().strip_prefix('<')?.split(['>', ' ', '\n']).next()?;
    let is_page = PAGE_TAGS.iter().any(|opening| tag.eq_ignore_ascii_case(opening));
    if tag == "?xml" { Some(Format::Xml) } else { is_page.then_some(Format::WebPage) }
}

/// The last two begin the rules in a spelling dictionary's `.aff` file.
const OPENINGS: [&str; 7] = ["<?php", "#!/", "#include", "export default", "INSERT INTO", "SFX ", "PFX "];

/// Source code, such as `const words = ['otter', 'heron']`. It is refused, because its other strings are not words.
pub fn code(text: &str) -> Option<Format> {
    let opens =
        |line: &str| OPENINGS.iter().any(|opening| line.starts_with(opening)) && !line.ends_with(char::is_lowercase);
    let is_one_array =
        text.trim().strip_prefix('[').and_then(|rest| rest.split_once(']')).is_some_and(|(_, rest)| rest.is_empty());
    let is_code = is_one_array || sample(text).into_iter().any(|(_, line)| opens(line) || assigns_an_array(line));
    is_code.then_some(Format::Code)
}

/// Whether `line` is like `words = [`, `WORDS = ("otter"` or `let words = vec!["otter"`.
fn assigns_an_array(line: &str) -> bool {
    let is_name = |character: char| character.is_ascii_alphanumeric() || "_.:!&@<>".contains(character);
    let Some((name, value)) = line.split_once('=').or_else(|| line.split_once("<-")) else { return false };
    let from_bracket = value.trim_start().trim_start_matches("new ").trim_start_matches(is_name);
    let items = from_bracket.strip_prefix(['[', '{', '(']).map(|rest| {
        let after_type = rest.strip_prefix(']').map_or(rest, |rest| rest.trim_start_matches(is_name));
        after_type.trim_start_matches(['[', '{', '(', ' '])
    });
    // In a line of cells, the code is only a clue.
    !name.contains(['\t', ',', '"'])
        && !name.contains(" - ")
        && items.is_some_and(|items| items.is_empty() || items.starts_with(['"', '\'']))
}
