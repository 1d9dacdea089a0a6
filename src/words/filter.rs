//! The words that the bot refuses: slurs always, and obscene words where a server asks for that.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Language, Locale, PerLocale, english, is_letter, letters_of};

/// Each language's list. English's applies in every language, but not to that language's ordinary words.
struct Filter {
    lists: PerLocale<Blocklist>,
    /// Set where the English stems are short enough to occur in foreign words that no dictionary here could excuse.
    has_short_stems: bool,
}

static SLURS: Filter = Filter { lists: PerLocale::new(slurs), has_short_stems: false };
static OBSCENE: Filter = Filter { lists: PerLocale::new(obscene), has_short_stems: true };

/// Whether folded `text` is a slur, spells one out, or has one among its words.
pub fn has_slur(text: &str, language: Language) -> bool {
    SLURS.matches(text, language)
}

/// The same as [`has_slur`], for obscene words.
pub fn has_obscenity(text: &str, language: Language) -> bool {
    OBSCENE.matches(text, language)
}

fn slurs(locale: Locale) -> Arc<Blocklist> {
    let file = locale.files().map_or(include_str!("../../words/en/slurs.txt"), |files| files.slurs);
    Arc::new(Blocklist::new(file, locale.language()))
}

fn obscene(locale: Locale) -> Arc<Blocklist> {
    let file = locale.files().map_or(include_str!("../../words/en/obscene.txt"), |files| files.obscene);
    Arc::new(Blocklist::new(file, locale.language()))
}

impl Filter {
    fn matches(&self, text: &str, language: Language) -> bool {
        let own = Locale::of(language).filter(|&locale| locale != Locale::En).map(|locale| self.lists.get(locale));
        let english_list = self.lists.get(Locale::En);
        // In a game of another script, a word in Latin letters is treated as English.
        let is_english = matches!(language, Language::En | Language::Ru | Language::Uk | Language::El);
        let is_excused = |word: &str| own.as_ref().is_some_and(|own| own.excuses(word));
        // Turkish folds an English i into İ.
        let in_english = |word: &str| word.replace('İ', "I");
        let is_listed = |word: &str| {
            let (list, english_word) = (&english_list, in_english(word));
            let is_english_word =
                list.words.contains(&english_word) && (is_english || !list.innocent_elsewhere.contains(&english_word));
            own.as_ref().is_some_and(|own| own.words.contains(word)) || (is_english_word && !is_excused(word))
        };
        let has_english_stem = |word: &str| {
            (is_english || !self.has_short_stems)
                && english_list.has_stem_of(word)
                && !english_list.excuses(word)
                && !english().accepts(word)
        };
        let has_ending_on_listed = |word: &str| {
            let mut stems = language.joined_endings().iter().filter_map(|ending| word.strip_suffix(ending));
            stems.any(is_listed) && !language.has_word(word)
        };
        let is_refused = |word: &str| {
            is_listed(word)
                || has_ending_on_listed(word)
                || own.as_ref().is_some_and(|own| own.refuses_part_of(word))
                || (has_english_stem(&in_english(word)) && !is_excused(word) && !language.has_word(word))
        };
        if text.chars().all(is_letter) {
            return is_refused(text);
        }
        text.split(|character| !is_letter(character)).any(is_refused) || is_listed(&letters_of(text))
    }
}

/// One bit for each letter in a word. Comparing two sets rules out most stems far faster than a substring search.
type LetterSet = u32;

/// One file of refused words, such as `words/es/slurs.txt`. All its words are folded.
#[derive(Default)]
pub struct Blocklist {
    /// Every line but the exceptions, without its marks.
    words: HashSet<String>,
    /// Marked `~word`: an ordinary word in some other language.
    innocent_elsewhere: HashSet<String>,
    /// Marked `start*`.
    starts: Vec<String>,
    /// Marked `*stem*`: any word that contains it. In English, only a string that is in no dictionary.
    stems: Vec<(LetterSet, String)>,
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
    fn excuses(&self, word: &str) -> bool {
        self.exceptions.iter().any(|exception| exception == word)
    }

    fn refuses_part_of(&self, word: &str) -> bool {
        let begins = |start: &String| word.starts_with(start);
        (self.has_stem_of(word) || self.starts.iter().any(begins)) && !self.exceptions.iter().any(begins)
    }

    fn has_stem_of(&self, word: &str) -> bool {
        let letters = letter_set(word);
        self.stems.iter().any(|(needed, stem)| letters & needed == *needed && word.contains(stem))
    }
}

fn letter_set(word: &str) -> LetterSet {
    word.bytes().fold(0, |set, byte| set | 1 << (byte % 32))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn a_stem_is_caught_padded_spaced_or_in_a_phrase() {
        for filter in [&SLURS, &OBSCENE] {
            let list = filter.lists.get(Locale::En);
            assert!(!list.stems.is_empty());
            for (_, stem) in &list.stems {
                let spaced: String = stem.chars().flat_map(|letter| [letter, ' ']).collect();
                for text in [stem.clone(), format!("X{stem}X"), format!("YOU {stem}!"), spaced] {
                    assert!(filter.matches(&text, Language::En));
                }
            }
        }
        assert!(slurs(Locale::En).words.iter().all(|slur| !english().accepts(slur)));
    }

    #[test]
    fn another_language_excuses_only_its_own_ordinary_words() {
        let list = slurs(Locale::En);
        for slur in &list.words {
            assert!(has_slur(&format!("ЭТО {slur}"), Language::Ru));
            assert_eq!(has_slur(slur, Language::Fi), !list.innocent_elsewhere.contains(slur));
        }
        assert!(!has_slur("KRAUT", Language::De) && !has_slur("TROP TARD", Language::Fr));
        for word in ["SPIK", "POLACK"] {
            assert!(has_slur(word, Language::En) && !has_slur(word, Language::Sv) && has_slur(word, Language::Es));
        }
    }

    #[test]
    fn each_language_refuses_its_own_slurs_and_obscenity_and_the_worst_of_english() {
        for (language, slur, obscene) in [
            (Language::Es, "sudaca", "gilipollas"),
            (Language::Pt, "traveco", "caralho"),
            (Language::Fr, "chinetoque", "enculé"),
            (Language::De, "Kanake", "Scheiße"),
            (Language::It, "frocio", "cazzo"),
            (Language::Nl, "spleetoog", "klootzak"),
            (Language::Ru, "черножопый", "пиздец"),
            (Language::Tr, "ibne", "siktir"),
            (Language::Pl, "czarnuch", "kurwa"),
            (Language::Uk, "підар", "пизда"),
            (Language::Sv, "svartskalle", "fitta"),
        ] {
            let (slur, obscene) = (language.fold(slur), language.fold(obscene));
            assert!(has_slur(&format!("- {slur}!"), language) && !has_slur(&slur, Language::En), "{slur}");
            assert!(has_obscenity(&obscene, language) && !has_slur(&obscene, language), "{obscene}");
            assert!(has_slur(&language.fold("nigger"), language) && has_obscenity("FUCK", language), "{language:?}");
        }
    }

    #[test]
    fn a_dutch_ending_does_not_hide_a_refused_word() {
        let fold = |text| Language::Nl.fold(text);
        assert!(has_slur(&fold("een lesbo'tje"), Language::Nl) && has_obscenity(&fold("lul'tje"), Language::Nl));
        assert!(!has_slur(&fold("Mongools"), Language::Nl), "the language");
        assert!(!has_slur(&fold("auto's"), Language::Nl) && !has_obscenity(&fold("baby'tje"), Language::Nl));
    }

    /// Otherwise a player would be refused a real word, and the coach could suggest a slur.
    #[test]
    fn an_english_slur_in_another_dictionary_has_been_excused_or_removed() {
        for language in Locale::VARIANTS.iter().map(|locale| locale.language()) {
            let words =
                slurs(Locale::En).words.iter().map(|slur| language.fold(&slur.to_lowercase())).collect::<Vec<_>>();
            let refused = words.iter().filter(|word| has_slur(word, language) && language.has_word(word));
            assert_eq!(Vec::from_iter(refused), [""; 0], "{language:?}");
        }
        assert!(has_slur("COON", Language::Pl) && !has_slur("PAKI", Language::Pl));
    }

    #[test]
    fn innocent_words_pass() {
        let words = "SNIGGER SPICE RACCOON NIGERIA SPADE SCUNTHORPE CLASS ASSESS ASSASSIN COCKTAIL PEACOCK DICKENS TITLE \
                     SHITAKE MISHIT GRAPE THERAPIST ANALYSIS CUCUMBER SWANK SALTWATER SCRAP ARSENAL ESSEX PENISTONE";
        for text in words.split(' ').chain(["A PIECE OF CAKE", "THE PEN IS MIGHTIER", "CATCH IT, CLASS HIT"]) {
            assert!(!has_slur(text, Language::En) && !has_obscenity(text, Language::En), "{text}");
        }
        for text in ["DICK", "ANSPORN", "LIEBLINGSHIT"] {
            assert!(!has_obscenity(text, Language::De), "{text}");
        }
        assert!(has_obscenity("FUCK", Language::De) && has_obscenity("SCUNTHORPEFUCK", Language::En));
    }

    #[test]
    fn obscene_words_that_the_dictionary_has_are_caught_and_are_never_built_in_answers() {
        for text in ["FUCKING", "SHITS", "BULLSHIT", "WANKER", "PUSSY", "DICK"] {
            assert!(english().accepts(text) && has_obscenity(text, Language::En), "{text}");
        }
        let answers = english().answers.entries();
        let obscene = Vec::from_iter(answers.filter(|word| has_obscenity(&word.to_uppercase(), Language::En)));
        assert_eq!(obscene, [""; 0]);
    }

    #[test]
    fn each_mark_refuses_what_it_says() {
        let list = Blocklist::new("# pera\r\nlimón\r\n\r\nuva*\r\n*piña* \r\n+uvate\r\n", Language::Es);
        let words = "LIMON LIMONES UVA UVAS AUVA UVATES APIÑAR PINA PERA".split(' ');
        assert!(words.filter(|word| list.refuses(word)).eq(["LIMON", "UVA", "UVAS", "APIÑAR"]));
    }
}
