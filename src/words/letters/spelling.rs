//! How a word is written, where that differs from its tiles.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::script::has_optional_marks;
use super::{APOSTROPHES, Language, normalized, tidy};

/// What a keyboard without these German letters writes for them.
const GERMAN_PAIRS: [(&str, char); 4] = [("AE", 'Ä'), ("OE", 'Ö'), ("UE", 'Ü'), ("SS", 'ß')];
/// No word is typed with more extra letters than this, and each one multiplies the readings to look up.
const MOST_PAIRS: usize = 3;

impl Language {
    /// `typed` as a dictionary would list it, if folding loses something: an accent, or a German noun's capital.
    pub fn spelling(self, typed: &str) -> Option<String> {
        let is_capitalised = typed.starts_with(char::is_uppercase) && self.capitals(typed) != typed;
        let keeps_case = self == Self::De && is_capitalised;
        if typed.is_ascii() && !keeps_case && !typed.contains(APOSTROPHES) {
            return None;
        }
        let composed = self
            .without_look_alikes(normalized(typed))
            .replace(|mark| is_combining_mark(mark) && has_optional_marks(mark), "");
        let written = tidy(&composed.replace(APOSTROPHES, "'").replace('_', " "));
        // Only Turkish has a small letter for İ.
        let is_left_as_typed = keeps_case || self == Self::Other;
        (keeps_case || self.capitals(&written) != self.fold(typed))
            .then(|| if is_left_as_typed { written } else { self.lower_case(&written) })
    }

    /// The same for an entry with an article or a note, which is kept as it was typed.
    pub fn spelling_with_notes(typed: &str) -> String {
        tidy(typed).nfc().collect::<String>().replace(APOSTROPHES, "'")
    }

    /// Each way to read the folded `word` as `extra` letters shorter, with German pairs such as SS as one letter.
    pub fn shorter_readings(self, word: &str, extra: usize) -> Vec<String> {
        match extra {
            0 => vec![word.to_owned()],
            1..=MOST_PAIRS if self == Self::De => {
                let pairs = GERMAN_PAIRS.iter().flat_map(|&(pair, letter)| {
                    word.match_indices(pair).filter_map(move |(at, _)| {
                        let (before, rest) = word.split_at_checked(at)?;
                        Some((before, letter, rest.strip_prefix(pair)?))
                    })
                });
                let readings = |(before, letter, rest): (&str, char, &str)| {
                    let endings = self.shorter_readings(rest, extra - 1);
                    Vec::from_iter(endings.iter().map(|it| format!("{before}{letter}{it}")))
                };
                pairs.flat_map(readings).collect()
            }
            _ => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use strum::VariantArray;

    use super::*;
    use crate::testing::seeded;
    use crate::words::letters::tidy::is_invisible;

    #[test]
    fn a_spelling_is_kept_only_where_folding_loses_something() {
        for (language, typed, spelling) in [
            (Language::Pt, " CORAC\u{327}A\u{303}O", Some("coração")),
            (Language::Fr, "C’est Noël", Some("c'est noël")),
            (Language::Fr, "cœur", Some("cœur")),
            (Language::Tr, "KÂĞIT", Some("kâğıt")),
            (Language::Ru, "Ёлка", Some("ёлка")),
            (Language::De, "Straße", Some("Straße")),
            (Language::De, "Haus", Some("Haus")),
            (Language::De, "STRAßE", None),
            (Language::Ru, "за\u{301}мок", None),
            (Language::Es, "Niño", None),
            (Language::Other, "příliš", None),
            (Language::Other, "שָׁלוֹם", Some("שלום")),
            (Language::Other, "किताब", None),
            (Language::Uk, "мʼяко", Some("м'яко")),
            (Language::Nl, "Auto's", Some("auto's")),
            (Language::Nl, "'s morgens", None),
            (Language::En, "it's", None),
        ] {
            assert_eq!(language.spelling(typed).as_deref(), spelling, "{typed}");
        }
    }

    #[test]
    fn only_german_reads_pairs_as_one_letter() {
        assert_eq!(Language::De.shorter_readings("GROESSE", 1), ["GRÖSSE", "GROEßE"]);
        assert_eq!(Language::De.shorter_readings("GROESSE", 2), ["GRÖßE"]);
        assert_eq!(Language::De.shorter_readings("GROESSE", 3), [""; 0]);
        assert_eq!(Language::Sv.shorter_readings("GROESSE", 1), [""; 0]);
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_spelling_is_safe_in_a_code_span(text in "(?s)[é`_]?.{0,20}") {
            for spelling in Language::VARIANTS.iter().filter_map(|language| language.spelling(&text)) {
                prop_assert!(!spelling.chars().any(|c| c == '`' || is_invisible(c)));
            }
        }
    }
}
