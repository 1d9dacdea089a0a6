//! A file's lines, and which of them are comments or headings.

use super::table::words;

/// How many lines a reader looks at to recognise a file.
const LINES_SAMPLED: usize = 200;
/// A sampled line is cut off at this size, because a whole file may be one line.
const MOST_SAMPLED_BYTES: usize = 4096;
/// With a number after it, one of these starts a heading.
const SECTIONS: &str = "unit week lesson chapter level list section module unidad semana lección unidade lição unité \
    semaine leçon lektion woche kapitel unità lezione урок ünite lekcja vecka";
const RULE_MARKS: [char; 6] = ['-', '=', '*', '~', '_', '—'];

/// The lines that are not blank, trimmed, each with its number from 1.
pub fn numbered(text: &str) -> impl Iterator<Item = (u32, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

pub fn sample(text: &str) -> Vec<&str> {
    let lines = numbered(text).map(|(_, line)| line).filter(|line| !is_remark(line)).take(LINES_SAMPLED);
    lines.filter_map(|line| line.get(..line.floor_char_boundary(MOST_SAMPLED_BYTES))).collect()
}

/// A comment, a Markdown heading, fence or rule, or one of Anki's settings, such as `#html:false`.
pub fn is_remark(line: &str) -> bool {
    let is_setting = |(name, _): (&str, &str)| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b' ');
    let is_comment =
        |rest: &str| rest.trim_start_matches('#').starts_with(' ') || rest.split_once(':').is_some_and(is_setting);
    line.starts_with("```") || line.starts_with("//") || is_rule(line) || line.strip_prefix('#').is_some_and(is_comment)
}

fn is_rule(line: &str) -> bool {
    line.len() > 2 && line.trim_start_matches(RULE_MARKS).is_empty()
}

/// Whether a line has a mark that may part a word from its clue.
pub fn has_separator(line: &str) -> bool {
    line.trim_end_matches(':').contains([',', ';', '\t', '|', ':', '='])
        || [" - ", " – ", " — "].iter().any(|mark| line.contains(mark))
}

/// Whether a line is marked as a heading, like `[Birds]`, `== Birds ==`, `Birds:` or `Unit 2: Birds`.
pub fn is_heading(line: &str) -> bool {
    let line = own_text(line);
    let in_brackets = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let is_ruled = ["==", "--", "~~", "***"].iter().any(|mark| line.starts_with(mark) && line.ends_with(mark));
    in_brackets.is_some_and(|inside| !inside.contains(['[', ']', '\t']))
        || is_ruled
        || is_section(line)
        || (line.trim_end_matches('*').ends_with(':') && !has_separator(line.trim_end_matches('*')))
}

fn is_section(line: &str) -> bool {
    let words = || line.split(' ').take(3);
    let is_named = |(name, number): (&str, &str)| {
        number.trim_end_matches([':', '.']).parse::<u16>().is_ok()
            && SECTIONS.split(' ').any(|it| it == name.to_lowercase())
    };
    !line.contains(['\t', ',', ';'])
        && words().zip(words().skip(1)).any(is_named)
        && line.starts_with(char::is_uppercase)
}

/// A line without the empty cells that a spreadsheet pads it with, or a worksheet's blank to fill in.
fn own_text(line: &str) -> &str {
    line.trim_end_matches([',', ';', '\t', ' ', '_'])
}

/// `text` with its comments and headings as blank lines and without Markdown's bold, and the lines of the headings.
pub fn without_headings(text: String) -> (String, Vec<u32>) {
    let style = heading_style(&text);
    let (mut rest, mut headings) = (String::with_capacity(text.len()), Vec::new());
    let (mut lines, mut is_in_quotes, mut follows_blank) = ((1..).zip(text.lines()).peekable(), false, true);
    while let Some((number, raw)) = lines.next() {
        let line = raw.trim();
        let is_underlined =
            follows_blank && lines.peek().is_some_and(|(_, next)| is_rule(next.trim())) && !has_separator(line);
        follows_blank = own_text(line).is_empty();
        if !is_in_quotes
            && !follows_blank
            && !is_remark(line)
            && (is_heading(line) || is_underlined || style.is_some_and(|it| it == Style::of(line)))
        {
            headings.push(number);
        } else if is_in_quotes || !is_remark(line) {
            // A quoted cell may go on for several lines, and none of them is a heading.
            let opens = || raw.split([',', ';', '\t', '|']).any(|cell| cell.starts_with('"'));
            is_in_quotes ^= raw.matches('"').count() % 2 == 1 && (is_in_quotes || opens());
            let opens_bold = |word: &str| word.strip_prefix("**").is_some_and(|it| it.starts_with(char::is_alphabetic));
            let is_bold = raw.split(' ').any(opens_bold);
            if is_bold { rest.extend(raw.split("**")) } else { rest.push_str(raw) }
        }
        rest.push('\n');
    }
    (rest, headings)
}

/// From least to most striking.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Style {
    Small,
    Capitalised,
    Capitals,
    Bold,
}

impl Style {
    fn of(line: &str) -> Self {
        match own_text(line) {
            bold if bold.starts_with("**") && bold.ends_with("**") => Self::Bold,
            line if !line.starts_with(char::is_uppercase) => Self::Small,
            line if line.contains(char::is_lowercase) => Self::Capitalised,
            _ => Self::Capitals,
        }
    }
}

/// The style of the first line, if it stands out from the entries and is used only at the start of each group.
fn heading_style(text: &str) -> Option<Style> {
    let mut lines = numbered(text).filter(|(_, line)| !own_text(line).is_empty() && !is_remark(line));
    let (mut before, first) = lines.next()?;
    let style = Some(Style::of(first)).filter(|&style| style > Style::Small && !has_separator(own_text(first)))?;
    let (mut headings, mut entries, mut has_group) = (1, 0, false);
    for (number, line) in lines {
        let follows_blank = number > std::mem::replace(&mut before, number) + 1;
        if Style::of(line) < style {
            (entries, has_group) = (entries + 1, has_group || !follows_blank);
        } else if follows_blank && Style::of(line) == style && !has_separator(own_text(line)) && words(line) <= 6 {
            headings += 1;
        } else {
            return None;
        }
    }
    (headings > 1 && entries > headings && has_group).then_some(style)
}
