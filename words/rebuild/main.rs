//! Rebuilds the word lists from open sources and our edits: `cargo run --release --example words [LANGUAGE...]`.

mod definitions;
mod english;
mod frequencies;
mod hunspell;
mod language;
mod lexicon;
mod lists;
mod opencorpora;
mod recipes;
mod sources;
mod wordnet;

use std::env;
use std::path::Path;

use anyhow::{Context, Result};
use hiddenword::unstable::Locale;
use strum::VariantArray;

use sources::Sources;

fn main() -> Result<()> {
    let named = env::args().skip(1).map(|code| code.parse().with_context(|| format!("no language is `{code}`")));
    let named: Vec<Locale> = named.collect::<Result<_>>()?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let sources = Sources::fetch(&root.join("target/word-sources"))?;
    for &locale in if named.is_empty() { Locale::VARIANTS } else { &named } {
        let folder = root.join("words").join(locale.into_str());
        match locale {
            Locale::En => english::rebuild(&sources, &folder)?,
            _ => language::rebuild(&sources, locale, &folder)?,
        }
    }
    Ok(())
}
