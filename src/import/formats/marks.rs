//! Finds the mark that parts a line's cells, or its word from its clue.

use std::iter;

use super::Syntax;
use super::layouts::{GAP, Layout};
use crate::import::fit::{most, nearly_all};
use crate::import::header::are_headings;
use crate::import::labels::{is_grammar, unnumbered, words_to_guess};
use crate::import::lines::{Line, is_heading, is_remark, numbered};
use crate::import::table::{Table, clean, is_capitalised, without_markup, words};
use crate::words::{LONGEST_PHRASE, Language, WORD_LENGTHS, is_note};

pub const SEPARATORS: [u8; 4] = *b"\t;,|";
/// The separators, and what people type between a word and its clue but seldom inside either.
const MARKS: [&str; 17] =
    ["\t", ";", ",", "|", " - ", " – ", " — ", "--", "->", "=>", "→", "=", ":", "...", "…", " (", GAP];
const HEADER_LINES: usize = 8;

fn syntax(mark: &str) -> Syntax {
    match *mark.as_bytes() {
        [separator] if SEPARATORS.contains(&separator) => Syntax::Delimited { separator },
        _ if mark == GAP => Syntax::Layout(Layout::Aligned),
        _ => Syntax::Pairs(mark.to_owned()),
    }
}

/// The syntax of a header such as `word;clue`, if the lines below it use the same mark.
pub fn of_header(lines: &[Line<'_>]) -> Option<Syntax> {
    lines.iter().take(HEADER_LINES).enumerate().find_map(|(at, (_, header))| {
        let is_used = |mark: &str| mark == "=" || lines.iter().skip(at + 1).any(|(_, line)| line.contains(mark));
        let marks = MARKS.into_iter().chain(["-", "–", "/"]);
        marks.into_iter().find(|mark| are_headings(header.split(mark)) && is_used(mark)).map(syntax)
    })
}

/// There is at least one.
pub fn likely(lines: &[Line<'_>]) -> Vec<Syntax> {
    // The semicolon of `&nbsp;` separates nothing.
    let plain = Vec::from_iter(lines.iter().map(|(_, line)| without_markup(line)));
    let lines = Vec::from_iter(plain.iter().map(|line| unnumbered(line)));
    let firsts = Vec::from_iter(lines.iter().filter_map(|line| first_mark(line)));
    let votes = |mark: &&str| firsts.iter().filter(|(_, its, _)| its == mark).count();
    let Some(mark) = MARKS.into_iter().rev().max_by_key(votes).filter(|mark| votes(mark) > 0) else {
        return loose_mark(&lines).into_iter().chain([Syntax::LINES]).collect();
    };
    let marked = Vec::from_iter(firsts.iter().filter(|(_, its, _)| *its == mark));
    // A spreadsheet puts no space after its separator.
    let is_typed = mark != "\t" && nearly_all(&marked, |(.., rest)| mark.len() > 1 || rest.starts_with(' '));
    let is_short_phrase =
        |front: &str, rest: &str| words_to_guess(front) > 1 && front.len() + rest.len() < LONGEST_PHRASE;
    let unmarked = Vec::from_iter(lines.iter().filter(|line| first_mark(line).is_none()));
    if marked.len() <= unmarked.len() {
        let are_sayings = is_typed && most(&unmarked, |line| words(line) > 2);
        let is_plain =
            matches!(syntax(mark), Syntax::Delimited { .. }) && !(is_typed && most(&unmarked, |it| words(it) > 1));
        let others = loose_mark(&lines).into_iter().chain((!are_sayings).then(|| syntax(mark)));
        return others.chain((!is_plain).then_some(Syntax::LINES)).collect();
    }
    // The comma of `big, large - grande` comes first, and is not the mark.
    let is_rival =
        |rival: &&str| mark == "," && is_typed && !", (".contains(rival) && most(&lines, |it| it.contains(rival));
    let is_punctuation = is_typed && ",;:...…".contains(mark);
    let may_be_phrases = is_punctuation && most(&marked, |(front, _, rest)| is_short_phrase(front, rest));
    iter::once(mark)
        .chain(MARKS.into_iter().filter(is_rival))
        .map(syntax)
        .chain(may_be_phrases.then_some(Syntax::LINES))
        .collect()
}

/// What is before the line's first mark, the mark, and what follows. A mark in quotes or in a grammar note is none.
pub fn first_mark(line: &str) -> Option<(&str, &'static str, &str)> {
    let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).unwrap_or(0);
    let parts = |mark: &'static str| {
        let places = line.match_indices(mark).map(|(at, _)| at).filter(|&at| at > quoted);
        let mut parts = places.filter_map(|at| Some((line.get(..at)?, mark, line.get(at + mark.len()..)?)));
        parts.find(|&(front, mark, rest)| parts_cells(front, mark, rest))
    };
    let of_a_spreadsheet =
        || parts("\t").or(parts(";").filter(|(front, _, rest)| !rest.starts_with(' ') && front.contains(", ")));
    of_a_spreadsheet().or_else(|| {
        MARKS.into_iter().filter_map(parts).min_by_key(|(front, mark, rest)| {
            // Spaces before another mark only line it up.
            (*mark == GAP && !rest.trim_start().starts_with(char::is_alphanumeric), front.len())
        })
    })
}

fn parts_cells(front: &str, mark: &str, rest: &str) -> bool {
    let note = MARKS.iter().filter_map(|next| rest.split(next).next()).min_by_key(|note| note.len()).unwrap_or(rest);
    let is_in_brackets = front.rfind(['(', '[']) > front.rfind([')', ']']);
    match mark {
        "\t" | ";" | "|" => true,
        _ if is_in_brackets || !rest.contains(char::is_alphanumeric) => false,
        "," => !is_note(front, mark, note),
        " (" => rest
            .strip_suffix(')')
            .is_some_and(|clue| !clue.contains(" (") && !is_note(front, "(", clue) && !is_grammar(rest)),
        _ => front.contains(char::is_alphabetic),
    }
}

/// A mark that most lines have, but that may as well be part of an entry: any symbol, or only a space.
fn loose_mark(lines: &[&str]) -> Option<Syntax> {
    let is_symbol =
        |it: char| !it.is_alphanumeric() && !" '’`()[]¿?¡!\"&\u{FFFD}".contains(it) && !crate::words::is_letter(it);
    let parts = |line: &str, mark: &str| {
        line.split_once(mark).is_some_and(|(front, rest)| {
            [front, rest].iter().all(|side| side.contains(char::is_alphabetic))
                && !is_note(front, mark, rest)
                && !front.ends_with([',', '('])
        })
    };
    let mut symbols =
        lines.iter().take(HEADER_LINES).flat_map(|line| line.matches(is_symbol).take(4)).filter(|&it| it != ",");
    let symbol = symbols.find(|mark| most(lines, |line| parts(line, mark)));
    symbol.or(are_parted_by_a_space(lines).then_some(" ")).map(|mark| Syntax::Pairs(mark.to_owned()))
}

/// Whether each line is like `gato cat`, in two languages, or a word and then a definition that is too long to play.
fn are_parted_by_a_space(lines: &[&str]) -> bool {
    let (fronts, backs): (Vec<&str>, Vec<&str>) = lines.iter().filter_map(|line| line.split_once(' ')).unzip();
    let starts_with_a_word = |line: &&str| {
        line.split_once(' ').is_some_and(|(front, _)| front.chars().count() >= *WORD_LENGTHS.start())
            && words_to_guess(line) > 1
    };
    let are_translations = || {
        most(&backs, |back| words_to_guess(back) == 1 && !is_capitalised(back))
            && Language::detect(&fronts) != Language::detect(&backs)
    };
    let are_long =
        most(lines, |line| line.chars().count() > LONGEST_PHRASE) && !most(lines, |line| line.ends_with('?'));
    lines.len() > 2 && nearly_all(lines, starts_with_a_word) && (are_long || are_translations())
}

/// Parts each line at `mark`, or if it has none at any other mark that is typed for a clue.
pub fn split(text: &str, mark: &str, table: &mut Table) {
    for (number, line) in numbered(text) {
        let entry = unnumbered(line);
        let other = || first_mark(entry).filter(|(_, other, _)| ![",", ";"].contains(other));
        let parts = entry.split_once(mark).map(|(front, rest)| (front, mark, rest)).or_else(other);
        match parts.filter(|_| !is_remark(line) && !is_heading(line)) {
            _ if table.is_full() => break,
            Some((front, mark, rest)) => table.push(number, sides(front, mark, rest)),
            None => table.push(number, [clean(line.trim_end_matches([',', ';']))]),
        }
    }
}

/// A card's two cells, without what is left of the mark between them.
pub fn sides(front: &str, mark: &str, rest: &str) -> [String; 2] {
    let is_leader =
        |it: char| it == ' ' || (mark.contains(it) && it != '(') || (mark.contains(['.', '…']) && ".…".contains(it));
    let rest = rest.trim_end().strip_suffix(')').filter(|_| mark == " (").unwrap_or(rest);
    // A dash with a space after it has been typed to part them, so another dash is the clue's own.
    let clue = if mark.ends_with(' ') { rest } else { rest.trim_start_matches(|it| it != ' ' && is_leader(it)) };
    [
        front.trim_end_matches(|it: char| is_leader(it) || (it == '-' && mark.contains('>'))),
        clue.trim_start_matches('>'),
    ]
    .map(clean)
}
