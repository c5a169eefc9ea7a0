//! A slide as pixels of the 256-colour palette, and as PNG.

use std::convert::Infallible;
use std::io::{self, Write};

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::{FONT_6X12, FONT_10X20};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};

use super::Slide;
use super::shape::{Area, HEIGHT, LINE, Shape, WIDTH, text_width};
use crate::picture::rgb;

/// No theme has this colour, so it can be a GIF's transparent one.
pub(super) const UNUSED: u8 = 0;
/// A PNG is as large as a full-HD slide, so that nothing blurs it by enlarging it.
const PNG_SCALE: usize = 2;
/// The height of Unifont, which draws what Latin-1 lacks.
const GLYPH: usize = 16;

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
                Shape::Text { mut x, y, height, ref text, colour } => {
                    for c in text.chars() {
                        let (dot, width) =
                            ((height / LINE).max(1), text_width(&c.to_string(), height));
                        Pen { bitmap: &mut bitmap, x, y, dot, colour }.write(c, width, height);
                        x += width;
                    }
                }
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
}

/// Draws a character's pixels, each as a square dot, at a place in the bitmap.
struct Pen<'a> {
    bitmap: &'a mut Bitmap,
    x: usize,
    y: usize,
    dot: usize,
    colour: u8,
}

impl Pen<'_> {
    fn write(&mut self, c: char, width: usize, height: usize) {
        let Some(glyph) = unifont::get_glyph(c).filter(|_| c > '\u{ff}') else {
            let font = if height < LINE { &FONT_6X12 } else { &FONT_10X20 };
            let (text, style) = (c.to_string(), MonoTextStyle::new(font, BinaryColor::On));
            let Ok(_) = Text::with_baseline(&text, Point::zero(), style, Baseline::Top).draw(self);
            return;
        };
        self.x += width.saturating_sub(glyph.get_width() * self.dot) / 2;
        self.y = (self.y + height / 2).saturating_sub(GLYPH * self.dot / 2);
        for (x, y) in (0..glyph.get_width()).flat_map(|x| (0..GLYPH).map(move |y| (x, y))) {
            if glyph.get_pixel(x, y) {
                self.put(x, y);
            }
        }
    }

    fn put(&mut self, x: usize, y: usize) {
        let (x, y) = (self.x + x * self.dot, self.y + y * self.dot);
        self.bitmap.fill(Area { x, y, width: self.dot, height: self.dot }, self.colour);
    }
}

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, _) in pixels {
            self.put(point.x as usize, point.y as usize);
        }
        Ok(())
    }
}
