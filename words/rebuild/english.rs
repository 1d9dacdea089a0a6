//! The English answers, guesses and definitions.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use hiddenword::unstable::Locale;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::definitions;
use crate::lists::{Words, by_length, lines, meanings, themed, write};
use crate::sources::Sources;
use crate::wordnet::WordNet;

pub fn rebuild(sources: &Sources, english: &Path) -> Result<()> {
    let wordnet = WordNet::read(sources)?;
    let ours = |name: &str| -> Result<Words> {
        Ok(lines(&english.join(name))?.iter().map(|line| line.trim_matches(['*', '~']).to_owned()).collect())
    };
    let slurs = ours("slurs.txt")?;
    let playable = |word: &String| (4..=11).contains(&word.len()) && !slurs.contains(word);

    let mut answers = &common_base_forms(sources, &wordnet)? - &sources.rude(Locale::En)?;
    answers.extend(ours("edits/added-answers.txt")?);
    answers = &answers - &ours("edits/withheld.txt")?;
    answers.retain(playable);

    let hidden = &answers | &themed(english)?;
    let mut guesses = &plain_words(&sources.read("word-list/words.txt")?) | &scowl(sources, &[], 70)?;
    guesses.extend(ours("edits/added-guesses.txt")?);
    guesses.extend(hidden.iter().cloned());
    guesses.retain(playable);

    let mut defined: BTreeMap<String, String> =
        hidden.iter().filter_map(|word| Some((word.clone(), definitions::choose(word, &wordnet, &slurs)?))).collect();
    defined.extend(
        meanings(&english.join("edits/definitions.tsv"))?.into_iter().filter(|(word, _)| hidden.contains(word)),
    );

    write(&english.join("answers.txt"), by_length(&answers))?;
    write(&english.join("guesses.txt"), by_length(&guesses))?;
    write(
        &english.join("definitions.tsv"),
        defined.iter().map(|(word, meaning)| format!("{word}\t{meaning}")).collect(),
    )
}

/// The longer a word, the more evidence we want that people know it.
fn common_base_forms(sources: &Sources, wordnet: &WordNet) -> Result<Words> {
    let spellings = ["english", "american"];
    let commonest = scowl(sources, &spellings, 20)?;
    let mut words = scowl(sources, &spellings, 35)?;
    words.retain(|word| {
        let in_wordnet = !wordnet.senses(word).is_empty();
        let known = match word.len() {
            ..=5 => true,
            6 => in_wordnet,
            _ => (in_wordnet && commonest.contains(word)) || wordnet.is_tagged(word) || wordnet.is_everyday_thing(word),
        };
        known && !wordnet.is_inflection(word)
    });
    Ok(words)
}

/// SCOWL's words up to `size`. No `spellings` means all of them.
fn scowl(sources: &Sources, spellings: &[&str], size: u32) -> Result<Words> {
    let mut words = Words::new();
    for file in fs::read_dir(sources.path("usr/share/dict/scowl"))? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        let Some((spelling, file_size)) = name.split_once("-words.") else { continue };
        if file_size.parse::<u32>()? <= size && (spellings.is_empty() || spellings.contains(&spelling)) {
            words.extend(plain_words(&fs::read_to_string(file.path())?));
        }
    }
    Ok(words)
}

/// The lines that are lower-case words, with their accents folded.
fn plain_words(text: &str) -> Words {
    let folded = text.lines().map(|entry| entry.nfd().filter(|&c| !is_combining_mark(c)).collect::<String>());
    folded.filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())).collect()
}
