//! Lists in other languages and scripts.

use super::*;

#[test]
fn a_swedish_list_keeps_a_word_that_is_an_english_slur() {
    assert_eq!(pack("spik\nfågel\nbjörn\nälskar").size(), 4);
    assert_eq!(pack("spik\nhammare\nskruv\ntvinga").size(), 4);
}

#[test]
fn a_pack_has_one_form_of_each_letter_and_keeps_the_spelling() {
    for (file, typed, letters, spelling) in [
        ("שולחן", "שולחנ", "וחלנש", Some("שולחן")),
        ("שָׁלוֹמוֹת", "שלומות", "ולמשת", None),
        ("کتاب", "كتاب", "ابتک", None),
        ("كتاب", "کِتاب", "ابتك", None),
        ("أسد", "اسد", "ادس", Some("أسد")),
    ] {
        let pack = pack(file);
        let word = pack.alphabet.fold(typed);
        assert!(pack.accepts(&word), "{file}");
        assert_eq!((pack.alphabet.letters.as_ref(), pack.spellings.of(&word)), (letters, spelling));
    }
    let ukrainian = pack("м'яко");
    assert_eq!((ukrainian.words(4), ukrainian.spellings.of("МЯКО")), (vec!["МЯКО".to_owned()], Some("м'яко")));
    assert_eq!(pack("کتاب\tیک کتاب خوب").clues.of("کتاب"), Some("یک … خوب"));
}

#[test]
fn a_script_of_joined_signs_is_refused_and_korean_is_played_by_syllable() {
    for file in ["किताब\nपानी\nकमल\n", "หนังสือ\nน้ำตาล\nกระดาษ\n"]
    {
        assert_eq!(read_as(file, None).unwrap_err(), Unreadable::MuchUnplayable { line: 1, why: Skip::JoinedSigns });
    }
    let decomposed: String = unicode_normalization::UnicodeNormalization::nfd("고양이\n강아지").collect();
    assert_eq!(pack(decomposed).words(3), ["강아지", "고양이"]);
}

#[test]
fn polish_in_its_code_page_is_read_with_a_hint_and_never_misread_without() {
    let words = "żółw\nłąka\nksiążka\njabłko\nręka\nszkoła\n";
    let encoded = |text: &str| encoding_rs::WINDOWS_1250.encode(text).0.into_owned();
    assert_eq!(
        read_as(encoded(words), None).unwrap_err(),
        Unreadable::WrongEncoding { encoding: "windows-1252", line: 1 }
    );
    assert_eq!(read_as(encoded(words), Some(Language::Pl)).unwrap().pack, pack(words));
}
