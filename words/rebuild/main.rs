//! Rebuilds the word lists from open sources and our edits: `cargo run --release --example words [FOLDER...]`.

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
mod world;

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};
use hiddenword::unstable::Locale;
use strum::VariantArray;

use sources::Sources;

fn main() -> Result<()> {
    let all =
        Vec::from_iter(Locale::VARIANTS.iter().map(|locale| locale.into_str()).chain(["world"]).map(String::from));
    let named = Vec::from_iter(env::args().skip(1));
    for name in &named {
        ensure!(all.contains(name), "`{name}` is not one of {}", all.join(", "));
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let sources = Sources::fetch(&root.join("target/word-sources"))?;
    for name in if named.is_empty() { all } else { named } {
        let folder = root.join("words").join(&name);
        match name.parse() {
            Ok(Locale::En) => english::rebuild(&sources, &folder)?,
            Ok(locale) => language::rebuild(&sources, locale, &folder)?,
            Err(_) => world::rebuild(&sources, &folder)?,
        }
    }
    Ok(())
}
