//! Any table, in any format, is read back the same, asked about or refused.

use prop::sample::{select, subsequence};
use serde_json::json;
use strum::VariantArray;

use super::workbooks::{ods, xlsx};
use super::*;
use crate::render::{Locale, pack_csv, pack_lines};

const WORDS: [&str; 24] = [
    "otter",
    "heron",
    "camel",
    "badger",
    "Paris",
    "NASA",
    "ice cream",
    "polar bear",
    "der Hund",
    "die Katze, -n",
    "bonito/a",
    "(to) swim",
    "x-ray",
    "café",
    "niño",
    "o'clock",
    "Apollo 13",
    "salt & pepper",
    "name",
    "back",
    "hint",
    "Level 42",
    "break a leg",
    "Toy Story",
];
const CLUES: [&str; 14] = [
    "dog",
    "chat",
    "it swims",
    "a tall, grey bird",
    "say \"hi\" to it",
    "one; two",
    "a - b",
    "key: value",
    "50% off",
    "=SUM(A1)",
    "-ish",
    "found (rarely) in rivers",
    "Größe",
    "is it so?",
];

fn table() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    let words = subsequence(&WORDS[..], 3..9).prop_shuffle();
    (words, prop::collection::vec(select(&CLUES[..]), 9), any::<bool>()).prop_map(|(words, clues, has_clues)| {
        words.into_iter().zip(clues).map(|(word, clue)| (word, if has_clues { clue } else { "" })).collect()
    })
}

fn delimited(rows: &[(&str, &str)], separator: u8) -> String {
    let mut file = csv::WriterBuilder::new().delimiter(separator).flexible(true).from_writer(Vec::new());
    for (word, clue) in rows {
        file.write_record([word, clue].into_iter().filter(|cell| !cell.is_empty())).unwrap();
    }
    String::from_utf8(file.into_inner().unwrap()).unwrap()
}

fn in_every_format(rows: &[(&str, &str)]) -> Vec<Vec<u8>> {
    let each = |with_clue: &str, without: &str| {
        let line = |(at, (word, clue)): (usize, &(&str, &str))| {
            let pattern = if clue.is_empty() { without } else { with_clue };
            pattern.replace('#', &(at + 1).to_string()).replace('@', word).replace('$', clue) + "\n"
        };
        String::from_iter(rows.iter().enumerate().map(line))
    };
    let (tabs, headed) = (each("@\t$", "@"), [&[("Word", "Clue")], rows].concat());
    let mut texts = Vec::from_iter(b",;\t|".iter().flat_map(|&it| [delimited(rows, it), delimited(&headed, it)]));
    texts.extend([" - ", " = ", ": ", " → ", "   "].map(|mark| each(&format!("@{mark}$"), "@")));
    texts.extend([each("#. @ - $", "#. @"), each("•\t@\t$", "•\t@"), each("#\t@\t$", "#\t@")]);
    texts.push(format!("| Thing | About |\n|---|---|\n{}", each("| @ | $ |", "| @ | |")));
    texts.push(format!("#separator:tab\n{}", delimited(rows, b'\t')));
    texts.push(json!(Vec::from_iter(rows.iter().map(|(word, clue)| json!({"word": word, "clue": clue})))).to_string());
    texts.push(json!(rows).to_string());
    let titled = format!("My words\n\nWord\tClue\n{tabs}");
    texts.into_iter().map(Vec::from).chain([xlsx(&[("A", &titled)]), ods(&tabs)]).collect()
}

/// What a table's own rows give, with nothing to work out.
fn plainly(rows: &[(&str, &str)]) -> Pack {
    let records = Vec::from_iter(rows.iter().map(|(word, clue)| json!({"word": word, "clue": clue})));
    read_as(json!(records).to_string(), Some(Language::Es)).unwrap().pack
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_table_is_never_read_as_something_else(rows in table()) {
        let right = plainly(&rows);
        for file in in_every_format(&rows) {
            let Ok(answers) = every_answer(&file, Choices::new(Some(Language::Es), Language::En)) else { continue };
            prop_assert!(answers.iter().any(|it| it.pack == right), "{:?} gives {}", String::from_utf8_lossy(&file), outcome(&file));
        }
    }

    #[test]
    fn a_download_and_an_edit_give_the_same_pack(rows in table(), locale in select(Locale::VARIANTS), clue in "[ -~é]{0,12}") {
        let mut pack = plainly(&[&rows[..], &[("zebra", &clue), ("wanted: dead or alive", "")]].concat());
        let csv = pack_csv(&pack, locale).unwrap();
        let runs = |cell: &str| cell.trim_start_matches('"').starts_with(['=', '+', '-', '@']);
        prop_assert!(!str::from_utf8(&csv).unwrap().split([',', ';', '\n']).any(runs));
        prop_assert_eq!(&read_as(csv, None).unwrap().pack, &pack);
        pack = plainly(&[&rows[..], &[("wanted: dead or alive", "")]].concat());
        prop_assert_eq!(read_as(Vec::from_iter(pack_lines(&pack, locale)).join("\n"), None).unwrap().pack, pack);
    }
}
