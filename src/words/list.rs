//! A list of folded words that is searched in place, so it takes no more memory than its text.

use std::borrow::Cow;
use std::collections::BTreeMap;

/// One entry a line, sorted by length and then by bytes, with A to Z in lower case as in `words/`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordList(Cow<'static, str>);

impl WordList {
    /// Takes text that is already sorted, as [`text`](Self::text) returns it.
    pub const fn from_sorted(text: Cow<'static, str>) -> Self {
        Self(text)
    }

    /// Takes one entry a line, in any order and case, and drops repeats.
    pub fn from_lines(mut lines: String) -> Self {
        lines.make_ascii_lowercase();
        let mut by_length: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        lines.lines().for_each(|entry| by_length.entry(entry.chars().count()).or_default().push(entry));
        let mut text = String::with_capacity(lines.len() + 1);
        for mut entries in by_length.into_values() {
            entries.sort_unstable();
            entries.dedup();
            text.extend(entries.into_iter().flat_map(|entry| [entry, "\n"]));
        }
        text.shrink_to_fit();
        Self(text.into())
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// The entries as they are stored, with A to Z in lower case.
    pub fn entries(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.lines()
    }

    pub fn contains(&self, word: &str) -> bool {
        let word = word.to_ascii_lowercase();
        from_first_line_where(&self.0, |line| order(line) >= order(&word)).lines().next() == Some(&word)
    }

    /// The entries of exactly `length` characters, in capitals.
    pub fn of_length(&self, length: usize) -> impl Iterator<Item = String> {
        self.entries_of_length(length).map(str::to_ascii_uppercase)
    }

    /// The entries of exactly `length` characters, as they are stored.
    pub fn entries_of_length(&self, length: usize) -> impl Iterator<Item = &str> + Clone {
        let rest = from_first_line_where(&self.0, |line| line.chars().count() >= length);
        let longer = from_first_line_where(rest, |line| line.chars().count() > length);
        rest.split_at(rest.len() - longer.len()).0.lines()
    }
}

/// Binary search: the rest of `text` from the first line for which `reached` is true. It must hold for all later lines.
pub fn from_first_line_where(text: &str, reached: impl Fn(&str) -> bool) -> &str {
    let (mut low, mut high) = (0, text.len());
    while low < high {
        let (before, _) = text.split_at(text.floor_char_boundary(low.midpoint(high)));
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = text.split_at(start).1.split('\n').next().unwrap_or_default();
        if reached(line) {
            high = start;
        } else {
            low = start + line.len() + 1;
        }
    }
    text.get(low..).unwrap_or_default()
}

fn order(entry: &str) -> (usize, &str) {
    (entry.chars().count(), entry)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;
    use crate::words::english;

    #[test]
    fn embedded_lists_are_in_search_order() {
        for list in [&english().answers, english().dictionary.as_ref().unwrap()] {
            assert!(list.0.lines().is_sorted_by(|a, b| order(a) < order(b)));
            assert!(list.0.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'\n'));
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn agrees_with_a_set(words in prop::collection::btree_set("[AÑЖİ]{1,3}", 0..30), probe in "[AÑЖİ]{0,4}") {
            let list = WordList::from_lines(Vec::from_iter(words.clone()).join("\n"));
            prop_assert_eq!(list.contains(&probe), words.contains(&probe));
            prop_assert!(list.of_length(2).eq(words.iter().filter(|word| word.chars().count() == 2).cloned()));
        }
    }
}
