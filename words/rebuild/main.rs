//! Rebuilds the English lists from open sources and our edits: `cargo run --example words`.

mod definitions;
mod sources;
mod wordnet;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use sources::{Sources, Words};
use wordnet::WordNet;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let english = root.join("words/en");
    let sources = Sources::fetch(&root.join("target/word-sources"))?;
    let wordnet = WordNet::read(&sources)?;
    let ours = |name: &str| -> Result<Words> {
        Ok(lines(&english.join(name))?.iter().map(|line| line.trim_matches(['*', '~']).to_owned()).collect())
    };
    let slurs = ours("slurs.txt")?;
    let playable = |word: &String| (4..=11).contains(&word.len()) && !slurs.contains(word);

    let mut answers = &common_base_forms(&sources, &wordnet)? - &sources.rude()?;
    answers.extend(ours("edits/added-answers.txt")?);
    answers = &answers - &ours("edits/withheld.txt")?;
    answers.retain(playable);

    let mut guesses = &sources.word_list()? | &sources.scowl(&[], 70)?;
    guesses.extend(ours("edits/added-guesses.txt")?);
    guesses.extend(answers.iter().cloned());
    guesses.retain(playable);

    let mut defined = answers.clone();
    for theme in fs::read_dir(english.join("themes"))? {
        defined.extend(lines(&theme?.path())?);
    }
    let mut meanings: BTreeMap<&str, String> =
        defined.iter().filter_map(|word| Some((word.as_str(), definitions::choose(word, &wordnet, &slurs)?))).collect();
    for line in lines(&english.join("edits/definitions.tsv"))? {
        let (word, meaning) = line.split_once('\t').with_context(|| format!("no tab in `{line}`"))?;
        if let Some(word) = defined.get(word) {
            meanings.insert(word, meaning.to_owned());
        }
    }

    write(&english.join("answers.txt"), by_length(&answers))?;
    write(&english.join("guesses.txt"), by_length(&guesses))?;
    write(
        &english.join("definitions.tsv"),
        meanings.iter().map(|(word, meaning)| format!("{word}\t{meaning}")).collect(),
    )
}

/// The longer a word, the more evidence we want that people know it.
fn common_base_forms(sources: &Sources, wordnet: &WordNet) -> Result<Words> {
    let spellings = ["english", "american"];
    let commonest = sources.scowl(&spellings, 20)?;
    let mut words = sources.scowl(&spellings, 35)?;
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

/// Sorted by length, then alphabetically, which lets the bot search the embedded text in place.
fn by_length(words: &Words) -> Vec<String> {
    let mut words: Vec<String> = words.iter().cloned().collect();
    words.sort_by_key(String::len);
    words
}

fn lines(path: &Path) -> Result<Vec<String>> {
    let text = fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
    Ok(text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect())
}

fn write(path: &Path, lines: Vec<String>) -> Result<()> {
    println!("{}: {} lines", path.display(), lines.len());
    Ok(fs::write(path, lines.join("\n") + "\n")?)
}
