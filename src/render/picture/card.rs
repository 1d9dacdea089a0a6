//! The day's card: finished boards side by side, best first. The leaders are large and named, and the rest get smaller
//! the more of them there are.

use std::ops::RangeInclusive;

use super::canvas::Canvas;
use super::elements::{LABEL, MARGIN, WIDTH};
use super::players::{HEADING, SMALL, fitted_name, heading, row_of_marks};
use super::sprite::Ink;
use crate::render::{Locale, Localize, daily, say};
use crate::server::{Card, DayScores, Finish};

/// With more players than this, only two rows are named, to leave room for the rest.
const MOST_NAMED_BOARDS: usize = 12;
const MOST_ABREAST: usize = 4;
const ROOM: usize = WIDTH - 2 * MARGIN;
const GAP: usize = 20;
const LINE: usize = 26;
const LARGEST_PITCH: usize = 40;
/// The distance from one mark to the next on a board with no name. Those that do not fit at the least are left out.
const SMALL_PITCHES: RangeInclusive<usize> = 3..=14;
/// Discord would shrink a taller picture until its names could not be read.
const TALLEST_CROWD: usize = 340;

/// A grid of boards, in which each row is as tall as its tallest board.
#[derive(Clone, Copy)]
struct Grid {
    abreast: usize,
    pitch: usize,
    /// The room above each board, for its name and score, and below it.
    above: usize,
    below: usize,
}

impl Grid {
    /// The top left corner of each board's cell, and the bottom of its row.
    fn cells(self, card: &Card, finishes: &[Finish]) -> Vec<(usize, usize, usize)> {
        let (mut cells, mut top) = (Vec::new(), 0);
        for row in finishes.chunks(self.abreast) {
            let guesses = row.iter().map(|finish| card.marks_of(finish).len()).max().unwrap_or(0);
            let bottom = top + self.above + guesses * self.pitch + self.below;
            cells.extend(
                (0..row.len()).map(|column| (MARGIN + column * (ROOM + self.below) / self.abreast, top, bottom)),
            );
            top = bottom;
        }
        cells
    }

    fn height(self, card: &Card, finishes: &[Finish]) -> usize {
        self.cells(card, finishes).last().map_or(0, |&(.., bottom)| bottom)
    }
}

pub fn paint(card: &Card, locale: Locale) -> Canvas {
    let DayScores { finishes, names } = &card.scores;
    let letters = card.marks.values().flatten().next().map_or(1, |row| row.len().max(1));
    let (leaders, crowd) = match finishes.split_at_checked(2 * MOST_ABREAST) {
        Some(split) if finishes.len() > MOST_NAMED_BOARDS => split,
        _ => (&finishes[..], &[][..]),
    };
    let abreast = leaders.len().div_ceil(leaders.len().div_ceil(MOST_ABREAST).max(1)).max(2);
    let width = (ROOM + GAP) / abreast - GAP;
    let named = Grid { abreast, pitch: (width / letters).min(LARGEST_PITCH), above: 2 * LINE, below: GAP };
    let small = |pitch: usize| Grid {
        abreast: ((ROOM + pitch) / ((letters + 1) * pitch)).max(1),
        pitch,
        above: 0,
        below: pitch,
    };
    let fitting = SMALL_PITCHES
        .rev()
        .map(small)
        .find(|grid| grid.pitch <= named.pitch && grid.height(card, crowd) <= TALLEST_CROWD);
    let small = fitting.unwrap_or(small(*SMALL_PITCHES.start()));
    let crowd_top = HEADING + named.height(card, leaders) + if crowd.is_empty() { 0 } else { LINE + GAP / 2 };
    let mut canvas = Canvas::new(WIDTH, crowd_top + small.height(card, crowd).min(TALLEST_CROWD) + MARGIN / 2);

    heading(&mut canvas, &card.date.localize(locale), finishes.len(), locale);
    for (finish, (left, top, _)) in leaders.iter().zip(named.cells(card, leaders)) {
        let (top, ink) = (HEADING + top, if finish.guesses.is_some() { Ink::Blue } else { Ink::Dim });
        let (name, size) =
            fitted_name(finish.player, names, width, if abreast < MOST_ABREAST { LABEL } else { SMALL }, locale);
        canvas.text(left, top + LINE / 2 - 2, &name, size, Ink::White);
        canvas.text(left, top + LINE + LINE / 2 - 2, &daily::score(finish.guesses), SMALL, ink);
        board_of_marks(&mut canvas, (left, top + named.above), card, finish, named.pitch);
    }
    if !crowd.is_empty() {
        let label = say!(locale, "picture-other-boards", count = crowd.len());
        canvas.text(MARGIN, crowd_top - GAP / 2 - LINE / 2, &label, SMALL, Ink::Dim);
    }
    for (finish, (left, top, bottom)) in crowd.iter().zip(small.cells(card, crowd)) {
        if bottom <= TALLEST_CROWD {
            board_of_marks(&mut canvas, (left, crowd_top + top), card, finish, small.pitch);
        }
    }
    canvas
}

fn board_of_marks(canvas: &mut Canvas, (left, top): (usize, usize), card: &Card, finish: &Finish, pitch: usize) {
    for (y, row) in (top..).step_by(pitch.max(1)).zip(card.marks_of(finish)) {
        let mut row = row.clone();
        if card.is_right_to_left {
            row.reverse();
        }
        row_of_marks(canvas, left, y, &row, pitch);
    }
}
