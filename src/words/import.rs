//! Makes a pack from files as people save them, and says what it left out.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use super::decode::{MOST_TEXT_BYTES, decode};
use super::layout::{Entries, Entry};
use super::pack::is_word;
use super::{
    Alphabet, Clues, LONGEST_CLUE, LONGEST_PHRASE, Language, Pack, PackId, WORD_LENGTHS, WordList, has_slur, is_letter,
    tidy, without_answer,
};

pub const MOST_BYTES: usize = 10 << 20;
pub const MOST_ENTRIES: usize = 1_000_000;
/// As many as Hangman's four menus hold.
const MOST_LETTERS: usize = 100;
/// A list this long is a language's dictionary, and so is its own list of guesses.
const DICTIONARY: usize = 20_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("That file is {0}. Save or export the list as CSV or plain text in UTF-8, one word a line.")]
    NotText(&'static str),
    #[error("I cannot tell that file's encoding. Save it as UTF-8, or say which `language` it is in.")]
    Encoding,
    #[error("That file is over 10 MiB, or its words come to over 20 MiB. Split it, or shorten it.")]
    TooLarge,
    #[error("That file has over a million entries. Split it, or shorten it.")]
    TooManyEntries,
    #[error("A quotation mark on line {line} is never closed. Close it, or remove it.")]
    OpenQuote { line: u32 },
    #[error(
        "Line {line} has several columns, and I cannot tell whether all are words or one is a clue. \
         Add the first line `word,clue` (or `clue,word`) with your file's separator, \
         or put each word on a line of its own."
    )]
    Columns { line: u32 },
    #[error("That file has no entries. Put one word on each line.")]
    Empty,
    #[error("Nothing in that file can be played. Line {line}, for one, was skipped for {why}.")]
    NothingPlayable { line: u32, why: Skip },
    #[error("That file uses over 100 different letters, which is more than a board can show.")]
    TooManyLetters,
    #[error("In the file of guesses: {0}")]
    InGuesses(Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Skip {
    #[error("looking like a title (if it is a phrase, put the line `word` above it)")]
    Title,
    #[error("fewer than 3 letters")]
    Short,
    #[error("more than 40 characters")]
    Long,
    #[error("letters that are not in the pack's language")]
    Foreign,
    #[error("holding a slur")]
    Slur,
    #[error("being a name, a possessive or over 15 letters, in a list as long as a dictionary")]
    NotPlain,
}

#[derive(Debug)]
pub struct Imported {
    pub pack: Pack,
    /// The lines left out, by reason. Their text is not kept, so a report cannot repeat a slur.
    pub skipped: BTreeMap<Skip, Vec<u32>>,
    pub duplicates: usize,
}

/// The form in which a typed name is stored and compared, if it can be a name at all.
pub fn pack_name(typed: &str) -> Option<String> {
    let name: String = tidy(typed).to_lowercase().replace(' ', "-").nfkc().collect();
    let plain =
        name.chars().all(|character| is_letter(character) || character.is_numeric() || "-_".contains(character));
    (plain && (1..=32).contains(&name.encode_utf16().count()) && !has_slur(&Language::En.fold(&name), Language::En))
        .then_some(name)
}

/// Each stage frees the one before it, so the files are taken by value.
pub fn import(
    id: PackId,
    file: Vec<u8>,
    guesses: Option<Vec<u8>>,
    language: Option<Language>,
) -> Result<Imported, Unreadable> {
    let in_guesses = |cause: Unreadable| Unreadable::InGuesses(cause.into());
    let entries = read(file, language, true)?;
    let extra = guesses.map(|file| read(file, language, false)).transpose().map_err(in_guesses)?;
    let words = entries.iter().chain(extra.iter().flat_map(Entries::iter)).map(|entry| entry.word);
    let step = (entries.len() + extra.as_ref().map_or(0, Entries::len)).div_ceil(DICTIONARY);
    let (sample, is_dictionary) = (words.step_by(step), entries.len() >= DICTIONARY);
    let language = language.unwrap_or_else(|| Language::detect(sample));

    let Taken { answers, clues, skipped } = take(entries, language, is_dictionary)?;
    if answers.is_empty() {
        let commonest =
            skipped.iter().max_by_key(|(_, lines)| lines.len()).and_then(|(why, lines)| Some((*why, *lines.first()?)));
        return Err(commonest.map_or(Unreadable::Empty, |(why, line)| Unreadable::NothingPlayable { line, why }));
    }
    let (taken, alphabet) = (answers.lines().count(), alphabet(language, &answers)?);
    let (answers, clues) = (WordList::from_lines(answers), Clues::from_lines(clues));
    let guesses = extra.map(|extra| take_guesses(extra, language)).transpose().map_err(in_guesses)?;
    let dictionary = guesses.map(WordList::from_lines).or(is_dictionary.then(WordList::default));
    let pack = Pack::new(id, alphabet, answers, dictionary, clues);
    Ok(Imported { duplicates: taken - pack.size(), pack, skipped })
}

/// Every word in a file, with none held back: a published optimum is for an exact list.
pub fn words_in(file: Vec<u8>, language: Language) -> Result<Vec<String>, Unreadable> {
    let entries = read(file, Some(language), true)?;
    Ok(entries.iter().map(|entry| language.fold(entry.word)).filter(|word| is_word(word)).collect())
}

fn read(file: Vec<u8>, language: Option<Language>, with_clues: bool) -> Result<Entries, Unreadable> {
    if file.len() > MOST_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = decode(&file, language)?;
    drop(file);
    let entries = Entries::read(text, with_clues)?;
    match entries.len() {
        0 => Err(Unreadable::Empty),
        1..=MOST_ENTRIES => Ok(entries),
        _ => Err(Unreadable::TooManyEntries),
    }
}

/// The playable entries and their clues, folded, one to a line and in the file's order.
#[derive(Default)]
struct Taken {
    answers: String,
    clues: String,
    skipped: BTreeMap<Skip, Vec<u32>>,
}

fn take(entries: Entries, language: Language, is_dictionary: bool) -> Result<Taken, Unreadable> {
    let is_capitalised = |entry: &Entry<'_>| entry.word.starts_with(char::is_uppercase);
    // German capitalises its nouns, but in any other dictionary a capital marks a name.
    let has_names =
        is_dictionary && language != Language::De && entries.iter().filter(is_capitalised).count() * 2 < entries.len();
    let mut taken = Taken::default();
    taken.skipped.extend(entries.title_line.map(|line| (Skip::Title, vec![line])));
    for entry in entries.iter() {
        let word = language.fold(entry.word);
        let not_plain = is_dictionary && (!is_word(&word) || (has_names && is_capitalised(&entry)));
        if let Some(why) = fault(&word, language).or(not_plain.then_some(Skip::NotPlain)) {
            taken.skipped.entry(why).or_default().push(entry.line);
            continue;
        }
        if let Some(clue) = safe_clue(entry.clue, &word, language) {
            taken.clues.extend([&word, "\t", &clue, "\n"]);
        }
        taken.answers.extend([&word, "\n"]);
        check_growth(taken.answers.len().max(taken.clues.len()))?;
    }
    Ok(taken)
}

fn take_guesses(entries: Entries, language: Language) -> Result<String, Unreadable> {
    let mut guesses = String::new();
    for word in entries.iter().map(|entry| language.fold(entry.word)) {
        if is_word(&word) && fault(&word, language).is_none() {
            guesses.extend([&word, "\n"]);
            check_growth(guesses.len())?;
        }
    }
    Ok(guesses)
}

/// Folding spells some single characters out as whole words.
fn check_growth(bytes: usize) -> Result<(), Unreadable> {
    if bytes > MOST_TEXT_BYTES { Err(Unreadable::TooLarge) } else { Ok(()) }
}

fn fault(entry: &str, language: Language) -> Option<Skip> {
    let letters = || entry.chars().filter(|&character| is_letter(character));
    if entry.chars().count() > LONGEST_PHRASE {
        Some(Skip::Long)
    } else if letters().count() < *WORD_LENGTHS.start() {
        Some(Skip::Short)
    } else if !letters().all(|letter| language.has(letter)) {
        Some(Skip::Foreign)
    } else {
        has_slur(entry, language).then_some(Skip::Slur)
    }
}

/// The clue with its answer blanked out, or none if it cannot be shown.
fn safe_clue(clue: &str, answer: &str, language: Language) -> Option<String> {
    if clue.is_empty() {
        return None;
    }
    let clue: String = without_answer(clue, answer, language).chars().take(LONGEST_CLUE).collect();
    (clue != "…" && !has_slur(&language.fold(&clue), language)).then_some(clue)
}

/// For a language that we have no table for, the letters that the pack uses, each accent after its base letter.
fn alphabet(language: Language, answers: &str) -> Result<Alphabet, Unreadable> {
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
