mod cases;
mod formats;
mod scripts;
mod tables;
mod workbooks;

use proptest::prelude::*;

use super::pack::SMALLEST_DICTIONARY;
use super::refusal::MOST_ENTRIES;
use super::*;
use crate::testing::seeded;
use crate::words::{Language, Pack, PackId, is_letter};

/// What the file gives, or else the question about it.
fn read_or_ask(file: &[u8], choices: Choices) -> Result<FileResult<Imported>, Vec<Choice>> {
    match import(PackId { name: "test".into(), upload: None }, file.to_vec(), None, choices) {
        Ok(imported) => Ok(Ok(imported)),
        Err(NotImported::Unreadable(cause)) => Ok(Err(cause)),
        Err(NotImported::Unclear(question)) => Err(question),
    }
}

fn question_about(file: impl AsRef<[u8]>) -> Vec<Choice> {
    read_or_ask(file.as_ref(), Choices::new(None, Language::En)).unwrap_err()
}

fn read_with(file: impl AsRef<[u8]>, choices: Choices) -> FileResult<Imported> {
    read_or_ask(file.as_ref(), choices).unwrap()
}

fn read_as(file: impl AsRef<[u8]>, language: Option<Language>) -> FileResult<Imported> {
    read_with(file, Choices::new(language, Language::En))
}

/// What each answer gives, if the file is asked about, or else what the file gives.
fn every_answer(file: &[u8], choices: Choices) -> FileResult<Vec<Imported>> {
    match read_or_ask(file, choices) {
        Err(question) => {
            Ok(question.into_iter().flat_map(|choice| every_answer(file, choice.choices).unwrap()).collect())
        }
        Ok(read) => Ok(vec![read?]),
    }
}

/// Such as `HERON=a bird, OTTER`, with ` | ` between the answers to a question, or else the refusal.
fn outcome_with(file: impl AsRef<[u8]>, choices: Choices) -> String {
    let entries = |Imported { pack, .. }: &Imported| {
        let entries = pack.in_order(0).map(|it| [Some(it.spelt(pack.alphabet.language)), it.clue]);
        Vec::from_iter(entries.map(|it| Vec::from_iter(it.into_iter().flatten()).join("="))).join(", ")
    };
    match every_answer(file.as_ref(), choices) {
        Ok(answers) => Vec::from_iter(answers.iter().map(entries)).join(" | "),
        Err(cause) => format!("{cause:?}"),
    }
}

fn outcome(file: impl AsRef<[u8]>) -> String {
    outcome_with(file, Choices::new(None, Language::En))
}

/// Shows every file that fails, and not only the first.
#[track_caller]
fn each_gives(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(file, right)| encoded_variants(file).iter().any(|file| outcome(file) != *right));
    let wrong =
        Vec::from_iter(wrong.map(|(file, right)| format!("{file:?}\n  gives {}\n  and not {right}", outcome(file))));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
fn skipped(file: impl AsRef<[u8]>) -> Vec<(Skip, Vec<u32>)> {
    let Imported { skipped, .. } = read_as(file, None).unwrap();
    skipped.counts().map(|(why, _)| (why, skipped.lines(why, 0, Language::En).map(|it| it.line).collect())).collect()
}

#[track_caller]
fn pack(file: impl AsRef<[u8]>) -> Pack {
    read_as(file, None).unwrap().pack
}

/// `text` in every encoding, and with every line ending.
fn encoded_variants(text: &str) -> Vec<Vec<u8>> {
    let (windows, mac) = (text.replace('\n', "\r\n"), format!("\u{feff}{}", text.replace('\n', "\r")));
    let (code_page, _, has_losses) = encoding_rs::WINDOWS_1252.encode(&windows);
    let mut files = vec![text.into(), format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect()];
    files.extend([mac.encode_utf16().flat_map(u16::to_be_bytes).collect(), mac.into()]);
    files.extend((!has_losses).then(|| code_page.into()));
    files
}

#[track_caller]
fn all_give_one_pack(clean: &str, variants: &[&str]) {
    each_gives(&Vec::from_iter(variants.iter().map(|&variant| (variant, outcome(clean).leak() as &str))));
    assert!(pack(clean).size() > 0);
}

#[test]
fn every_way_of_saving_a_list_gives_one_pack() {
    let clean = "árbol\nniño\ncasa\nperro\n";
    assert_eq!(pack(clean).answers.text(), "casa\nniÑo\narbol\nperro\n");
    all_give_one_pack(
        clean,
        &[
            clean,
            "árbol, niño, casa, perro",
            "árbol,niño,casa,\nperro\n",
            "árbol;niño;casa;perro\n",
            "árbol\tniño\tcasa\tperro\n",
            "\"árbol\", \"niño\", \"casa\", \"perro\"\n",
            "  ÁRBOL \n\n\u{a0}Niño\n,,\ncasa,\nperro\nCasa\n\n",
            "1. árbol\n2) niño\n(3) casa\n4.perro\n",
            "1 árbol\n2 niño\n3 casa\n4 perro\n",
            "1,árbol\n2,niño\n3,casa\n4,perro\n",
            "- árbol\n- niño\n• casa\n* perro\n",
            "Word\nárbol\nniño\ncasa\nperro\n",
            "#;Palabra\n1;árbol\n2;niño\n3;casa\n4;perro\n",
            "Week 3 vocabulary\n\nárbol\nniño\ncasa\nperro\n",
            "Spanish:\nárbol, niño, casa, perro\n",
            "```text\nárbol\nniño\ncasa\nperro\n```\n",
            "Word,Type,Notes\nárbol,noun,\nniño,noun,has a tilde\ncasa,noun,\nperro,noun,\n",
            "Vocabulary\nNo.,Word\n1,árbol\n2,niño\n3,casa\n4,perro\n",
            "# my list\nárbol\nniño\ncasa\nperro\n",
        ],
    );
}

#[test]
fn every_way_of_saving_clues_gives_one_pack() {
    let clean = "word,clue\ncafé,\"a drink, or a place\"\nice cream,cold and sweet\ntoast,\n";
    assert_eq!((pack(clean).clues.of("CAFE"), pack(clean).clues.of("TOAST")), (Some("a drink, or a place"), None));
    all_give_one_pack(
        clean,
        &[
            "café,\"a drink, or a place\"\nice cream,cold and sweet\ntoast\n",
            "café, a drink, or a place\nice cream, cold and sweet\ntoast\n",
            "café\ta drink, or a place\nice cream\tcold and sweet\ntoast\t\n",
            "sep=;\nWORD;CLUE\ncafé;a drink, or a place\nice cream;cold and sweet\ntoast;\n;\n",
            "Breakfast, week 3;;\n;;\nNo.;Hint;Term\n\
             1;\"a drink,\nor a place\";café\n2;cold and sweet;ice cream\n3;;toast\n",
            "\"word\",\"clue\",\"notes\"\n\"café\",\"a drink, or a place\",\"easy\"\n\
             \"ice cream\",\"cold and sweet\",\"\"\n\"toast\",\"\",\"\"\n",
            "1. café - a drink, or a place\n2. ice cream - cold and sweet\n3. toast\n",
            "café\ta drink, or a place\teasy\nice cream\tcold and sweet\thard\ntoast\n",
            "café:a drink, or a place\nice cream:cold and sweet\ntoast\n",
            "café (a drink, or a place)\nice cream (cold and sweet)\ntoast\n",
            "#separator:tab\n#html:false\ncafé\ta drink, or a place\nice cream\tcold and sweet\ntoast\n",
            "Word;Part of speech;Meaning (English)\ncafé;noun;a drink, or a place\n\
             ice cream;noun;cold and sweet\ntoast;verb;\n",
            "Question;Answer\na drink, or a place;café\ncold and sweet;ice cream\n;toast\n",
            "café: a drink, or a place\nice cream: cold and sweet\ntoast\n",
        ],
    );
}

#[test]
fn a_header_is_never_an_answer() {
    let entries = "cat\ta small pet\ndog\tit barks\n";
    for header in [
        "Vocabulary\nWord\tDefinition",
        "Pets\nAnimal\tClue",
        "Name\tDescription",
        "Vocabulary Word\tDefinition",
        "Front\tBack",
        "English\tSpanish",
        "Word\tNotes",
    ] {
        let file = format!("{header}\n{entries}");
        all_give_one_pack(entries, &[&file, &file.replace('\t', ",")]);
    }
}

#[test]
fn a_heading_among_the_entries_is_a_word() {
    for (file, word) in [
        ("cat\nword\ndog\n", "WORD"),
        ("term, cat, dog", "TERM"),
        ("hint,a small clue\ncat,a small pet\n", "HINT"),
        ("synonym,a similar word\ncat,a small pet\n", "SYNONYM"),
        ("front,not the back\ncat,a small pet\n", "FRONT"),
    ] {
        assert!(pack(file).accepts(word), "{file:?}");
    }
}

#[test]
fn a_saying_keeps_its_punctuation() {
    let pack = pack("A piece of cake\nTo be, or not to be\nBreak a leg\nWanted: dead or alive\n");
    assert!(pack.accepts("TO BE, OR NOT TO BE") && pack.accepts("WANTED: DEAD OR ALIVE") && pack.size() == 4);
}

#[test]
fn a_loanword_does_not_change_a_lists_language() {
    let language = |file: &str| pack(file).alphabet.language;
    assert_eq!(language("taco\njalapeño\ncrêpe\nice cream\nzorblax\nonion\n"), Language::En);
    assert_eq!(language("taco\njalapeño\ncebolla\nhelado\n"), Language::Es);
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_the_cause() {
    let refusal = |file: &[u8]| read_as(file, None).unwrap_err();
    assert_eq!(refusal(b"dog\n\"cat\nfox\nowl\n"), Unreadable::OpenQuote { line: 2 });
    assert_eq!(refusal(b"%PDF-1.7"), Unreadable::NotText(Format::Pdf));
    assert_eq!(refusal(b"PK\x03\x04\x14"), Unreadable::NotText(Format::Zip));
    assert_eq!(refusal(b"c\0a\0t\0\n\0"), Unreadable::NotText(Format::Binary));
    assert_eq!(refusal(b" \r\n"), Unreadable::Empty);
    assert_eq!(refusal(b"a\nbb\n"), Unreadable::NothingPlayable { line: 1, why: Skip::Short });
    assert_eq!(refusal(&vec![b'a'; MOST_BYTES + 1]), Unreadable::TooLarge);
    assert_eq!(refusal("abc,".repeat(MOST_ENTRIES + 1).as_bytes()), Unreadable::TooManyEntries);
}

#[test]
fn a_windows_code_page_gives_the_same_pack_as_utf_8() {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};
    for (language, code_page, words) in [
        (Language::Ru, WINDOWS_1251, "книга вода школа яблоко собака город"),
        (Language::El, WINDOWS_1253, "βιβλίο νερό σχολείο μήλο σκύλος πόλη"),
        (Language::Tr, WINDOWS_1254, "kitap ağaç ışık şeker köpek çiçek"),
        (Language::De, WINDOWS_1252, "größe käse übung straße löwe haus"),
        (Language::Fr, WINDOWS_1252, "cœur école garçon forêt crème chat"),
        (Language::Es, WINDOWS_1252, "niño árbol canción pingüino azúcar casa"),
        (Language::Pt, WINDOWS_1252, "coração maçã irmão você avó casa"),
        (Language::Pt, WINDOWS_1252, "tenhamos manhã terão rã lã"),
        (Language::Fi, WINDOWS_1252, "pöytä päivä metsä kesä työ talo"),
        (Language::Other, WINDOWS_1250, "żółw łąka książka jabłko ręka szkoła"),
    ] {
        // A language that has no table of its own has to be stated.
        let (file, usual) = (words.replace(' ', "\r\n"), Some(language).filter(|&it| it == Language::Other));
        for (file, stated) in [&file, &file.to_uppercase()].map(|file| [(file, usual), (file, Some(language))]).concat()
        {
            let read =
                |bytes: &[u8]| read_with(bytes, Choices::new(stated, language)).map(|imported| imported.pack.answers);
            assert_eq!(read(&code_page.encode(file).0), read(file.as_bytes()), "{file} {stated:?}");
        }
    }
}

#[test]
fn an_accent_far_down_a_long_file_is_read_and_a_later_change_of_encoding_is_skipped() {
    let plain = "cat\n".repeat(18_000);
    assert!(read_as([plain.as_bytes(), b"caf\xE9"].concat(), Some(Language::Fr)).unwrap().pack.accepts("CAFE"));
    let mixed = ["café\n".as_bytes(), plain.as_bytes(), b"caf\xE9\n"].concat();
    assert_eq!(skipped(mixed)[0], (Skip::Encoding, vec![18_002]));
}

#[test]
fn text_that_swells_as_it_is_read_is_refused_and_a_huge_cell_is_only_too_long() {
    // A Thai letter is one byte in its code page, and three in UTF-8.
    let thai = encoding_rs::WINDOWS_874.encode("ภาษาไทย\n").0.repeat(1 << 20);
    assert_eq!(read_as(thai, Some(Language::Other)).unwrap_err(), Unreadable::TooLarge);
    let imported = read_as(format!("\"{}\"\ncat\ndog", "xж".repeat(100_000)), Some(Language::En)).unwrap();
    assert_eq!((imported.pack.size(), Vec::from_iter(imported.skipped.counts())), (2, vec![(Skip::Long, 1)]));
}

#[test]
fn what_is_left_out_is_reported_by_line() {
    let file = format!("cat\n\nox\nкнига\nCAT\n{}\ndog\nfox\nowl\nbadger\nspik", "a".repeat(41));
    let Imported { skipped, pack, .. } = read_as(file, Some(Language::En)).unwrap();
    let lines = skipped
        .counts()
        .flat_map(|(why, _)| skipped.lines(why, 0, Language::En).map(move |it| (why, it.line, it.text)));
    let named = |why: Skip, line: u32, text: &str| (why, line, Some(text.to_owned()));
    assert_eq!(
        Vec::from_iter(lines),
        [
            named(Skip::Short, 3, "ox"),
            named(Skip::Long, 6, &"a".repeat(41)),
            named(Skip::Foreign, 4, "книга"),
            (Skip::Slur, 11, None),
            named(Skip::Duplicate, 5, "CAT")
        ]
    );
    assert_eq!(pack.dictionary, None);
}

#[test]
fn a_clue_never_holds_its_answer() {
    let pack = pack("word,clue\nharp,Harps have strings\nice cream,Ice-cream\n");
    assert_eq!((pack.clues.of("HARP"), pack.clues.of("ICE CREAM")), (Some("… have strings"), None));
}

#[test]
fn a_dictionary_is_its_own_list_of_guesses_and_plays_no_names() {
    let words = crate::words::english().dictionary.as_ref().unwrap().entries().take(SMALLEST_DICTIONARY);
    let pack = pack(words.chain(["Aaron", "zebra's"]).collect::<Vec<_>>().join("\n"));
    assert!(pack.dictionary.is_some() && pack.accepts("ABACK") && !pack.accepts("AARON") && !pack.accepts("ZEBRA'S"));
}

#[test]
fn an_unknown_language_keeps_its_letters_and_gets_their_alphabet() {
    let pack = pack("żółw\nłąka\n");
    assert!(pack.accepts("ŻÓŁW") && pack.alphabet.letters.starts_with("AĄBC") && pack.alphabet.letters.contains("OÓP"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_bytes_give_a_refusal_or_a_playable_pack(
        file in prop_oneof![
            any::<Vec<u8>>(),
            "(word|clue|front|sep=|abc|é|ж| - |[ ,;\t\"\n\r1.:#()]|.){0,30}".prop_map(String::into_bytes),
            r#"(#separator:tab\n|3\n|\[|\{)?("abc"|"word":|abc/M|abc 12|<b>|&amp;|\{\{c1::|\|-|ן|أ|\*\*|[\[\]{},:; \t\n]){0,20}"#
                .prop_map(String::into_bytes),
        ],
    ) {
        for Imported { pack, .. } in every_answer(&file, Choices::new(None, Language::En)).unwrap_or_default() {
            let pool: Vec<String> = pack.entries(pack.pool(None, 5, true)).map(str::to_ascii_uppercase).collect();
            prop_assert!(!pool.is_empty() && pool.len() == pack.pool(None, 5, true).size);
            for entry in pool {
                prop_assert!(pack.accepts(&entry) && pack.alphabet.fold(&entry) == entry);
                prop_assert!(!entry.contains(['<', '>', '[', ']', '{', '}', '`']), "{}", entry);
                prop_assert!(entry.chars().all(|c| !is_letter(c) || pack.alphabet.letters.contains(c)));
            }
        }
    }
}
