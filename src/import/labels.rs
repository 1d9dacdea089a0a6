//! What lists write around an entry: its number or bullet in front, and its grammar or sound behind.

use super::{Role, is_capitalised, nearly_all, unquoted, words};
use crate::words::without_notes;

/// The abbreviations of dictionaries and of tagged corpora.
const PARTS_OF_SPEECH: &str =
    "n nn nns noun v vb vbd vbz vv verb j jj adj adjective r rb adv adverb prep conj pron det";
const GENDERS: [&str; 6] = ["m", "f", "nm", "nf", "pl", "m/f"];
/// The Common European Framework's levels, which vocabulary lists give after the part of speech.
const LEVELS: [&str; 6] = [" A1", " A2", " B1", " B2", " C1", " C2"];

/// A cell without its labels, Markdown's bold, or the quotes inside them.
pub fn as_entry(cell: &str) -> &str {
    if cell.chars().all(char::is_alphabetic) {
        return cell;
    }
    let entry = without_grammar(without_sound(without_grammar(without_bold(unnumbered(unnumbered(cell))))));
    unquoted(entry).filter(|_| entry.len() < cell.len()).unwrap_or(entry)
}

/// `text` without a label such as `Answer:` or `Q:`.
pub fn after_label(text: &str) -> &str {
    let is_label = |label: &str| {
        ["Q", "A", "P", "R", "F", "Odp."].contains(&label)
            || matches!(Role::of(label), Some(Role::Word | Role::Answer | Role::Clue))
    };
    text.split_once(": ")
        .filter(|(label, _)| is_capitalised(label.trim()) && is_label(label.trim()))
        .map_or(text, |it| it.1)
}

/// How many words of a cell would have to be guessed.
pub fn words_to_guess(cell: &str) -> usize {
    words(without_notes(as_entry(cell), None))
}

pub fn without_bold(text: &str) -> &str {
    text.strip_prefix("**").map_or(text, |rest| rest.strip_suffix("**").unwrap_or(rest).trim_start())
}

/// Any symbol with a space after it is a bullet. Without a space, most could be what is left of a misread letter.
fn after_bullet(cell: &str) -> Option<&str> {
    let is_picture = |it: char| matches!(it, '•' | '→' | '\u{25A0}'..) && it != '\u{FFFD}' && !it.is_alphanumeric();
    let is_symbols = |first: &str| !first.contains(|it: char| it.is_alphanumeric() || "\",;|".contains(it));
    let is_bullet =
        |first: &str| is_symbols(first) || (is_letter_counter(first) && (first.len() > 2 || !is_capitalised(first)));
    let typed = ["[ ] ", "[x] ", "[X] ", "o\t"].iter().find_map(|bullet| cell.strip_prefix(bullet));
    let apart = || cell.split_once([' ', '\t']).filter(|(first, _)| is_bullet(first)).map(|(_, rest)| rest);
    let dashed = || cell.strip_prefix('-').filter(|rest| rest.starts_with(char::is_alphabetic));
    typed.or_else(apart).or_else(dashed).or_else(|| cell.strip_prefix(is_picture)).map(str::trim_start)
}

/// `cell` without a leading "12.", "12)", "(12)", "12.-" or bullet.
pub fn unnumbered(cell: &str) -> &str {
    let from_number = cell.trim_start_matches(['(', '#']);
    let rest = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == from_number.len() {
        return after_bullet(cell).unwrap_or(cell);
    }
    // The filter leaves entries such as "3.14 pie" and "7-up" whole.
    let is_apart = |entry: &&str| {
        entry.starts_with([' ', '\t']) || (!rest.starts_with('-') && entry.starts_with(char::is_alphabetic))
    };
    let after_two = [".-", "-)", ".)", "º"].iter().find_map(|marks| rest.strip_prefix(marks));
    after_two.or(rest.trim_start().strip_prefix(['.', ')', ':', '-']).filter(is_apart)).map_or(cell, str::trim_start)
}

/// Whether `word` is like "a)" or "iv.".
pub fn is_letter_counter(word: &str) -> bool {
    let is_roman = |letters: &str| letters.len() < 6 && letters.chars().all(|letter| "ivxIVX".contains(letter));
    word.strip_suffix(['.', ')']).is_some_and(|letters| letters.chars().count() == 1 || is_roman(letters))
}

/// Whether the entries are counted off, as in "1 cat" or "a) cat". One alone may mean it, as "101 Dalmatians" does.
pub fn are_counted_off(entries: &[&str]) -> bool {
    let number = |entry: &str| entry.split_once(' ')?.0.parse::<u32>().ok();
    let next_letter = |entry: &str| (entry.chars().next()?..=char::MAX).nth(1);
    let follows = |above: &str, below: &str| match number(below) {
        Some(count) => count == 1 || count.checked_sub(1) == number(above),
        // Initials, as in "J. K. Rowling", come in no order.
        None => after_counter(below) != below && (below.contains(") ") || next_letter(above) == below.chars().next()),
    };
    nearly_all(&Vec::from_iter(entries.iter().zip(entries.iter().skip(1))), |(above, below)| follows(above, below))
}

/// `entry` without the counter that [`are_counted_off`] found.
pub fn after_counter(entry: &str) -> &str {
    let is_counter = |first: &str| first.parse::<u32>().is_ok() || is_letter_counter(first);
    entry.split_once(' ').filter(|(first, _)| is_counter(first)).map_or(entry, |(_, rest)| rest)
}

/// Whether `word` is a label such as "noun", "(adj.)" or "NN1".
pub fn is_part_of_speech(word: &str) -> bool {
    let label = word.trim_matches(|character: char| !character.is_alphabetic());
    PARTS_OF_SPEECH.split(' ').any(|known| known.eq_ignore_ascii_case(label))
}

/// Whether `word` is written as a label, like "adj." or "(f)", so that it cannot be a phrase's own word.
pub fn is_grammar(word: &str) -> bool {
    let is_gender = || word.starts_with('(') && GENDERS.contains(&word.trim_matches(['(', '.', ')']));
    let is_marked = word.ends_with(')') || (word.ends_with('.') && word.len() <= "prep.".len());
    is_marked && !word.contains(char::is_uppercase) && (is_part_of_speech(word) || is_gender())
}

fn without_grammar(entry: &str) -> &str {
    let before_level = LEVELS.iter().find_map(|level| entry.strip_suffix(level)).unwrap_or(entry);
    let labels = before_level.rsplit(' ').take_while(|word| is_grammar(word.trim_end_matches(','))).count();
    before_level.rsplitn(labels + 1, ' ').nth(labels).filter(|_| labels > 0).unwrap_or(entry)
}

/// Drops a pronunciation, as in "otter [ˈɒtə]" or "otter /ˈɒtə/".
fn without_sound(entry: &str) -> &str {
    let before = |open: &str, close: char| Some(entry.strip_suffix(close)?.rsplit_once(open)?.0);
    before(" [", ']').or_else(|| before(" /", '/')).filter(|word| words(word) <= 2).unwrap_or(entry)
}

/// Whether `entry` is like `otter/SM` or `otter/12,4`, and not like `AC/DC`, `and/or` or `Paris/London`.
pub fn has_affix_flags(entry: &str) -> bool {
    entry.split_once('/').is_some_and(|(stem, flags)| {
        let is_name = flags.len() > 2
            && stem.starts_with(char::is_uppercase)
            && flags.chars().skip(1).take(2).all(char::is_lowercase);
        stem.ends_with(|last: char| last.is_alphabetic() && !last.is_uppercase())
            && flags.contains(|flag: char| flag.is_uppercase() || flag.is_ascii_digit())
            && !(is_name || flags.contains(' '))
    })
}
