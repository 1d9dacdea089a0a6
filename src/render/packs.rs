//! What was taken from a pack's files and what was not, or why a file was refused.

use super::{Locale, Localize, localize, say};
use crate::import::{Format, Imported, Skip, Unreadable};
use crate::words::{List, is_right_to_left};

const MOST_LINES_NAMED: usize = 10;
const LONGEST_CLUE_SHOWN: usize = 50;

/// `quote` makes the file's own text safe to show.
pub fn import_report(imported: &Imported, locale: Locale, quote: fn(&str) -> String) -> Vec<String> {
    let pack = &imported.pack;
    let (name, language, clues) = (&pack.id.name, pack.alphabet.language.into_str(), pack.count(List::Clues));
    let added = say!(locale, "pack-added", name = name, entries = pack.size(), clues = clues, language = language);
    let guesses = match pack.dictionary {
        None => say!(locale, "pack-any-letters"),
        Some(_) => say!(locale, "pack-guesses", count = pack.count(List::Guesses)),
    };
    let mut report = vec![format!("{added} {guesses}")];
    report.push(say!(locale, "pack-examples"));
    report.extend(imported.examples.iter().map(|(word, clue)| example(word, clue.as_deref(), quote)));
    for (reason, lines) in &imported.skipped {
        let reason = reason.localize(locale);
        report.push(say!(locale, "pack-skipped", count = lines.len(), reason = reason, lines = first_few(lines)));
    }
    report.extend((imported.duplicates > 0).then(|| say!(locale, "pack-duplicates", count = imported.duplicates)));
    report
}

fn example(word: &str, clue: Option<&str>, quote: fn(&str) -> String) -> String {
    let shortened = |clue: &str| match clue.char_indices().nth(LONGEST_CLUE_SHOWN).and_then(|(end, _)| clue.get(..end))
    {
        Some(start) => format!("{start}…"),
        None => clue.to_owned(),
    };
    let clue = clue.map(|clue| format!(" → {}", quote(&shortened(clue))));
    // The left-to-right mark keeps a right-to-left word on the left of its clue.
    let mark = if is_right_to_left(word) { "\u{200E}" } else { "" };
    format!("- {mark}{}{mark}{}", quote(word), clue.unwrap_or_default())
}

fn first_few(lines: &[u32]) -> String {
    let named: Vec<String> = lines.iter().take(MOST_LINES_NAMED).map(u32::to_string).collect();
    named.join(", ") + if lines.len() > named.len() { "…" } else { "" }
}

localize! { locale;
    Unreadable {
        Self::NotText(format) => say!(locale, "file-not-text", format = format.localize(locale)),
        Self::TooLarge => say!(locale, "file-too-large"),
        Self::TooManyEntries => say!(locale, "file-too-many-entries"),
        Self::OpenQuote { line } => say!(locale, "file-open-quote", line = line),
        Self::AmbiguousColumns { line } => say!(locale, "file-unclear-columns", line = line),
        Self::TwoSeparators { line } => say!(locale, "file-two-separators", line = line),
        Self::BrokenJson { line } => say!(locale, "file-broken-json", line = line),
        Self::UnclearJson { line } => say!(locale, "file-unclear-json", line = line),
        Self::Empty => say!(locale, "file-empty"),
        Self::NothingPlayable { line, why } => {
            say!(locale, "file-nothing-playable", line = line, reason = why.localize(locale))
        }
        Self::MuchUnplayable { line, why } => {
            say!(locale, "file-much-unplayable", line = line, reason = why.localize(locale))
        }
        Self::TooManyLetters => say!(locale, "file-too-many-letters"),
        Self::InGuesses(cause) => say!(locale, "file-of-guesses", cause = cause.localize(locale)),
    }
    Format {
        Self::Zip => say!(locale, "format-zip"),
        Self::OldOffice => say!(locale, "format-old-office"),
        Self::Pdf => say!(locale, "format-pdf"),
        Self::RichText => say!(locale, "format-rich-text"),
        Self::Picture => say!(locale, "format-picture"),
        Self::Xml => say!(locale, "format-xml"),
        Self::WebPage => say!(locale, "format-web-page"),
        Self::Code => say!(locale, "format-code"),
        Self::Binary => say!(locale, "format-binary"),
    }
    Skip {
        Self::Title => say!(locale, "skip-title"),
        Self::Encoding => say!(locale, "skip-encoding"),
        Self::Markup => say!(locale, "skip-markup"),
        Self::Number => say!(locale, "skip-number"),
        Self::JoinedSigns => say!(locale, "skip-joined-signs"),
        Self::Short => say!(locale, "skip-short"),
        Self::Long => say!(locale, "skip-long"),
        Self::Foreign => say!(locale, "skip-foreign"),
        Self::Slur => say!(locale, "skip-slur"),
        Self::NotDictionaryWord => say!(locale, "skip-not-dictionary-word"),
    }
}
