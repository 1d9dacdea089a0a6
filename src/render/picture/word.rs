//! A word game: the guesses, then what is known of the word, the tries and the letters left.

use super::canvas::{Canvas, size_to_fit, text_width};
use super::elements::{self, LABEL, MARGIN, PIP, Tile, WIDTH};
use super::sprite::{Ink, Shape};
use crate::game::{Ending, View};
use crate::render::{Locale, say};

/// Any more would shrink the picture on a phone, so a long game shows only its latest guesses.
pub const PICTURED_ROWS: usize = 8;
const LARGEST_PITCH: usize = 76;
const SMALLEST_PITCH: usize = 42;
const LINE: usize = 44;

pub fn paint(view: &View, locale: Locale) -> Canvas {
    let length = view.length().max(1);
    let pitch = ((WIDTH - 2 * MARGIN) / length).clamp(SMALLEST_PITCH, LARGEST_PITCH);
    let side = pitch - pitch / 10;
    let width = WIDTH.max(length * pitch + 2 * MARGIN);
    let left = (width - length * pitch + pitch - side) / 2;
    let earlier = view.rows.len().saturating_sub(PICTURED_ROWS);
    let won = view.is_won();
    let rows = view.rows.len() - earlier + usize::from(!won);
    let heading = if earlier > 0 { LINE } else { 0 };
    let mut canvas =
        Canvas::new(width, MARGIN + heading + rows * pitch + LINE + elements::alphabet_height(view) + MARGIN / 2);

    if earlier > 0 {
        let label = say!(locale, "picture-guesses-shown", first = earlier + 1, last = view.rows.len());
        canvas.centred_text(width / 2, MARGIN + LABEL / 2, &label, LABEL, Ink::Dim);
    }
    let mut y = MARGIN + heading;
    let columns = || (left..).step_by(pitch);
    for row in view.rows.iter().skip(earlier) {
        let letters = view.ending.as_ref().filter(|ending| ending.word == row.guess).map_or(&*row.guess, Ending::tiles);
        for (x, (letter, &mark)) in columns().zip(letters.chars().zip(&row.marks)) {
            elements::tile(&mut canvas, x, y, side, letter, Tile::Marked(mark));
        }
        y += pitch;
    }
    match &view.ending {
        Some(_) if won => {}
        Some(ending) => {
            for (x, letter) in columns().zip(ending.tiles().chars()) {
                elements::tile(&mut canvas, x, y, side, letter, Tile::Revealed);
            }
        }
        None => {
            for (x, shown) in columns().zip(&view.mask) {
                let ink = if shown.is_some() { Ink::Blue } else { Ink::Faint };
                canvas.shape(x, y, Shape::Frame { side, radius: side / 8, stroke: 3 }, ink);
                elements::tile(&mut canvas, x, y, side, shown.unwrap_or(' '), Tile::LetterOnly(Ink::Blue));
            }
        }
    }
    y = MARGIN + heading + rows * pitch;
    status_line(&mut canvas, y + LINE / 2 - 2, view, locale);
    elements::alphabet(&mut canvas, y + LINE, view);
    canvas
}

fn status_line(canvas: &mut Canvas, middle: usize, view: &View, locale: Locale) {
    let (status, ink) = elements::status(view, locale);
    let has_pips = view.ending.is_none() && view.setup.tries <= 12;
    let pips = if has_pips { view.setup.tries * PIP + 8 } else { 0 };
    let size = size_to_fit(&status, LABEL, canvas.width - pips - MARGIN);
    let x = canvas.width.saturating_sub(pips + text_width(&status, size, ink)) / 2;
    if has_pips {
        elements::pips(canvas, x, middle - 8, view, 12);
    }
    canvas.text(x + pips, middle, &status, size, ink);
}
