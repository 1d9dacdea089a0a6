//! The host's own packs: the files in `WORDS_DIR`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::import::{Choices, Imported, import, read_file};
use crate::render::{Locale, Localize};
use crate::words::{BuiltIn, Language, PackId, pack_name};

#[derive(Default)]
struct Files {
    lists: Vec<PathBuf>,
    guesses: Option<PathBuf>,
    language: Option<Language>,
}

/// Reads each `NAME.txt` as a pack. A name such as `NAME.de.txt` sets the language, and `NAME.guesses.txt` holds the
/// guesses. Any extension will do, or none. The iterator reads packs one by one, and a bad pack does not end it.
pub fn read_folder(folder: &Path, only: Option<&str>) -> Result<impl Iterator<Item = Result<Imported>>> {
    let mut packs: BTreeMap<String, Files> = BTreeMap::new();
    for file in fs::read_dir(folder).with_context(|| format!("Cannot read WORDS_DIR ({})", folder.display()))? {
        let path = file?.path();
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let mut parts = file_name.split('.');
        let name = parts.next().unwrap_or_default();
        if !path.is_file() || ["", "readme", "license", "notice"].contains(&name) || file_name.ends_with('~') {
            continue;
        }
        let files = packs.entry(pack_name(name).unwrap_or(name.to_owned())).or_default();
        files.language = files.language.or(parts.clone().find_map(|part| part.parse().ok()));
        if parts.any(|part| part == "guesses") {
            files.guesses = Some(path);
        } else {
            files.lists.push(path);
        }
    }
    packs.retain(|name, _| only.is_none_or(|only| pack_name(only).as_ref() == Some(name)));
    Ok(packs.into_iter().map(|(name, files)| {
        read_pack(&name, files).with_context(|| format!("Cannot use the pack `{name}` in WORDS_DIR"))
    }))
}

fn read_pack(name: &str, mut files: Files) -> Result<Imported> {
    let name = pack_name(name).context("name its file with up to 32 letters, digits and hyphens")?;
    ensure!(!BuiltIn::reserves(&name), "a built-in pack has that name; rename the file");
    // Debian keeps `words.pre-dictionaries-common` beside `words`, both links to one list.
    files.lists = files.lists.iter().map(fs::canonicalize).collect::<Result<_, _>>()?;
    files.lists.dedup();
    let [list] = &files.lists[..] else { bail!("it needs exactly one list of answers, and has {}", files.lists.len()) };
    let read = |path: &Path| read_file(path).with_context(|| format!("Cannot read {}", path.display()));
    let guesses = files.guesses.as_deref().map(read).transpose()?;
    import(PackId { name, upload: None }, read(list)?, guesses, Choices::new(files.language, Language::En))
        .map_err(|cause| anyhow!(cause.localize(Locale::default())))
}
