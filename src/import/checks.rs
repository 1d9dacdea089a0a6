//! Finds the entries that should not be played.

use super::{Skip, has_affix_flags, is_capitalised, is_grammar, is_number, most};
use crate::words::{LONGEST_PHRASE, Language, WORD_LENGTHS, has_joined_signs, has_slur, is_letter};

const MARKUP: [char; 11] = ['<', '>', '{', '}', '[', ']', '\\', '|', '=', '^', '~'];
/// No title has a number this long.
const FEWEST_DIGITS_IN_A_COUNT: usize = 5;

pub struct Checks {
    language: Language,
    /// Among single words, `otter 912` is a word and a stray number. Among phrases, `route 66` is one more.
    are_single_words: bool,
}

impl Checks {
    pub fn new(words: &[&str], language: Language) -> Self {
        let others = Vec::from_iter(words.iter().filter(|word| outer_number(word).is_none()));
        Self { language, are_single_words: most(&others, |word| language.headword(word).chars().all(is_letter)) }
    }

    /// `written` is an entry as the file has it, and `folded` as it would be played.
    pub fn reason_to_skip(&self, written: &str, folded: &str) -> Option<Skip> {
        let letters = || folded.chars().filter(|&character| is_letter(character));
        let is_plain = written.chars().all(is_letter);
        if !is_plain && (folded.contains(MARKUP) || has_markup(written)) {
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

    /// Whether an entry can be shown with its article and notes.
    pub fn can_show(&self, entry: &str) -> bool {
        let folded = self.language.fold(entry);
        folded.chars().count() <= LONGEST_PHRASE
            && !folded.contains(MARKUP)
            && !folded.contains(['?', '\u{FFFD}'])
            && !has_slur(&folded, self.language)
    }

    fn has_stray_number(&self, entry: &str) -> bool {
        let is_title = || entry.split(' ').any(|word| is_capitalised(word) && word.contains(char::is_lowercase));
        outer_number(entry).is_some_and(|number| {
            number.matches(|it: char| it.is_ascii_digit()).count() >= FEWEST_DIGITS_IN_A_COUNT
                || (self.are_single_words && !is_title())
        })
    }
}

/// The number in "otter 912", "912 otter" or "otter2", but not in "mp3" or "catch-22".
fn outer_number(entry: &str) -> Option<&str> {
    let stem = entry.trim_end_matches(|it: char| it.is_ascii_digit());
    let is_word = || stem.chars().count() > 3 && stem.chars().all(char::is_alphabetic);
    let joined = entry.get(stem.len()..).filter(|digits| !digits.is_empty() && is_word());
    let apart = || [entry.rsplit_once(' ')?.1, entry.split_once(' ')?.0].into_iter().find(|word| is_number(word));
    joined.or_else(apart)
}

fn has_markup(entry: &str) -> bool {
    entry.strip_prefix(['#', '@']).is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        || (entry.starts_with('*') || entry.ends_with('*'))
        || entry.matches('(').count() != entry.matches(')').count()
        || (entry.matches('"').count() == 1 && (entry.starts_with('"') || entry.ends_with('"')))
        || entry.matches('/').count() > 1
        || has_affix_flags(entry)
        || entry.split(';').skip(1).any(|after| !after.starts_with(' '))
        || (entry.starts_with(char::is_lowercase) && entry.split(' ').skip(1).any(is_grammar))
}
