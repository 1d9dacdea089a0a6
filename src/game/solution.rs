//! The hidden word, as it is shown once its game is over.

use super::Game;
use super::setup::{LENGTHS, Setup};
use crate::words::{Language, is_word};

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// In capitals, with its accents.
    pub spelt: String,
    pub definition: Option<&'static str>,
    /// The address of its page in Wiktionary, if it has no definition here and is likely to have a page.
    pub page: Option<String>,
}

impl Setup {
    /// `spelling` is how the folded `word` is written, if that differs.
    pub fn solution(&self, word: &str, spelling: Option<&str>) -> Solution {
        let (language, definition) = (self.alphabet.language, self.definition(word));
        let written = spelling.map_or_else(|| language.lower_case(word), str::to_owned);
        let could_be_real = || match language {
            Language::Other => false,
            // These have no dictionary here, and no dictionary has words of other lengths.
            Language::Fi | Language::El => true,
            _ => !LENGTHS.contains(&word.chars().count()) || language.has_word(word),
        };
        let page = (definition.is_none() && is_word(word) && could_be_real())
            .then(|| format!("https://{}.wiktionary.org/wiki/{written}", language.into_str()));
        Solution { spelt: language.capitals(spelling.unwrap_or(word)), definition, page }
    }
}

impl Game {
    pub fn solution(&self) -> Solution {
        self.setup.solution(&self.word, self.spelling.as_deref())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Kind;
    use crate::testing::game;

    #[test]
    fn a_word_is_linked_only_if_it_has_no_definition_and_may_have_a_page() {
        for (language, word, spelling, spelt, page) in [
            (Language::Pt, "CORACAO", Some("coração"), "CORAÇÃO", Some("https://pt.wiktionary.org/wiki/coração")),
            (Language::De, "STRAßE", Some("Straße"), "STRAßE", Some("https://de.wiktionary.org/wiki/Straße")),
            (Language::Tr, "ILIK", None, "ILIK", Some("https://tr.wiktionary.org/wiki/ılık")),
            (Language::Es, "SOL", None, "SOL", Some("https://es.wiktionary.org/wiki/sol")),
            (Language::En, "GEESE", None, "GEESE", Some("https://en.wiktionary.org/wiki/geese")),
            (Language::En, "TIGER", None, "TIGER", None),
            (Language::Es, "ZORBLAX", None, "ZORBLAX", None),
            (Language::Fr, "A) EVIL.COM", None, "A) EVIL.COM", None),
        ] {
            let setup = Setup { alphabet: language.into(), ..game(Kind::Hangman, word).setup };
            let solution = setup.solution(word, spelling);
            assert_eq!((solution.spelt.as_str(), solution.page.as_deref()), (spelt, page));
        }
    }
}
