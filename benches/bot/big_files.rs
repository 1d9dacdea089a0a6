//! Word lists at the limits of an upload.

const MOST_BYTES: usize = 10 << 20;

/// A different word of `length` letters from `alphabet` for each `number`, in no order.
fn word(number: u64, length: u32, alphabet: &[char]) -> String {
    let base = alphabet.len() as u64;
    let scattered = number * 2_654_435_761 % base.pow(length);
    (0..length).map(|place| alphabet[(scattered / base.pow(place) % base) as usize]).collect()
}

/// Nine letters, from an alphabet that spells no slur.
pub fn latin_word(number: u64) -> String {
    word(number, 9, &['a', 'b', 'd', 'e', 'h', 'j', 'l', 'm', 'q', 'r', 's', 't', 'v', 'x', 'y', 'z'])
}

fn lines(count: u64, line: impl Fn(u64) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

/// The words from `latin_word(first)` on.
pub fn million_words(first: u64) -> Vec<u8> {
    lines(1_000_000, |number| latin_word(first + number)).into()
}

fn json(count: u64, item: impl Fn(u64) -> String) -> Vec<u8> {
    format!("[{}]", lines(count, item).trim_end().replace('\n', ",")).into()
}

fn workbook(rows: u32) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    let cells = (0..rows).map(|row| [latin_word(row.into()), format!("not {}", latin_word((row + rows).into()))]);
    book.add_worksheet().write_row_matrix(0, 0, cells).unwrap();
    book.save_to_buffer().unwrap()
}

fn filled_with(piece: &str) -> Vec<u8> {
    piece.repeat(MOST_BYTES / piece.len()).into()
}

/// A name, a `language` and the file. Each is uploaded as the answers and as the guesses at once.
pub fn hardest() -> Vec<(&'static str, &'static str, Vec<u8>)> {
    let russian = |text: String| encoding_rs::WINDOWS_1251.encode(&text).0.into_owned();
    let cyrillic: Vec<char> = ('а'..='п').collect();
    let with_russian_clue = |number| format!("{}\t{}", word(number, 9, &cyrillic), word(!number >> 40, 9, &cyrillic));
    let squared_katakana: Vec<char> = ('\u{3300}'..='\u{3357}').collect();
    let latin: Vec<char> = "abdehjlmqrstvxyz".chars().collect();
    vec![
        ("a million words", "en", million_words(0)),
        ("a million words in Windows-1251", "ru", russian(lines(1_000_000, |number| word(number, 9, &cyrillic)))),
        ("half a million words with clues in Windows-1251", "ru", russian(lines(500_000, with_russian_clue))),
        ("half a million words with clues", "en", lines(500_000, |number| latin_word(number) + " - a b c d").into()),
        (
            "one row of a million words",
            "en",
            million_words(0).iter().map(|&b| if b == 10 { b',' } else { b }).collect(),
        ),
        ("abc,abc,…", "en", filled_with("abc,")),
        ("commas", "en", filled_with(",")),
        ("one-letter lines", "en", filled_with("a\n")),
        ("one line in Windows-1251", "ru", russian("ж".repeat(MOST_BYTES - 4) + " - ж")),
        ("one line of a ligature that spells four words", "other", filled_with("\u{FDFA}")),
        (
            "symbols that each spell a word",
            "other",
            lines(1_000_000, |number| word(number, 3, &squared_katakana)).into(),
        ),
        ("a million words in JSON", "en", json(1_000_000, |number| format!("\"{}\"", word(number, 7, &latin)))),
        ("JSON records", "en", json(400_000, |number| format!(r#"{{"word":"{}"}}"#, latin_word(number)))),
        ("zeros in JSON", "en", json(5_000_000, |number| if number == 0 { "\"a\"" } else { "0" }.into())),
        ("cards in HTML", "en", lines(300_000, |number| format!("<b>{}</b>\ta&nbsp;b c", latin_word(number))).into()),
        ("a million words with spaces", "en", lines(1_000_000, latin_word).replace('\n', " ").into()),
        ("a frequency list", "en", lines(800_000, |number| latin_word(number) + " 12").into()),
        ("a workbook of 100,000 words with clues", "en", workbook(100_000)),
        ("euro signs in Windows-1252", "en", vec![0x80; MOST_BYTES]),
    ]
}
