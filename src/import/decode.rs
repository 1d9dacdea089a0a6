//! Decodes a file's bytes into text, and refuses formats that are not plain text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::refusal::{FileResult, MOST_TEXT_BYTES};
use super::{Format, MOST_BYTES, Unreadable};
use crate::words::Language;

/// How much the detector reads past the first byte that is not ASCII. Reading it all would double an import's time.
const SAMPLE_BYTES: usize = 64 << 10;
/// With this many bytes beyond ASCII, the detector needs no hint.
const ENOUGH_ACCENTS: usize = 100;

/// The first bytes of the formats that people attach by mistake.
const SIGNATURES: [(&[u8], Format); 6] = [
    (b"PK\x03\x04", Format::Zip),
    (b"\xD0\xCF\x11\xE0", Format::OldOffice),
    (b"%PDF", Format::Pdf),
    (b"{\\rtf", Format::RichText),
    (b"\x89PNG", Format::Picture),
    (b"\xFF\xD8\xFF", Format::Picture),
];

/// Reads at most one byte more than [`MOST_BYTES`], which is enough to refuse an oversized file.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(u64::try_from(MOST_BYTES + 1).unwrap_or(u64::MAX)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text, with every line ending as `\n`, and a plain space for each no-break one.
pub fn decode(bytes: &[u8], language: Option<Language>) -> FileResult<String> {
    if let Some((_, format)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(Unreadable::NotText(*format));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let (sample, rest) = bytes.split_at(bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES));
    detector.feed(sample, rest.is_empty());
    let is_sure = language.is_none() && sample.iter().filter(|byte| !byte.is_ascii()).count() >= ENOUGH_ACCENTS;
    let (text, ..) = detector.guess(country_domain(language).filter(|_| !is_sure), Utf8Detection::Allow).decode(bytes);
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(Unreadable::NotText(Format::Binary));
    }
    if text.len() > MOST_TEXT_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let lines = text.split("\r\n").flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']));
    let text: String = lines.flat_map(|line| ["\n", line]).skip(1).collect();
    Ok(if text.contains('\u{A0}') { text.replace('\u{A0}', " ") } else { text })
}

/// The detector was made for browsers, so it takes a hint about the language as a top-level domain.
fn country_domain(language: Option<Language>) -> Option<&'static [u8]> {
    match language {
        // Turkish's code page also reads every Western language that we play. With no hint, the detector takes up to a
        // third of short Portuguese lists for Central European.
        None => Some(b"tr"),
        Some(Language::Other) => None,
        Some(Language::En) => Some(b"uk"),
        Some(Language::El) => Some(b"gr"),
        Some(Language::Uk) => Some(b"ua"),
        Some(Language::Sv) => Some(b"se"),
        Some(same_code) => Some(same_code.into_str().as_bytes()),
    }
}
