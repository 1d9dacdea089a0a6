//! A board as monospaced text.

use super::captions::spaced;
use super::{Locale, hint, mask, say};
use crate::game::{Face, Row, View};
use crate::scoring::Mark;

/// The whole board, narrow enough for a phone.
pub fn board(view: &View, locale: Locale) -> String {
    let mut lines = match view.face {
        Face::Word(_) => word_lines(view, locale),
        Face::Hangman { figure_parts } => hangman_lines(view, figure_parts, locale),
    };
    if view.ending.is_none() {
        let untried: Vec<char> = view.letters_marked(None).collect();
        for (at, letters) in untried.chunks(13).enumerate() {
            let label = if at == 0 { say!(locale, "text-board-left") } else { String::new() };
            lines.extend(labelled(label, spaced(letters.iter().copied())));
        }
    }
    lines.join("\n").trim_end().to_owned()
}

fn word_lines(view: &View, locale: Locale) -> Vec<String> {
    let width = view.rows.len().to_string().len();
    let row = |(number, row): (usize, &Row)| format!("{number:>width$} {} {}", row.guess, hint(&row.guess, row.hint()));
    let mut lines: Vec<String> = (1..).zip(&view.rows).map(row).collect();
    if view.rows.is_empty() {
        lines.push(mask(&view.mask, view.is_right_to_left));
    }
    lines.push(String::new());
    if view.ending.is_none() {
        let found = view.letters.iter().filter(|(_, known)| *known > Some(Mark::Absent));
        lines.extend(labelled(say!(locale, "text-board-found"), spaced(found.map(|(letter, _)| *letter))));
    }
    lines
}

fn hangman_lines(view: &View, figure_parts: usize, locale: Locale) -> Vec<String> {
    let part = |number: usize, stroke: char| if figure_parts >= number { stroke } else { ' ' };
    let figure = [
        " +---+".to_owned(),
        format!(" |   {}", part(1, 'O')),
        format!(" |  {}{}{}", part(3, '/'), part(2, '|'), part(4, '\\')),
        format!(" |  {} {}", part(5, '/'), part(6, '\\')),
        "===".to_owned(),
    ];
    let mut lines: Vec<String> = figure.iter().map(|line| line.trim_end().to_owned()).collect();
    lines.extend([mask(&view.mask, view.is_right_to_left), String::new()]);
    // In alphabetical order, so that nobody can spell a message with misses.
    lines.extend(labelled(say!(locale, "text-board-missed"), spaced(view.letters_marked(Some(Mark::Absent)))));
    let wrong_words = view.rows.iter().filter(|row| row.marks.is_empty());
    lines.extend(wrong_words.filter_map(|row| labelled(say!(locale, "text-board-wrong-word"), row.guess.clone())));
    lines
}

fn labelled(label: String, letters: String) -> Option<String> {
    (!letters.is_empty()).then(|| format!("{label:6} {letters}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Kind;
    use crate::testing::{game, played};
    use insta::assert_snapshot;

    fn shown(kind: Kind, word: &str, guesses: &[&str]) -> String {
        board(&played(game(kind, word), guesses).view(), Locale::En)
    }

    #[test]
    fn a_letter_marked_both_ways_is_still_found() {
        assert_snapshot!(shown(Kind::Counted, "ABIDE", &["speed", "audio"]), @r"
        1 SPEED **+*+
        2 AUDIO A*++*

        Found  A D E I
        Left   B C F G H J K L M N Q R T
               V W X Y Z
        ");
    }

    #[test]
    fn a_new_board_and_a_won_one() {
        assert_snapshot!(shown(Kind::Classic, "HARPS", &[]), @r"
        _ _ _ _ _

        Left   A B C D E F G H I J K L M
               N O P Q R S T U V W X Y Z
        ");
        assert_snapshot!(shown(Kind::Classic, "HARPS", &["aaaaa", "harps"]), @r"
        1 AAAAA +A+++
        2 HARPS HARPS
        ");
    }

    #[test]
    fn hangman_shows_the_figure_the_mask_and_the_misses() {
        assert_snapshot!(shown(Kind::Hangman, "IT'S 5 PM", &["z", "t", "!itsam", "a"]), @r"
         +---+
         |   O
         |  /|
         |
        ===
        _ T ' _   5   _ _

        Missed A Z
        Not    ITSAM
        Left   B C D E F G H I J K L M N
               O P Q R S U V W X Y
        ");
    }

    #[test]
    fn the_figure_gains_a_part_a_miss_and_hard_starts_with_one() {
        let misses = ["a", "b", "c", "d", "f", "g"];
        for made in 0..=6 {
            assert_eq!(
                played(game(Kind::Hangman, "HELLO"), &misses[..made]).view().face,
                Face::Hangman { figure_parts: made }
            );
        }
        let mut hard = game(Kind::Hangman, "HELLO");
        hard.setup.tries = 5;
        assert_eq!(hard.view().face, Face::Hangman { figure_parts: 1 });
    }
}
