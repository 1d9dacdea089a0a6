//! Reads OpenCorpora's Russian dictionary, in the form in which pymorphy ships it.

use std::fs;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::sources::Sources;

const FOLDER: &str = "pymorphy3_dicts_ru/data";

/// Calls `visit` with each word, its tags, and whether it is the form that a dictionary lists.
pub fn read(sources: &Sources, mut visit: impl FnMut(&str, &str, bool)) -> Result<()> {
    let tags: Vec<String> = serde_json::from_str(&sources.read(&format!("{FOLDER}/gramtab-opencorpora-int.json"))?)?;
    let paradigms = paradigms(&fs::read(sources.path(&format!("{FOLDER}/paradigms.array")))?);
    let file = fs::read(sources.path(&format!("{FOLDER}/words.dawg")))?;
    Graph::parse(&file)
        .context("words.dawg is cut short")?
        .walk(0, &mut Vec::new(), &mut |key| {
            // A key is the word, a byte 1, and in Base64 the number of its paradigm and its place in that.
            let (word, numbers) = str::from_utf8(key).ok()?.split_once('\u{1}')?;
            let [a, b, c, d] = BASE64_STANDARD.decode(numbers.trim_end()).ok()?.try_into().ok()?;
            let (paradigm, place) =
                (paradigms.get(usize::from(u16::from_be_bytes([a, b])))?, u16::from_be_bytes([c, d]));
            let tag = paradigm.get(paradigm.len() / 3 + usize::from(place))?;
            visit(word, tags.get(usize::from(*tag))?, place == 0);
            Some(())
        })
        .context("words.dawg is damaged")
}

/// Each paradigm is its forms' suffixes, then their tags, then their prefixes.
fn paradigms(file: &[u8]) -> Vec<Vec<u16>> {
    let mut numbers = file.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).skip(1);
    std::iter::from_fn(|| numbers.next().map(|size| numbers.by_ref().take(size.into()).collect())).collect()
}

/// A word graph in the format of the dawgdic library.
struct Graph<'a> {
    nodes: &'a [[u8; 4]],
    /// For each node, the byte that leads to its first child, and the one that leads to its next sibling.
    guide: &'a [[u8; 2]],
}

impl<'a> Graph<'a> {
    fn parse(file: &'a [u8]) -> Option<Self> {
        let (count, rest) = file.split_first_chunk()?;
        let (nodes, rest) = rest.split_at_checked(usize::try_from(u32::from_le_bytes(*count)).ok()? * 4)?;
        Some(Self { nodes: nodes.as_chunks().0, guide: rest.get(4..)?.as_chunks().0 })
    }

    fn walk(&self, at: usize, key: &mut Vec<u8>, visit: &mut impl FnMut(&[u8]) -> Option<()>) -> Option<()> {
        let node = usize::try_from(u32::from_le_bytes(*self.nodes.get(at)?)).ok()?;
        let (ends_key, offset) = (node & 0x100 != 0, (node >> 10) << ((node & 0x200) >> 6));
        if ends_key {
            visit(key)?;
        }
        let [mut byte, _] = *self.guide.get(at)?;
        while byte != 0 {
            let child = at ^ offset ^ usize::from(byte);
            key.push(byte);
            self.walk(child, key, visit)?;
            key.pop();
            [_, byte] = *self.guide.get(child)?;
        }
        Some(())
    }
}
