//! Folds typed text: turns it into a language's capital letters, with one `char` for each tile on the board.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::script::{has_optional_marks, push_usual_form, without_inner_apostrophes};
use super::tidy;

/// What keyboards give for an apostrophe. A backtick must also go because it would end a Markdown code span.
pub const APOSTROPHES: [char; 8] = ['\'', '‘', '’', '‛', 'ʼ', 'ʹ', '′', '`'];

/// An alphabet and its rules. A new one also needs its accents in `words/detect.rs`, its articles in `notes.rs`, its code
/// page in `import/file.rs` and its column headings in `import/headings.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Language {
    En,
    Es,
    Fr,
    De,
    It,
    Pt,
    Nl,
    Fi,
    Tr,
    Ru,
    El,
    Pl,
    Uk,
    Sv,
    /// Any other language. Every letter of every script is playable, and keeps any accent that is not optional.
    Other,
}

impl Language {
    /// The language's alphabet, in order. An accented letter that is not listed folds into its base letter.
    pub fn letters(self) -> &'static str {
        match self {
            Self::En | Self::Fr | Self::It | Self::Pt | Self::Nl => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Es => "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
            Self::De => "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß",
            Self::Fi | Self::Sv => "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ",
            Self::Tr => "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
            Self::Ru => "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
            Self::El => "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
            Self::Pl => "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
            Self::Uk => "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
            Self::Other => "",
        }
    }

    /// Whether a folded character may be played.
    pub fn has(self, letter: char) -> bool {
        match self {
            Self::Other => is_letter(letter),
            Self::Tr | Self::Ru | Self::El | Self::Uk => self.letters().contains(letter),
            _ => letter.is_ascii_uppercase() || (!letter.is_ascii() && self.letters().contains(letter)),
        }
    }

    pub fn fold(self, text: &str) -> String {
        self.fold_into(text, "")
    }

    /// Folds `text`, but leaves any letter that is in `alphabet` as it is.
    pub fn fold_into(self, text: &str, alphabet: &str) -> String {
        // Fast path: most words need only converting to capitals.
        let capitals = self.capitals(text);
        if self != Self::Other && capitals.chars().all(|letter| self.has(letter)) {
            return capitals;
        }
        let mut folded = String::with_capacity(text.len());
        for typed in self.without_look_alikes(normalized(text)).chars() {
            match self.capital(typed) {
                letter if alphabet.contains(letter) => folded.push(letter),
                apostrophe if APOSTROPHES.contains(&apostrophe) => folded.push('\''),
                // An underscore would look like a hidden letter.
                '_' => folded.push(' '),
                'İ' if self == Self::Other => folded.push('I'),
                'Î' if self == Self::Tr => folded.push('İ'),
                letter if self != Self::Other && self.has(letter) => folded.push(letter),
                letter if self.has(letter) && !has_optional_marks(letter) => {
                    push_usual_form(&mut folded, letter, alphabet);
                }
                'Æ' => folded.push_str("AE"),
                'Œ' => folded.push_str("OE"),
                // Persian's heh with a hamza, which Unicode would take apart into a Kurdish vowel.
                '\u{6C0}' => folded.push('\u{647}'),
                other => decompose_canonical(other, |part| {
                    if !is_combining_mark(part) {
                        push_usual_form(&mut folded, self.capital(part), alphabet);
                    }
                }),
            }
        }
        // Some letters look alike only as small letters, and some only as capitals.
        without_inner_apostrophes(self.without_look_alikes(tidy(&folded)), self.joined_endings())
    }

    /// What is written after an apostrophe, and which folding joins to its word: Dutch has AUTO'S and BABY'TJE.
    pub fn joined_endings(self) -> &'static [&'static str] {
        if self == Self::Nl { &["S", "TJE", "TJES", "ER", "ERS"] } else { &[] }
    }

    /// `text` in capitals, with its accents kept.
    pub fn capitals(self, text: &str) -> String {
        text.chars().map(|letter| self.capital(letter)).collect()
    }

    pub fn lower_case(self, text: &str) -> String {
        if self == Self::Tr { text.replace('I', "ı").replace('İ', "i").to_lowercase() } else { text.to_lowercase() }
    }

    fn capital(self, letter: char) -> char {
        if letter.is_ascii() {
            return if letter == 'i' && self == Self::Tr { 'İ' } else { letter.to_ascii_uppercase() };
        }
        let mut capital = letter.to_uppercase();
        match (capital.next(), capital.next()) {
            _ if letter == 'ẞ' => 'ß',
            (Some(capital), None) => capital,
            // ß would become SS, and take two tiles.
            _ => letter,
        }
    }
}

/// Tidy `text` in Unicode's form NFKC, which would turn an acute accent that is typed for an apostrophe into a space.
pub fn normalized(text: &str) -> String {
    tidy(text).chars().map(|typed| if typed == '´' { '\'' } else { typed }).nfkc().collect()
}

/// Whether a character of a folded phrase is hidden at the start, unlike spaces, digits and punctuation.
pub fn is_letter(character: char) -> bool {
    // Fast path: Cyrillic, whose look-up took a third of the time to read a long Russian list.
    matches!(character, '\u{400}'..='\u{481}') || character.is_alphabetic() || is_combining_mark(character)
}

pub fn letters_of(phrase: &str) -> String {
    phrase.chars().filter(|&character| is_letter(character)).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;
    use crate::words::letters::tidy::is_invisible;

    #[test]
    fn input_is_taken_as_people_type_it() {
        for typed in
            ["cafe", " CaFe\n", "café", "cafe\u{301}", "ｃａｆｅ", "\u{feff}ca\u{200b}fe\u{a0}", "ca\u{ad}fe\u{fe0f}"]
        {
            assert_eq!(Language::En.fold(typed), "CAFE", "{typed:?}");
        }
        assert_eq!(Language::En.fold("it’s  `ﬁne`\u{1b}"), "IT'S 'FINE'");
    }

    #[test]
    fn each_language_folds_its_own_way_and_is_known_by_its_letters() {
        for (language, typed, folded) in [
            (Language::Es, "pingüino añó", "PINGUINO AÑO"),
            (Language::Fr, "cœur garçon", "COEUR GARCON"),
            (Language::De, "Größe GRÖẞE", "GRÖßE GRÖßE"),
            (Language::It, "città così", "CITTA COSI"),
            (Language::Pt, "coração", "CORACAO"),
            (Language::Fi, "pöytä Åland", "PÖYTÄ ÅLAND"),
            (Language::Tr, "ılık iki İKİ kâğıt millî", "ILIK İKİ İKİ KAĞIT MİLLİ"),
            (Language::Ru, "ёлка мои\u{306}", "ЕЛКА МОЙ"),
            (Language::El, "λόγος μαΐου", "ΛΟΓΟΣ ΜΑΙΟΥ"),
            (Language::Pl, "żółw", "ŻÓŁW"),
            (Language::Uk, "їжак ґа\u{301}нок", "ЇЖАК ҐАНОК"),
            (Language::Sv, "smörgås idén", "SMÖRGÅS IDEN"),
            (Language::Other, "příliš", "PŘÍLIŠ"),
        ] {
            let detected = Language::detect(&Vec::from_iter(typed.split(' ')));
            assert_eq!((language.fold(typed).as_str(), detected), (folded, language));
        }
        assert_eq!(Language::Nl.fold("ĳs knieën"), "IJS KNIEEN");
    }

    #[test]
    fn forms_of_one_letter_are_one_and_marks_that_writers_leave_out_are_optional() {
        for (word, typed) in [
            ("שולחן", "שולחנ"),
            ("שלומות", "שָׁלוֹמוֹת"),
            ("ג'ירפה", "ג׳ירפה"),
            ("کتاب", "كتاب"),
            ("كتاب", "كِتَـاب"),
            ("ایران", "ايران"),
            ("أسد", "اسد"),
            ("مستشفى", "مستشفي"),
            ("خانۀ", "خانه"),
            ("м'яко", "мʼяко"),
            ("м’яко", "мяко"),
            ("it's", "it´s"),
            ("țară", "ţară"),
            ("вода", "вода\u{301}"),
            ("ἄνθρωπος", "ΑΝΘΡΩΠΟΣ"),
            ("inək", "İnək"),
        ] {
            for language in [Language::Other, Language::En] {
                assert_eq!(language.fold(word), language.fold(typed), "{typed}");
            }
        }
        for (word, other) in [("рай", "раи"), ("ѓавол", "гавол"), ("がき", "かき"), ("søn", "son"), ("ہے", "ہی")]
        {
            assert_ne!(Language::Other.fold(word), Language::Other.fold(other));
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn folded_text_is_stable_and_safe_in_a_code_span(text in "(?s).{0,20}") {
            for language in Language::VARIANTS.iter().copied() {
                let folded = language.fold(&text);
                prop_assert!(!folded.chars().any(|c| c == '`' || is_invisible(c)));
                prop_assert_eq!(language.fold(&folded), folded);
            }
        }
    }
}
