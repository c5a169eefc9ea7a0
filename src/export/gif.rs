//! Writing a range of steps as an animated GIF.

use std::convert::Infallible;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::{FONT_6X12, FONT_10X20};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};
use gif::{Encoder, Frame, Repeat};

use super::Slide;
use super::shape::{Area, HEIGHT, LINE, Shape, WIDTH};
use crate::scene::rgb;
use crate::timeline::Timeline;

pub(crate) const MOST_FRAMES: u64 = 200;
/// In hundredths of a second.
const PAUSE_AT_THE_END: u16 = 300;

/// Every step of the range, or else `most` of them, evenly spaced from the first to the last.
pub(crate) fn frame_steps(steps: RangeInclusive<u64>, most: u64) -> Vec<u64> {
    let length = steps.end() - steps.start();
    let gaps = length.min(most - 1);
    (0..=gaps).map(|frame| steps.start() + frame * length / gaps.max(1)).collect()
}

pub(crate) fn write_gif(
    out: &mut dyn Write,
    slide: &Slide,
    timeline: &mut Timeline,
    steps: &[u64],
    frames_a_second: u16,
) -> io::Result<()> {
    let palette: Vec<u8> = (0..=u8::MAX).flat_map(rgb).collect();
    let mut encoder =
        Encoder::new(out, WIDTH as u16, HEIGHT as u16, &palette).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let mut previous = Bitmap(vec![UNCHANGED; WIDTH * HEIGHT]);
    for step in steps {
        timeline.go_to(*step);
        let bitmap = Bitmap::of(&slide.draw(timeline).1);
        let changes = bitmap
            .0
            .iter()
            .zip(&previous.0)
            .map(|(&now, &before)| if now == before { UNCHANGED } else { now });
        let mut frame = Frame::from_indexed_pixels(
            WIDTH as u16,
            HEIGHT as u16,
            changes.collect::<Vec<_>>(),
            Some(UNCHANGED),
        );
        frame.delay =
            if Some(step) == steps.last() { PAUSE_AT_THE_END } else { 100 / frames_a_second };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        previous = bitmap;
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// No theme uses this colour, so it can be the transparent one.
const UNCHANGED: u8 = 0;

struct Bitmap(Vec<u8>);

impl Bitmap {
    fn of(shapes: &[Shape]) -> Self {
        let mut bitmap = Self(vec![UNCHANGED; WIDTH * HEIGHT]);
        for shape in shapes {
            match *shape {
                Shape::Box { area, colour } => bitmap.fill(area, colour),
                Shape::Text { x, y, height, ref text, colour } => {
                    let font = if height < LINE { &FONT_6X12 } else { &FONT_10X20 };
                    let mut pen =
                        Pen { bitmap: &mut bitmap, x, y, scale: (height / LINE).max(1), colour };
                    let (text, style) =
                        (text.replace('…', "~"), MonoTextStyle::new(font, BinaryColor::On));
                    let Ok(_) = Text::with_baseline(&text, Point::zero(), style, Baseline::Top)
                        .draw(&mut pen);
                }
            }
        }
        bitmap
    }

    fn fill(&mut self, area: Area, colour: u8) {
        for row in self.0.chunks_mut(WIDTH).skip(area.y).take(area.height) {
            row[area.x.min(WIDTH)..(area.x + area.width).min(WIDTH)].fill(colour);
        }
    }
}

/// Draws a font's pixels, enlarged, at a place in the bitmap.
struct Pen<'a> {
    bitmap: &'a mut Bitmap,
    x: usize,
    y: usize,
    scale: usize,
    colour: u8,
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
            let (x, y) =
                (self.x + point.x as usize * self.scale, self.y + point.y as usize * self.scale);
            self.bitmap.fill(Area { x, y, width: self.scale, height: self.scale }, self.colour);
        }
        Ok(())
    }
}
