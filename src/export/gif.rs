//! Writing a range of steps as an animated GIF.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use gif::{Encoder, Frame, Repeat};

use super::Slide;
use super::bitmap::{Bitmap, UNUSED, palette};
use super::shape::{HEIGHT, WIDTH};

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
    slide: &mut Slide,
    steps: &[u64],
    frames_a_second: u16,
) -> io::Result<()> {
    let (width, height) = (WIDTH as u16, HEIGHT as u16);
    let mut encoder = Encoder::new(out, width, height, &palette()).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    // A delay is whole hundredths of a second, so each makes up for the rounding of those before.
    let start_of = |frame: u16| (100 * frame + frames_a_second / 2) / frames_a_second;
    let mut previous = Bitmap::of(&[], 1);
    for (index, step) in (0..).zip(steps) {
        let bitmap = Bitmap::of(&slide.draw(*step).1, 1);
        let pairs = bitmap.pixels.iter().zip(&previous.pixels);
        let changes: Vec<u8> =
            pairs.map(|(&now, &before)| if now == before { UNUSED } else { now }).collect();
        let mut frame = Frame::from_indexed_pixels(width, height, changes, Some(UNUSED));
        frame.delay = match Some(step) == steps.last() {
            true => PAUSE_AT_THE_END,
            false => start_of(index + 1) - start_of(index),
        };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        previous = bitmap;
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}
