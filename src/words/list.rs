//! A list of folded words that is searched in place, so it takes no more memory than its text.

use std::borrow::Cow;

/// One entry a line, sorted by length and then by bytes, with A to Z in lower case as in `words/`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordList(Cow<'static, str>);

impl WordList {
    /// From the [`text`](Self::text) of a list.
    pub const fn sorted(text: Cow<'static, str>) -> Self {
        Self(text)
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// As they are stored, with A to Z in lower case.
    pub fn entries(&self) -> impl Iterator<Item = &str> {
        self.0.lines()
    }

    pub fn contains(&self, word: &str) -> bool {
        let word = word.to_ascii_lowercase();
        from_first_line(&self.0, |line| order(line) >= order(&word)).lines().next() == Some(&word)
    }

    /// The entries of exactly `length` characters, in capitals.
    pub fn of_length(&self, length: usize) -> impl Iterator<Item = String> {
        self.entries_of_length(length).map(str::to_ascii_uppercase)
    }

    /// Up to `most` of them, evenly spaced, and the same ones each time.
    pub fn sample(&self, length: usize, most: usize) -> impl Iterator<Item = String> {
        let step = self.entries_of_length(length).count().div_ceil(most).max(1);
        self.entries_of_length(length).step_by(step).map(str::to_ascii_uppercase)
    }

    /// The entries of exactly `length` characters, as they are stored.
    pub fn entries_of_length(&self, length: usize) -> impl Iterator<Item = &str> {
        let rest = from_first_line(&self.0, |line| line.chars().count() >= length);
        let longer = from_first_line(rest, |line| line.chars().count() > length);
        rest.split_at(rest.len() - longer.len()).0.lines()
    }
}

impl FromIterator<String> for WordList {
    fn from_iter<I: IntoIterator<Item = String>>(entries: I) -> Self {
        let keyed = |mut entry: String| {
            entry.make_ascii_lowercase();
            (entry.chars().count(), entry)
        };
        let mut entries: Vec<(usize, String)> = entries.into_iter().map(keyed).collect();
        // Most long lists come nearly in order, which these two stable sorts make use of.
        entries.sort_by_key(|(length, _)| *length);
        entries.sort();
        entries.dedup();
        let mut text: String = entries.iter().flat_map(|(_, entry)| [entry, "\n"]).collect();
        text.shrink_to_fit();
        Self(text.into())
    }
}

/// Sorted `text` from the first line that has `reached` something. Each probe reads the line that it lands in.
pub fn from_first_line(text: &str, reached: impl Fn(&str) -> bool) -> &str {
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

    #[test]
    fn a_sample_is_spread_over_the_list_or_is_all_of_it() {
        let list: WordList = ["A", "B", "C", "D", "E", "FF"].map(String::from).into_iter().collect();
        let sample = |length, most| list.sample(length, most).collect::<String>();
        assert_eq!([sample(1, 3), sample(1, 5), sample(3, 5)], ["ACE", "ABCDE", ""]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn agrees_with_a_set(words in prop::collection::btree_set("[AÑЖİ]{1,3}", 0..30), probe in "[AÑЖİ]{0,4}") {
            let list: WordList = words.iter().cloned().collect();
            prop_assert_eq!(list.contains(&probe), words.contains(&probe));
            prop_assert!(list.of_length(2).eq(words.iter().filter(|word| word.chars().count() == 2).cloned()));
        }
    }
}
