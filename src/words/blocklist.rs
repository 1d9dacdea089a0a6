//! One file of refused words, such as `words/es/slurs.txt`.

use std::collections::HashSet;

use super::language::Language;

/// One bit for each letter in a word. Comparing two sets rules out most stems far faster than a substring search.
type LetterSet = u32;

/// All its words are folded.
#[derive(Default)]
pub struct Blocklist {
    /// Every line but the exceptions, without its marks.
    pub(super) words: HashSet<String>,
    /// Marked `~word`: an ordinary word in some other language.
    pub(super) innocent_elsewhere: HashSet<String>,
    /// Marked `start*`.
    starts: Vec<String>,
    /// Marked `*stem*`.
    pub(super) stems: Vec<(LetterSet, String)>,
    /// Marked `+start`: a word that begins so is excused from `starts` and `stems`. In English, only that word is.
    exceptions: Vec<String>,
}

impl Blocklist {
    pub fn new(file: &str, language: Language) -> Self {
        let mut list = Self::default();
        for line in file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let word = language.fold(line.trim_matches(['*', '~', '+']));
            match line.chars().next() {
                Some('+') => {
                    list.exceptions.push(word);
                    continue;
                }
                Some('~') => list.innocent_elsewhere.extend([word.clone()]),
                Some('*') => list.stems.push((letter_set(&word), word.clone())),
                _ => list.starts.extend(line.ends_with('*').then(|| word.clone())),
            }
            list.words.insert(word);
        }
        list
    }

    pub fn refuses(&self, word: &str) -> bool {
        self.words.contains(word) || self.refuses_part_of(word)
    }

    /// Whether the file has `+word`, which also excuses that very word from the English lists.
    pub(super) fn excuses(&self, word: &str) -> bool {
        self.exceptions.iter().any(|exception| exception == word)
    }

    pub(super) fn refuses_part_of(&self, word: &str) -> bool {
        let begins = |start: &String| word.starts_with(start);
        (self.has_stem_of(word) || self.starts.iter().any(begins)) && !self.exceptions.iter().any(begins)
    }

    pub(super) fn has_stem_of(&self, word: &str) -> bool {
        let letters = letter_set(word);
        self.stems.iter().any(|(needed, stem)| letters & needed == *needed && word.contains(stem))
    }
}

fn letter_set(word: &str) -> LetterSet {
    word.bytes().fold(0, |set, byte| set | 1 << (byte % 32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mark_refuses_what_it_says() {
        let list = Blocklist::new("# pera\r\nlimón\r\n\r\nuva*\r\n*piña* \r\n+uvate\r\n", Language::Es);
        let words = "LIMON LIMONES UVA UVAS AUVA UVATES APIÑAR PINA PERA".split(' ');
        assert!(words.filter(|word| list.refuses(word)).eq(["LIMON", "UVA", "UVAS", "APIÑAR"]));
    }
}
