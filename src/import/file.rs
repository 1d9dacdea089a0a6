//! Turns a file's bytes into text, and refuses the formats that have none.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::refusal::{FileResult, MOST_TEXT_BYTES};
use super::workbook::{Unpacked, unpack};
use super::{Format, MOST_BYTES, Unreadable};
use crate::words::{Language, tidy};

/// How much the detector reads past the first byte that is not ASCII. Reading it all would double an import's time.
const SAMPLE_BYTES: usize = 64 << 10;

/// The first bytes of the formats that people attach by mistake.
const SIGNATURES: [(&[u8], Format); 5] = [
    (b"\xD0\xCF\x11\xE0", Format::OldOffice),
    (b"%PDF", Format::Pdf),
    (b"{\\rtf", Format::RichText),
    (b"\x89PNG", Format::Picture),
    (b"\xFF\xD8\xFF", Format::Picture),
];

/// A workbook's sheet, or all of any other file.
pub struct Sheet {
    pub name: String,
    /// Its lines end with `\n`, and it has U+FFFD in place of any control character but the tab.
    pub text: String,
    pub encoding: &'static Encoding,
}

/// Reads at most one byte more than [`MOST_BYTES`], which is enough to refuse an oversized file.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(u64::try_from(MOST_BYTES + 1).unwrap_or(u64::MAX)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `hint` is the language that the file is likeliest to be in.
pub fn sheets(file: Vec<u8>, hint: Language) -> FileResult<Vec<Sheet>> {
    if file.len() > MOST_BYTES {
        return Err(Unreadable::TooLarge);
    } else if !file.starts_with(b"PK\x03\x04") {
        return Ok(vec![decode(file, hint)?]);
    }
    let sheet = |(name, text): (String, String)| Sheet { name: tidy(&name), text: plain(text), encoding: UTF_8 };
    match unpack(&file)? {
        Unpacked::OneFile(bytes) => Ok(vec![decode(bytes, hint)?]),
        Unpacked::Sheets(sheets) => Ok(sheets.into_iter().map(sheet).collect()),
    }
}

fn decode(bytes: Vec<u8>, hint: Language) -> FileResult<Sheet> {
    if let Some((_, format)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(Unreadable::NotText(*format));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let (sample, rest) = bytes.split_at(bytes.len().min(Encoding::ascii_valid_up_to(&bytes) + SAMPLE_BYTES));
    detector.feed(sample, rest.is_empty());
    let (text, encoding, _) = detector.guess(country_domain(hint), Utf8Detection::Allow).decode(&bytes);
    if text.bytes().filter(|&byte| byte < b'\t').count() > 2 + text.len() / 50 {
        return Err(Unreadable::NotText(Format::Binary));
    } else if text.len() > MOST_TEXT_BYTES.max(bytes.len()) {
        return Err(Unreadable::TooLarge);
    }
    Ok(Sheet { name: String::new(), text: plain(text.into_owned()), encoding })
}

fn plain(text: String) -> String {
    let plain = |character: char| match character {
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{A0}' => ' ',
        _ if character.is_control() && character != '\t' => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    let text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text };
    if text.chars().all(|it| plain(it) == it) { text } else { text.chars().map(plain).collect() }
}

/// The detector was made for browsers, so it takes a hint about the language as a top-level domain.
fn country_domain(language: Language) -> Option<&'static [u8]> {
    match language {
        Language::Other => None,
        Language::En => Some(b"uk"),
        Language::El => Some(b"gr"),
        Language::Uk => Some(b"ua"),
        Language::Sv => Some(b"se"),
        same_code => Some(same_code.into_str().as_bytes()),
    }
}
