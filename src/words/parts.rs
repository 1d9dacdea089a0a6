//! How a large pack's lists are cut into parts, so that a game reads only the part that it needs.
//!
//! Words of one length are assigned to parts by their checksum, so a word's part is known without an index, and each
//! part is a fair sample of that length. Stored packs rely on the checksum and the parts' names, so change neither.

use std::collections::BTreeMap;
use std::fmt;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::clue::answer_in;

const PART_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum List {
    Answers,
    Guesses,
    Clues,
    Spellings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    pub list: List,
    length: usize,
    number: u32,
}

/// Which parts a pack has. A list that was not split has none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout(Vec<Group>);

/// How many entries of one length a list has, and how many parts hold them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Group {
    list: List,
    length: usize,
    entries: usize,
    parts: u32,
}

impl Layout {
    /// Splits `text` into parts, keeping its order in each, and records them. `None` if `text` is too small to split.
    pub fn split(&mut self, list: List, text: &str) -> Option<Vec<(Part, String)>> {
        if text.len() <= 2 * PART_BYTES {
            return None;
        }
        let mut sizes: BTreeMap<usize, (usize, usize)> = BTreeMap::new();
        for line in text.lines() {
            let (entries, bytes) = sizes.entry(answer_in(line).chars().count()).or_default();
            (*entries, *bytes) = (*entries + 1, *bytes + line.len() + 1);
        }
        let (mut parts, mut first_parts) = (Vec::new(), BTreeMap::new());
        for (length, (entries, bytes)) in sizes {
            let count = bytes.div_ceil(PART_BYTES);
            let group = Group { list, length, entries, parts: count.try_into().ok()? };
            first_parts.insert(length, parts.len());
            // Reserves 5% more than an even share, so that hardly any part has to reallocate.
            parts.extend(group.parts().map(|part| (part, String::with_capacity(bytes / count * 21 / 20))));
            self.0.push(group);
        }
        for line in text.lines() {
            let part = self.part_with(list, answer_in(line))?;
            let (_, lines) = parts.get_mut(first_parts.get(&part.length)? + usize::try_from(part.number).ok()?)?;
            lines.extend([line, "\n"]);
        }
        Some(parts)
    }

    /// The only part of `list` that could hold the folded `word`.
    pub fn part_with(&self, list: List, word: &str) -> Option<Part> {
        let group = self.group(list, word.chars().count())?;
        Some(group.part(crc32fast::hash(word.to_ascii_lowercase().as_bytes()).checked_rem(group.parts)?))
    }

    pub fn parts_of_length(&self, list: List, length: usize) -> impl Iterator<Item = Part> {
        self.group(list, length).into_iter().flat_map(Group::parts)
    }

    pub fn all_parts(&self, list: List) -> impl Iterator<Item = Part> {
        self.groups(list).flat_map(Group::parts)
    }

    /// A part of the answers, of one length or of any, chosen so that every word is about as likely to be drawn.
    pub fn random_part(&self, length: Option<usize>, random: &mut impl Rng) -> Option<Part> {
        let groups: Vec<&Group> =
            self.groups(List::Answers).filter(|group| length.is_none_or(|length| group.length == length)).collect();
        let group = groups.choose_weighted(random, |group| group.entries).ok()?;
        Some(group.part(random.random_range(0..group.parts.max(1))))
    }

    /// How many lines of `list` are in parts, by length.
    pub fn counts(&self, list: List) -> impl Iterator<Item = (usize, usize)> {
        self.groups(list).map(|group| (group.length, group.entries))
    }

    fn group(&self, list: List, length: usize) -> Option<&Group> {
        self.groups(list).find(|group| group.length == length)
    }

    fn groups(&self, list: List) -> impl Iterator<Item = &Group> {
        self.0.iter().filter(move |group| group.list == list)
    }
}

impl Group {
    fn part(&self, number: u32) -> Part {
        Part { list: self.list, length: self.length, number }
    }

    fn parts(&self) -> impl Iterator<Item = Part> {
        (0..self.parts).map(|number| self.part(number))
    }
}

/// The name under which the part is stored.
impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}/{}", self.list.into_str(), self.length, self.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::english;

    #[test]
    fn every_word_is_in_the_part_that_is_named_for_it_and_no_part_is_large() {
        let (mut layout, list) = (Layout::default(), english().dictionary.as_ref().unwrap());
        let parts = layout.split(List::Guesses, list.text()).unwrap();
        for (part, lines) in &parts {
            assert!(lines.len() < PART_BYTES * 11 / 10 && lines.lines().is_sorted());
            assert!(lines.lines().all(|word| layout.part_with(List::Guesses, &word.to_uppercase()) == Some(*part)));
        }
        assert_eq!(parts.iter().map(|(_, lines)| lines.len()).sum::<usize>(), list.text().len());
    }

    #[test]
    fn a_stored_layout_keeps_its_meaning() {
        let layout: Layout = serde_json::from_str(r#"[{"list":"clues","length":5,"entries":9,"parts":1000}]"#).unwrap();
        // The CRC-32 of "hello" is 907,060,870.
        assert_eq!(layout.part_with(List::Clues, "HELLO").unwrap().to_string(), "clues/5/870");
    }
}
