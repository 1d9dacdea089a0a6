//! A compressed list of a language's words, which is searched without being unpacked into memory.
//!
//! A letter is one byte: its place in the alphabet plus [`FIRST_LETTER`]. The sorted words are cut into [`Blocks`]. In a
//! block, each word is the letters that it adds, and then a count of the letters that the next word drops.

use std::io;

use super::Language;
use super::blocks::Blocks;

/// Every byte below this is a count, so a word has fewer letters than this.
const FIRST_LETTER: u8 = 16;
/// Larger blocks compress better, and smaller ones are quicker to search.
const WORDS_PER_BLOCK: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PackedList<'a> {
    pub language: Language,
    pub bytes: &'a [u8],
}

impl PackedList<'_> {
    /// The bytes of a list of the folded `words`.
    pub fn pack<'a>(language: Language, words: impl Iterator<Item = &'a str>) -> io::Result<Vec<u8>> {
        let coded = |word: &str| encode(language, word).ok_or_else(|| io::Error::other(format!("cannot pack {word}")));
        let mut words = words.map(coded).collect::<io::Result<Vec<Vec<u8>>>>()?;
        words.sort_unstable();
        words.dedup();
        let mut bytes = Vec::new();
        for block in words.chunks(WORDS_PER_BLOCK) {
            let (mut plain, mut kept) = (Vec::new(), 0);
            for (word, next) in block.iter().zip(block.iter().skip(1).chain([&Vec::new()])) {
                plain.extend(word.iter().skip(kept));
                kept = word.iter().zip(next).take_while(|(ours, its)| ours == its).count();
                plain.push(u8::try_from(word.len() - kept).map_err(io::Error::other)?);
            }
            bytes.extend(Blocks::pack(block.first().map_or(&[], Vec::as_slice), &plain)?);
        }
        Ok(bytes)
    }

    pub fn contains(&self, word: &str) -> bool {
        let Some(word) = encode(self.language, word) else { return false };
        let mut is_found = false;
        for_each_word(Blocks(self.bytes).holding(&word), |listed| is_found |= listed == word);
        is_found
    }

    /// The words of `length` letters, one a line. This inflates every block, so it is for a blocking thread.
    pub fn of_length(&self, length: usize) -> String {
        let (letters, mut words) = (Vec::from_iter(self.language.letters().chars()), String::new());
        let letter = |code: &u8| letters.get(usize::from(code - FIRST_LETTER));
        for block in Blocks(self.bytes).all() {
            for_each_word(block, |word| {
                if word.len() == length {
                    words.extend(word.iter().filter_map(letter).chain(&['\n']));
                }
            });
        }
        words
    }
}

/// `None` if `word` is too long, or has a character that is not in the alphabet.
fn encode(language: Language, word: &str) -> Option<Vec<u8>> {
    let code = |letter: char| (FIRST_LETTER..).zip(language.letters().chars()).find(|(_, its)| *its == letter);
    let codes: Option<Vec<u8>> = word.chars().map(|letter| Some(code(letter)?.0)).collect();
    codes.filter(|codes| codes.len() < FIRST_LETTER.into())
}

fn for_each_word(block: Vec<u8>, mut visit: impl FnMut(&[u8])) {
    let mut word = Vec::new();
    for byte in block {
        if byte < FIRST_LETTER {
            visit(&word);
            word.truncate(word.len().saturating_sub(byte.into()));
        } else {
            word.push(byte);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_several_blocks_holds_exactly_its_words() {
        let letter = |digit: u8| "ŻĄABĆŁZKÓE".chars().nth(usize::from(digit - b'0')).unwrap();
        let spell = |number: u32| String::from_iter(number.to_string().bytes().map(letter));
        let words = std::collections::BTreeSet::from_iter((0..60_000).step_by(3).map(spell));
        let bytes = PackedList::pack(Language::Pl, words.iter().map(String::as_str)).unwrap();
        let list = PackedList { language: Language::Pl, bytes: &bytes };
        assert!(words.len() > 2 * WORDS_PER_BLOCK);

        let text = String::from_iter((1..=5).map(|length| list.of_length(length)));
        let mut unpacked = Vec::from_iter(text.lines());
        unpacked.sort();
        assert!(unpacked.iter().eq(&words));
        for word in (0..70_000).step_by(499).map(spell) {
            assert_eq!(list.contains(&word), words.contains(&word), "{word}");
        }
        let mut in_order = Vec::from_iter(&words);
        in_order.sort_by_cached_key(|word| encode(Language::Pl, word));
        for block in in_order.chunks(WORDS_PER_BLOCK) {
            assert!(list.contains(block[0]) && list.contains(block[block.len() - 1]));
        }
        assert!(!list.contains("") && !list.contains("ЖУК") && !list.contains(&"A".repeat(300)));
    }
}
