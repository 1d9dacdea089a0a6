//! Finds the mark that parts a line's cells, or its word from its clue.

use super::Syntax;
use crate::import::{Line, TOP_ROWS, Table, are_headings, clean, is_grammar, is_heading, is_remark, most};
use crate::import::{
    after_label, is_capitalised, is_number, is_section, nearly_all, numbered, unnumbered, without_markup, words,
    words_to_guess,
};
use crate::words::{LONGEST_PHRASE, Language, is_letter, is_note, is_word};

/// Between columns that are lined up with spaces.
const GAP: &str = "  ";
pub const SEPARATORS: [u8; 4] = *b"\t;,|";
/// The separators, and what people type between a word and its clue but seldom inside either. The last four end a
/// question, or a word's part of speech or pronunciation.
pub const MARKS: [&str; 23] = [
    "\t", ";", ",", "|", " - ", " – ", " — ", "- ", "--", "->", "=>", "→", "=", ":", "...", ". . ", "…", " (", GAP,
    "? ", ") ", "] ", "/ ",
];

fn syntax(mark: &str) -> Syntax {
    match *mark.as_bytes() {
        [separator] if SEPARATORS.contains(&separator) => Syntax::Delimited(separator),
        _ => Syntax::Pairs(mark.to_owned()),
    }
}

/// The syntax of a header such as `word;clue`, if the lines below use the same mark. A pack that is edited need not.
pub fn of_header(lines: &[Line<'_>]) -> Option<Syntax> {
    lines.iter().take(TOP_ROWS).enumerate().find_map(|(at, (_, header))| {
        let is_used = |mark: &str| mark == "=" || lines.iter().skip(at + 1).any(|(_, line)| line.contains(mark));
        MARKS.into_iter().chain(["-", "–", "/"]).find(|it| are_headings(header.split(it)) && is_used(it)).map(syntax)
    })
}

/// There is at least one.
pub fn likely(lines: &[Line<'_>]) -> Vec<Syntax> {
    // The semicolon of `&nbsp;` separates nothing.
    let plain = Vec::from_iter(lines.iter().map(|(_, line)| without_markup(line)));
    let lines = Vec::from_iter(plain.iter().map(|line| unnumbered(line)));
    let mut marked = Vec::from_iter(lines.iter().filter_map(|line| first_mark(line)));
    let votes = |mark: &&str| marked.iter().filter(|(_, its, _)| its == mark).count();
    let mark = MARKS.into_iter().rev().max_by_key(votes).unwrap_or_default();
    let (is_usual, is_absent) = (marked.len() * 2 > lines.len(), marked.is_empty());
    marked.retain(|(_, its, _)| *its == mark);
    // A spreadsheet puts no space after its separator.
    let is_typed = mark != "\t" && nearly_all(&marked, |(.., rest)| mark.len() > 1 || rest.starts_with(' '));
    // `Mission: Impossible` is a title too, if other lines have no mark.
    let is_title =
        |front: &str, rest: &str| marked.len() < lines.len() && is_capitalised(front) && is_capitalised(rest.trim());
    let is_phrase = |&(front, _, rest): &(&str, &str, &str)| {
        (words_to_guess(front) > 1 || is_title(front, rest)) && front.len() + rest.len() < LONGEST_PHRASE
    };
    let may_be_lines = match is_usual {
        true => is_typed && ",;:...…".contains(mark) && most(&marked, is_phrase),
        false => is_absent || is_typed || !"\t;,|".contains(mark),
    };
    let is_punctuation = !is_usual && is_typed && nearly_all(&lines, |line| words(line) > 2);
    // The comma of `big, large - grande` comes first, and is not the mark.
    let has = |line: &str, rival: &str| line.contains(rival) && (rival != " (" || line.ends_with(')'));
    let is_rival =
        |it: &&str| is_typed && mark == "," && ![",", "- "].contains(it) && most(&lines, |line| has(line, it));
    let loose = (!is_usual).then(|| loose_mark(&lines)).flatten();
    let marks = loose.into_iter().chain((!is_absent && !is_punctuation).then_some(mark));
    marks.chain(MARKS.into_iter().filter(is_rival)).map(syntax).chain(may_be_lines.then_some(Syntax::LINES)).collect()
}

/// What is before the line's first mark, the mark, and what follows. A mark in quotes or in a grammar note is none.
pub fn first_mark(line: &str) -> Option<(&str, &'static str, &str)> {
    let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).unwrap_or(0);
    let parts = |mark: &'static str| {
        let places = line.match_indices(mark).map(|(at, _)| at).filter(|&at| at > quoted).take(TOP_ROWS);
        let mut parts = places.filter_map(|at| Some((line.get(..at)?, mark, line.get(at + mark.len()..)?)));
        parts.find(|&(front, mark, rest)| parts_cells(front, mark, rest))
    };
    let by_a_spreadsheet = parts(";").filter(|(front, _, rest)| front.contains(", ") && !rest.starts_with(' '));
    let first = MARKS.into_iter().filter_map(parts).min_by_key(|(front, ..)| front.len());
    let is_in_a_sentence = first.is_some_and(|(_, mark, rest)| ",:".contains(mark) && rest.starts_with(' '));
    parts("\t").or(by_a_spreadsheet).or(parts("? ").filter(|_| is_in_a_sentence)).or(first)
}

fn parts_cells(front: &str, mark: &str, rest: &str) -> bool {
    let note = || MARKS.iter().filter_map(|next| rest.split(next).next()).min_by_key(|note| note.len()).unwrap_or(rest);
    let is_clue = |inside: &str| !inside.contains(" (") && !is_note(front, "(", inside) && !is_grammar(rest);
    match mark {
        "\t" | ";" | "|" => true,
        "? " | ") " | "] " | "/ " if !rest.starts_with(|it: char| it.is_alphanumeric() || it == '"') => false,
        ") " => front.rsplit_once(" (").is_some_and(|(_, it)| is_grammar(&format!("({it})")) || is_number(it)),
        "] " | "/ " => front.rsplit_once(if mark == "] " { " [" } else { " /" }).is_some_and(|it| !it.1.is_empty()),
        "," if is_number(front) && rest.starts_with("000") => false,
        _ if front.rfind(['(', '[']) > front.rfind([')', ']']) || !rest.contains(char::is_alphanumeric) => false,
        "," => rest.starts_with(is_letter) || !is_note(front, mark, note()),
        " (" => rest.strip_suffix(')').is_some_and(is_clue),
        // Spaces before another mark only line it up.
        GAP if rest.split_whitespace().next().is_some_and(|it| MARKS.iter().any(|mark| mark.trim() == it)) => false,
        _ => front.contains(char::is_alphabetic),
    }
}

/// A mark that most lines have, but that may as well be part of an entry: any symbol, or only a space.
fn loose_mark<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let is_symbol = |it: char| !it.is_numeric() && !is_letter(it) && !" ,'’`()[]¿?¡!\"&\u{FFFD}".contains(it);
    let sides = |mark: &str| Vec::from_iter(lines.iter().filter_map(|line| line.split_once(mark)));
    let is_pair = |front: &str, mark: &str, rest: &str| {
        front.matches(is_letter).count() > 1
            && rest.contains(is_letter)
            && !is_note(front, mark, rest)
            && !front.ends_with(", ")
    };
    let mut symbols = lines.iter().take(TOP_ROWS).flat_map(|line| line.matches(is_symbol).take(4));
    let symbol =
        symbols.find(|mark| sides(mark).iter().filter(|it| is_pair(it.0, mark, it.1)).count() * 2 > lines.len());
    // `gato cat` is in two languages, and a word with its definition is too long for a phrase.
    let (fronts, backs): (Vec<&str>, Vec<&str>) = sides(" ").into_iter().unzip();
    let are_words = most(&backs, |back| is_word(back) && back.starts_with(char::is_lowercase));
    let are_long = most(lines, |line| line.chars().count() > LONGEST_PHRASE && !line.ends_with('?'));
    let is_space =
        lines.len() > 2 && nearly_all(lines, |it| words_to_guess(it) > 1) && nearly_all(&fronts, |it| is_word(it));
    symbol
        .or((is_space && (are_long || are_words && Language::detect(&fronts) != Language::detect(&backs)))
            .then_some(" "))
}

/// Parts each line at `mark`, or if it has none at any other mark that is typed for a clue.
pub fn split(text: &str, mark: &str, table: &mut Table) {
    let mut lines = numbered(text);
    while let Some((number, line)) = lines.next().filter(|_| !table.is_full()) {
        let other = || first_mark(unnumbered(line)).filter(|(_, other, _)| !",;".contains(other) && !is_section(line));
        let entry = unnumbered(line);
        // In `ice cream мороженое`, the space that counts is the one where the script changes.
        let is_latin = |text: &str| text.starts_with(|first: char| first < 'Ͱ');
        let mut places = entry
            .match_indices(mark)
            .filter_map(|(at, _)| Some((entry.get(..at)?, mark, entry.get(at + mark.len()..)?)));
        let change =
            places.clone().take_while(|_| mark == " ").find(|(front, _, rest)| is_latin(front) != is_latin(rest));
        let parts = change.or(places.next()).or_else(other);
        match parts.filter(|_| !is_remark(line) && !is_heading(line)) {
            Some((_, GAP, _)) if mark == GAP => {
                table.push(number, line.split(GAP).map(clean).filter(|cell| !cell.is_empty()))
            }
            Some((front, mark, rest)) => table.push(number, sides(front, mark, rest)),
            None => table.push(number, [clean(line.trim_end_matches([',', ';']))]),
        }
    }
}

/// A card's two cells, without labels such as `Answer:`, or the rest of a long mark such as `.......` or `-->`.
pub fn sides(front: &str, mark: &str, rest: &str) -> [String; 2] {
    let clue = match mark {
        " (" => rest.trim_end().strip_suffix(')').unwrap_or(rest),
        "..." | ". . " | "…" => rest.trim_start_matches(['.', '…', ' ']),
        _ => rest.trim_start_matches(|it| !mark.ends_with(' ') && (mark.contains(it) || it == '>')),
    };
    let closer = mark.strip_suffix(' ').filter(|closer| "?)]/".contains(closer)).unwrap_or_default();
    [&[front, closer].concat(), clue].map(|side| clean(after_label(side)))
}
