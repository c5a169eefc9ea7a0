//! Pictures of a run, and handouts of a course.
//!
//! ```text
//! runs --> still --> the painter's cells --> shapes --+--> slide --> svg, png, gif
//!                                                     +--> handout: class or worksheet
//! ```

mod bitmap;
mod cells;
mod font;
mod gif;
mod handout;
mod maze;
mod seal;
mod shape;
mod signs;
mod slide;
mod still;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use bitmap::write_png;
pub(crate) use gif::{MOST_FRAMES, frame_steps, write_gif};
pub(crate) use handout::{Handout, Sheets};
pub(crate) use seal::ExportKind;
pub(crate) use slide::Slide;
pub(crate) use still::{ExportedRuns, StillOptions};
pub(crate) use svg::write_svg;
