//! The lists that are not one row to a line with one mark between its cells.

use std::collections::HashSet;

use super::marks::{first_mark, sides};
use crate::import::fit::{Fit, most, nearly_all};
use crate::import::labels::{is_part_of_speech, unnumbered, words_to_guess};
use crate::import::lines::{Line, is_heading, is_remark, numbered};
use crate::import::table::{MOST_COLUMNS, Table, clean, is_capitalised, is_number, words};
use crate::words::{LONGEST_PHRASE, Language, WORD_LENGTHS, is_letter};

pub const GAP: &str = "  ";
/// The first three are the commas of Arabic, Japanese and Chinese.
const BETWEEN_WORDS: [&str; 7] = ["،", "、", "，", " / ", " • ", " · ", " "];
const BETWEEN_CARDS: [char; 3] = [';', '|', ','];
const BETWEEN_SIDES: [&str; 8] = ["\t", ",", " - ", " – ", " — ", ":", "=", " ("];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// Columns that are lined up with spaces.
    Aligned,
    /// A frequency list: `otter 912`, or `1 otter noun 912 0.3%`.
    Counts,
    /// `1. otter   2. heron`
    Numbered,
    /// `Birds: heron, eagle, robin`
    Groups,
    /// A word on one line and its clue on the next.
    TwoLines,
    /// Many words to a line, with this between them.
    Words(&'static str),
    /// `otter,swims well;heron,a tall bird`
    Cards { outer: char, inner: &'static str },
}

impl Layout {
    pub fn fits(numbered: &[Line<'_>]) -> Vec<(Self, Fit)> {
        let lines = Vec::from_iter(numbered.iter().map(|&(_, line)| line));
        let mut fits = vec![
            (Self::Counts, counts(&lines)),
            (Self::Numbered, numbered_runs(&lines)),
            (Self::Groups, groups(&lines)),
            (Self::TwoLines, two_lines(numbered)),
        ];
        fits.extend(BETWEEN_WORDS.map(|mark| (Self::Words(mark), runs_of_words(&lines, mark))));
        // Unless there is only one line, a line's end may end a card or be part of one.
        let mut marks = BETWEEN_CARDS.into_iter().flat_map(|outer| BETWEEN_SIDES.map(|inner| (outer, inner)));
        let cards = marks.find(|&(outer, inner)| are_cards(&lines, outer, inner));
        fits.extend(cards.map(|(outer, inner)| (Self::Cards { outer, inner }, Fit::new(true, lines.len() == 1))));
        fits
    }

    pub fn split(self, text: &str, table: &mut Table) {
        let mut lines = numbered(text).peekable();
        while let Some((number, line)) = lines.next().filter(|_| !table.is_full()) {
            let is_title =
                |mark: &str, next: &Line<'_>| table.len() == 0 && line.split(mark).count() < next.1.split(mark).count();
            match self {
                _ if is_remark(line) || is_heading(line) => table.push(number, [clean(line)]),
                Self::Aligned => table.push(number, line.split(GAP).map(clean).filter(|cell| !cell.is_empty())),
                Self::Counts => table.push(number, [clean(&counted(line).map_or(line.to_owned(), |it| it.join(" ")))]),
                Self::Numbered => {
                    let runs =
                        line.split_inclusive([' ', '\t']).map(|word| if is_counter(word.trim()) { "\n" } else { word });
                    add_each(
                        table,
                        number,
                        String::from_iter(runs).lines().map(|it| it.trim_end_matches([',', ' ', '\t'])),
                    );
                }
                Self::Groups => {
                    let (heading, items) = line.split_at(line.find(':').map_or(0, |colon| colon + 1));
                    add_each(table, number, [heading].into_iter().chain(items.split([',', ';'])));
                }
                Self::TwoLines => {
                    let clue = lines.next_if(|&(next, _)| next == number + 1).map_or("", |(_, clue)| clue);
                    table.push(number, [line, clue].map(clean));
                }
                Self::Words(mark) if lines.peek().is_some_and(|next| is_title(mark, next)) => {
                    table.push(number, [clean(line)])
                }
                Self::Words(mark) => add_each(table, number, line.split(mark)),
                Self::Cards { outer, inner } => {
                    let mut pieces = line.trim_end_matches(outer).split_inclusive(outer).peekable();
                    while let Some(mut card) = pieces.next().filter(|_| !table.is_full()).map(str::to_owned) {
                        // A piece with one side is the rest of the clue before it.
                        card.extend(std::iter::from_fn(|| pieces.next_if(|piece| !piece.contains(inner))));
                        let card = card.trim_end_matches(outer);
                        let (front, back) = card.split_once(inner).unwrap_or((card, ""));
                        table.push(number, sides(front, inner, back));
                    }
                }
            }
        }
    }
}

fn add_each<'a>(table: &mut Table, line: u32, mut entries: impl Iterator<Item = &'a str>) {
    while let Some(entry) = entries.next().filter(|_| !table.is_full()) {
        table.push(line, [clean(entry)]);
    }
}

/// The words of a line that also has numbers before or after them, without a part of speech.
fn counted(line: &str) -> Option<Vec<&str>> {
    let columns = || line.split(' ').filter(|column| !column.is_empty()).take(MOST_COLUMNS);
    let mut words = Vec::from_iter(columns().skip_while(|it| is_number(it)).take_while(|it| !is_number(it)));
    // A number in brackets is a clue, such as a film's year.
    let is_plain = !line.contains([',', ';', '\t', '|', ':', '=', '('])
        || columns().all(|it| is_number(it) && !it.starts_with('(') || it.chars().all(is_letter));
    let numbers = columns().filter(|it| is_number(it)).count();
    let is_counted =
        is_plain && numbers > 0 && numbers + words.len() == columns().count() && first_mark(&words.join(" ")).is_none();
    words.pop_if(|tag| columns().count() == numbers + 2 && is_part_of_speech(tag));
    (is_counted && !words.is_empty()).then_some(words)
}

fn counts(lines: &[&str]) -> Fit {
    // Up to two lines above the first count are a title and a header.
    let above = lines.iter().take(2).take_while(|line| counted(line).is_none() && line.contains(' ')).count();
    let rows = lines.get(above..).unwrap_or_default();
    let is_small = |number: &str| number.trim_end_matches(['.', ')']).parse::<u8>().is_ok_and(|it| it < 100);
    let are_small = rows.iter().flat_map(|line| line.split(' ')).filter(|it| is_number(it)).all(is_small);
    let are_titles =
        rows.iter().filter_map(|line| counted(line)).all(|words| words.iter().any(|it| is_capitalised(it)));
    let are_sequels = are_small && are_titles && rows.iter().any(|line| words(unnumbered(line)) > 2);
    let is_counted = |line: &&str| counted(line).is_some() && counted(unnumbered(line)).is_some();
    Fit::new(rows.len() > 1 && nearly_all(rows, is_counted) && !are_sequels, !are_small && !are_titles)
}

fn is_counter(word: &str) -> bool {
    word.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u16>().is_ok())
}

fn numbered_runs(lines: &[&str]) -> Fit {
    let is_run = |line: &&str| {
        let mut words = line.split_whitespace();
        words.next().is_some_and(is_counter)
            && words.any(is_counter)
            && !line.contains([';', ':', '='])
            && !line.contains(" - ")
    };
    // Numbers that start again on each line count the senses of a clue.
    let restarts = lines.iter().filter(|line| line.split_whitespace().skip(1).any(|word| word == "1.")).count();
    Fit::new(most(lines, is_run) && restarts < 2, true)
}

fn groups(lines: &[&str]) -> Fit {
    let groups = lines.iter().filter_map(|line| first_mark(line));
    let groups = Vec::from_iter(
        groups.filter(|(heading, mark, items)| is_capitalised(heading) && *mark == ":" && !items.contains(':')),
    );
    let items = Vec::from_iter(groups.iter().flat_map(|(.., items)| items.split([',', ';'])));
    // A plural names a group. Otherwise this may as well be a word with its translations.
    let is_plural = |heading: &str| heading.ends_with('s') && Language::En.has_word(&Language::En.fold(heading));
    let is_plain = most(&groups, |(heading, ..)| is_plural(heading)) || groups.len() == 1;
    let is_list = items.len() >= if is_plain { groups.len() + 2 - groups.len().min(2) / 2 } else { groups.len() * 2 };
    Fit::new(
        groups.len() + 1 >= lines.len().max(2) && is_list && most(&items, |item| words_to_guess(item) <= 1),
        is_plain,
    )
}

fn two_lines(lines: &[Line<'_>]) -> Fit {
    let blocks = Vec::from_iter(lines.chunk_by(|above, below| above.0 + 1 == below.0));
    let untitled = blocks.iter().skip(usize::from(blocks.first().is_some_and(|first| first.len() == 1)));
    let pairs = untitled.flat_map(|block| block.chunks(2)).map(|pair| Some((pair.first()?.1, pair.get(1)?.1)));
    let Some(pairs) = pairs.collect::<Option<Vec<(&str, &str)>>>() else { return Fit::Unlikely };
    let is_wordier = |by: usize| move |(word, clue): &(&str, &str)| words_to_guess(clue) >= words_to_guess(word) + by;
    let is_possible = pairs.len() > 1 && pairs.iter().all(|(word, _)| first_mark(unnumbered(word)).is_none());
    // Without a blank line after each pair, words and phrases could alternate by chance.
    match blocks.iter().all(|block| block.len() <= 2) {
        true => Fit::new(is_possible, most(&pairs, is_wordier(1))),
        false => Fit::new(
            is_possible && pairs.len() > 2 && nearly_all(&pairs, is_wordier(1)) && most(&pairs, is_wordier(2)),
            true,
        ),
    }
}

fn runs_of_words(lines: &[&str], mark: &str) -> Fit {
    if mark != " " {
        return Fit::new(
            most(lines, |line| line.split(mark).nth(2).is_some() && line.split(mark).all(|it| words(it) <= 2)),
            true,
        );
    }
    // The first line may be a title, and the last what was left over.
    let has_title = matches!(lines, [first, second, ..] if words(first) < words(second));
    let lines = lines.get(usize::from(has_title)..).unwrap_or_default();
    let full = lines.get(..lines.len().saturating_sub(1).max(1)).unwrap_or_default();
    let all = Vec::from_iter(lines.iter().flat_map(|line| line.split_whitespace()));
    // Sayings and prose have short words, repeats, punctuation, and a capital to start each line.
    let is_listed = |word: &&str| {
        word.chars().count() >= *WORD_LENGTHS.start()
            && word.trim_end_matches('.').chars().all(|it| is_letter(it) || "'’-".contains(it))
    };
    let is_sentence = |line: &&str| is_capitalised(line) && lines.len() > 1;
    let is_list = nearly_all(&all, is_listed)
        && HashSet::<&&str>::from_iter(&all).len() * 10 >= all.len() * 9
        && !lines.iter().any(|line| line.contains(['\t', ',', ';', '|', ':', '=']));
    let are_too_long = full.iter().all(|line| line.chars().count() > LONGEST_PHRASE && words(line) > 4);
    let are_even =
        full.iter().all(|line| words(line) > 2 && Some(words(line)) == lines.first().map(|first| words(first)));
    let are_sentences = lines.iter().all(is_sentence) && !most(&all, |word| is_capitalised(word));
    Fit::new(
        is_list
            && !are_sentences
            && (are_too_long
                || (are_even && all.len() > 5 && (full.len() > 1 || words(lines.first().unwrap_or(&"")) > 4))),
        are_too_long,
    )
}

fn are_cards(lines: &[&str], outer: char, inner: &str) -> bool {
    let pieces = Vec::from_iter(lines.iter().flat_map(|line| line.split(outer)));
    let is_card = |piece: &&&str| piece.split_once(inner).is_some_and(|(front, _)| !front.contains(['"', '&', '<']));
    let cards = pieces.iter().filter(is_card).count();
    // In a file of many lines, a mark with a space after it is a clue's punctuation.
    let is_spaced = lines.len() > 1 && pieces.iter().any(|piece| piece.starts_with(' '));
    cards > lines.len()
        && cards * 4 >= pieces.len() * 3
        && pieces.first().is_some_and(|first| is_card(&first))
        && !is_spaced
}
