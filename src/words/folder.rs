//! The host's own packs: the files in `WORDS_DIR`.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{Imported, Language, MOST_BYTES, PackId, Unreadable, built_in, import, pack_name};
use crate::named::Named;

#[derive(Default)]
struct Files {
    lists: Vec<PathBuf>,
    guesses: Option<PathBuf>,
    language: Option<Language>,
}

/// Reads `NAME.txt` as a pack, in the language of `NAME.de.txt`, with the guesses in `NAME.guesses.txt`. Any other
/// ending will do, or none. Each pack is read only as the iterator reaches it, and fails by itself.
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
        files.language = files.language.or(parts.clone().find_map(Language::named));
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
    ensure!(built_in().iter().all(|pack| pack.id.name != name), "a built-in pack has that name; rename the file");
    // Debian keeps `words.pre-dictionaries-common` beside `words`, both links to one list.
    files.lists = files.lists.iter().map(fs::canonicalize).collect::<Result<_, _>>()?;
    files.lists.dedup();
    let [list] = &files.lists[..] else { bail!("it needs exactly one list of answers, and has {}", files.lists.len()) };
    let guesses = files.guesses.as_deref().map(read_file).transpose()?;
    Ok(import(PackId { name, upload: None }, read_file(list)?, guesses, files.language)?)
}

/// Refuses a file that is too large before reading it.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path).with_context(|| format!("Cannot read {}", path.display()))?;
    let most = u64::try_from(MOST_BYTES)?;
    ensure!(file.metadata()?.len() <= most, Unreadable::TooLarge);
    let mut bytes = Vec::new();
    // A pipe has no length to go by.
    file.take(most + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
