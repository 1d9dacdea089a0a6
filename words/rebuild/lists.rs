//! Reads and writes the project's own files of words.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

pub type Words = BTreeSet<String>;

/// Sorted by length, then alphabetically, which lets the bot search English's embedded text in place.
pub fn by_length(words: &Words) -> Vec<String> {
    let mut words: Vec<String> = words.iter().cloned().collect();
    words.sort_by_key(|word| word.chars().count());
    words
}

pub fn lines(path: &Path) -> Result<Vec<String>> {
    let text = fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
    Ok(text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).map(Into::into).collect())
}

/// The lines of a file of definitions, each as a word and its meaning.
pub fn meanings(path: &Path) -> Result<Vec<(String, String)>> {
    let split = |line: String| {
        let (word, meaning) = line.split_once('\t').with_context(|| format!("no tab in `{line}`"))?;
        Ok((word.to_owned(), meaning.to_owned()))
    };
    lines(path)?.into_iter().map(split).collect()
}

/// The words of all the themes in a language's `folder`.
pub fn themed(folder: &Path) -> Result<Words> {
    let mut words = Words::new();
    for theme in fs::read_dir(folder.join("themes"))? {
        words.extend(lines(&theme?.path())?);
    }
    Ok(words)
}

pub fn write(path: &Path, lines: Vec<String>) -> Result<()> {
    println!("{}: {} lines", path.display(), lines.len());
    Ok(fs::write(path, lines.join("\n") + "\n")?)
}
