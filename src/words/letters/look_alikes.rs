//! Letters that were typed on another script's keyboard, such as the Latin i in a Ukrainian word.

use std::collections::HashMap;
use std::sync::LazyLock;

use icu_properties::props::Script;
use strum::VariantArray;
use unicode_security::skeleton;

use super::Language;
use super::script::SCRIPTS;

/// The scripts that share the shapes of many letters.
const ALIKE: [Script; 3] = [Script::Latin, Script::Cyrillic, Script::Greek];

/// For each language, the letter of its own that another script's letter looks like.
static TWINS: LazyLock<HashMap<(Language, char), char>> = LazyLock::new(|| {
    let shape = |letter: char| (String::from_iter(skeleton(letter.encode_utf8(&mut [0; 4]))), letter.is_lowercase());
    let strays = Vec::from_iter(('A'..='ԯ').filter(|it| it.is_alphabetic()).map(|stray| (shape(stray), stray)));
    let mut twins = HashMap::new();
    for &language in Language::VARIANTS {
        let ours = language.letters().to_owned() + &language.lower_case(language.letters());
        let ours = HashMap::<_, char>::from_iter(ours.chars().rev().map(|letter| (shape(letter), letter)));
        twins.extend(strays.iter().filter_map(|(shape, stray)| Some(((language, *stray), *ours.get(shape)?))));
    }
    twins
});

impl Language {
    pub(super) fn without_look_alikes(self, text: String) -> String {
        if self != Self::Uk && text.is_ascii() {
            return text;
        }
        Vec::from_iter(text.split(' ').map(|word| self.in_own_script(word).unwrap_or(word.to_owned()))).join(" ")
    }

    /// `word` in this language's script, if it is partly in that already and its other letters all look like ours.
    fn in_own_script(self, word: &str) -> Option<String> {
        let own = SCRIPTS.get(self.letters().chars().next()?);
        let is_stray = |letter: char| SCRIPTS.get(letter) != own && ALIKE.contains(&SCRIPTS.get(letter));
        // A Russian keyboard has no і, so Ukrainians type the Latin one, even alone.
        let is_ours = || word.contains(|it| SCRIPTS.get(it) == own) || (self == Self::Uk && ["i", "I"].contains(&word));
        let twin = |stray: char| TWINS.get(&(self, stray)).copied();
        let letters = word.chars().map(|letter| if is_stray(letter) { twin(letter) } else { Some(letter) });
        (word.contains(is_stray) && is_ours()).then(|| letters.collect())?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_look_alike_is_taken_for_the_letter_that_it_looks_like_only_among_that_scripts_letters() {
        for (language, typed, folded) in [
            (Language::Uk, "вiкно", "ВІКНО"),
            (Language::Uk, "ВIКНО ïжак i", "ВІКНО ЇЖАК І"),
            (Language::Ru, "cобака", "СОБАКА"),
            (Language::El, "λόγoς", "ΛΟΓΟΣ"),
            (Language::En, "\u{441}rane", "CRANE"),
            (Language::Ru, "cop", "COP"),
            (Language::Ru, "кoшgа", "КOШGА"),
        ] {
            assert_eq!(language.fold(typed), folded);
        }
    }
}
