//! From a file's bytes to its text, whichever way it was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};

use super::{Language, Unreadable};

/// What the largest file of Russian or Greek in a Windows code page comes to. Only symbols grow more than that.
pub const MOST_TEXT_BYTES: usize = 20 << 20;

const SIGNATURES: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "a workbook, a document or a zip archive"),
    (b"\xD0\xCF\x11\xE0", "an Excel or Word file"),
    (b"%PDF", "a PDF"),
    (b"{\\rtf", "rich text"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"<?xml", "XML"),
    (b"<!DOCTYPE", "a web page"),
];

/// With every line ending as `\n`.
pub fn decode(bytes: &[u8], language: Option<Language>) -> Result<String, Unreadable> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(Unreadable::NotText(kind));
    }
    let text: Cow<'_, str> =
        match (Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(utf16(bytes)), str::from_utf8(bytes)) {
            (Some(encoding), _) => encoding.decode(bytes).0,
            (None, Ok(text)) => text.into(),
            (None, Err(_)) => legacy(bytes, language)?.decode(bytes).0,
        };
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(Unreadable::NotText("damaged, or not text at all"));
    }
    let start = text.trim_start();
    if start.starts_with(['[', '{']) && start.trim_end().ends_with([']', '}']) {
        return Err(Unreadable::NotText("JSON"));
    }
    if text.len() > MOST_TEXT_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let lines = text.split("\r\n").flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']));
    Ok(lines.flat_map(|line| ["\n", line]).skip(1).collect())
}

/// Without a byte-order mark, UTF-16 shows by every other byte being tiny, for Latin, Greek and Cyrillic alike.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let mostly_tiny =
        |offset: usize| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte < 5).count() * 3 > bytes.len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(offset, _)| mostly_tiny(offset)).map(|(_, encoding)| encoding)
}

/// What Windows saves as "ANSI" depends on the language.
fn legacy(bytes: &[u8], language: Option<Language>) -> Result<&'static Encoding, Unreadable> {
    let beyond_ascii = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    // UTF-8 with a stray byte in it would come out as "Ã©" throughout.
    let valid_utf8: usize =
        bytes.utf8_chunks().map(|chunk| chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count()).sum();
    if valid_utf8 * 3 > beyond_ascii * 2 {
        return Err(Unreadable::NotText("damaged, or in two encodings at once"));
    }
    // In Windows-1252 these are Icelandic letters, but far more often they are the Turkish ğ, ı and ş.
    let turkish = bytes.iter().any(|byte| [0xD0, 0xDD, 0xDE, 0xF0, 0xFD, 0xFE].contains(byte));
    match language {
        Some(Language::Ru) => Ok(WINDOWS_1251),
        Some(Language::El) => Ok(WINDOWS_1253),
        Some(Language::Tr) => Ok(WINDOWS_1254),
        None if turkish || beyond_ascii > bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count() => {
            Err(Unreadable::Encoding)
        }
        _ => Ok(WINDOWS_1252),
    }
}
