//! The lists that are not one row to a line with one mark between its cells.

use std::collections::HashSet;
use std::iter::{from_fn, once};

use super::marks::{MARKS, first_mark, sides};
use crate::import::{Fit, Line, MOST_COLUMNS, Table, clean, is_capitalised, is_heading, is_number, is_part_of_speech};
use crate::import::{after_label, is_remark, most, nearly_all, numbered, unnumbered, words, words_to_guess};
use crate::words::{LONGEST_PHRASE, Language, is_word};

/// The first three are the commas of Arabic, Japanese and Chinese.
const BETWEEN_WORDS: [&str; 6] = ["،", "、", "，", " / ", " • ", " · "];

/// Fewer lines than this with small numbers may be phrases, such as `route 66`.
const FEWEST_COUNTS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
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
    /// The marks between cards and between their sides, as in `otter,swims well;heron,a tall bird`.
    Cards(char, &'static str),
}

impl Layout {
    pub fn fits(numbered: &[Line<'_>]) -> Vec<(Self, Fit)> {
        let lines = &Vec::from_iter(numbered.iter().map(|&(_, line)| line));
        let mut fits = vec![(Self::Counts, counts(lines)), (Self::Numbered, numbered_runs(lines))];
        fits.extend([(Self::Groups, groups(lines)), (Self::TwoLines, two_lines(numbered))]);
        fits.push((Self::Words(" "), runs_of_words(lines)));
        let is_run = |line: &str, mark: &str| line.split(mark).count() > 2 && line.split(mark).all(|it| words(it) <= 2);
        fits.extend(BETWEEN_WORDS.map(|it| (Self::Words(it), Fit::new(most(lines, |line| is_run(line, it)), true))));
        // Unless there is only one line, a line's end may end a card or be part of one.
        let mut marks = [';', '|', ','].into_iter().flat_map(|outer| MARKS.map(|inner| (outer, inner)));
        let cards = marks.find(|&(outer, inner)| are_cards(lines, outer, inner));
        fits.extend(cards.map(|(outer, inner)| (Self::Cards(outer, inner), Fit::new(true, lines.len() == 1))));
        fits
    }

    pub fn split(self, text: &str, table: &mut Table) {
        let mut lines = numbered(text).peekable();
        while let Some((number, line)) = lines.next().filter(|_| !table.is_full()) {
            let is_title = table.len() == 0 && lines.peek().is_some_and(|(_, next)| words(line) < words(next));
            match self {
                _ if is_remark(line) || is_heading(line) => table.push(number, [clean(line)]),
                Self::Counts => table.push(number, [clean(counted(line).as_deref().unwrap_or(line))]),
                Self::Numbered => {
                    let runs = line.split_inclusive([' ', '\t']).map(|word| if is_counter(word) { "\n" } else { word });
                    table.push_each(
                        number,
                        String::from_iter(runs).lines().map(|it| [clean(it.trim().trim_end_matches(','))]),
                    );
                }
                Self::Groups => {
                    let (heading, items) = line.split_at(line.find(':').map_or(0, |colon| colon + 1));
                    table.push_each(number, once(heading).chain(items.split([',', ';'])).map(|it| [clean(it)]));
                }
                Self::TwoLines => {
                    let clue = lines.next_if(|&(next, _)| next == number + 1).map_or("", |(_, clue)| clue);
                    table.push(number, [line, clue].map(|side| clean(after_label(unnumbered(side)))));
                }
                Self::Words(_) if is_title => table.push(number, [clean(line)]),
                Self::Words(mark) => table.push_each(number, line.split(mark).map(|word| [clean(word)])),
                Self::Cards(outer, inner) => {
                    let mut pieces = line.split_inclusive(outer).peekable();
                    let next_card = || {
                        // A piece with one side is the rest of the clue before it.
                        let card: String =
                            once(pieces.next()?).chain(from_fn(|| pieces.next_if(|it| !it.contains(inner)))).collect();
                        let (front, back) = card.trim_end_matches(outer).split_once(inner).unwrap_or((&card, ""));
                        Some(sides(front, inner, back))
                    };
                    table.push_each(number, from_fn(next_card));
                }
            }
        }
    }
}

/// The words of a line that has numbers before or after them, without a part of speech. A film's `(1975)` is a clue.
fn counted(line: &str) -> Option<String> {
    let columns = Vec::from_iter(line.split(' ').filter(|column| !column.is_empty()).take(MOST_COLUMNS));
    let is_count = |column: &&str| is_number(column) && !column.starts_with('(');
    let mut runs = columns.split(is_count).filter(|run| !run.is_empty());
    let entry = match runs.next().filter(|run| run.len() < columns.len() && runs.next().is_none())? {
        [word, tag] if is_part_of_speech(tag) => (*word).to_owned(),
        run => run.join(" "),
    };
    (!entry.contains(['\t', ',', ';', '|', ':', '=', '(']) && !entry.contains(" - ") && !entry.ends_with('-'))
        .then_some(entry)
}

fn counts(lines: &[&str]) -> Fit {
    // Up to two lines above the first count are a title and a header.
    let above = lines.iter().take(2).take_while(|line| counted(line).is_none() && line.contains(' ')).count();
    let rows = Vec::from_iter(lines.iter().skip(above).map(|line| unnumbered(line)));
    let is_small = |word: &str| !is_number(word) || word.parse::<u8>().is_ok_and(|number| number < 100);
    let are_small = rows.iter().all(|line| line.split(' ').all(is_small));
    let are_titles = rows.iter().all(|line| line.split(' ').any(is_capitalised));
    let are_sequels = are_small && are_titles && rows.iter().any(|line| words(line) > 2);
    Fit::new(
        rows.len() > 1 && nearly_all(&rows, |it| counted(it).is_some()) && !are_sequels,
        !are_titles && (!are_small || rows.len() >= FEWEST_COUNTS),
    )
}

fn is_counter(word: &str) -> bool {
    word.trim().strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u16>().is_ok())
}

fn numbered_runs(lines: &[&str]) -> Fit {
    let is_run = |line: &&str| unnumbered(line) != *line && unnumbered(line).split_whitespace().any(is_counter);
    // Numbers after a mark, or that start again on each line, count the senses of a clue.
    let has_senses = |line: &&str| line.contains([';', ':', '=']) || line.contains(" - ") || line.contains(" 1. ");
    Fit::new(most(lines, is_run) && !most(lines, has_senses), true)
}

fn groups(lines: &[&str]) -> Fit {
    let mut groups = Vec::from_iter(lines.iter().filter_map(|line| first_mark(line)));
    groups.retain(|(heading, mark, items)| is_capitalised(heading) && *mark == ":" && !items.contains(':'));
    let items = Vec::from_iter(groups.iter().flat_map(|(.., items)| items.split([',', ';'])));
    // A plural names a group. Otherwise this may as well be a word with its translations.
    let is_plural = |heading: &str| heading.ends_with('s') && Language::En.has_word(&Language::En.fold(heading));
    let is_plain = most(&groups, |(heading, ..)| is_plural(heading)) || (groups.len() == 1 && items.len() > 2);
    let are_lists =
        groups.len() + 1 >= lines.len() && items.len() > if is_plain { groups.len() } else { groups.len() * 3 / 2 };
    Fit::new(are_lists && most(&items, |item| words_to_guess(item) <= 1), is_plain)
}

fn two_lines(lines: &[Line<'_>]) -> Fit {
    let blocks = Vec::from_iter(lines.chunk_by(|above, below| above.0 + 1 == below.0));
    let untitled = blocks.iter().skip(usize::from(blocks.first().is_some_and(|first| first.len() == 1)));
    let pairs = untitled.flat_map(|block| block.chunks(2)).map(|pair| Some((pair.first()?.1, pair.get(1)?.1)));
    let pairs: Vec<(&str, &str)> = pairs.collect::<Option<_>>().unwrap_or_default();
    let is_wordier = |by: usize| move |(word, clue): &(&str, &str)| words_to_guess(clue) >= words_to_guess(word) + by;
    // Without a blank line after each pair, words and phrases could alternate by chance.
    let are_apart = blocks.iter().all(|block| block.len() <= 2);
    let alternate = are_apart || (pairs.len() > 2 && nearly_all(&pairs, is_wordier(1)) && most(&pairs, is_wordier(2)));
    let is_question = |(first, second): &(&str, &str)| {
        (first.ends_with('?') && !second.ends_with('?') && first_mark(after_label(second)).is_none())
            || [first, second].iter().all(|line| after_label(line) != **line)
    };
    if pairs.len() > 1 && nearly_all(&pairs, is_question) {
        return Fit::Plain;
    }
    let are_long = nearly_all(&pairs, is_wordier(2));
    let are_bare = pairs.iter().all(|(word, _)| first_mark(unnumbered(word)).is_none());
    Fit::new(pairs.len() > 1 && alternate && are_bare, (are_apart && most(&pairs, is_wordier(1))) || are_long)
}

/// Lines that are too long for phrases, or all hold as many words. The first may be a title, and the last what was left.
fn runs_of_words(lines: &[&str]) -> Fit {
    let (inner, all) = (lines.get(1..lines.len().max(2) - 1), lines.iter().flat_map(|line| line.split_whitespace()));
    let longest = Vec::from_iter(lines.iter().max_by_key(|line| words(line)).copied());
    let (full, all) = ([&longest[..], inner.unwrap_or_default()].concat(), Vec::from_iter(all));
    // Sayings and prose have short words, repeats, punctuation, and a capital to start each line.
    let is_listed = |word: &&str| is_word(&word.replace(['-', '\'', '’', '.'], ""));
    let are_listed = nearly_all(&all, is_listed) && HashSet::<&&str>::from_iter(&all).len() * 10 >= all.len() * 9;
    let are_sentences =
        lines.len() > 1 && nearly_all(lines, |it| is_capitalised(it)) && !most(&all, |it| is_capitalised(it));
    let are_long = full.iter().all(|line| words(line) > if line.chars().count() > LONGEST_PHRASE { 4 } else { 7 });
    let count = lines.first().map_or(0, |first| words(first));
    let are_even = count > if lines.len() > 2 { 2 } else { 4 } && full.iter().all(|line| words(line) == count);
    Fit::new(are_listed && !are_sentences && !most(lines, |it| it.contains('\t')) && (are_long || are_even), are_long)
}

fn are_cards(lines: &[&str], outer: char, inner: &str) -> bool {
    let pieces = Vec::from_iter(lines.iter().flat_map(|line| line.split(outer)));
    let is_card = |piece: &&&str| piece.split_once(inner).is_some_and(|(front, _)| !front.contains(['"', '&', '<']));
    let cards = pieces.iter().filter(is_card).count();
    // In a file of many lines, a mark with a space after it is a clue's punctuation.
    let is_spaced = lines.len() > 1 && pieces.iter().any(|piece| piece.starts_with(' '));
    cards > lines.len() && cards * 4 >= pieces.len() * 3 && pieces.first().filter(is_card).is_some() && !is_spaced
}
