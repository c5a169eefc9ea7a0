//! Pictures of a run. `slide` lays a step out as shapes, which `svg` and `gif` then write down.

mod gif;
mod maze;
mod shape;
mod slide;
mod svg;

pub use gif::{MOST_FRAMES, frame_steps, write_gif};
pub use slide::Slide;
pub use svg::write_svg;
