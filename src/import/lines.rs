//! A file's lines, which of them are marked as comments or headings, and how to weigh what they show.

use super::is_capitalised;

/// How many lines are looked at to tell how a file is laid out.
const LINES_SAMPLED: usize = 2000;
/// A sampled line is cut off at this size, because a whole file may be one line.
const MOST_SAMPLED_BYTES: usize = 1024;
/// With a number after it, one of these may start a heading.
const SECTIONS: &str = "unit week year round lesson chapter level list section module unidad semana lección tema unidade lição \
    unité semaine leçon chapitre lektion woche kapitel einheit unità lezione les hoofdstuk урок тема ünite ders lekcja \
    rozdział vecka";
const RULE_MARKS: [char; 6] = ['-', '=', '*', '~', '_', '—'];

/// A line's number from 1, and its text.
pub type Line<'a> = (u32, &'a str);

/// The lines that are not blank, trimmed.
pub fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The first lines that are not comments, without the empty cells that a spreadsheet pads them with.
pub fn sample(text: &str) -> Vec<Line<'_>> {
    let lines = numbered(text).filter_map(|(number, line)| {
        let start = line.get(..line.floor_char_boundary(MOST_SAMPLED_BYTES))?.trim_end_matches([',', ';', '\t', ' ']);
        (!start.is_empty() && !is_remark(start)).then_some((number, start))
    });
    lines.take(LINES_SAMPLED).collect()
}

/// A comment, a Markdown heading, fence or rule, Excel's `sep=;`, or one of Anki's settings, such as `#html:false`.
pub fn is_remark(line: &str) -> bool {
    let is_setting = |(name, _): (&str, &str)| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b' ');
    let is_comment =
        |rest: &str| rest.trim_start_matches('#').starts_with(' ') || rest.split_once(':').is_some_and(is_setting);
    let is_fence = line.starts_with("```") || line.starts_with("//") || (line.starts_with("sep=") && line.len() < 6);
    is_fence || is_rule(line) || line.strip_prefix('#').is_some_and(is_comment)
}

/// A line such as `-----`, or the `|---|:-:|` under a Markdown table's header.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = |character: char| RULE_MARKS.contains(&character) || "|:+ \t".contains(character);
    line.len() > 2 && line.chars().all(is_drawn) && line.contains(RULE_MARKS)
}

/// Whether a line is marked as a heading, like `[Birds]`, `== Birds ==`, `Birds:` or a worksheet's `Name: ____`.
pub fn is_heading(line: &str) -> bool {
    let line = line.trim_end_matches([' ', '_']);
    let in_brackets = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let is_ruled = ["==", "--", "~~", "***"].iter().any(|mark| line.starts_with(mark) && line.ends_with(mark));
    let before_colon = line.trim_end_matches('*').strip_suffix(':');
    is_ruled
        || in_brackets.is_some_and(|inside| !inside.contains(['[', ']', '\t']))
        || before_colon.is_some_and(|heading| !heading.contains(['\t', ';', '=']) && !heading.contains(" - "))
}

/// Whether a line is like `Unit 2: Birds`. So is `Level 42`, which is a band.
pub fn is_section(line: &str) -> bool {
    let words = || line.split(' ').take(3);
    let is_named = |(name, number): (&str, &str)| {
        number.trim_end_matches([':', '.']).parse::<u16>().is_ok()
            && SECTIONS.split(' ').any(|it| it == name.to_lowercase())
    };
    is_capitalised(line) && !line.contains(['\t', ',', ';', '=']) && words().zip(words().skip(1)).any(is_named)
}

/// How well an explanation fits. What is only `Possible` is tried both ways, and asked about if that changes the pack.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Unlikely,
    Possible,
    Plain,
}

impl Fit {
    pub fn new(is_possible: bool, is_plain: bool) -> Self {
        let if_possible = if is_plain { Self::Plain } else { Self::Possible };
        if is_possible { if_possible } else { Self::Unlikely }
    }
}

/// Whether over half of `items` pass the test.
pub fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}

/// Whether there are `items`, and nine in ten pass the test.
pub fn nearly_all<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    !items.is_empty() && items.iter().filter(|item| test(item)).count() * 10 >= items.len() * 9
}
