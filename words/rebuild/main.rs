//! Rebuilds the word lists from open sources and our edits: `cargo run --release --example words [FOLDER...]`.
//!
//! It needs Debian 12, for the versions that `sources.rs` names. It fetches them with `apt-get download`, `npm pack` and
//! `pip download`, and installs nothing. `words/NOTICE` has their licences.
//!
//! To correct a list, change a file in the language's `themes/` or `edits/` folder, and rebuild:
//!
//! | File | Holds |
//! |---|---|
//! | `withheld.txt` | Words that are never hidden, by the rule in `docs/words.md`. They stay valid guesses |
//! | `added-answers.txt` | Further answers. Outside English, one also replaces the spelling of any with the same tiles |
//! | `added-guesses.txt` | Words that the sources lack. Some are inflections made by rule, and a few may be doubtful |
//! | `definitions.tsv` | Model-written meanings: one plain line, without its own word. They replace a source's |
//! | `wiktionary.tsv` | Wiktionary's meanings, where one of its senses is the everyday one, and is plain and short |
//!
//! Take nothing GPL-only or non-commercial. That rules out Hunspell's German and Italian dictionaries, and Debian's lists
//! for those and for French, Portuguese and Swedish. The data from which `hunspell-uk` is built is non-commercial, so only
//! that build is used. Other games' lists are used only to measure ours.
//! Those licences are why Italian accepts fewer words than the others.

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
