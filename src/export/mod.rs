//! Pictures of a run. `slide` lays a step out as shapes, which `svg` and `gif` then write down.

mod agenda;
mod gif;
mod maze;
mod shape;
mod slide;
mod svg;

pub(crate) use gif::{MOST_FRAMES, frame_steps, write_gif};
pub(crate) use slide::Slide;
pub(crate) use svg::write_svg;
