//! Each kind of file that people bring, with the pack or the refusal that it should give.

use super::*;

const WORDS: &str = "otter\nheron\ncamel\n";
const WITH_CLUES: &str = "otter\tswims well\nheron\ta bird\ncamel\thas humps\n";

#[track_caller]
fn all_are_refused(files: &[&str], cause: Unreadable) {
    for file in files {
        assert_eq!(read_as(file, None).map(|imported| imported.examples), Err(cause.clone()), "{file:?}");
    }
}

#[test]
fn a_spelling_dictionary_gives_its_stems() {
    all_give_one_pack(
        WORDS,
        &[
            "3\notter/SM\nheron/MS\ncamel/M",
            "otter/SM\nheron\ncamel/M\n",
            "OOoUserDict1\nlang: en-US\ntype: positive\n---\notter\nheron\ncamel\n",
            "3 # by a volunteer\n\tA licence, of sorts\n/ a note\notter/12,4\nheron/7 po:noun\ncamel st:camel\n",
            "3\notter/a\t1\nheron/bc\t2\ncamel\n",
        ],
    );
    assert_eq!(pack("word\nAC/DC\nand/or\nParis/London\n").size(), 3);
}

#[test]
fn a_frequency_list_gives_its_words() {
    all_give_one_pack(
        WORDS,
        &[
            "otter 912\nheron 455\ncamel 87",
            "word count\notter 1,912\nheron 455\ncamel 87",
            "    912 otter\n    455 heron\n     87 camel\n",
            "1 otter 912 0.5%\n2 heron 455 0.25%\n3 camel 87 4e-7\n",
            "1 912 otter\n2 455 heron\n3 87 camel\n",
            "otter noun 912\nheron NN1 455\ncamel n 87\n",
            "otter\t5.31\nheron\t4.2\ncamel\t-3.05\n",
            "otter;0,53\nheron;0,2\ncamel;0,1\n",
            "912 otter n\n455 heron n\n87 camel noun\n",
            "otter: 912\nheron: 455\ncamel: 87\n",
            "otter (912)\nheron (455)\ncamel (87)\n",
            "word,count\notter,912\nheron,455\ncamel,87\n",
            "rank\tword\tfreq\n1\totter\t912\n2\theron\t455\n3\tcamel\t87\n",
            "word,count\notter,n/a\nheron,455\ncamel,87\notter,3\nTotal,545\n",
            "token,zipf\notter,4.1\nheron,3.9\ncamel,3\n",
        ],
    );
    all_give_one_pack("sea otter\nsea lion\nsea cow\n", &["sea otter 912\nsea lion 455\nsea cow 87\n"]);
    all_give_one_pack("word,clue\npie,3.14\nWaterloo,1815\n", &["word;hint\npie;3.14\nWaterloo;1815\n"]);
    assert_eq!(pack("word,clue\npie,3.14\nWaterloo,1815\n").clues.of("WATERLOO"), Some("1815"));
}

#[test]
fn flashcards_give_their_words_and_clues_without_markup() {
    all_give_one_pack(
        WITH_CLUES,
        &[
            "#separator:tab\n#html:true\n<b>otter</b>\tswims<br>well\nheron[sound:h.mp3]\ta bird\ncamel&nbsp;\thas humps",
            "<b>ot</b>ter\t<div>swims</div><div>well</div>\nheron\t\"<span style=\"\"color: red;\"\">a bird</span>\"\n\
             &#99;amel&nbsp;\thas humps<img src=c.jpg>\n",
            "#separator:Semicolon\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:7\n\
             \"a#b\";Basic;Zoo::Easy;otter;swims well;more;tag\nxY;Basic;Zoo;heron;a bird;;\nz;Basic;Zoo;camel;has humps;;\n",
            "#separator:tab\n{{c1::otter}}\tswims well\n<img src=h.png>\theron\ta bird\ncamel\t[sound:c.mp3]\thas humps\n",
            "#separator:tab\nFront\tBack\notter\tswims well\nheron\ta bird\ncamel\thas humps\n",
            "otter,swims well;heron,a bird;camel,has humps",
            "otter\tswims well;heron\ta bird;camel\thas humps;",
            "otter - swims well | heron - a bird | camel - has humps",
            "otter: swims well, heron: a bird, camel: has humps\n",
            "otter\nswims well\n\nheron\na bird\n\ncamel\nhas humps\n",
            "otter (swims well), heron (a bird), camel (has humps)\n",
            "My deck\n#separator:tab\notter\tswims well\nheron\ta bird\ncamel\thas humps\n",
            "#separator:tab\notter,swims well\nheron,a bird\ncamel,has humps\n",
            "otter\u{a0}\u{a0}swims well\nheron \u{a0}a bird\ncamel  has humps\n",
            "otter::swims well\nheron::a bird\ncamel::has humps\n",
            "otter (n.)\tswims well\nheron (m) [ˈhɛrən]\ta bird\ncamel /ˈkæməl/ (noun)\thas humps\n",
            "otter     swims well\nheron     a bird\ncamel     has humps\n",
            "| Animal | Fact |\n|---|:-:|\n| otter | swims well |\n| **heron** | a bird |\n| `camel` | has humps |\n",
            "| Hint | Word |\n|---|---|\n| swims well | otter |\n| a bird | heron |\n| has humps | camel |\n",
            "1. **otter**: swims well\n2. **heron:** a bird\n3. **camel**: has humps\n",
        ],
    );
    let cards = pack(
        "#separator:tab\nWhich one swims well?\totter\nWhat is a tall bird?\theron\nA {{c1::camel::animal}} has humps\t\n",
    );
    assert_eq!(
        ["OTTER", "CAMEL"].map(|word| cards.clues.of(word)),
        [Some("Which one swims well?"), Some("A … has humps")]
    );
    let clues = pack("otter\t<noun> swims\nheron\t1 < 2 & R&D; fine\n").clues;
    assert_eq!(["OTTER", "HERON"].map(|word| clues.of(word)), [Some("<noun> swims"), Some("1 < 2 & R&D; fine")]);
}

#[test]
fn headings_between_words_are_skipped_and_counted() {
    for (first, second) in [
        ("[MAMMALS]", "[WADING BIRDS]"),
        ("[Mammals],,", "[Birds],,"),
        ("Mammals:", "Birds:"),
        ("== Mammals ==", "--- Birds ---"),
        ("**Mammals**", "**Birds**"),
        ("Unit 1", "Unit 2: Birds"),
        ("Spelling words", "Name: ____"),
        ("MAMMALS", "BIRDS"),
        ("Mammals", "Wading birds"),
    ] {
        let file = format!("{first}\notter\ncamel\n\n{second}\nheron");
        all_give_one_pack(WORDS, &[&file]);
        all_give_one_pack(
            WITH_CLUES,
            &[&format!("{first}\notter - swims well\ncamel - has humps\n\n{second}\nheron - a bird")],
        );
        assert_eq!(skipped(&file), [(Skip::Title, vec![1, 5])]);
    }
    all_give_one_pack(WORDS, &["## Mammals\n- otter\n- camel\n---\n// none\n\nBirds\n=====\n- heron\n"]);
    for file in [
        "NASA\notter\nNATO\nheron\ncamel",
        "Paris\n\notter\n\nRome\n\nheron\n\ncamel",
        "Otter\nHeron\n\nCamel\nEel\nFox",
    ] {
        assert_eq!(pack(file).size(), 5, "{file:?}");
    }
    assert_eq!(pack("otter,\"swims\n[very]\nwell\"\nheron,a tall bird").clues.of("OTTER"), Some("swims [very] well"));
}

#[test]
fn json_gives_the_same_pack_in_any_clear_shape() {
    all_give_one_pack(
        WORDS,
        &[
            r#"["otter", "heron", "camel"]"#,
            "[\n  \"ott\\u0065r\",\n  null,\n  \"heron\",\n  \"camel\"\n]\n",
            r#"{"description": "Some animals", "count": 3, "animals": ["otter", "heron", "camel"]}"#,
            r#"{"meta": {"version": "one"}, "mammals": ["otter", "camel"], "birds": ["heron"]}"#,
            r#"{"data": {"words": ["otter", "heron", "camel"], "allowed": ["aback"]}}"#,
            r#"[{"category": "Mammals", "words": ["otter", "camel"]}, {"category": "Birds", "words": ["heron"]}]"#,
            r#"{"otter": 912, "heron": 1, "camel": true}"#,
            r#"{"otter": {"count": 9, "pos": "n"}, "heron": {"count": 4}, "camel": {"count": 1}}"#,
            r#"{"1": "otter", "2": "heron", "3": "camel"}"#,
            r#"{"a": ["otter", "heron"], "b": ["camel", "otter"]}"#,
            r#"{"mammals": ["otter", "camel"], "words": ["heron"]}"#,
            r#"{"OT": "otter", "HE": "heron", "CA": "camel"}"#,
            r#"[["otter", 912], ["heron", 455], ["camel", 87]]"#,
            r#"[{"id": 1, "animal": "otter"}, {"code": "H", "name": "heron"}, {"Word": "camel", "pos": "noun"}]"#,
            "{\"word\": \"otter\"}\n{\"word\": \"heron\"}\n{\"word\": \"camel\"}\n",
        ],
    );
    all_give_one_pack(
        WITH_CLUES,
        &[
            r#"{"otter": "swims well", "heron": "a bird", "camel": "has <i>humps</i>"}"#,
            r#"[{"hint": "swims well", "word": "otter"}, {"term": "heron", "definitions": ["a bird", "tall"]},
                {"front": "camel", "back": "has humps"}]"#,
            r#"{"otter": {"clue": "swims well"}, "heron": {"meaning": "a bird"}, "camel": {"clue": "has humps"}}"#,
            r#"{"mammals": {"otter": "swims well", "camel": "has humps"}, "birds": {"heron": "a bird"}}"#,
            r#"{"a": {"word": "otter", "clue": "swims well"}, "b": {"word": "heron", "clue": "a bird"},
                "c": {"word": "camel", "clue": "has humps"}}"#,
            r#"[["otter", "swims well"], ["heron", "a bird"], ["camel", "has humps"]]"#,
        ],
    );
    assert_eq!(
        skipped("[\n\"otter\",\n\"ox\",\n\"heron\",\n\"\\ud800 camel\"]"),
        [(Skip::Markup, vec![5]), (Skip::Short, vec![3])]
    );
    all_are_refused(
        &["[\"otter\",\n\"heron\",]", "[\"otter\",\n\"her", "[\"otter\"]\nheron"],
        Unreadable::BrokenJson { line: 2 },
    );
    all_are_refused(
        &[
            r#"[{"name": "Mammals", "items": ["otter", "camel"]}]"#,
            r#"{"otter": ["swims well"], "heron": ["a tall bird", "a wader"]}"#,
            r#"{"title": "Zoo", "words": "otter,heron"}"#,
            r#"{"words": ["otter"], "hints": ["swims well"]}"#,
            r#"[[[[[[[[["otter"]]]]]]]]]"#,
        ],
        Unreadable::UnclearJson { line: 1 },
    );
}

#[test]
fn many_words_on_a_line_are_words_and_sayings_are_not() {
    let ten = "otter heron camel badger weasel falcon salmon beaver lizard donkey";
    let clean = ten.replace(' ', "\n");
    let (five_and_five, capitalised) =
        (ten.replace("weasel ", "weasel \n").replace(' ', "   "), ten.replace("otter", "Otter"));
    all_give_one_pack(
        &clean,
        &[ten, &five_and_five, &capitalised, &format!("My words\n{ten}\n"), &ten.replace(' ', " / ")],
    );
    all_give_one_pack(&clean, &[&ten.replace("beaver ", "beaver\n"), &format!("{ten}.")]);
    assert_eq!(pack("cat dog fox owl bat hen cow pig ant bee").size(), 10);
    assert_eq!(pack("كتاب، مدرسة، شجرة").size(), 3);
    for (sayings, count) in [
        ("red hot chili peppers", 1),
        ("barking dogs seldom bite\ngreat minds think alike\nstill waters always run deep\nmoney talks", 4),
        ("better late than never they say\nlook before you leap\nall that glitters isn't gold\n", 3),
        ("Good things come for those who wait\nEvery cloud has its own silver lining\n", 2),
        ("a bird in the hand is worth two", 1),
    ] {
        assert_eq!(pack(sayings).size(), count, "{sayings}");
    }
    all_give_one_pack(WORDS, &["otter, heron, camel.", "otter.\nheron.\ncamel.\n"]);
}

#[test]
fn what_a_worksheet_puts_around_its_words_is_left_out() {
    all_give_one_pack(
        WORDS,
        &[
            "a) otter\nb) heron\nc. camel\n",
            "☐ otter\n- [x] heron\n- [ ] camel\n",
            "otter n. v. B2\nheron n.\ncamel (n) A1\nOtter n.\nHeron v.\n",
            "1. otter 2. heron 3. camel",
            "1. otter\t3. camel\n2. heron\t4. otter\n",
            "otter, heron, and camel.",
            "Mammals: otter, camel\nBirds: heron\n",
            "Zoo: otter, heron, camel\n",
        ],
    );
    let cards = "otter\tswims very well\nheron\ta tall bird\ncamel\thas two humps\n";
    all_give_one_pack(cards, &[&cards.replace('\t', "\n")]);
    assert_eq!(pack("otter\nsea lion\nheron\nbald eagle\ncamel\npolar bear\n").size(), 6);
}

#[test]
fn code_and_web_pages_are_refused_by_name() {
    all_are_refused(
        &[
            "// Animals\nexport const words: string[] = [\n  'otter',\n  'heron',\n];\n",
            "WORDS = (\"otter\", \"heron\")",
            "let words = vec![\"otter\", \"heron\"];",
            "String[] words = new String[] {\"otter\", \"heron\"};",
            "var words = []string{\"otter\", \"heron\"}",
            "module.exports = {\n  '1': 'otter',\n}",
            "export default ['otter', 'heron']",
            "words <- c(\"otter\", \"heron\")",
            "['otter', 'heron', 'camel']",
            "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n",
        ],
        Unreadable::NotText(Format::Code),
    );
    all_are_refused(
        &["<!doctype html><p>otter", "\u{feff} <ul><li>otter</li></ul>"],
        Unreadable::NotText(Format::WebPage),
    );
    all_are_refused(&["<?xml version=\"1.0\"?><w>otter</w>"], Unreadable::NotText(Format::Xml));
    assert_eq!(pack("array = a list such as [\"a\"]\nloop = it repeats").size(), 2);
}

#[test]
fn what_is_left_of_markup_or_numbers_is_skipped_and_much_of_it_refuses_the_file() {
    for (why, entries) in [
        (
            Skip::Markup,
            "<w>eel</w>|{{eel}}|eel｛fox|eel[1]|eel/SM|eel;fox|https://a.example|eel*|#eel|eel n. long|eel)|eel\\n",
        ),
        (Skip::Number, "eel 912|912 eel|bank2|Eel 0.00912|EEL 12"),
    ] {
        for entry in entries.split('|') {
            let file = format!("otter\tit swims\nheron\tit wades\n{entry}\tit is long\ncamel\nbadger\n");
            assert_eq!((skipped(&file), pack(&file).size()), (vec![(why, vec![3])], 4), "{entry}");
        }
    }
    all_are_refused(&["otter\n{{heron}}\n{{camel}}\n"], Unreadable::MuchUnplayable { line: 2, why: Skip::Markup });
    all_are_refused(
        &["otter\nheron 45\ncamel 87\nfox 3\nbadger\n"],
        Unreadable::MuchUnplayable { line: 2, why: Skip::Number },
    );
    let guesses = Some(b"aback\n{{abase}}\n{{abate}}".into());
    let refusal =
        import(PackId { name: "test".into(), upload: None }, WORDS.into(), guesses, Choices::new(None, Language::En))
            .unwrap_err();
    assert_eq!(refusal, Unreadable::InGuesses(Unreadable::MuchUnplayable { line: 2, why: Skip::Markup }.into()).into());
    for titles in [
        "Jaws\nApollo 13\nAlien\n101 Dalmatians\nRocky\n",
        "route 66\nice cream\ncatch-22\ncloud 9\nhot dog\n",
        "Apollo 13\nToy Story 3\nJaws\n12 Angry Men\nFace/Off\n",
        "Shrek 2\nToy Story 3\nIron Man 2\nFrozen 2\nRocky 4\n",
        "Jaws (1975)\nApollo 13 (1995)\nToy Story (1995)\nToy Story 2 (1999)\nFace/Off (1997)\n",
        "M*A*S*H\nR&B night\n(500) Days of Summer\nRoe v. Wade\nC-3PO\n",
    ] {
        assert_eq!((pack(titles).size(), skipped(titles)), (5, Vec::new()), "{titles}");
    }
}

#[test]
fn the_examples_are_the_first_entries_and_two_from_further_down() {
    let examples = |file: &str| Vec::from_iter(read_as(file, None).unwrap().examples.into_iter().map(|it| it.word));
    assert_eq!(examples("ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\njay"), ["ANT", "BEE", "CAT", "EEL", "JAY"]);
    assert_eq!(examples("otter\nOtter\n"), ["OTTER"]);
}

#[test]
fn readings_that_start_alike_show_where_they_differ() {
    let question = question_about("ant\nbee\ncat\ndog\neel - a fish");
    let shown = |choice: &Choice| Vec::from_iter(choice.examples.iter().map(|it| it.word.as_str())).join(",");
    assert_eq!(Vec::from_iter(question.iter().map(shown)), ["ANT,BEE,EEL", "ANT,BEE,EEL - A FISH"]);
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn any_words_come_back_from_every_format(words in prop::collection::btree_set("[bdhlmv]{2}[eo][bdhlmv]{1,5}", 8..20)) {
        let each = |pattern: &str, between: &str| Vec::from_iter(words.iter().map(|word| pattern.replace('@', word))).join(between);
        let read = |file: String| read_as(file, Some(Language::En)).map(|imported| imported.pack.answers);
        for file in [
            format!("{}\n{}", words.len(), each("@/SM", "\n")),
            each("@ 912", "\n"),
            format!("#separator:tab\n{}", each("<b>@</b>[sound:@.mp3]\ta&nbsp;clue", "\n")),
            each("[GROUP]\n@", "\n\n"),
            format!("[{}]", each("\"@\"", ",")),
            format!("{{\"all\": [{}]}}", each(r#"{"word": "@", "rank": 1}"#, ",\n")),
            each("@", " "),
            each("@,a clue", ";"),
            format!("|A|B|\n|-|-|\n{}", each("|@|a clue|", "\n")),
        ] {
            prop_assert_eq!(read(file.clone()), read(each("@", "\n")), "{}", file);
        }
    }
}
