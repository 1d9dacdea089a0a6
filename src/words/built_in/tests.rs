use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::testing::{reference, reference_words};
use crate::words::blocks::Blocks;
use crate::words::{Blocklist, Language, PackId, has_obscenity, has_slur, is_letter};

fn others() -> impl Iterator<Item = Locale> {
    Locale::VARIANTS.iter().copied().filter(|&locale| locale != Locale::En)
}

#[test]
fn every_language_has_enough_clean_answers_that_its_board_can_show() {
    for locale in others() {
        let (pack, language) = (LANGUAGE_PACKS.get(locale), locale.language());
        assert_eq!(pack.size(), BuiltIn::from(locale).size(), "two answers in {locale:?} fold to one");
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
fn a_name_finds_its_pack_in_any_server_and_a_stored_id_never_changes() {
    let id = |name: &str, server| BuiltIn::named(name, server).map(|pack| pack.id().name);
    for (name, server, stored) in [
        ("english", Locale::Es, "english"),
        ("spanish", Locale::En, "spanish-built-in"),
        ("animals", Locale::En, "animals"),
        ("animals", Locale::Es, "spanish-animals-built-in"),
        ("english-animals", Locale::Es, "animals"),
        ("german-food", Locale::Es, "german-food-built-in"),
    ] {
        assert_eq!(id(name, server).unwrap(), stored);
    }
    assert_eq!(["spanish-", "spanish-verbs", "animals-built-in"].map(|name| id(name, Locale::En)), [None, None, None]);
    assert_eq!(["spanish-built-in", "our-built-in"].map(shown_pack_name), ["spanish", "our-built-in"]);
    assert_eq!(BuiltIn::with_id(&PackId { name: "spanish-food".into(), upload: None }), None);
    for (pack, &server) in BuiltIn::all().flat_map(|pack| Locale::VARIANTS.iter().map(move |server| (pack, server))) {
        for name in [pack.full_name(), pack.short_name(server), pack.id().chosen_name(server)] {
            assert_eq!(BuiltIn::named(&crate::words::pack_name(&name).unwrap(), server), Some(pack));
        }
        assert_eq!(BuiltIn::with_id(&pack.id()), Some(pack));
    }
}

#[test]
fn every_theme_is_of_a_good_size_and_in_its_own_language() {
    for theme in BuiltIn::all().filter(|pack| pack.theme.is_some()) {
        let pack = theme.pack();
        assert!(pack.size() == theme.size() && pack.size() >= 170 && pack.words(5).len() >= 20, "{theme:?}");
    }
    for (locale, theme, word) in [
        (Locale::En, Theme::Travel, "PASSPORT"),
        (Locale::Es, Theme::Food, "PAELLA"),
        (Locale::Uk, Theme::Music, "БАНДУРА"),
        (Locale::Sv, Theme::Animals, "EKORRE"),
    ] {
        assert!(BuiltIn { locale, theme: Some(theme) }.pack().answers.contains(word), "{word}");
    }
}

#[test]
fn everyday_words_are_accepted_with_any_apostrophe_or_none() {
    for (language, words) in [
        (Language::En, "monday april spanish french swedes earnt elven lotta"),
        (Language::Es, "lunes abril inglés francesas"),
        (Language::Pt, "sexta abril inglês alemães"),
        (Language::Fr, "lundi avril anglais suédoises"),
        (Language::De, "Montag April Englisch Schweden"),
        (Language::It, "lunedì aprile inglese svedesi"),
        (Language::Nl, "maandag april Engels Zweden auto's autos foto’s baby'tje"),
        (Language::Ru, "среда апрель английский шведы"),
        (Language::Tr, "pazartesi nisan İngilizce Alman"),
        (Language::Pl, "środa kwiecień angielski Niemcy Szwed"),
        (Language::Uk, "середа квітень шведи м'ясо мясо м’ясо мʼясо м`ясо м´ясо м′ясо п'ять сім'я комп'ютер здоров'ям"),
        (Language::Sv, "måndag april engelska tyskar"),
    ] {
        for word in words.split(' ') {
            assert!(language.has_word(&language.fold(word)), "{word}");
        }
    }
}

#[test]
fn a_word_that_is_unfit_or_weak_is_never_hidden_and_stays_a_guess() {
    for (locale, words) in [
        (Locale::En, "death drown vodka bomb twain passe worse blase gnarl fount deify"),
        (Locale::Es, "muerte guerra bomba droga vodka caído"),
        (Locale::Pt, "morte guerra bomba droga cerveja"),
        (Locale::Fr, "mort guerre bombe drogue bière dégoulinant"),
        (Locale::De, "Mord Krieg Bombe Droge Bier"),
        (Locale::It, "morte guerra bomba droga abuso birra maxi"),
        (Locale::Nl, "dood oorlog moord drugs bier brandend"),
        (Locale::Ru, "смерть война бомба фронт водка рать"),
        (Locale::Tr, "ölmek savaş bomba silah rakı"),
        (Locale::Pl, "śmierć wojna bomba narkotyk wódka"),
        (Locale::Uk, "смерть війна бомба фронт горілка катар"),
        (Locale::Sv, "döda krig bomb drog vodka"),
    ] {
        for word in words.split(' ').map(|word| locale.language().fold(word)) {
            let mut packs = BuiltIn::themes(locale).chain([locale.into()]).map(BuiltIn::pack);
            assert!(packs.all(|pack| !pack.answers.contains(&word) && pack.accepts(&word)), "{word}");
        }
    }
}

#[test]
fn no_pack_hides_a_word_that_its_language_withholds() {
    for &locale in Locale::VARIANTS {
        let path = format!("{}/words/{}/edits/withheld.txt", env!("CARGO_MANIFEST_DIR"), locale.into_str());
        let withheld =
            Vec::from_iter(std::fs::read_to_string(path).unwrap().lines().map(|it| locale.language().fold(it)));
        for pack in BuiltIn::themes(locale).chain([locale.into()]).map(BuiltIn::pack) {
            let hidden = Vec::from_iter(withheld.iter().filter(|word| pack.answers.contains(word)));
            assert!(hidden.is_empty(), "{}: {hidden:?}", pack.id.name);
        }
    }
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
        // The Ukrainian game's answers include names.
        let least = if locale == Locale::Uk { 96 } else { 99 };
        assert!(all > 0 && accepted * 100 >= all * least, "{locale:?}");
    }
}

#[test]
fn every_length_has_600_clean_answers_that_are_also_guesses() {
    for length in 4..=11 {
        assert!(ENGLISH_ANSWERS.of_length(length).count() >= 600, "{length} letters");
        for answer in ENGLISH_ANSWERS.of_length(length) {
            assert!(ENGLISH_GUESSES.contains(&answer) && !has_slur(&answer, Language::En), "{answer}");
        }
    }
}

#[test]
fn every_built_in_answer_has_one_plain_line_of_meaning() {
    for &locale in Locale::VARIANTS {
        let language = locale.language();
        let text = match locale.files() {
            Some(files) => String::from_utf8(Blocks(files.definitions).all().flatten().collect()).unwrap(),
            None => files::ENGLISH_DEFINITIONS.to_owned(),
        };
        let meanings = BTreeMap::from_iter(text.lines().map(|line| line.split_once('\t').unwrap()));
        for word in BuiltIn::themes(locale).chain([locale.into()]).flat_map(BuiltIn::spelt_answers) {
            assert!(meanings.contains_key(word), "{locale:?}: {word}");
        }
        for (number, (word, meaning)) in meanings.into_iter().enumerate() {
            let (folded, said) = (language.fold(word), language.fold(meaning));
            assert!(
                meaning.chars().count() <= 140 && !meaning.contains(['*', '_', '`', '@', '<', '|', '\t']),
                "{word}"
            );
            assert!(!has_slur(&said, language) && !has_obscenity(&said, language), "{word}: {meaning}");
            assert!(said.split(|it| !is_letter(it)).all(|it| it != folded), "{word}: {meaning}");
            if number % 97 == 0 {
                let found = Definition { spelling: word.into(), meaning: meaning.into() };
                assert_eq!(language.define(&folded), Some(found));
            }
        }
    }
    assert!(Language::En.define("TIGER").unwrap().meaning.contains("cat"));
    assert_eq!([Language::En, Language::Es, Language::Fi].map(|language| language.define("TIGE")), [None, None, None]);
}

#[test]
fn answers_are_common_base_forms() {
    for word in
        ["GLASS", "DOLPHIN", "PANCAKE", "SWALLOW", "SPADE", "EMOJI", "SUSHI", "PIXEL", "DONUT", "TEDDY", "FLYER"]
    {
        assert!(ENGLISH_ANSWERS.contains(word), "{word}");
    }
    for word in ["TERMS", "GEESE", "WOMEN", "WALKED", "TALLER", "CRIPPLE", "SUICIDAL", "PETER"] {
        assert!(!ENGLISH_ANSWERS.contains(word) && english().accepts(word), "{word}");
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn five_letter_lists_agree_with_the_reference_lists() {
    let (answers, guesses) = (reference_words("reference-answers.txt"), reference_words("reference-guesses.txt"));
    let shared = answers.iter().filter(|word| ENGLISH_ANSWERS.contains(word)).count();
    let accepted = guesses.iter().filter(|word| ENGLISH_GUESSES.contains(word)).count();
    let ours = ENGLISH_ANSWERS.of_length(5).count();
    println!("{shared} of {} reference answers among our {ours}; {accepted} guesses accepted", answers.len());
    assert!(shared * 100 >= answers.len() * 80, "recall");
    assert!(shared * 100 >= ours * 90, "precision");
    assert!(accepted * 100 >= guesses.len() * 97, "guesses accepted");
}
