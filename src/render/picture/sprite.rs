//! Shapes and glyphs, each rasterised once and then only copied.

use std::sync::{Arc, LazyLock};

use fontdue::{Font, FontSettings};
use quick_cache::sync::Cache;

/// The palette has 16 colours, to fit four bits a pixel: the background panel, and five shades of each of three inks.
const STEPS: u8 = 5;
const PANEL: [u8; 3] = [0x17, 0x1b, 0x2e];
const INKS: [[u8; 3]; 3] = [[0xf4, 0xf6, 0xff], [0x4d, 0xb8, 0xff], [0xff, 0xa0, 0x45]];
/// Far more than ordinary play uses.
const MOST_SPRITES: usize = 2048;

/// Inter Bold (see `OFL.txt`), cut down with `pyftsubset` to ASCII, a few marks, the Latin, Greek and Cyrillic
/// capitals, and the small letters of the twelve languages.
static FONT: LazyLock<Option<Font>> =
    LazyLock::new(|| Font::from_bytes(include_bytes!("Inter-Bold.otf").as_slice(), FontSettings::default()).ok());
static SPRITES: LazyLock<Cache<(Shape, Ink), Arc<Sprite>>> = LazyLock::new(|| Cache::new(MOST_SPRITES));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ink {
    White,
    Dim,
    Faint,
    Blue,
    Orange,
    /// The `On` inks paint in the panel's colour, on a tile of the named ink.
    OnWhite,
    OnBlue,
    OnOrange,
}

/// All measures are in pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    /// One character of the font.
    Glyph { character: char, size: usize },
    /// A filled rectangle with rounded corners; a radius of half the side makes a circle.
    Block { width: usize, height: usize, radius: usize },
    /// The outline of a square block.
    Frame { side: usize, radius: usize, stroke: usize },
    /// A line from one corner of its box to the opposite one.
    Diagonal { width: usize, height: usize, stroke: usize, rising: bool },
}

#[derive(Default)]
pub struct Sprite {
    row_bytes: usize,
    /// The pixels, two to a byte, packed once for painting at an even `x` and once for an odd `x`.
    even: Vec<u8>,
    odd: Vec<u8>,
    /// Whether the sprite is painted dark on a light tile, rather than light on the panel.
    pub darkens: bool,
    /// For a glyph: the offsets from its origin on the baseline to its left edge, its top edge and the next origin.
    pub left: isize,
    pub top: isize,
    pub advance: usize,
}

pub fn font_has(character: char) -> bool {
    FONT.as_ref().is_some_and(|font| font.has_glyph(character))
}

pub fn palette() -> Vec<u8> {
    let mix = |step: u8, (from, to): (u8, u8)| {
        let sum = u16::from(from) * u16::from(STEPS - step) + u16::from(to) * u16::from(step);
        u8::try_from(sum / u16::from(STEPS)).unwrap_or(u8::MAX)
    };
    let ramp =
        |ink: [u8; 3]| (1..=STEPS).flat_map(move |step| PANEL.into_iter().zip(ink).map(move |ends| mix(step, ends)));
    PANEL.into_iter().chain(INKS.into_iter().flat_map(ramp)).collect()
}

pub fn sprite(shape: Shape, ink: Ink) -> Arc<Sprite> {
    SPRITES.get(&(shape, ink)).unwrap_or_else(|| {
        let sprite = Arc::new(rasterise(shape, ink));
        SPRITES.insert((shape, ink), Arc::clone(&sprite));
        sprite
    })
}

impl Sprite {
    fn new(width: usize, coverage: &[f32], ink: Ink) -> Self {
        let darkens = matches!(ink, Ink::OnWhite | Ink::OnBlue | Ink::OnOrange);
        // Padding has to leave the canvas as it is.
        let (row_bytes, padding) = (width / 2 + 1, if darkens { 0x0F } else { 0 });
        let packed = |shift: usize| {
            let pixel = |row: &[f32], at: usize| {
                at.checked_sub(shift).and_then(|at| row.get(at)).map_or(padding, |&covered| ink.pixel(covered))
            };
            let bytes = |row| (0..row_bytes).map(move |at| pixel(row, 2 * at) << 4 | pixel(row, 2 * at + 1));
            coverage.chunks(width.max(1)).flat_map(bytes).collect()
        };
        Self { row_bytes, even: packed(0), odd: packed(1), darkens, ..Self::default() }
    }

    pub fn rows_at(&self, x: usize) -> impl Iterator<Item = &[u8]> {
        if x.is_multiple_of(2) { &self.even } else { &self.odd }.chunks_exact(self.row_bytes.max(1))
    }
}

impl Ink {
    /// The palette index for a pixel of which this ink covers `coverage`, from 0 to 1.
    fn pixel(self, coverage: f32) -> u8 {
        let (ramp, from, to) = match self {
            Self::White => (0, 0, STEPS),
            Self::Dim => (0, 0, 3),
            Self::Faint => (0, 0, 1),
            Self::Blue => (1, 0, STEPS),
            Self::Orange => (2, 0, STEPS),
            Self::OnWhite => (0, STEPS, 0),
            Self::OnBlue => (1, STEPS, 0),
            Self::OnOrange => (2, STEPS, 0),
        };
        let exact = f32::from(from) + (f32::from(to) - f32::from(from)) * coverage.clamp(0.0, 1.0);
        match (0..STEPS).find(|&step| exact < f32::from(step) + 0.5).unwrap_or(STEPS) {
            0 => 0,
            step => ramp * STEPS + step,
        }
    }
}

fn rasterise(shape: Shape, ink: Ink) -> Sprite {
    // Each shape is defined by a function that gives a point's distance from its edge, negative inside.
    let filled = |width: usize, height: usize, distance: &dyn Fn(f32, f32) -> f32| {
        let coverage = |at: usize| 0.5 - distance(to_f32(at % width) + 0.5, to_f32(at / width) + 0.5);
        Sprite::new(width, &(0..width * height).map(coverage).collect::<Vec<_>>(), ink)
    };
    match shape {
        Shape::Glyph { character, size } => glyph(character, size, ink).unwrap_or_default(),
        Shape::Block { width, height, radius } => filled(width, height, &rounded(width, height, radius)),
        Shape::Frame { side, radius, stroke } => {
            let (outer, half) = (rounded(side, side, radius), to_f32(stroke) / 2.0);
            filled(side, side, &|x, y| (outer(x, y) + half).abs() - half)
        }
        Shape::Diagonal { width, height, stroke, rising } => {
            let (half, run, drop) = (to_f32(stroke) / 2.0, to_f32(width), to_f32(height));
            filled(width + stroke, height + stroke, &|x, y| {
                let (x, y) = (if rising { run + half - x } else { x - half }, y - half);
                let along = ((x * run + y * drop) / (run * run + drop * drop)).clamp(0.0, 1.0);
                (x - along * run).hypot(y - along * drop) - half
            })
        }
    }
}

fn rounded(width: usize, height: usize, radius: usize) -> impl Fn(f32, f32) -> f32 {
    let radius = to_f32(radius);
    let beyond = move |at: f32, side: usize| (at - to_f32(side) / 2.0).abs() - to_f32(side) / 2.0 + radius;
    move |x, y| {
        let (x, y) = (beyond(x, width), beyond(y, height));
        x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - radius
    }
}

fn glyph(character: char, size: usize, ink: Ink) -> Option<Sprite> {
    let (metrics, coverage) = FONT.as_ref()?.rasterize(character, to_f32(size));
    let coverage: Vec<f32> = coverage.into_iter().map(|covered| f32::from(covered) / 255.0).collect();
    Some(Sprite {
        left: metrics.xmin.try_into().ok()?,
        top: -isize::try_from(metrics.ymin).ok()? - metrics.height.cast_signed(),
        advance: metrics.advance_width.round() as usize,
        ..Sprite::new(metrics.width, &coverage, ink)
    })
}

fn to_f32(pixels: usize) -> f32 {
    u16::try_from(pixels).map_or(f32::MAX, f32::from)
}
