//! A grid of palette indices that sprites are stamped on. Whatever falls outside it is cut off.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

use super::sprite::{Ink, Shape, Sprite, palette, sprite};

pub struct Canvas {
    pub width: usize,
    /// Two pixels a byte, as the PNG has them.
    bytes: Vec<u8>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        let width = width.next_multiple_of(2);
        Self { width, bytes: vec![0; width / 2 * height] }
    }

    pub fn shape(&mut self, x: usize, y: usize, shape: Shape, ink: Ink) {
        self.stamp(x, y, &sprite(shape, ink));
    }

    /// Writes from `x` rightwards, with the capitals centred on the height `middle`.
    pub fn text(&mut self, mut x: usize, middle: usize, text: &str, size: usize, ink: Ink) {
        for character in text.chars() {
            let glyph = sprite(Shape::Glyph { character, size }, ink);
            self.glyph(x, middle, &glyph, size);
            x += glyph.advance;
        }
    }

    pub fn centred_letter(&mut self, centre: usize, middle: usize, character: char, size: usize, ink: Ink) {
        let glyph = sprite(Shape::Glyph { character, size }, ink);
        self.glyph(centre.saturating_sub(glyph.advance / 2), middle, &glyph, size);
    }

    pub fn centred_text(&mut self, centre: usize, middle: usize, text: &str, size: usize, ink: Ink) {
        self.text(centre.saturating_sub(text_width(text, size, ink) / 2), middle, text, size, ink);
    }

    /// Returns where the text starts.
    pub fn right_aligned_text(&mut self, right: usize, middle: usize, text: &str, size: usize, ink: Ink) -> usize {
        let left = right.saturating_sub(text_width(text, size, ink));
        self.text(left, middle, text, size, ink);
        left
    }

    fn glyph(&mut self, pen: usize, middle: usize, glyph: &Sprite, size: usize) {
        // Inter's capitals are 8/11 of its size.
        let baseline = middle + (size * 4 + 5) / 11;
        self.stamp(pen.saturating_add_signed(glyph.left), baseline.saturating_add_signed(glyph.top), glyph);
    }

    fn stamp(&mut self, x: usize, y: usize, sprite: &Sprite) {
        let rows = self.bytes.chunks_exact_mut(self.width / 2).skip(y);
        for (row, source) in rows.zip(sprite.rows_at(x)) {
            // Within one ink a higher index is lighter, so taking the minimum or maximum joins overlapping edges.
            let pairs = row.get_mut(x / 2..).unwrap_or_default().iter_mut().zip(source);
            if sprite.darkens {
                pairs.for_each(|(byte, &new)| *byte = blend(*byte, new, u8::min));
            } else {
                pairs.for_each(|(byte, &new)| *byte = blend(*byte, new, u8::max));
            }
        }
    }

    pub fn png(self) -> Option<Vec<u8>> {
        let (mut png, height) = (Vec::new(), self.bytes.len() * 2 / self.width);
        let mut encoder = Encoder::new(&mut png, self.width.try_into().ok()?, height.try_into().ok()?);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Four);
        encoder.set_palette(palette());
        // This compressor only shortens runs of zeros, and the `Up` filter turns most of the picture into zeros.
        encoder.set_deflate_compression(DeflateCompression::FdeflateUltraFast);
        encoder.set_filter(Filter::Up);
        encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.bytes)).ok()?;
        Some(png)
    }
}

fn blend(old: u8, new: u8, choose: impl Fn(u8, u8) -> u8) -> u8 {
    choose(old & 0xF0, new & 0xF0) | choose(old & 0x0F, new & 0x0F)
}

pub fn text_width(text: &str, size: usize, ink: Ink) -> usize {
    text.chars().map(|character| sprite(Shape::Glyph { character, size }, ink).advance).sum()
}

/// The largest size up to `most` at which `text` is no wider than `room`. Translations differ in length.
pub fn size_to_fit(text: &str, most: usize, room: usize) -> usize {
    (1..=most).rev().find(|&size| text_width(text, size, Ink::White) <= room).unwrap_or(most)
}
