//! Builds a pack from a file of answers and an optional file of guesses, and reports the lines that were left out.

use std::collections::BTreeSet;

use super::checks::{Checks, Skipped, check_skipped, commonest};
use super::decode::decode;
use super::entries::{Entries, Entry};
use super::refusal::{FileResult, MOST_ENTRIES, MOST_TEXT_BYTES};
use super::{MOST_BYTES, Skip, Unreadable};
use crate::words::{
    Alphabet, Clues, LONGEST_CLUE, Language, MOST_LETTERS, Pack, PackId, WordList, commoner_twins, has_slur, is_letter,
    is_word, without_answer,
};

/// A list of at least this many entries is treated as a dictionary, so its answers also serve as its list of guesses.
pub const SMALLEST_DICTIONARY: usize = 20_000;
const EXAMPLES: usize = 5;

#[derive(Debug)]
pub struct Imported {
    pub pack: Pack,
    /// The lines left out, by reason. Their text is not kept, so a report cannot repeat a slur.
    pub skipped: Skipped,
    pub duplicates: usize,
    /// A few entries as they will be played, with their clues.
    pub examples: Vec<(String, Option<String>)>,
}

/// Takes the files by value, so that each stage can free its input and keep peak memory low.
pub fn import(id: PackId, file: Vec<u8>, guesses: Option<Vec<u8>>, language: Option<Language>) -> FileResult<Imported> {
    let in_guesses = |cause: Unreadable| Unreadable::InGuesses(cause.into());
    let entries = read(file, language, true)?;
    let extra = guesses.map(|file| read(file, language, false)).transpose().map_err(in_guesses)?;
    let words = entries.iter().chain(extra.iter().flat_map(Entries::iter)).map(|entry| entry.word);
    let step = (entries.len() + extra.as_ref().map_or(0, Entries::len)).div_ceil(SMALLEST_DICTIONARY);
    let (sample, is_dictionary) = (Vec::from_iter(words.step_by(step)), entries.len() >= SMALLEST_DICTIONARY);
    let language = language.unwrap_or_else(|| Language::detect(&sample));
    // Until the answers are known, all that is settled is which forms of its letters the pack has.
    let twins = if language == Language::Other { commoner_twins(&sample) } else { String::new() };
    let forms = Alphabet { language, letters: twins.into() };

    let Taken { answers, clues, spellings, skipped } = take(entries, &forms, is_dictionary)?;
    let (taken, alphabet) = (answers.lines().count(), alphabet(language, &answers)?);
    let clues = Clues::from_lines(clues);
    let (examples, answers) = (examples(&answers, &clues), WordList::from_lines(answers));
    let guesses = extra.map(|extra| take_guesses(extra, &forms)).transpose().map_err(in_guesses)?;
    let dictionary = guesses.map(WordList::from_lines).or(is_dictionary.then(WordList::default));
    let mut pack = Pack::new(id, alphabet, answers, dictionary, clues);
    pack.spellings = Clues::from_lines(spellings);
    Ok(Imported { duplicates: taken - pack.size(), pack, skipped, examples })
}

/// Every single word in a file, folded, without `import`'s other filters, so that the solver gets the exact list.
pub fn words_in(file: Vec<u8>, language: Language) -> FileResult<Vec<String>> {
    let entries = read(file, Some(language), true)?;
    Ok(entries.iter().map(|entry| language.fold(entry.word)).filter(|word| is_word(word)).collect())
}

fn read(file: Vec<u8>, language: Option<Language>, with_clues: bool) -> FileResult<Entries> {
    if file.len() > MOST_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = decode(&file, language)?;
    drop(file);
    let entries = Entries::read(text, with_clues)?;
    let only_titles = |&line: &u32| Unreadable::NothingPlayable { line, why: Skip::Title };
    match entries.len() {
        0 => Err(entries.titles.first().map_or(Unreadable::Empty, only_titles)),
        1..=MOST_ENTRIES => Ok(entries),
        _ => Err(Unreadable::TooManyEntries),
    }
}

/// The playable entries and their clues, folded, one to a line and in the file's order.
#[derive(Default)]
struct Taken {
    answers: String,
    clues: String,
    spellings: String,
    skipped: Skipped,
}

fn take(entries: Entries, forms: &Alphabet, is_dictionary: bool) -> FileResult<Taken> {
    let (language, checks) = (forms.language, Checks::new(&entries, forms.language));
    let is_capitalised = |entry: &Entry<'_>| entry.word.starts_with(char::is_uppercase);
    // German capitalises its nouns, but in any other dictionary a capital marks a name.
    let has_names =
        is_dictionary && language != Language::De && entries.iter().filter(is_capitalised).count() * 2 < entries.len();
    let (mut taken, mut has_spellings) = (Taken::default(), false);
    taken.skipped.extend((!entries.titles.is_empty()).then(|| (Skip::Title, entries.titles.clone())));
    for entry in entries.iter() {
        let word = forms.fold(entry.word);
        let not_plain = is_dictionary && (!is_word(&word) || (has_names && is_capitalised(&entry)));
        if let Some(why) = checks.reason_to_skip(entry.word, &word).or(not_plain.then_some(Skip::NotDictionaryWord)) {
            taken.skipped.entry(why).or_default().push(entry.line);
            continue;
        }
        let clue = safe_clue(entry.clue, &word, language);
        // Only accents are kept. Most entries have none, and need not be folded a second time to find that out.
        let has_accents = |text: &str| language.capitals(text) != word;
        let spelling = if has_accents(entry.word) { language.spelling(entry.word) } else { None };
        let spelling = spelling.filter(|spelling| has_accents(spelling));
        has_spellings |= spelling.is_some();
        // A blank line keeps PAPA and its clue from taking the spelling of a later PAPÁ.
        if spelling.is_some() || (clue.is_some() && language != Language::En) {
            taken.spellings.extend([&word, "\t", &spelling.unwrap_or_default(), "\n"]);
        }
        if let Some(clue) = clue {
            taken.clues.extend([&word, "\t", &clue, "\n"]);
        }
        taken.answers.extend([&word, "\n"]);
        check_growth(taken.answers.len().max(taken.clues.len()))?;
    }
    if let Some((why, line)) = commonest(taken.skipped.iter()).filter(|_| taken.answers.is_empty()) {
        return Err(Unreadable::NothingPlayable { line, why });
    }
    check_skipped(&taken.skipped, entries.len())?;
    Ok(if has_spellings { taken } else { Taken { spellings: String::new(), ..taken } })
}

fn take_guesses(entries: Entries, forms: &Alphabet) -> FileResult<String> {
    let (checks, mut guesses, mut skipped) = (Checks::new(&entries, forms.language), String::new(), Skipped::new());
    for entry in entries.iter() {
        let word = forms.fold(entry.word);
        match checks.reason_to_skip(entry.word, &word) {
            Some(why) => skipped.entry(why).or_default().push(entry.line),
            None if is_word(&word) => guesses.extend([&word, "\n"]),
            None => {}
        }
        check_growth(guesses.len())?;
    }
    check_skipped(&skipped, entries.len()).map(|()| guesses)
}

/// Checks the size again after folding, which expands some single characters into whole words.
fn check_growth(bytes: usize) -> FileResult<()> {
    if bytes > MOST_TEXT_BYTES { Err(Unreadable::TooLarge) } else { Ok(()) }
}

/// A few of `answers`, spread from the first to the last.
fn examples(answers: &str, clues: &Clues) -> Vec<(String, Option<String>)> {
    let last = answers.lines().count().saturating_sub(1);
    let spread = (0..EXAMPLES).filter_map(|nth| answers.lines().nth(nth * last / (EXAMPLES - 1)));
    let mut examples: Vec<(String, Option<String>)> = Vec::new();
    for word in spread {
        if examples.iter().all(|(earlier, _)| earlier != word) {
            examples.push((word.to_owned(), clues.of(word).map(str::to_owned)));
        }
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
