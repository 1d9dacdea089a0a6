//! Builds a pack from a file's entries, and reports those that were left out.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};

use encoding_rs::Encoding;

use super::checks::{Checks, check_skipped};
use super::garbled::Garbling;
use super::reading::Entries;
use super::refusal::{FileResult, MOST_TEXT_BYTES};
use super::skipped::Skipped;
use super::table::{Table, is_capitalised};
use super::{Choices, Skip, Unreadable};
use crate::words::{
    Alphabet, Clues, LONGEST_CLUE, Language, MOST_LETTERS, Pack, PackId, PackWord, WordList, commoner_twins, has_slur,
    is_letter, is_word, without_answer,
};

/// A list of at least this many entries is treated as a dictionary, so its answers also serve as its list of guesses.
pub const SMALLEST_DICTIONARY: usize = 20_000;

#[derive(Debug)]
pub struct Imported {
    pub pack: Pack,
    pub skipped: Skipped,
    /// The first entries, and then two from further down.
    pub examples: Vec<PackWord>,
    /// These read the file in the same way again, with no question.
    pub choices: Choices,
}

/// Takes the entries by value, so that each stage can free its input and keep peak memory low.
pub fn build(id: PackId, mut entries: Entries, encoding: &'static Encoding, choices: Choices) -> FileResult<Imported> {
    let (stated, guesses) = (choices.language.or(entries.language), entries.guesses.take());
    let (count, words) = (entries.table.len(), entries.iter().map(|(word, _)| word));
    let sample = Vec::from_iter(words.step_by(count.div_ceil(SMALLEST_DICTIONARY).max(1)));
    let language = stated.unwrap_or_else(|| Language::of_list(&sample, choices.expected));
    // Until the answers are known, all that is settled is which forms of its letters the pack has.
    let twins = if language == Language::Other { commoner_twins(&sample) } else { String::new() };
    let (checks, garbling) =
        (Checks::new(&sample, language), Garbling::new(&sample, encoding, language, stated.is_some()));
    let sieve = Sieve { forms: Alphabet { language, letters: twins.into() }, checks, garbling, encoding };

    let Taken { answers, clues, spellings, skipped } = sieve.take(entries)?;
    let (alphabet, clues) = (alphabet(language, &answers)?, Clues::from_lines(clues));
    let (examples, answers) = (examples(&answers, &clues), WordList::from_lines(answers));
    let guesses = guesses.map(|guesses| sieve.take_guesses(guesses)).transpose();
    let guesses = guesses.map_err(|cause| Unreadable::InGuesses(cause.into()))?.map(WordList::from_lines);
    let mut pack =
        Pack::new(id, alphabet, answers, guesses.or((count >= SMALLEST_DICTIONARY).then(WordList::default)), clues);
    pack.spellings = Clues::from_lines(spellings);
    Ok(Imported { examples: examples.into_iter().map(|word| pack.look_up(word)).collect(), pack, skipped, choices })
}

/// The playable entries and their clues, folded, one to a line and in the file's order.
#[derive(Default)]
struct Taken {
    answers: String,
    clues: String,
    spellings: String,
    skipped: Skipped,
}

struct Sieve {
    forms: Alphabet,
    checks: Checks,
    garbling: Garbling,
    encoding: &'static Encoding,
}

impl Sieve {
    fn take(&self, entries: Entries) -> FileResult<Taken> {
        let (Entries { table, skipped, .. }, language) = (entries, self.forms.language);
        let is_dictionary = table.len() >= SMALLEST_DICTIONARY;
        // German capitalises its nouns, but in any other dictionary a capital marks a name.
        let capitalised = || table.rows().filter(|row| is_capitalised(row.text)).count();
        let has_names = is_dictionary && language != Language::De && capitalised() * 2 < table.len();
        // Hashes take a fraction of the memory of the words themselves.
        let (hasher, mut seen) = (RandomState::new(), HashSet::<u64>::with_capacity(table.len()));
        let (mut taken, mut misread, mut accented) = (Taken { skipped, ..Taken::default() }, 0, 0);
        for row in table.rows() {
            let (entry, clue) = row.text.split_once('\t').unwrap_or((row.text, ""));
            let written = language.headword(entry);
            let word = self.forms.fold(written);
            let is_misread = self.garbling.is_misread(written, &word);
            (misread, accented) = (misread + usize::from(is_misread), accented + usize::from(!written.is_ascii()));
            let is_unlisted = is_dictionary && (!is_word(&word) || (has_names && is_capitalised(written)));
            let reason = ((is_misread || self.garbling.is_lost(written)).then_some(Skip::Encoding))
                .or_else(|| self.checks.reason_to_skip(written, &word))
                .or(is_unlisted.then_some(Skip::NotDictionaryWord))
                .or_else(|| (!seen.insert(hasher.hash_one(&word))).then_some(Skip::Duplicate));
            if let Some(why) = reason {
                taken.skipped.add(why, row.line, [entry].into_iter());
                continue;
            }
            // A dictionary keeps only its accents, and most of its words need not be folded again to find that out.
            let has_accents = |text: &str| !is_dictionary || language.capitals(text) != word;
            let spelling = match entry != written && self.checks.can_show(entry) {
                true => Some(Language::spelling_with_notes(entry)),
                false => {
                    has_accents(written).then(|| language.spelling(written)).flatten().filter(|it| has_accents(it))
                }
            };
            for (lines, text) in
                [(&mut taken.spellings, spelling), (&mut taken.clues, safe_clue(clue, &word, language))]
            {
                lines.extend(text.iter().flat_map(|text| [&word, "\t", text, "\n"]));
            }
            taken.answers.extend([&word, "\n"]);
            check_growth(taken.answers.len().max(taken.clues.len()))?;
        }
        let is_spoilt = self.garbling.spoils_the_rest(misread, accented, table.len());
        let first_garbled = taken.skipped.commonest(|why| why == Skip::Encoding);
        let commonest = taken.skipped.commonest(|why| table.len() == 0 || why > Skip::Header);
        match (check_skipped(&taken.skipped, table.len()), first_garbled) {
            (Err(Unreadable::MuchUnplayable { why: Skip::Encoding, line }), _) => Err(self.wrong_encoding(line)),
            (_, Some((_, line))) if is_spoilt => Err(self.wrong_encoding(line)),
            _ if taken.answers.is_empty() => {
                Err(commonest.map_or(Unreadable::Empty, |(why, line)| Unreadable::NothingPlayable { line, why }))
            }
            (checked, _) => checked.map(|()| taken),
        }
    }

    fn wrong_encoding(&self, line: u32) -> Unreadable {
        Unreadable::WrongEncoding { encoding: self.encoding.name(), line }
    }

    fn take_guesses(&self, entries: Table) -> FileResult<String> {
        let (mut guesses, mut skipped) = (String::new(), Skipped::default());
        for row in entries.rows() {
            let written = self.forms.language.headword(row.cell(0).unwrap_or_default());
            let word = self.forms.fold(written);
            let is_garbled =
                !is_word(&word) && (self.garbling.is_lost(written) || self.garbling.is_misread(written, &word));
            match is_garbled.then_some(Skip::Encoding).or_else(|| self.checks.reason_to_skip(written, &word)) {
                Some(why) => skipped.add(why, row.line, ["-"].into_iter()),
                None if is_word(&word) => guesses.extend([&word, "\n"]),
                None => {}
            }
            check_growth(guesses.len())?;
        }
        check_skipped(&skipped, entries.len()).map(|()| guesses)
    }
}

/// Checks the size again after folding, which expands some single characters into whole words.
fn check_growth(bytes: usize) -> FileResult<()> {
    if bytes > MOST_TEXT_BYTES { Err(Unreadable::TooLarge) } else { Ok(()) }
}

/// The third is the next with a clue or with several words, if there is one: that is where two readings differ.
fn examples(answers: &str, clues: &Clues) -> Vec<String> {
    let (count, mut examples) = (answers.lines().count(), Vec::new());
    let telling =
        answers.lines().skip(2).take(SMALLEST_DICTIONARY).position(|word| !is_word(word) || clues.of(word).is_some());
    for nth in [0, 1, 2 + telling.unwrap_or(0), count / 2, count.saturating_sub(1)] {
        examples.extend(answers.lines().nth(nth).map(str::to_owned).filter(|word| !examples.contains(word)));
    }
    examples
}

/// The clue with its answer blanked out, or none if it cannot be shown.
fn safe_clue(clue: &str, answer: &str, language: Language) -> Option<String> {
    if clue.is_empty() {
        return None;
    }
    let clue: String = without_answer(clue, answer, language).chars().take(LONGEST_CLUE).collect();
    (clue != "…" && !has_slur(&language.fold(&clue), language)).then_some(clue)
}

/// The language's alphabet. For `Other`, the letters that the pack uses, with each accented letter after its base.
fn alphabet(language: Language, answers: &str) -> FileResult<Alphabet> {
    if language != Language::Other {
        return Ok(language.into());
    }
    let mut letters: BTreeSet<char> = BTreeSet::new();
    letters.extend(answers.chars().filter(|&character| is_letter(character)));
    if letters.iter().any(char::is_ascii) {
        letters.extend('A'..='Z');
    }
    if letters.len() > MOST_LETTERS {
        return Err(Unreadable::TooManyLetters);
    }
    let mut letters: Vec<char> = letters.into_iter().collect();
    letters.sort_by_cached_key(|letter| Language::En.fold(&letter.to_string()));
    Ok(Alphabet { language, letters: letters.into_iter().collect() })
}
