//! Files that are text, but hold much besides a list.

use crate::import::{Format, Line};

const PAGE_TAGS: [&str; 9] = ["!doctype", "html", "head", "meta", "body", "ul", "ol", "dl", "table"];
/// The last two begin the rules in a spelling dictionary's `.aff` file.
const OPENINGS: [&str; 7] = ["<?php", "#!/", "#include", "export default", "INSERT INTO", "SFX ", "PFX "];

/// Nothing tells a web page's words from its menus, or those of `const words = ['otter']` from other strings.
pub fn format(text: &str, lines: &[Line<'_>]) -> Option<Format> {
    let opens = |line: &str| OPENINGS.iter().any(|it| line.starts_with(it)) && !line.ends_with(char::is_lowercase);
    let is_one_array =
        text.trim().strip_prefix('[').and_then(|rest| rest.split_once(']')).is_some_and(|it| it.1.is_empty());
    match text.trim_start().strip_prefix('<').and_then(|rest| rest.split(['>', ' ', '\n']).next()) {
        Some("?xml") => Some(Format::Xml),
        Some(tag) if PAGE_TAGS.iter().any(|opening| tag.eq_ignore_ascii_case(opening)) => Some(Format::WebPage),
        _ => (is_one_array || lines.iter().any(|(_, it)| opens(it) || assigns_an_array(it))).then_some(Format::Code),
    }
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
