//! The kinds of list that teachers and quiz makers publish. A `|` parts the answers to a question.

use super::*;

const ANIMALS: &str = "HUND=dog, KATZE=cat, PFERD=horse";
const PAIRS: &str = "CABALLO=horse, GATO=cat, PERRO=dog";

#[test]
fn a_header_in_any_language_is_left_out() {
    for header in [
        "Deutsch\tEnglisch",
        "Vokabel\tÜbersetzung",
        "Término\tTraducción",
        "Mot\tDéfinition",
        "Termo\tSignificado",
        "Parola\tTraduzione",
        "Woord\tVertaling",
        "Svenska\tEngelska",
        "KELİME\tANLAMI",
        "Słowo\tTłumaczenie",
        "Слово\tПеревод",
        "Термін\tПереклад",
        "Tier\tBedeutung",
    ] {
        let file = format!("{header}\nHund\tdog\nKatze\tcat\nPferd\thorse");
        let files = [";", ",", " - ", " = "].map(|mark| file.replace('\t', mark));
        each_gives(&Vec::from_iter(files.iter().chain([&file]).map(|file| (file.as_str(), ANIMALS))));
        assert_eq!(skipped(&file), [(Skip::Header, vec![1])]);
    }
    each_gives(&[
        ("Tier\tLaut\nHund\tdog\nKatze\tcat\nPferd\thorse", &format!("{ANIMALS} | {ANIMALS}, TIER=Laut")),
        ("Word (de),Translation (en)\nHund,dog\nKatze,cat\nPferd,horse", ANIMALS),
        ("Wort\tword\nHund\tdog", "HUND=dog | HUND=dog, WORT=word"),
        ("word;clue\nHund;dog\n\nword;clue\nKatze;cat\nPferd;horse", ANIMALS),
        ("Nr;Artikel;Deutsch;Englisch\n1;der;Hund;dog\n2;die;Katze;cat\n3;das;Pferd;horse", ANIMALS),
        ("word\tclue\ndie Katze, -n\tcat\nder Hund, -e\tdog", "DER HUND, -E=dog, DIE KATZE, -N=cat"),
        ("English\nSpanish\nFrench\nGerman", "ENGLISH, FRENCH, GERMAN, SPANISH"),
    ]);
}

#[test]
fn a_quiz_hides_its_answers() {
    let quiz = "JUPITER=Größter Planet, LIMA=Hauptstadt von Peru";
    each_gives(&[
        ("Frage\tAntwort\nGrößter Planet\tJupiter\nHauptstadt von Peru\tLima", quiz),
        (
            "Which is largest?,Jupiter\nPeru's capital city?,Lima",
            "JUPITER=Which is largest?, LIMA=Peru's capital city?",
        ),
        (
            "Größter Planet\tJupiter\nHauptstadt von Peru\tLima",
            &format!("GRÖßTER PLANET=Jupiter, HAUPTSTADT VON PERU=Lima | {quiz}"),
        ),
        (
            "Question;Answer\notter;it swims\nheron;it wades",
            "HERON=it wades, OTTER=it swims | IT SWIMS=otter, IT WADES=heron",
        ),
        (
            "the largest planet of those that go round our sun\tJupiter\nthe city from which all of Peru is governed\tLima",
            "JUPITER=the largest planet of those that go round our sun, LIMA=the city from which all of Peru is governed",
        ),
    ]);
}

#[test]
fn pairs_are_parted_by_any_mark() {
    let file = |mark: &str| "gato@cat\nperro@dog\ncaballo@horse".replace('@', mark);
    for mark in
        [" → ", "→", " -> ", " => ", " --> ", ".....", " . . . ", " … ", "--", "=", ": ", " — ", "|", "\t\t", ">", "~"]
    {
        each_gives(&[(&file(mark), PAIRS)]);
    }
    for mark in ["–", "-", "/", " / ", "*", " * ", " ", "_", "#"] {
        let read = outcome(file(mark));
        assert!(read.split(" | ").count() == 2 && read.split(" | ").any(|it| it == PAIRS), "{mark}: {read}");
    }
    each_gives(&[
        (&file(","), &format!("{PAIRS} | CAT=gato, DOG=perro, HORSE=caballo | CABALLO, CAT, DOG, GATO, HORSE, PERRO")),
        ("gato - cat\nperro – dog\ncaballo: horse", PAIRS),
        ("otter\nheron - a bird\ncamel", "CAMEL, HERON=a bird, OTTER | CAMEL, HERON - A BIRD, OTTER"),
        ("iron\tFe\ngold\tAu", "GOLD=Au, IRON=Fe"),
        ("seven\t3+4\ndog\t🐶", "DOG=🐶, SEVEN=3+4"),
        ("otter\nx-ray\ncamel", "CAMEL, OTTER, X-RAY"),
        ("Hund\ndog\n\nKatze\ncat", "CAT, DOG, HUND, KATZE | HUND=dog, KATZE=cat"),
    ]);
}

#[test]
fn bullets_are_left_out() {
    for bullet in
        ["•\t", "•", "a.\t", "iv) ", "1.\t", "\u{F0B7}\t", "\u{F0B7}", "🦦 ", "🦦", "✔️ ", "o\t", "-", "? ", "➢ "]
    {
        each_gives(&[
            (&format!("{bullet}otter\n{bullet}heron"), "HERON, OTTER"),
            (&format!("{bullet}otter\tit swims\n{bullet}heron\tit wades"), "HERON=it wades, OTTER=it swims"),
            (&format!("{bullet}otter - it swims\n{bullet}heron - it wades"), "HERON=it wades, OTTER=it swims"),
        ]);
    }
}

#[test]
fn articles_and_notes_are_kept_and_not_played() {
    for (file, language, words) in [
        ("bonito/a\nalto(a)\npequeño/a", Language::Es, "alto bonito pequeño"),
        ("grand(e)\nl'école\nle chien", Language::Fr, "chien ecole grand"),
        ("(to) swim\n(to) run\nto walk", Language::En, "run swim walk"),
        ("das Baby, -s\nbei(2)\nder Hund, -e", Language::De, "baby bei hund"),
        ("der Hund\tdog\ndie Katze\tcat", Language::De, "hund katze"),
        ("der Hund, -e - dog\ndie Katze, -n - cat", Language::De, "hund katze"),
        ("der Hund, -e;a dog that barks\ndie Katze, -n;a cat that purrs", Language::De, "hund katze"),
    ] {
        let pack = read_as(file, None).unwrap_or_else(|cause| panic!("{file}: {cause:?}")).pack;
        let found = Vec::from_iter(pack.in_order(0).map(|it| it.word.to_lowercase())).join(" ");
        assert_eq!((found.as_str(), pack.alphabet.language), (words, language), "{file}");
    }
    each_gives(&[
        ("die Butter\tBrot mit Butter", "DIE BUTTER=Brot mit …"),
        ("limón\npiña\nmelón", "LIMÓN, MELÓN, PIÑA"),
    ]);
}

#[test]
fn sayings_and_titles_are_kept_or_asked_about() {
    let sayings = "actions speak louder than words\nbarking dogs very seldom bite\nstill waters always run deep";
    assert!(outcome(sayings).starts_with("ACTIONS SPEAK LOUDER THAN WORDS, BARKING DOGS VERY SELDOM BITE, STILL"));
    each_gives(&[
        ("Apollo 13\nApollo 12\nApollo 11", "APOLLO 11, APOLLO 12, APOLLO 13 | APOLLO"),
        ("Queen\nLevel 42\nThe Who", "QUEEN, THE WHO | LEVEL 42, QUEEN, THE WHO"),
        ("word\nQueen\nLevel 42\nThe Who", "LEVEL 42, QUEEN, THE WHO"),
        ("ice cream\notter\nheron\ncamel", "CAMEL, HERON, ICE CREAM, OTTER"),
        ("ice cream\nhot dog\npolar bear", "HOT DOG, ICE CREAM, POLAR BEAR"),
        ("Animals\notter\nheron\ncamel", "ANIMALS, CAMEL, HERON, OTTER | CAMEL, HERON, OTTER"),
        ("Farm animals\ncow\npig\nhen", "COW, FARM ANIMALS, HEN, PIG | COW, HEN, PIG"),
        ("Farm animals\n\ncow\npig\nhen", "COW, HEN, PIG"),
        ("Hund: dog, cur\nKatze: cat, puss", "HUND=dog, cur, KATZE=cat, puss | CAT, CUR, DOG, PUSS"),
    ]);
    assert!(outcome("no pain, no gain\neasy come, easy go").ends_with("| EASY COME, EASY GO, NO PAIN, NO GAIN"));
}

#[test]
fn a_bad_line_is_skipped_and_named() {
    let good = "otter\nheron\ncamel\nbadger\n";
    for bad in
        ["caf\u{FFFD}", "?aba", "jab?ko", "?????", "ca\u{1}fe", "g‰teau", "‡rbol", "K„se", "ni–o", "forÃªt", "caf‚"]
    {
        assert_eq!(skipped(format!("{good}{bad}")), [(Skip::Encoding, vec![5])], "{bad}");
    }
    for fine in ["¿qué tal?", "who's there?", "l’eau", "rock ‘n’ roll", "col·lega", "Coca-Cola®"] {
        assert_eq!(skipped(format!("{good}{fine}")), [], "{fine}");
    }
    each_gives(&[("papá - dad\npapa - potato", "PAPÁ=dad"), ("вiкно\nїжак\nстіл", "ЇЖАК, ВІКНО, СТІЛ")]);
    assert_eq!(skipped("papá - dad\npapa - potato"), [(Skip::Duplicate, vec![2])]);
}

#[test]
fn a_wrong_guess_at_the_encoding_is_never_played() {
    use encoding_rs::{MACINTOSH, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254};
    let polish = "krowa\nkoń\nświnia\nowca\nkoza\npies";
    let mixed = ["école\nélève\nforêt\nmaison\n".as_bytes(), b"g\xE2teau"].concat();
    for (bytes, language) in [
        (&*MACINTOSH.encode("école\ngâteau\nélève\nforêt\nmaison").0, None),
        (&MACINTOSH.encode("école\nété\ncafé\nmaison").0, Some(Language::Fr)),
        (&MACINTOSH.encode("niño\nárbol\ncanción\nmañana\ncasa").0, Some(Language::Es)),
        (&MACINTOSH.encode("niño\nmañana\nespañol").0, None),
        (b"K\x84se\nBr\x94tchen\nGem\x81se\nStra\xE1e\nApfel", None),
        (b"K\x84se\nBr\x94tchen\nGem\x81se\nStra\xE1e\nApfel", Some(Language::De)),
        (&WINDOWS_1250.encode(polish).0, None),
        (&WINDOWS_1254.encode("kitap\nağaç\nışık\nşeker").0, None),
        (&mixed, None),
    ] {
        let read = outcome_with(bytes, Choices::new(language, Language::En));
        assert!(read.starts_with("WrongEncoding"), "{}: {read}", WINDOWS_1252.decode(bytes).0);
    }
    assert_eq!(outcome_with(WINDOWS_1250.encode(polish).0, Choices::new(None, Language::Pl)), outcome(polish));
}

#[test]
fn a_swap_and_a_language_are_applied_to_the_same_reading() {
    let file = "Hund\tdog\nKatze\tcat\nPferd\thorse\nMaus";
    let mut choices = read_as(file, None).unwrap().choices;
    choices.is_swapped = true;
    let swapped = read_with(file, choices.clone()).unwrap();
    assert_eq!(
        (swapped.pack.alphabet.language, Vec::from_iter(swapped.skipped.counts())),
        (Language::En, vec![(Skip::NoWord, 1)])
    );
    assert_eq!(outcome_with(file, choices), "CAT=Katze, DOG=Hund, HORSE=Pferd");
    // Only the second column is in the language that was stated.
    let stated = outcome_with("dog\tHund\ncat\tKatze\nhorse\tPferd", Choices::new(Some(Language::De), Language::En));
    assert_eq!(stated, format!("CAT=Katze, DOG=Hund, HORSE=Pferd | {ANIMALS}"));
}

#[test]
fn a_quiz_needs_no_separator() {
    let quiz = "LIMA=In Peru, which city rules?, MARS=Which planet is red?";
    each_gives(&[
        ("In Peru, which city rules? Lima\nWhich planet is red? Mars", quiz),
        ("Q: In Peru, which city rules? A: Lima\nQ: Which planet is red? A: Mars", quiz),
        ("In Peru, which city rules?\nLima\nWhich planet is red?\nMars", quiz),
        ("1. In Peru, which city rules?\nAnswer: Lima\n\n2. Which planet is red?\nAnswer: Mars", quiz),
        ("Frage: In Peru, which city rules?\nAntwort: Lima\nFrage: Which planet is red?\nAntwort: Mars", quiz),
    ]);
}

#[test]
fn what_a_textbook_puts_beside_its_words_is_left_out() {
    let cards = "HERON=a tall bird, OTTER=it swims well";
    each_gives(&[
        ("otter (n.) it swims well\nheron (n.) a tall bird", cards),
        ("otter /ˈɒtə/ it swims well\nheron [ˈhɛrən] a tall bird", cards),
        ("otter\t/ˈɒtə/\tit swims well\nheron\t/ˈhɛrən/\ta tall bird", cards),
        ("1.- otter: it swims well\n2-) heron: a tall bird", cards),
        ("otter- it swims well\nheron - a tall bird\nTotal: 2 words", cards),
        ("Word: otter\nClue: it swims well\nWord: heron\nClue: a tall bird", cards),
        ("Word;Meaning;;Word;Meaning\notter;it swims well;;heron;a tall bird", cards),
        ("apple яблоко\nice cream мороженое\nbread хлеб", "APPLE=яблоко, BREAD=хлеб, ICE CREAM=мороженое"),
        ("helfen + Dat. = to help", "HELFEN + DAT.=to help"),
        ("Zoo: otter, heron, and camel.", "CAMEL, HERON, OTTER"),
        ("Year 4 Spelling\nWeek 3\n\notter\nheron\ncamel", "CAMEL, HERON, OTTER"),
        ("J. K. Rowling\nC. S. Lewis\nT. S. Eliot", "C. S. LEWIS, J. K. ROWLING, T. S. ELIOT"),
        ("A. otter\nB. heron\nC. camel", "CAMEL, HERON, OTTER"),
    ]);
    for (file, one_answer) in [
        ("Queen\nEarth, Wind & Fire\nNirvana", "EARTH, WIND & FIRE, NIRVANA, QUEEN"),
        ("Mission: Impossible\nAlien: Covenant\nJaws", "ALIEN: COVENANT, JAWS, MISSION: IMPOSSIBLE"),
        ("Birds\n- heron\n- eagle\nFish\n- trout\n- perch", "EAGLE, HERON, PERCH, TROUT"),
        ("Deutsch;Englisch\nHund;dog\nKatze;cat\nGroße Tiere\nPferd;horse", ANIMALS),
        ("otter - it swims well\nExample: See it go\nheron - a tall bird\nExample: It stands", cards),
    ] {
        let read = outcome(file);
        assert!(read.contains(" | ") && read.split(" | ").any(|it| it == one_answer), "{file:?} gives {read}");
    }
}
