//! Finds the entries that should not be played, and the files that have too many of them.

use std::collections::BTreeMap;

use super::entries::Entries;
use super::labels::{has_affix_flags, is_grammar};
use super::refusal::FileResult;
use super::table::{is_number, words};
use super::{Skip, Unreadable};
use crate::words::{LONGEST_PHRASE, Language, WORD_LENGTHS, has_joined_signs, has_slur, is_letter};

const MARKUP: [char; 11] = ['<', '>', '{', '}', '[', ']', '\\', '|', '=', '^', '~'];
/// After a letter, these are what is left of an accent that was read in the wrong encoding.
const MISREAD: &str = "¡¢£¤¥¦§¨©¬¯±³¶¸¹¼½¾¿";
/// No title has a number this long.
const FEWEST_DIGITS_IN_A_COUNT: usize = 5;

/// The lines that were left out, by reason.
pub type Skipped = BTreeMap<Skip, Vec<u32>>;

pub struct Checks {
    language: Language,
    numbers: Numbers,
}

/// Which of a list's entries may start or end with a number, as "Apollo 13" does.
#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    /// It is a list of phrases.
    Any,
    InTitles,
    /// Every entry is a word and a number, so that may be a column.
    None,
}

impl Checks {
    pub fn new(entries: &Entries, language: Language) -> Self {
        let (mut numbered, mut pairs, mut phrases) = (0, 0, 0);
        for word in entries.iter().map(|entry| entry.word) {
            match outer_number(word) {
                Some(_) => (numbered, pairs) = (numbered + 1, pairs + usize::from(words(word) <= 2)),
                None => phrases += usize::from(word.contains(|it: char| it == ' ' || it.is_ascii_digit())),
            }
        }
        let numbers = match entries.len() - numbered {
            others if phrases > 0 && phrases * 2 >= others && numbered <= others * 3 => Numbers::Any,
            _ if pairs > 1 && pairs * 10 >= entries.len() * 9 => Numbers::None,
            _ => Numbers::InTitles,
        };
        Self { language, numbers }
    }

    /// `written` is an entry as the file has it, and `folded` as it would be played.
    pub fn reason_to_skip(&self, written: &str, folded: &str) -> Option<Skip> {
        let letters = || folded.chars().filter(|&character| is_letter(character));
        let is_plain = written.chars().all(is_letter);
        if !is_plain && pairs(written).any(|(before, after)| before.is_alphabetic() && MISREAD.contains(after)) {
            Some(Skip::Encoding)
        } else if !is_plain && (folded.contains(MARKUP) || has_markup(written)) {
            Some(Skip::Markup)
        } else if !is_plain && self.has_stray_number(written) {
            Some(Skip::Number)
        } else if folded.chars().count() > LONGEST_PHRASE {
            Some(Skip::Long)
        } else if self.language == Language::Other && has_joined_signs(folded) {
            Some(Skip::JoinedSigns)
        } else if letters().count() < *WORD_LENGTHS.start() {
            Some(Skip::Short)
        } else if !letters().all(|letter| self.language.has(letter)) {
            Some(Skip::Foreign)
        } else {
            has_slur(folded, self.language).then_some(Skip::Slur)
        }
    }

    fn has_stray_number(&self, entry: &str) -> bool {
        let is_title =
            || entry.split(' ').any(|word| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase));
        outer_number(entry).is_some_and(|number| {
            number.matches(|it: char| it.is_ascii_digit()).count() >= FEWEST_DIGITS_IN_A_COUNT
                || !(self.numbers == Numbers::Any || (self.numbers == Numbers::InTitles && is_title()))
        })
    }
}

/// Refuses a file of `total` entries if so many were skipped that the rest have probably been misread too.
pub fn check_skipped(skipped: &Skipped, total: usize) -> FileResult<()> {
    let refuse_if = |reasons: &[Skip], is_much: &dyn Fn(usize) -> bool| {
        let found = || skipped.iter().filter(|(why, _)| reasons.contains(why));
        let commonest = commonest(found()).filter(|_| is_much(found().map(|(_, lines)| lines.len()).sum()));
        commonest.map_or(Ok(()), |(why, line)| Err(Unreadable::MuchUnplayable { line, why }))
    };
    // The wrong encoding turns most accented letters into other letters, which nothing gives away.
    refuse_if(&[Skip::Encoding], &|count| count * 50 > total)?;
    let is_much = |count: usize| count * 2 > total || (count >= 10 && count * 4 > total);
    refuse_if(&[Skip::Markup, Skip::Number, Skip::JoinedSigns], &is_much)
}

/// The commonest reason, and the first line that was skipped for it.
pub fn commonest<'a>(skipped: impl Iterator<Item = (&'a Skip, &'a Vec<u32>)>) -> Option<(Skip, u32)> {
    skipped.max_by_key(|(_, lines)| lines.len()).and_then(|(why, lines)| Some((*why, *lines.first()?)))
}

/// The number in "otter 912", "912 otter" or "otter2", but not in "mp3" or "catch-22".
fn outer_number(entry: &str) -> Option<&str> {
    let stem = entry.trim_end_matches(|it: char| it.is_ascii_digit());
    let is_word = || stem.chars().count() > 3 && stem.chars().all(char::is_alphabetic);
    let joined = entry.get(stem.len()..).filter(|digits| !digits.is_empty() && is_word());
    let apart = || [entry.rsplit_once(' ')?.1, entry.split_once(' ')?.0].into_iter().find(|word| is_number(word));
    joined.or_else(apart)
}

fn pairs(entry: &str) -> impl Iterator<Item = (char, char)> {
    entry.chars().zip(entry.chars().skip(1))
}

fn has_markup(entry: &str) -> bool {
    entry.strip_prefix(['#', '@']).is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        || (entry.starts_with('*') || entry.ends_with('*'))
        || entry.matches('(').count() != entry.matches(')').count()
        || (entry.matches('"').count() == 1 && (entry.starts_with('"') || entry.ends_with('"')))
        || entry.matches('/').count() > 1
        || has_affix_flags(entry)
        || pairs(entry).any(|(before, after)| before == ';' && after != ' ')
        || (entry.starts_with(char::is_lowercase) && entry.split(' ').skip(1).any(is_grammar))
}
