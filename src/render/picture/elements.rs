//! The parts that the word-game and Hangman pictures share.

use super::canvas::Canvas;
use super::sprite::{Ink, Shape};
use crate::game::{Face, Outcome, View};
use crate::render::{Locale, say, tries_left};
use crate::scoring::Mark;

/// Discord shows a picture about 300 points wide on a phone, so a point is under two of these pixels.
pub const WIDTH: usize = 520;
pub const MARGIN: usize = 20;
pub const LABEL: usize = 26;

#[derive(Clone, Copy)]
pub enum Tile {
    Marked(Mark),
    /// A letter that is shown only because the game ended unsolved.
    Revealed,
    LetterOnly(Ink),
}

pub fn tile(canvas: &mut Canvas, x: usize, y: usize, side: usize, letter: char, tile: Tile) {
    let mut block =
        |radius: usize, ink: Ink| canvas.shape(x, y, Shape::Block { width: side, height: side, radius }, ink);
    let ink = match tile {
        Tile::Marked(Mark::InPlace) => {
            block(side / 8, Ink::Blue);
            Ink::OnBlue
        }
        Tile::Marked(Mark::Elsewhere) => {
            block(side / 2, Ink::Orange);
            Ink::OnOrange
        }
        Tile::Revealed => {
            block(0, Ink::White);
            Ink::OnWhite
        }
        Tile::Marked(Mark::Absent) => Ink::Dim,
        Tile::LetterOnly(ink) => ink,
    };
    // Small tiles get relatively larger letters.
    canvas.centred_letter(x + side / 2, y + side / 2, letter, side / 2 + 6, ink);
}

/// How the game stands in a few words, and the colour to write them in.
pub fn status(view: &View, locale: Locale) -> (String, Ink) {
    let words = match view.ending.as_ref().map(|ending| ending.outcome) {
        Some(Outcome::Won) => say!(locale, "picture-won", guesses = view.rows.len()),
        Some(Outcome::Lost) => match view.face {
            Face::Word(_) => say!(locale, "picture-out-of-tries"),
            Face::Hangman { .. } => say!(locale, "picture-out-of-lives"),
        },
        Some(Outcome::GivenUp) => say!(locale, "picture-given-up"),
        Some(Outcome::Expired) => say!(locale, "picture-expired"),
        None => {
            tries_left(view, locale).unwrap_or_else(|| say!(locale, "picture-next-guess", number = view.rows.len() + 1))
        }
    };
    (words, if view.is_won() { Ink::Blue } else { Ink::White })
}

/// A dot for each try left, and a ring for each one used, in lines of `per_line`.
pub fn pips(canvas: &mut Canvas, x: usize, y: usize, view: &View, per_line: usize) {
    for at in 0..view.setup.tries {
        let (x, y) = (x + at % per_line * PIP, y + at / per_line * PIP);
        if at < view.tries_left {
            canvas.shape(x, y, Shape::Block { width: 16, height: 16, radius: 8 }, Ink::White);
        } else {
            canvas.shape(x, y, Shape::Frame { side: 16, radius: 8, stroke: 2 }, Ink::Dim);
        }
    }
}

/// The distance in pixels from one pip (a dot or ring for a try) to the next.
pub const PIP: usize = 22;

/// How many letters of the alphabet go on a line, and the distance between them. The lines come out about even.
fn alphabet_grid(view: &View) -> (usize, usize) {
    let letters = view.letters.len().max(1);
    let per_line = letters.div_ceil(letters.div_ceil(15));
    (per_line, (WIDTH - 2 * MARGIN) / per_line.max(13))
}

pub fn alphabet_height(view: &View) -> usize {
    let (per_line, pitch) = alphabet_grid(view);
    if view.ending.is_some() { 0 } else { view.letters.len().div_ceil(per_line) * pitch }
}

/// Paints the alphabet with each letter's mark, and a dot in place of each letter that has been ruled out.
pub fn alphabet(canvas: &mut Canvas, y: usize, view: &View) {
    let (per_line, pitch) = alphabet_grid(view);
    let left = canvas.width.saturating_sub(per_line * pitch) / 2 + 2;
    for (at, &(letter, known)) in view.letters.iter().enumerate().filter(|_| view.ending.is_none()) {
        let (letter, look) = match known {
            None => (letter, Tile::LetterOnly(Ink::White)),
            Some(Mark::Absent) => ('·', Tile::LetterOnly(Ink::Dim)),
            Some(mark) => (letter, Tile::Marked(mark)),
        };
        let (x, y) = (left + at % per_line * pitch, y + at / per_line * pitch);
        tile(canvas, x, y, pitch - 4, letter, look);
    }
}
