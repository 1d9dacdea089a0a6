//! Fetches and reads the open word lists.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use unicode_normalization::UnicodeNormalization;

const DEBIAN: [&str; 3] = ["scowl", "wordnet-base", "wordnet-sense-index"];
const NPM: [(&str, &str); 3] = [("word-list", "4.1.0"), ("cuss", "2.2.0"), ("naughty-words", "1.2.0")];

pub type Words = BTreeSet<String>;

pub struct Sources(PathBuf);

impl Sources {
    /// Unpacks the packages into `folder`, unless they are there already. Installs nothing.
    pub fn fetch(folder: &Path) -> Result<Self> {
        let done = folder.join("fetched");
        if !done.exists() {
            fs::create_dir_all(folder)?;
            for package in DEBIAN {
                shell(folder, &format!("apt-get download {package} && dpkg -x {package}_*.deb ."))?;
            }
            for (name, version) in NPM {
                let unpack = format!("mkdir -p {name} && tar xzf {name}-{version}.tgz --strip-components 1 -C {name}");
                shell(folder, &format!("npm pack --silent {name}@{version} && {unpack}"))?;
            }
            fs::write(done, "")?;
        }
        Ok(Self(folder.to_owned()))
    }

    pub fn read(&self, path: &str) -> Result<String> {
        fs::read_to_string(self.0.join(path)).with_context(|| format!("reading {path}"))
    }

    /// SCOWL's lower-case words up to `size`, accents folded. No `spellings` means all of them.
    pub fn scowl(&self, spellings: &[&str], size: u32) -> Result<Words> {
        let mut words = Words::new();
        for file in fs::read_dir(self.0.join("usr/share/dict/scowl"))? {
            let file = file?;
            let name = file.file_name().to_string_lossy().into_owned();
            let Some((spelling, file_size)) = name.split_once("-words.") else { continue };
            if file_size.parse::<u32>()? <= size && (spellings.is_empty() || spellings.contains(&spelling)) {
                words.extend(fs::read_to_string(file.path())?.lines().filter_map(plain));
            }
        }
        Ok(words)
    }

    pub fn word_list(&self) -> Result<Words> {
        Ok(self.read("word-list/words.txt")?.lines().filter_map(plain).collect())
    }

    /// Everything in `naughty-words`, and what `cuss` rates as maybe or surely profane.
    pub fn rude(&self) -> Result<Words> {
        let mut words: Words = serde_json::from_str(&self.read("naughty-words/en.json")?)?;
        for line in self.read("cuss/index.js")?.lines() {
            if let Some((word, "1" | "2")) = line.trim().trim_end_matches(',').split_once(": ") {
                words.insert(word.trim_matches('\'').to_owned());
            }
        }
        Ok(words)
    }
}

fn plain(entry: &str) -> Option<String> {
    let word: String = entry.nfd().filter(|&c| !unicode_normalization::char::is_combining_mark(c)).collect();
    word.bytes().all(|b| b.is_ascii_lowercase()).then_some(word)
}

fn shell(folder: &Path, script: &str) -> Result<()> {
    let status = Command::new("sh").args(["-c", script]).current_dir(folder).status()?;
    ensure!(status.success(), "`{script}` failed");
    Ok(())
}
