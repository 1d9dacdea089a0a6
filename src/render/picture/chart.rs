//! Statistics: for each kind of game, its figures over a chart of the guesses needed.

use super::canvas::{Canvas, size_to_fit};
use super::elements::{MARGIN, WIDTH};
use super::sprite::{Ink, Shape};
use crate::render::{Locale, Localize, say};
use crate::server::Record;

const FIGURES_HEIGHT: usize = 124;
const CHART_HEIGHT: usize = 168;
const NO_CHART_HEIGHT: usize = 48;
const TALLEST_BAR: usize = 76;

pub fn paint(records: &[Record], locale: Locale) -> Canvas {
    let height =
        |record: &Record| FIGURES_HEIGHT + if record.has_solved_any() { CHART_HEIGHT } else { NO_CHART_HEIGHT };
    let (mut canvas, mut top) = (Canvas::new(WIDTH, records.iter().map(height).sum::<usize>() + MARGIN / 2), 0);
    for record in records {
        figures(&mut canvas, top, record, locale);
        if record.has_solved_any() {
            chart(&mut canvas, top + FIGURES_HEIGHT, record, locale);
        } else {
            let text = say!(locale, "picture-none-solved");
            let size = size_to_fit(&text, 22, WIDTH - 2 * MARGIN);
            canvas.centred_text(WIDTH / 2, top + FIGURES_HEIGHT + NO_CHART_HEIGHT / 2, &text, size, Ink::Blue);
        }
        top += height(record);
    }
    canvas
}

fn figures(canvas: &mut Canvas, top: usize, record: &Record, locale: Locale) {
    canvas.text(MARGIN, top + 32, &record.category.localize(locale), 28, Ink::Orange);
    let figures = [
        (record.played.to_string(), say!(locale, "picture-played")),
        (format!("{}%", record.solved_rate()), say!(locale, "picture-solved")),
        (record.wins.to_string(), say!(locale, "picture-wins")),
        (record.streak.current.to_string(), say!(locale, "picture-streak")),
        (record.streak.best.to_string(), say!(locale, "picture-best-streak")),
        (record.points.to_string(), say!(locale, "picture-points")),
    ];
    let room = (WIDTH - 2 * MARGIN) / figures.len() - 6;
    let label_size = figures.iter().fold(20, |size, (_, label)| size_to_fit(label, size, room));
    let figure_size = figures.iter().fold(32, |size, (figure, _)| size_to_fit(figure, size, room));
    for (centre, (figure, label)) in centres(figures.len()).zip(figures) {
        canvas.centred_text(centre, top + 72, &figure, figure_size, Ink::White);
        canvas.centred_text(centre, top + 102, &label, label_size, Ink::Dim);
    }
}

fn chart(canvas: &mut Canvas, top: usize, record: &Record, locale: Locale) {
    let (bars, floor) = (record.chart(), top + 108);
    let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(0).max(1);
    for (centre, (label, games)) in centres(bars.len()).zip(bars) {
        let height = (games * TALLEST_BAR / most).max(4);
        let ink = if games > 0 { Ink::Blue } else { Ink::Faint };
        canvas.shape(centre - 24, floor - height, Shape::Block { width: 48, height, radius: 2 }, ink);
        if games > 0 {
            canvas.centred_text(centre, floor - height - 13, &games.to_string(), 20, Ink::White);
        }
        canvas.centred_text(centre, floor + 16, &label, 20, Ink::Dim);
    }
    canvas.centred_text(WIDTH / 2, floor + 42, &say!(locale, "picture-guesses-needed"), 18, Ink::Dim);
}

fn centres(columns: usize) -> impl Iterator<Item = usize> {
    let pitch = (WIDTH - 2 * MARGIN) / columns.max(1);
    (MARGIN + pitch / 2..).step_by(pitch)
}
