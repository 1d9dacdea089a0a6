//! Keeps the marks of a right-to-left word in the order of its letters.

use crate::words::is_right_to_left;

/// `tiles` as they must be sent to read from right to left, if `is_right_to_left`.
///
/// A screen gives `*`, `+` and `_` the direction of the text on both sides, so those at either end would jump to the
/// other. A right-to-left mark at each end holds them. The left-to-right marks outside keep the rest of the line as it
/// is. These four are invisible in every font, unlike Unicode's newer isolates.
pub fn in_order(tiles: String, is_right_to_left: bool) -> String {
    if is_right_to_left { format!("\u{200E}\u{200F}{tiles}\u{200F}\u{200E}") } else { tiles }
}

/// The `hint` for `guess`, in the guess's direction.
pub fn hint(guess: &str, hint: String) -> String {
    in_order(hint, is_right_to_left(guess))
}

#[cfg(test)]
mod tests {
    use unicode_bidi::{BidiInfo, Level};

    use crate::game::Kind;
    use crate::render::{Locale, board};
    use crate::testing::{game, played};
    use crate::words::Language;

    /// The lines from left to right as Unicode's algorithm lays them out, on a screen that goes by their first letter
    /// and on one that does not.
    fn on_screen(kind: Kind, word: &str, guesses: &[&str], line: usize) -> [String; 2] {
        let mut game = game(kind, word);
        game.setup.alphabet = Language::Other.into();
        let board = board(&played(game, guesses).view(), Locale::En);
        [None, Some(Level::ltr())].map(|level| {
            let text = BidiInfo::new(board.lines().nth(line).unwrap(), level);
            let paragraph = &text.paragraphs[0];
            text.reorder_line(paragraph, paragraph.range.clone()).replace(['\u{200E}', '\u{200F}'], "")
        })
    }

    fn reversed(text: &str) -> String {
        text.chars().rev().collect()
    }

    #[test]
    fn each_mark_is_as_far_from_the_right_as_its_letter() {
        for (word, guess, hint) in [
            ("שולחנ", "חלחלה", "++++*"),
            ("שולחנ", "בולחש", "*ולח+"),
            ("שולחנ", "שמלות", "ש*ל+*"),
            ("كتاب", "باتر", "+++*"),
        ] {
            let lines = on_screen(Kind::Classic, word, &[guess], 0);
            let (guess, hint) = (reversed(guess), reversed(hint));
            assert_eq!(lines, [format!("{hint} {guess} 1"), format!("1 {guess} {hint}")]);
        }
    }

    #[test]
    fn hangmans_blanks_run_from_the_right_even_before_any_letter_is_found() {
        assert_eq!(on_screen(Kind::Hangman, "אב גדה", &[], 5), ["_ _ _   _ _"; 2]);
        assert_eq!(on_screen(Kind::Hangman, "שולחנ", &["ו"], 5), ["_ _ _ ו _"; 2]);
    }
}
