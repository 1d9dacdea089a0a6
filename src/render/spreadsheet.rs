//! A race's results as a CSV file, with a row for each player and word.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::race::plain_name;
use super::{Locale, say};
use crate::game::{Placed, Scoreboard, WordResults};

/// Without it, Excel reads UTF-8 as a Windows code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// The words are left blank while the race is open, because whoever asks may be playing.
pub fn race_results(scoreboard: &Scoreboard, results: &WordResults, locale: Locale) -> anyhow::Result<Vec<u8>> {
    let Scoreboard { race, standings, names, words } = scoreboard;
    let mut file = WriterBuilder::new()
        // Excel expects semicolons wherever the comma is the decimal mark.
        .delimiter(if locale == Locale::En { b',' } else { b';' })
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    // The name is first, so that its quotes hold even where Excel expects the other separator.
    file.write_record([
        say!(locale, "column-player"),
        say!(locale, "column-discord-id"),
        say!(locale, "column-place"),
        say!(locale, "column-word-number"),
        say!(locale, "column-word"),
        say!(locale, "column-solved"),
        say!(locale, "column-guesses"),
        say!(locale, "column-seconds"),
    ])?;
    let (yes, no) = (say!(locale, "cell-yes"), say!(locale, "cell-no"));
    for Placed { place, racer, .. } in standings {
        let name = plain_name(racer, names, locale);
        for number in 1..=race.terms.words {
            let result = results.get(&(racer.player, number));
            file.write_record([
                as_text(&name),
                as_text(&racer.player.0.cast_unsigned().to_string()),
                place.to_string(),
                number.to_string(),
                words.get(number - 1).map(|word| as_text(word)).unwrap_or_default(),
                if result.is_some_and(|result| result.is_solved) { yes.clone() } else { no.clone() },
                result.map_or(0, |result| result.guesses).to_string(),
                result.map(|result| result.time.as_secs().to_string()).unwrap_or_default(),
            ])?;
        }
    }
    Ok(file.into_inner()?)
}

/// Puts an apostrophe before anything that a spreadsheet could take for a formula, a number or a date.
fn as_text(cell: &str) -> String {
    let is_risky = |first: char| first.is_numeric() || first.is_ascii_punctuation() || "＝＋－＠".contains(first);
    if cell.trim_start().starts_with(is_risky) { format!("'{cell}") } else { cell.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_interpret_is_marked() {
        for cell in ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "\t=1", "007", "1e5", "3/4", "(1)", "'quoted"] {
            assert_eq!(as_text(cell), format!("'{cell}"));
        }
        for cell in ["Zoë", "さくら", "✨Ann", "a=b", ""] {
            assert_eq!(as_text(cell), cell);
        }
    }
}
