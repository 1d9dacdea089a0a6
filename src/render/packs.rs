//! What was taken from a pack's files and what was not, or why a file was refused.

use super::{Locale, Localize, localize, say};
use crate::import::{Choice, Format, Imported, NotImported, Skip, SkippedLine, Unreadable};
use crate::words::{Language, List, PackWord, is_right_to_left};

const LONGEST_CLUE_SHOWN: usize = 50;
const MOST_READINGS_NAMED: usize = 4;

/// Makes a file's own text safe to show.
type Quote = fn(&str) -> String;

/// Names up to `most_lines` of the lines that were skipped for each reason.
pub fn import_report(imported: &Imported, most_lines: usize, locale: Locale, quote: Quote) -> Vec<String> {
    let pack = &imported.pack;
    let (name, language, clues) = (&pack.id.name, pack.alphabet.language.into_str(), pack.count(List::Clues));
    let added = say!(locale, "pack-added", name = name, entries = pack.size(), clues = clues, language = language);
    let guesses = match pack.dictionary {
        None => say!(locale, "pack-any-letters"),
        Some(_) => say!(locale, "pack-guesses", count = pack.count(List::Guesses)),
    };
    let mut report = vec![format!("{added} {guesses}")];
    report.push(say!(locale, "pack-examples"));
    let language = pack.alphabet.language;
    report.extend(
        imported.examples.iter().map(|entry| format!("- {}", entry_line(entry, LONGEST_CLUE_SHOWN, language, quote))),
    );
    for (why, count) in imported.skipped.counts() {
        let named = imported.skipped.lines(why, 0, language).take(most_lines).map(|line| skipped_line(&line, quote));
        let lines = Vec::from_iter(named).join(", ") + if count > most_lines { "…" } else { "" };
        report.push(say!(locale, "pack-skipped", count = count, reason = why.localize(locale), lines = lines));
    }
    report
}

/// The entry as it is spelt, and up to `longest_clue` characters of its clue.
pub fn entry_line(entry: &PackWord, longest_clue: usize, language: Language, quote: Quote) -> String {
    let shortened = |clue: &str| match clue.char_indices().nth(longest_clue).and_then(|(end, _)| clue.get(..end)) {
        Some(start) => format!("{start}…"),
        None => clue.to_owned(),
    };
    let clue = entry.clue.as_deref().map(|clue| format!(" → {}", quote(&shortened(clue))));
    // The left-to-right mark keeps a right-to-left word on the left of its clue.
    let mark = if is_right_to_left(&entry.word) { "\u{200E}" } else { "" };
    format!("{mark}{}{mark}{}", quote(&entry.spelt(language)), clue.unwrap_or_default())
}

pub fn skipped_line(SkippedLine { line, text }: &SkippedLine, quote: Quote) -> String {
    text.as_deref().map_or(line.to_string(), |text| format!("{line} {}", quote(text)))
}

/// For a terminal, where nobody can be asked.
fn readings(choices: &[Choice]) -> String {
    let quote: Quote = |text| format!("\"{text}\"");
    let start = |choice: &Choice| {
        let entries = choice.examples.iter().map(|entry| entry_line(entry, LONGEST_CLUE_SHOWN, choice.language, quote));
        Vec::from_iter(entries).join(", ")
    };
    Vec::from_iter((1..).zip(choices).take(MOST_READINGS_NAMED).map(|(at, choice)| format!("({at}) {}", start(choice))))
        .join(" ")
}

localize! { locale;
    NotImported {
        Self::Unreadable(cause) => cause.localize(locale),
        Self::Unclear(choices) => say!(locale, "file-unclear", readings = readings(choices)),
    }
    Unreadable {
        Self::NotText(format) => say!(locale, "file-not-text", format = format.localize(locale)),
        Self::TooLarge => say!(locale, "file-too-large"),
        Self::TooManyEntries => say!(locale, "file-too-many-entries"),
        Self::OpenQuote { line } => say!(locale, "file-open-quote", line = line),
        Self::UnpacksTooLarge => say!(locale, "file-unpacks-too-large"),
        Self::WrongEncoding { encoding, line } => say!(locale, "file-wrong-encoding", encoding = *encoding, line = line),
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
        Self::Header => say!(locale, "skip-header"),
        Self::NoWord => say!(locale, "skip-no-word"),
        Self::Duplicate => say!(locale, "skip-duplicate"),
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
