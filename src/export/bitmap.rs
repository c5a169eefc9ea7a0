//! A slide as pixels of the 256-colour palette, and as PNG.

use std::io::{self, Write};

use super::Slide;
use super::font::Glyph;
use super::shape::{Area, HEIGHT, Shape, Text, WIDTH};
use crate::picture::rgb;
use crate::text::width;

/// No theme has this colour, so it can be a GIF's transparent one.
pub(super) const UNUSED: u8 = 0;
/// A PNG is as large as a full-HD slide, so that nothing blurs it by enlarging it.
const PNG_SCALE: usize = 2;

pub(super) fn palette() -> Vec<u8> {
    (0..=u8::MAX).flat_map(rgb).collect()
}

pub(crate) fn write_png(out: &mut dyn Write, slide: &mut Slide, step: u64) -> io::Result<()> {
    let (words, shapes) = slide.draw(step);
    let mut encoder =
        png::Encoder::new(out, (PNG_SCALE * WIDTH) as u32, (PNG_SCALE * HEIGHT) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette());
    encoder.add_itxt_chunk("Title".into(), slide.title.clone())?;
    encoder.add_itxt_chunk("Description".into(), words)?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&Bitmap::of(&shapes, PNG_SCALE).pixels)?;
    Ok(writer.finish()?)
}

pub(super) struct Bitmap {
    pub pixels: Vec<u8>,
    scale: usize,
}

impl Bitmap {
    pub(super) fn of(shapes: &[Shape], scale: usize) -> Self {
        let mut bitmap = Self { pixels: vec![UNUSED; WIDTH * HEIGHT * scale * scale], scale };
        for shape in shapes {
            match *shape {
                Shape::Box { area, colour } => bitmap.fill(area, colour),
                Shape::Dot { area, colour, is_hollow } => bitmap.dot(area, colour, is_hollow),
                Shape::Text(ref text) => bitmap.write(text),
            }
        }
        bitmap
    }

    fn fill(&mut self, Area { x, y, width, height }: Area, colour: u8) {
        let scale = self.scale;
        for row in self.pixels.chunks_mut(WIDTH * scale).skip(y * scale).take(height * scale) {
            row[x.min(WIDTH) * scale..(x + width).min(WIDTH) * scale].fill(colour);
        }
    }

    fn dot(&mut self, area: Area, colour: u8, is_hollow: bool) {
        let area = self.scaled(area);
        let radius = area.width as f32 / 2.0;
        let hole = if is_hollow { radius - 1.5 * self.scale as f32 } else { 0.0 };
        self.plot(area, colour, |x, y| {
            let [across, down] = [x, y].map(|it| it as f32 + 0.5 - radius);
            (hole..=radius).contains(&across.hypot(down))
        });
    }

    fn write(&mut self, text: &Text) {
        let mut cell = self.scaled(Area { width: 0, ..text.area() });
        for character in text.words.chars() {
            let width = width(character.encode_utf8(&mut [0; 4])) * cell.height / 2;
            cell = Area { x: cell.right(), width, ..cell };
            let glyph = Glyph::of(character, cell.height, text.is_bold);
            self.plot(cell.middle(glyph.width, glyph.height), text.colour, |x, y| glyph.has(x, y));
        }
    }

    fn scaled(&self, Area { x, y, width, height }: Area) -> Area {
        let [x, y, width, height] = [x, y, width, height].map(|length| length * self.scale);
        Area { x, y, width, height }
    }

    /// `area` is in the bitmap's own pixels, and `is_inked` counts from its corner.
    fn plot(&mut self, area: Area, colour: u8, is_inked: impl Fn(usize, usize) -> bool) {
        let rows = self.pixels.chunks_mut(WIDTH * self.scale).skip(area.y).take(area.height);
        for (y, row) in rows.enumerate() {
            let pixels = row.iter_mut().skip(area.x).take(area.width).enumerate();
            pixels.filter(|&(x, _)| is_inked(x, y)).for_each(|(_, pixel)| *pixel = colour);
        }
    }
}
