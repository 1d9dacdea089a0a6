use std::collections::BTreeSet;

use super::*;
use crate::testing::{reference, reference_words};
use crate::words::{Blocklist, has_obscenity, has_slur};

fn others() -> impl Iterator<Item = Locale> {
    Locale::VARIANTS.iter().copied().filter(|&locale| locale != Locale::En)
}

#[test]
fn every_language_has_enough_clean_answers_that_its_board_can_show() {
    for locale in others() {
        let (pack, language) = (LANGUAGE_PACKS.get(locale), locale.language());
        assert_eq!(pack.size(), locale.pack_size(), "two answers in {locale:?} fold to one");
        assert!(pack.word_lengths().eq(4..=11), "{locale:?}");
        for length in 4..=11 {
            assert!(pack.words(length).len() >= if length == 5 { 700 } else { 200 }, "{locale:?}, {length} letters");
        }
        for word in pack.answers.entries().map(str::to_ascii_uppercase) {
            assert!(word.chars().all(|letter| pack.alphabet.letters.contains(letter)), "{word}");
            assert!(!has_slur(&word, language) && !has_obscenity(&word, language), "{locale:?}: {word}");
        }
    }
}

#[test]
fn the_packed_guesses_are_whole_and_hold_every_five_letter_answer_and_no_slur() {
    for locale in others() {
        let (pack, language) = (LANGUAGE_PACKS.get(locale), locale.language());
        let (guesses, slurs) = (pack.guesses(5), Blocklist::new(locale.files().unwrap().slurs, language));
        let guesses = BTreeSet::from_iter(guesses.lines());
        assert!(guesses.len() > 5000 && !guesses.iter().any(|guess| slurs.refuses(guess)), "{locale:?}");
        let missing = Vec::from_iter(pack.words(5).into_iter().filter(|word| !guesses.contains(word.as_str())));
        assert_eq!(missing, [""; 0], "rebuild {locale:?}");
    }
}

#[test]
fn inflections_are_guesses_and_only_base_forms_are_answers() {
    for (locale, answer, inflection) in [
        (Locale::Es, "árbol", "casas"),
        (Locale::Pt, "coração", "corações"),
        (Locale::Fr, "œuvre", "grammes"),
        (Locale::De, "Straße", "lässt"),
        (Locale::It, "città", "sarà"),
        (Locale::Nl, "fiets", "knieën"),
        (Locale::Ru, "ёлка", "ёлками"),
        (Locale::Tr, "ılık", "evlerde"),
        (Locale::Pl, "żółty", "żółwiami"),
        (Locale::Uk, "їжак", "їжаками"),
        (Locale::Sv, "smörgås", "äpplena"),
    ] {
        let (pack, language) = (LANGUAGE_PACKS.get(locale), locale.language());
        let (word, inflection) = (language.fold(answer), language.fold(inflection));
        assert!(pack.answers.contains(&word), "{answer}");
        assert_eq!(pack.spellings.of(&word).unwrap_or(&language.lower_case(&word)), answer);
        assert!(pack.accepts(&inflection) && !pack.answers.contains(&inflection), "{inflection}");
        assert!(!pack.accepts(&word.chars().rev().chain(word.chars().take(2)).collect::<String>()));
    }
    assert!(!LANGUAGE_PACKS.get(Locale::Es).answers.contains("PORNO"));
}

#[test]
fn a_pack_is_found_by_either_name_and_shown_by_the_short_one() {
    assert_eq!(["spanish", "spanish-built-in"].map(Locale::with_pack), [Some(Locale::Es); 2]);
    assert_eq!([Locale::En, Locale::Es].map(Locale::stored_pack_name), ["english", "spanish-built-in"]);
    assert_eq!(["spanish-built-in", "our-built-in"].map(shown_pack_name), ["spanish", "our-built-in"]);
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn reference_answers_of_native_games_are_accepted() {
    for locale in others() {
        let (language, file) = (locale.language(), reference(&format!("native/{}.txt", locale.into_str())));
        // The German game writes Ä as AE and ß as SS.
        let readings = |word: String| (0..=2).flat_map(move |extra| language.shorter_readings(&word, extra));
        let is_accepted = |word: &&str| readings(language.fold(word)).any(|reading| language.has_word(&reading));
        let (accepted, all) = (file.lines().filter(is_accepted).count(), file.lines().count());
        println!("{locale:?}: {accepted} of {all}");
        let least = if matches!(locale, Locale::It | Locale::Tr | Locale::Uk) { 93 } else { 98 };
        assert!(all > 0 && accepted * 100 >= all * least, "{locale:?}");
    }
}

#[test]
fn every_length_has_600_clean_answers_that_are_also_guesses() {
    for length in 4..=11 {
        assert!(ANSWERS.of_length(length).count() >= 600, "{length} letters");
        for answer in ANSWERS.of_length(length) {
            assert!(GUESSES.contains(&answer) && !has_slur(&answer, Language::En), "{answer}");
        }
    }
}

#[test]
fn every_built_in_answer_has_a_short_clean_definition() {
    assert!(themes().len() > 5 && themes().iter().all(|pack| pack.size() >= 100));
    for word in english_packs().flat_map(|pack| pack.answers.entries()) {
        let definition = define(word).unwrap_or_else(|| panic!("{word}"));
        assert!(GUESSES.contains(word) && definition.len() <= 140, "{word}");
        assert!(
            !has_slur(&definition.to_uppercase(), Language::En) && !definition.contains(['*', '_', '`', '@']),
            "{word}"
        );
    }
    assert!(define("TIGER").unwrap().contains("cat") && define("TACO").unwrap().contains("tortilla"));
    assert_eq!(define("TIGE"), None);
}

#[test]
fn answers_are_common_base_forms() {
    for word in ["GLASS", "DOLPHIN", "PANCAKE", "SWALLOW", "SPADE", "EMOJI", "SUSHI", "PIXEL"] {
        assert!(ANSWERS.contains(word), "{word}");
    }
    for word in ["TERMS", "GEESE", "WOMEN", "WALKED", "TALLER", "CRIPPLE", "SUICIDAL", "PETER"] {
        assert!(!ANSWERS.contains(word) && english().accepts(word), "{word}");
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn five_letter_lists_agree_with_the_reference_lists() {
    let (answers, guesses) = (reference_words("reference-answers.txt"), reference_words("reference-guesses.txt"));
    let shared = answers.iter().filter(|word| ANSWERS.contains(word)).count();
    let accepted = guesses.iter().filter(|word| GUESSES.contains(word)).count();
    let ours = ANSWERS.of_length(5).count();
    println!("{shared} of {} reference answers among our {ours}; {accepted} guesses accepted", answers.len());
    assert!(shared * 100 >= answers.len() * 80, "recall");
    assert!(shared * 100 >= ours * 90, "precision");
    assert!(accepted * 100 >= guesses.len() * 97, "guesses accepted");
}
