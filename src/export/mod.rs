//! Pictures of a run, and handouts of a course.
//!
//! ```text
//! run --look--> still --> shapes --+--> slide --> svg, png, gif
//!                                  +--> handout: class or worksheet
//! ```

mod agenda;
mod bitmap;
mod gif;
mod handout;
mod maze;
mod panels;
mod run;
mod seal;
mod shape;
mod slide;
mod svg;

pub(crate) use bitmap::write_png;
pub(crate) use gif::{MOST_FRAMES, frame_steps, write_gif};
pub(crate) use handout::Handout;
pub(crate) use run::{Look, Run};
pub(crate) use seal::ExportKind;
pub(crate) use slide::Slide;
pub(crate) use svg::write_svg;
