//! The pixels of a character, for PNG and GIF.

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::mono_font::iso_8859_1::{
    FONT_5X8, FONT_6X12, FONT_7X14, FONT_8X13, FONT_9X18, FONT_10X20,
};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point};

/// Each is a pixel wider than the one before.
const FONTS: [&MonoFont<'_>; 6] =
    [&FONT_5X8, &FONT_6X12, &FONT_7X14, &FONT_8X13, &FONT_9X18, &FONT_10X20];
/// The height of Unifont, which draws what Latin-1 lacks.
const UNIFONT: usize = 16;
/// In a higher line, a glyph is drawn at twice the size that it has in a line half as high.
const HIGHEST_PLAIN: usize = 27;

pub(super) struct Glyph {
    pub width: usize,
    pub height: usize,
    pixels: Vec<bool>,
}

impl Glyph {
    /// For a line that is `height` pixels high.
    pub(super) fn of(character: char, height: usize, is_bold: bool) -> Self {
        let glyph = Self::regular(character, height);
        // Thicker strokes would fill in a small glyph, or a Chinese one.
        if !is_bold || height < UNIFONT || glyph.width >= glyph.height {
            return glyph;
        }
        Self::drawn(glyph.width, glyph.height, |x, y| {
            glyph.has(x, y) || glyph.has(x.wrapping_sub(1), y)
        })
    }

    pub(super) fn has(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height && self.pixels[y * self.width + x]
    }

    fn regular(character: char, height: usize) -> Self {
        if height > HIGHEST_PLAIN {
            return Self::regular(character, height / 2).doubled();
        }
        if let Some(glyph) = unifont::get_glyph(character).filter(|_| character > '\u{ff}') {
            return Self::drawn(glyph.get_width(), UNIFONT, |x, y| glyph.get_pixel(x, y));
        }
        let fits = |font: &&MonoFont<'_>| font.character_size.width as usize <= height / 2;
        let font = FONTS.into_iter().rfind(fits).unwrap_or(FONTS[0]);
        let [width, height] =
            [font.character_size.width, font.character_size.height].map(|it| it as usize);
        // A font is one image, with its glyphs in rows.
        let abreast = font.image.size().width as usize / width;
        let index = font.glyph_mapping.index(character);
        let (left, top) = (index % abreast * width, index / abreast * height);
        Self::drawn(width, height, |x, y| {
            let point = Point::new((left + x) as i32, (top + y) as i32);
            font.image.pixel(point) == Some(BinaryColor::On)
        })
    }

    /// By Scale2x, which keeps a slanting stroke smooth.
    fn doubled(&self) -> Self {
        Self::drawn(2 * self.width, 2 * self.height, |x, y| {
            let near_and_far = |at: usize| match at % 2 {
                0 => [(at / 2).wrapping_sub(1), at / 2 + 1],
                _ => [at / 2 + 1, (at / 2).wrapping_sub(1)],
            };
            let [beside, opposite] = near_and_far(x).map(|x| self.has(x, y / 2));
            let [over, under] = near_and_far(y).map(|y| self.has(x / 2, y));
            let is_slant = beside == over && beside != under && over != opposite;
            if is_slant { beside } else { self.has(x / 2, y / 2) }
        })
    }

    fn drawn(width: usize, height: usize, has: impl Fn(usize, usize) -> bool) -> Self {
        let pixels = (0..width * height).map(|index| has(index % width, index / width)).collect();
        Self { width, height, pixels }
    }
}
