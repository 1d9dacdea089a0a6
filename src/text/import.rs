//! What was taken from a pack's files, and what was not.

use super::count;
use crate::named::Named;
use crate::words::{Imported, List};

const MOST_LINES_NAMED: usize = 10;

pub fn import_report(imported: &Imported) -> Vec<String> {
    let pack = &imported.pack;
    let (name, language) = (&pack.id.name, pack.alphabet.language.name());
    let (entries, clues) = (count(pack.size(), "entry", "entries"), count(pack.count(List::Clues), "clue", "clues"));
    let guesses = match pack.dictionary.as_ref().map(|_| pack.count(List::Guesses)) {
        None => "It has no file of guesses, so any letters are accepted.".to_owned(),
        Some(0) => "Under counted rules, a guess has to be one of its words.".to_owned(),
        Some(guesses) => format!("It accepts {}.", count(guesses, "further guess", "further guesses")),
    };
    let mut report = vec![format!("`{name}` has {entries} and {clues}, in language `{language}`. {guesses}")];
    for (why, lines) in &imported.skipped {
        report.push(format!("Skipped {} for {why}: {}", lines.len(), name_lines(lines)));
    }
    if imported.duplicates > 0 {
        report.push(format!("Skipped {}.", count(imported.duplicates, "duplicate", "duplicates")));
    }
    report
}

/// "lines 3, 7, 8"
fn name_lines(lines: &[u32]) -> String {
    let named: Vec<String> = lines.iter().take(MOST_LINES_NAMED).map(u32::to_string).collect();
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    let more = if lines.len() > named.len() { "…" } else { "" };
    format!("{noun} {}{more}", named.join(", "))
}
