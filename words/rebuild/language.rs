//! The answers, definitions and guesses of a language other than English: its sources' words, with our edits.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use hiddenword::unstable::{Blocklist, Definition, Language, Locale, PackedList};

use crate::frequencies::{Frequencies, Zipf};
use crate::lexicon::Lexicon;
use crate::lists::{by_length, lines, meanings, themed, write};
use crate::recipes;
use crate::sources::Sources;

const RAREST_ANSWER: Zipf = 250;

/// Spellings, by their folded form.
type Spelt = BTreeMap<String, String>;

pub fn rebuild(sources: &Sources, locale: Locale, folder: &Path) -> Result<()> {
    let mut lexicon = recipes::lexicon(sources, locale)?;
    let entry = |word: String| -> Result<(String, String)> {
        Ok((lexicon.folded(&word).with_context(|| format!("`{word}` cannot be played"))?, word))
    };
    let edits =
        |name: &str| -> Result<Spelt> { lines(&folder.join("edits").join(name))?.into_iter().map(entry).collect() };
    let blocklist = |name: &str| fs::read_to_string(folder.join(name)).map(|it| Blocklist::new(&it, locale.language()));
    let (slurs, obscene) = (blocklist("slurs.txt")?, blocklist("obscene.txt")?);
    let (withheld, added_guesses) = (edits("withheld.txt")?, edits("added-guesses.txt")?);

    let mut answers = commonest(&lexicon, &Frequencies::read(sources, Locale::En)?);
    let rude: HashSet<String> = sources.rude(locale)?.iter().filter_map(|word| lexicon.folded(word)).collect();
    answers.retain(|word, _| !rude.contains(word));
    answers.extend(edits("added-answers.txt")?);
    answers.retain(|word, _| !withheld.contains_key(word) && !slurs.refuses(word) && !obscene.refuses(word));
    write(&folder.join("answers.txt"), by_length(&answers.values().cloned().collect()))?;

    let mut hidden: Spelt = themed(folder)?.into_iter().map(entry).collect::<Result<_>>()?;
    hidden.extend(answers);
    write_definitions(folder, &hidden)?;

    lexicon.guesses.extend(added_guesses.into_keys().chain(hidden.into_keys()));
    lexicon.guesses.retain(|word| !slurs.refuses(word));
    let packed = PackedList::pack(lexicon.language, lexicon.guesses.iter().map(String::as_str))?;
    println!("{}: {} guesses in {} bytes", folder.display(), lexicon.guesses.len(), packed.len());
    Ok(fs::write(folder.join("guesses.bin"), packed)?)
}

/// Packs the definitions of the `hidden` words. Ours replace Wiktionary's, which not every language has.
fn write_definitions(folder: &Path, hidden: &Spelt) -> Result<()> {
    let (wiktionary, mut found) = (folder.join("edits/wiktionary.tsv"), BTreeMap::new());
    if wiktionary.exists() {
        found.extend(meanings(&wiktionary)?);
    }
    found.extend(meanings(&folder.join("edits/definitions.tsv"))?);
    let define = |(word, spelling): (&String, &String)| {
        Some((word.clone(), Definition { spelling: spelling.clone(), meaning: found.remove(spelling)? }))
    };
    let definitions: BTreeMap<String, Definition> = hidden.iter().filter_map(define).collect();
    println!("{}: {} of {} words defined", folder.display(), definitions.len(), hidden.len());
    Ok(fs::write(folder.join("definitions.bin"), Definition::pack(&definitions)?)?)
}

/// The commonest headwords of each length. They are chosen before any edit, so an edit never lets in an unread word.
fn commonest(lexicon: &Lexicon, english: &Frequencies) -> Spelt {
    let capitals_allowed = usize::from(lexicon.language == Language::De);
    let mut headwords = Vec::from_iter(lexicon.headwords.iter().filter(|&(word, &zipf)| {
        zipf >= RAREST_ANSWER
            && word.chars().skip(capitals_allowed).all(char::is_lowercase)
            && !lexicon.is_inflated(word, zipf, english)
    }));
    headwords.sort_by_key(|&(_, zipf)| Reverse(zipf));
    let mut by_length: BTreeMap<usize, Spelt> = BTreeMap::new();
    for (word, _) in headwords {
        let Some(folded) = lexicon.folded(word).filter(|folded| lexicon.guesses.contains(folded)) else { continue };
        let length = folded.chars().count();
        let chosen = by_length.entry(length).or_default();
        // Five letters is the length of the daily word and of most games.
        if chosen.len() < if length == 5 { 1500 } else { 900 } {
            chosen.entry(folded).or_insert_with(|| word.clone());
        }
    }
    by_length.into_values().flatten().collect()
}
