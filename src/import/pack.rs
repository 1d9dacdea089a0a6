//! Builds a pack from a file's entries, and reports those that were left out.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};

use encoding_rs::Encoding;

use super::checks::Checks;
use super::garbled::Garbling;
use super::reading::Entries;
use super::refusal::MOST_TEXT_BYTES;
use super::{Choices, FileResult, Skip, Skipped, Table, Unreadable, is_capitalised};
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

/// To keep peak memory low, each stage frees its input, and a file of guesses is read last.
pub fn build(
    id: PackId,
    entries: Entries,
    read_guesses: Option<impl FnOnce() -> FileResult<Table>>,
    encoding: &'static Encoding,
    choices: Choices,
) -> FileResult<Imported> {
    let Entries { table, mut skipped, guesses, language: declared } = entries;
    let (stated, is_dictionary) = (choices.language.or(declared), table.len() >= SMALLEST_DICTIONARY);
    let sample = Vec::from_iter(table.pairs().map(|it| it.0).step_by(1 + table.len() / SMALLEST_DICTIONARY));
    let language = stated.unwrap_or_else(|| Language::of_list(&sample, choices.expected));
    // Until the answers are known, all that is settled is which forms of its letters the pack has.
    let twins = if language == Language::Other { commoner_twins(&sample) } else { String::new() };
    let (forms, checks) = (Alphabet { language, letters: twins.into() }, Checks::new(&sample, language));
    let sieve = Sieve { forms, checks, garbling: Garbling::new(&sample, encoding, language, stated.is_some()) };

    let [answers, clues, spellings] = sieve.take(table, &mut skipped, is_dictionary)?;
    let (alphabet, clues) = (alphabet(language, &answers)?, Clues::from_lines(clues));
    let (examples, answers) = (examples(&answers), WordList::from_lines(answers));
    let guesses = read_guesses.map(|read| read()).or(guesses.map(Ok));
    let guesses = guesses.map(|guesses| sieve.take_guesses(guesses?).map(WordList::from_lines)).transpose();
    let guesses = guesses.map_err(|cause| Unreadable::InGuesses(cause.into()))?;
    let mut pack = Pack::new(id, alphabet, answers, guesses.or(is_dictionary.then(WordList::default)), clues);
    pack.spellings = Clues::from_lines(spellings);
    Ok(Imported { examples: examples.into_iter().map(|word| pack.look_up(word)).collect(), pack, skipped, choices })
}

struct Sieve {
    forms: Alphabet,
    checks: Checks,
    garbling: Garbling,
}

impl Sieve {
    /// The playable entries, their clues and their spellings, folded, one to a line and in the file's order.
    fn take(&self, entries: Table, skipped: &mut Skipped, is_dictionary: bool) -> FileResult<[String; 3]> {
        let (language, has_clues) = (self.forms.language, entries.pairs().any(|(_, clue)| !clue.is_empty()));
        let sizes = [entries.bytes(), if has_clues { entries.bytes() } else { 0 }, 0];
        let [mut answers, mut clues, mut spellings] = sizes.map(String::with_capacity);
        // German capitalises its nouns, but in any other dictionary a capital marks a name.
        let capitalised = || entries.pairs().filter(|(word, _)| is_capitalised(word)).count();
        let has_names = is_dictionary && language != Language::De && capitalised() * 2 < entries.len();
        // Hashes take a fraction of the memory of the words themselves.
        let (hasher, mut seen) = (RandomState::new(), HashSet::<u64>::with_capacity(entries.len()));
        let (mut misread, mut accented) = (0, 0);
        for row in entries.rows() {
            let (entry, clue) = row.text.split_once('\t').unwrap_or((row.text, ""));
            let written = language.headword(entry);
            let word = self.forms.fold(written);
            let is_misread = self.garbling.is_misread(written, &word);
            (misread, accented) = (misread + usize::from(is_misread), accented + usize::from(!written.is_ascii()));
            let is_unlisted = is_dictionary && (!is_word(&word) || (has_names && is_capitalised(written)));
            let reason = ((is_misread || self.garbling.is_lost(written)).then_some(Skip::Encoding))
                .or_else(|| self.checks.reason_to_skip(written, &word))
                .or(is_unlisted.then_some(Skip::NotDictionaryWord));
            if let Some(why) = reason.or_else(|| (!seen.insert(hasher.hash_one(&word))).then_some(Skip::Duplicate)) {
                skipped.add(why, row.line, entry);
                continue;
            }
            // Accents are kept, and a German class's capitals. Most words need not be folded again to find neither.
            let is_kept = |text: &str| (language == Language::De && !is_dictionary) || language.capitals(text) != word;
            let spelling = match entry != written && self.checks.can_show(entry) {
                true => Some(Language::spelling_with_notes(entry)),
                false => is_kept(written).then(|| language.spelling(written)).flatten().filter(|it| is_kept(it)),
            };
            spellings.extend(spelling.iter().flat_map(|spelling| [&word, "\t", spelling, "\n"]));
            clues.extend(safe_clue(clue, &word, language).iter().flat_map(|clue| [&word, "\t", clue, "\n"]));
            answers.extend([&word, "\n"]);
            check_growth(answers.len().max(clues.len()))?;
        }
        self.check_skipped(skipped, entries.len(), self.garbling.spoils_the_rest(misread, accented, entries.len()))?;
        match skipped.commonest(|why| entries.len() == 0 || why > Skip::Header) {
            _ if !answers.is_empty() => Ok([answers, clues, spellings]),
            commonest => {
                Err(commonest.map_or(Unreadable::Empty, |(why, line)| Unreadable::NothingPlayable { line, why }))
            }
        }
    }

    fn take_guesses(&self, entries: Table) -> FileResult<String> {
        let (mut guesses, mut skipped) = (String::with_capacity(entries.bytes()), Skipped::default());
        for row in entries.rows() {
            let written = self.forms.language.headword(row.cell(0).unwrap_or_default());
            let word = self.forms.fold(written);
            let is_garbled = self.garbling.is_lost(written) || self.garbling.is_misread(written, &word);
            match is_garbled.then_some(Skip::Encoding).or_else(|| self.checks.reason_to_skip(written, &word)) {
                Some(why) => skipped.add(why, row.line, "-"),
                None => guesses.extend(is_word(&word).then_some([&word, "\n"]).into_iter().flatten()),
            }
            check_growth(guesses.len())?;
        }
        self.check_skipped(&skipped, entries.len(), false).map(|()| guesses)
    }

    /// Refuses a file of `total` entries if so many were skipped that the rest have probably been misread too.
    fn check_skipped(&self, skipped: &Skipped, total: usize, is_spoilt: bool) -> FileResult<()> {
        let is_sign =
            |why: Skip| why == Skip::Encoding || (!is_spoilt && (Skip::Markup..=Skip::JoinedSigns).contains(&why));
        let count: usize = skipped.counts().filter(|&(why, _)| is_sign(why)).map(|(_, count)| count).sum();
        match skipped
            .commonest(is_sign)
            .filter(|_| is_spoilt || count * 2 > total || (count >= 10 && count * 4 > total))
        {
            Some((Skip::Encoding, line)) => {
                Err(Unreadable::WrongEncoding { encoding: self.garbling.encoding.name(), line })
            }
            Some((why, line)) => Err(Unreadable::MuchUnplayable { line, why }),
            None => Ok(()),
        }
    }
}

/// Checks the size again after folding, which expands some single characters into whole words.
fn check_growth(bytes: usize) -> FileResult<()> {
    if bytes > MOST_TEXT_BYTES { Err(Unreadable::TooLarge) } else { Ok(()) }
}

fn examples(answers: &str) -> Vec<String> {
    let count = answers.lines().count();
    let places = BTreeSet::from([0, 1, 2, count / 2, count.saturating_sub(1)]);
    places.into_iter().filter_map(|nth| answers.lines().nth(nth)).map(str::to_owned).collect()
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
